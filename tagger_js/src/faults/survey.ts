// One look at the top document, for all the checks of its drawing.
import type { Control } from "../controls/control";
import { rgba } from "../dom/colours";
import type { Point, Rect } from "../dom/geometry";
import { centre, height, holds, plain, width } from "../dom/geometry";
import * as dom from "../dom/nodes";
import { generatedStyles } from "../dom/styles";
import { PLAIN_READ, Walk } from "../read/walk";
import type { Walked } from "../read/walked";
import { inkOf } from "../visibility/contrast";
import type { FaultKind } from "../wire";

export interface Found {
  readonly kind: FaultKind;
  readonly at: Walked;
  readonly box: Rect;
  readonly detail: string;
  /** Empty for words that no eye can read, which must not reach a model. */
  readonly words: string;
}

/** One line of one text node. */
export interface Line {
  readonly at: Walked;
  readonly node: Text;
  /** The height that letters fill, which is less than the line's. */
  readonly ink: Rect;
}

const PICTURES = "img,video,canvas,svg,svg *,iframe,object,embed";
const SMALLEST_FONT_PX = 5;
const INK_SHARE = 0.55;

export class Survey {
  readonly walk = new Walk(document, PLAIN_READ);
  readonly lines: Line[];
  readonly controls: Control[];
  private intangible?: Walked[];
  private readonly start: Point = [scrollX, scrollY];

  constructor() {
    this.walk.run();
    // Boxes are measured on first use, which must not be while the page is scrolled.
    for (const at of this.walk.allRendered) void [at.rect, this.walk.clipping.ofContent(at)];
    this.controls = this.walk.controls.filter(({ rendered }) => rendered.style.visibility === "visible");
    this.lines = this.walk.allRendered.flatMap(linesOf).sort((a, b) => a.ink.top - b.ink.top);
  }

  /** What lies at a point, topmost first. The browser answers only for the viewport, so the page scrolls there. */
  stackAt(at: Walked, [x, y]: Point): Element[] | null {
    if (!holds(this.walk.clipping.ofContent(at).drawn, [x, y])) return null;
    const isPinned = !!at.pinned;
    const below = y + this.start[1] - scrollY;
    if (isPinned) this.scrollBack();
    else if (Math.abs(below - innerHeight / 2) > innerHeight / 6)
      scrollTo({ top: scrollY + below - innerHeight / 2, behavior: "instant" });
    const stack = dom.rootOf(at.element).elementsFromPoint(x, y + this.start[1] - scrollY);
    return stack.length ? stack : null;
  }

  /** What is painted under the words, or null if they are covered or that cannot be told. */
  beneath({ at, ink }: Line, point = centre(ink)): Element[] | null {
    const stack = this.stackAt(at, point) ?? [];
    const own = stack.indexOf(at.element);
    return own < 0 || stack.slice(0, own).some(paints) ? null : stack.slice(own);
  }

  /** Hit tests pass through a picture that takes no clicks. */
  hasAnIntangibleBackdrop({ at, ink }: Line): boolean {
    this.intangible ??= this.walk.allRendered.filter(
      ({ style, element }) => style.pointerEvents === "none" && paints(element),
    );
    return this.intangible.some((each) => !each.within(at) && holds(each.rect, centre(ink)));
  }

  scrollBack(): void {
    if (scrollY !== this.start[1]) scrollTo({ top: this.start[1], behavior: "instant" });
  }
}

function linesOf(at: Walked): Line[] {
  const nodes = at.children.filter(
    (node): node is Text => dom.nodeType(node) === dom.TEXT_NODE && /[\p{L}\p{N}]/u.test((node as Text).data),
  );
  const size = nodes.length && Number.parseFloat(at.style.fontSize);
  if (size < SMALLEST_FONT_PX || inkOf(at) === "invisible") return [];
  const range = document.createRange();
  return nodes.flatMap((node) => {
    range.selectNodeContents(node);
    // The box of turned text says little of where its letters are.
    const rects = [...range.getClientRects()].map(plain).filter((each) => width(each) > 2 && height(each) < 2 * size);
    return rects.map((rect) => {
      const margin = (height(rect) - INK_SHARE * Math.min(size, height(rect))) / 2;
      return { at, node, ink: { ...rect, top: rect.top + margin, bottom: rect.bottom - margin } };
    });
  });
}

/** Whether it shows something other than one flat colour. */
export function isPatterned(element: Element): boolean {
  const { backgroundImage, boxShadow, filter, mixBlendMode } = getComputedStyle(element);
  const isFiltered = (filter !== "none" && !filter.startsWith("drop-shadow")) || mixBlendMode !== "normal";
  const drawsABox = (style: CSSStyleDeclaration) =>
    style.backgroundImage !== "none" || (style.position === "absolute" && rgba(style.backgroundColor)[3] > 0);
  return (
    dom.matches(element, PICTURES) ||
    backgroundImage !== "none" ||
    boxShadow.includes("inset") ||
    isFiltered ||
    generatedStyles(element).some(drawsABox)
  );
}

export const paints = (element: Element) =>
  dom.isVisible(element) && (rgba(getComputedStyle(element).backgroundColor)[3] > 0.3 || isPatterned(element));

export function wordsOf({ node, at }: Line): string {
  return inkOf(at) === "visible" ? dom.squeeze(node.data) : "";
}

/** As a developer would look for it, such as "div.price". */
export function selectorOf(element: Element): string {
  const id = dom.attribute(element, "id");
  const [first] = (dom.attribute(element, "class") ?? "").trim().split(/\s+/);
  const mark = id ? `#${id}` : first ? `.${first}` : "";
  return dom.localName(element) + (/^[#.][\w-]{1,40}$/.test(mark) ? mark : "");
}
