// Boxes whose content exists only as pixels, and what a canvas can say of itself.
import { clean } from "../dom/characters";
import { placed } from "../dom/frames";
import { height, width } from "../dom/geometry";
import * as dom from "../dom/nodes";
import type { Rendered } from "../dom/rendered";
import type { Placement, WireRegion } from "../wire";
import { TRACE_ANSWER, TRACE_QUESTION } from "../wire";

/** Smaller pictures are icons and avatars, and hold no words worth reading. */
const SIZEABLE = { widthPx: 80, heightPx: 24, areaPx: 6000 };
const ENDS_A_LINE = /^(p|div|li|ul|ol|h\d|br|caption|section|figcaption|dt|dd|button|label|table)$/;
const UNSAID = "script,style,template,[hidden],[aria-hidden=true],[style*='display:none'],[style*='display: none']";
const APOLOGY = /browser.{0,40}(support|html5)|(not|n't) support.{0,30}canvas|canvas.{0,30}(not |un)supported/i;

/** A canvas is always reported, so that the text can say that it is unread. Pictures wait for an engine. */
export function isRegion(rendered: Rendered, pixelsWanted: boolean): boolean {
  const { name, element } = rendered;
  if (name !== "canvas" && !(pixelsWanted && /^(img|embed|object)$/.test(name))) return false;
  if (name === "img" && !(element as HTMLImageElement).naturalWidth) return false;
  const [wide, high] = [width(rendered.rect), height(rendered.rect)];
  return wide >= SIZEABLE.widthPx && high >= SIZEABLE.heightPx && wide * high >= SIZEABLE.areaPx;
}

export function wordsOfCanvas(rendered: Rendered, placement: Placement): Pick<WireRegion, "fallback" | "words"> {
  return rendered.name === "canvas"
    ? { fallback: fallbackOf(rendered.element), words: traced(rendered, placement) }
    : {};
}

/** Its label and its children, as lines of cells. */
function fallbackOf(canvas: Element): string[][] | undefined {
  const lines = [[dom.attribute(canvas, "aria-label") ?? dom.attribute(canvas, "title") ?? ""], [""]];
  const visit = (node: Node, isInCell: boolean): void => {
    const line = lines.at(-1) as string[];
    if (dom.nodeType(node) === dom.TEXT_NODE)
      line[Math.max(line.length - 1, 0)] = (line.at(-1) ?? "") + dom.textContent(node);
    if (dom.nodeType(node) !== dom.ELEMENT_NODE || (node !== canvas && dom.matches(node as Element, UNSAID))) return;
    const name = dom.localName(node as Element);
    const isRow = !isInCell && dom.matches(node as Element, "tr,[role=row]");
    const isCell = !isInCell && dom.matches(node as Element, "td,th,[role$=cell],[role$=header]");
    const isBlock = !isInCell && ENDS_A_LINE.test(name);
    if (isRow || isBlock) lines.push([]);
    if (isCell) line.push("");
    for (let child = dom.firstChild(node); child; child = dom.nextSibling(child))
      if (!isRow || dom.nodeType(child) === dom.ELEMENT_NODE) visit(child, isInCell || isCell);
    if (isRow || isBlock) lines.push([]);
  };
  visit(canvas, false);
  const said = lines
    .map((line) => line.map(clean))
    .filter((line) => line.some(Boolean) && !APOLOGY.test(line.join(" ")));
  return said.length ? said : undefined;
}

/** Nothing answers unless the user has asked for a trace. The answer comes from the page's world, and may be anything. */
function traced({ element, rect, style }: Rendered, placement: Placement): WireRegion["words"] {
  let answer: unknown;
  const hear = (event: Event) => {
    answer = (event as CustomEvent).detail;
  };
  element.addEventListener(TRACE_ANSWER, hear);
  element.dispatchEvent(new Event(TRACE_QUESTION));
  element.removeEventListener(TRACE_ANSWER, hear);
  const canvas = element as HTMLCanvasElement;
  const zoom = width(rect) / (canvas.offsetWidth || 1);
  const [padX, padY] = [Number.parseFloat(style.paddingLeft), Number.parseFloat(style.paddingTop)];
  const [x, y] = [rect.left + zoom * (canvas.clientLeft + padX), rect.top + zoom * (canvas.clientTop + padY)];
  const across = (zoom * (canvas.clientWidth - padX - Number.parseFloat(style.paddingRight))) / canvas.width;
  const down = (zoom * (canvas.clientHeight - padY - Number.parseFloat(style.paddingBottom))) / canvas.height;
  try {
    const words = (JSON.parse(answer as string) as [string, number, number, number, number][]).map(
      ([text, left, top, right, bottom]) => ({
        text: clean(String(text)),
        box: placed(placement, {
          left: x + left * across,
          top: y + top * down,
          right: x + right * across,
          bottom: y + bottom * down,
        }),
      }),
    );
    return words.filter(({ text, box }) => text && box.every(Number.isFinite));
  } catch {
    return undefined;
  }
}
