// Which part of the plane an element's content can show in, given the overflow of its ancestors.

import type { Rect } from "../dom/geometry";
import { height, intersection, isEmpty, NOWHERE, width } from "../dom/geometry";
import { bodyOf, matches, rootElement, scrollingElement, windowOf } from "../dom/nodes";
import type { Clip, Rendered } from "../dom/rendered";
import type { Options } from "../wire";
import { isShifted, isWheelArea } from "./wheel-areas";

const HIDES = /hidden|clip/;
const SCROLLS = /auto|scroll|overlay/;
/** A window of less than this shows nothing that a person could read. */
const LEAST_WINDOW_PX = 3;

export class Clipping {
  readonly viewport: Rect;
  /** All that scrolling the document can bring into the viewport. */
  readonly page: Rect;
  /** Which part of a clip this read is about. */
  private readonly wanted: "shown" | "reach";
  private readonly pageClip: Clip;
  private readonly fixedClip: Clip;
  /** The elements whose overflow belongs to the viewport and so does not clip their own box. */
  private readonly propagated: (Element | null)[];

  constructor(document: Document, window: Rect | null, { placement, scrolls, viewportOnly }: Options) {
    this.wanted = viewportOnly ? "shown" : "reach";
    const view = windowOf(document);
    const root = rootElement(document) as Element;
    const body = bodyOf(document);
    const rootOverflows = getComputedStyle(root).overflow !== "visible";
    this.propagated = rootOverflows ? [root] : [root, body];
    const { overflowX, overflowY } = getComputedStyle(rootOverflows ? root : (body ?? root));
    const scroller = scrollingElement(document) ?? root;
    const rtl = getComputedStyle(body ?? root).direction === "rtl";
    this.viewport = { left: 0, top: 0, right: view.innerWidth, bottom: view.innerHeight };
    // A top document usually hides its vertical overflow only while a dialog is open.
    const axes = [scrolls && !HIDES.test(overflowX), !placement || (scrolls && !HIDES.test(overflowY))] as const;
    this.page = scrollableArea(this.viewport, scroller, rtl, axes, this.viewport);
    const shown = window ? intersection(this.viewport, window) : this.viewport;
    this.pageClip = { shown, drawn: placement ? this.viewport : this.page, reach: this.page };
    this.fixedClip = { shown, drawn: this.viewport, reach: this.viewport };
  }

  /** Where the element's content is read. */
  windowOf(rendered: Rendered): Rect {
    return this.ofContent(rendered)[this.wanted];
  }

  /** The clip of the element's own box. */
  ofBox(rendered: Rendered): Clip {
    const container = containerOf(rendered);
    return container ? this.ofContent(container) : this.outermost(rendered);
  }

  ofContent(rendered: Rendered): Clip {
    if (rendered.contentClip) return rendered.contentClip;
    const outer = rendered.outOfFlow ? null : rendered.parent?.contentClip;
    if (outer) {
      rendered.contentClip = this.narrowed(outer, rendered);
      return rendered.contentClip;
    }
    // A loop, since nesting can be deeper than the call stack.
    const chain: Rendered[] = [];
    let at: Rendered | null = rendered;
    for (; at && !at.contentClip; at = containerOf(at)) chain.push(at);
    let clip = at?.contentClip ?? this.outermost(chain.at(-1) as Rendered);
    for (let link = chain.pop(); link; link = chain.pop()) {
      clip = this.narrowed(clip, link);
      link.contentClip = clip;
    }
    return clip;
  }

  private outermost(rendered: Rendered): Clip {
    return rendered.position === "fixed" ? this.fixedClip : this.pageClip;
  }

  private narrowed(outer: Clip, rendered: Rendered): Clip {
    if (!canClip(rendered)) return outer;
    const overflow = rendered.style.overflow;
    if (overflow === "visible" || this.propagated.includes(rendered.element)) return outer;
    const [x = "", y = x] = overflow.split(" ");
    const own = {
      left: x === "visible" ? -Infinity : rendered.rect.left,
      right: x === "visible" ? Infinity : rendered.rect.right,
      top: y === "visible" ? -Infinity : rendered.rect.top,
      bottom: y === "visible" ? Infinity : rendered.rect.bottom,
    };
    const shown = intersection(outer.shown, own);
    const drawn = intersection(outer.drawn, own);
    const window = intersection(outer.reach, own);
    if (Math.min(width(window), height(window)) < LEAST_WINDOW_PX)
      return { shown: NOWHERE, drawn: NOWHERE, reach: NOWHERE };
    const followsWheel = y === "hidden" && isWheelArea(rendered.element) && !isShifted(rendered.element);
    const axes = [SCROLLS.test(x), SCROLLS.test(y) || followsWheel] as const;
    if (!axes[0] && !axes[1]) return { shown, drawn, reach: window };
    const { scrollWidth, clientWidth, scrollHeight, clientHeight } = rendered.element;
    const moves = [axes[0] && scrollWidth > clientWidth + 1, axes[1] && scrollHeight > clientHeight + 1] as const;
    rendered.scrolls = moves[0] || moves[1];
    return {
      shown,
      drawn,
      reach: scrollableArea(rendered.rect, rendered.element, rendered.style.direction === "rtl", moves, window),
    };
  }
}

function scrollableArea(box: Rect, scroller: Element, rtl: boolean, axes: readonly boolean[], still: Rect): Rect {
  const { scrollLeft, scrollTop, scrollWidth, scrollHeight, clientHeight } = scroller;
  const wide = Math.max(scrollWidth, width(box));
  const left = rtl ? box.right - scrollLeft - wide : box.left - scrollLeft;
  // A reversed flex column scrolls upwards from its bottom, as chat logs do.
  const reversed = getComputedStyle(scroller).flexDirection === "column-reverse";
  const top = box.top - scrollTop - (reversed ? scrollHeight - clientHeight : 0);
  return {
    left: axes[0] ? left : still.left,
    right: axes[0] ? left + wide : still.right,
    top: axes[1] ? top : still.top,
    bottom: axes[1] ? top + Math.max(scrollHeight, height(box)) : still.bottom,
  };
}

function canClip(rendered: Rendered): boolean {
  if (rendered.level === "inline") return rendered.name === "svg";
  return rendered.display !== "table-row" && !rendered.display.endsWith("-group");
}

/** The ancestor whose overflow applies next. Positioned boxes escape those that are not their container. */
function containerOf(rendered: Rendered): Rendered | null {
  if (!rendered.outOfFlow) return rendered.parent;
  if (rendered.container === undefined)
    rendered.container = isInTopLayer(rendered) ? null : containingAncestor(rendered);
  return rendered.container;
}

function containingAncestor(rendered: Rendered): Rendered | null {
  let at = rendered.parent;
  while (at && !((rendered.position === "absolute" && at.position !== "static") || containsFixed(at.style))) {
    at = at.parent;
  }
  return at;
}

export function isInTopLayer(rendered: Rendered): boolean {
  return rendered.outOfFlow && matches(rendered.element, ":modal,:popover-open");
}

// https://developer.mozilla.org/docs/Web/CSS/CSS_display/Containing_block
function containsFixed(style: CSSStyleDeclaration): boolean {
  return (
    style.transform !== "none" ||
    style.translate !== "none" ||
    style.filter !== "none" ||
    /transform/.test(style.willChange) ||
    /paint|layout|strict|content/.test(style.contain)
  );
}

/** Whether `clip` or `clip-path` leaves nothing of the element and its descendants. */
export function isClippedAway(rendered: Rendered): boolean {
  const path = rendered.style.clipPath;
  if (path !== "none" && pathIsEmpty(path, rendered.rect)) return true;
  if (!rendered.outOfFlow) return false;
  const edges = /^rect\((.*)\)$/.exec(rendered.style.getPropertyValue("clip"))?.[1]?.split(",").map(Number.parseFloat);
  if (!edges) return false;
  const [top, right, bottom, left] = edges as [number, number, number, number];
  return right - left < LEAST_WINDOW_PX || bottom - top < LEAST_WINDOW_PX;
}

/** Test: test_what_no_eye_sees_is_left_out. */
function pathIsEmpty(path: string, rect: Rect): boolean {
  const [, shape, list = ""] = /^(\w+)\(([^()]*)\)/.exec(path) ?? [];
  const px = (length: string, whole: number) => Number.parseFloat(length) * (length.endsWith("%") ? whole / 100 : 1);
  const lengths = list.split(/ round | at /)[0]?.split(/[ ,]+/) ?? [];
  if (shape === "circle" || shape === "ellipse") return lengths.some((radius) => Number.parseFloat(radius) === 0);
  if (shape === "inset") {
    const [top = "0", right = top, bottom = top, left = right] = lengths;
    const [wide, high] = [width(rect), height(rect)];
    if (isEmpty(rect)) return lengths.every((inset) => Number.parseFloat(inset) >= 0);
    return px(left, wide) + px(right, wide) >= wide || px(top, high) + px(bottom, high) >= high;
  }
  if (shape !== "polygon") return false;
  const isFlat = (axis: number) => new Set(lengths.filter((_, i) => i % 2 === axis).map(Number.parseFloat)).size === 1;
  return isFlat(0) || isFlat(1);
}
