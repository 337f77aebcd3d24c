// What the walk needs to know of each kind of element.
import * as dom from "./dom";
import { height, type Rect, width } from "./geometry";
import type { Visit } from "./visit";

export const NEVER_DRAWN = new Set([
  ...["head", "script", "style", "noscript", "template", "noframes", "link", "meta", "source", "title"],
  ...["defs", "symbol", "clipPath", "mask", "marker", "pattern", "desc", "metadata", "filter"],
]);
/** Elements that draw something other than their children. */
export const REPLACED = new Set([
  ...["input", "select", "textarea", "img", "iframe", "frame", "canvas", "video", "audio", "embed"],
  ...["progress", "meter"],
]);
export const SHAPES = new Set(["svg", "g", "path", "rect", "circle", "ellipse", "line", "polygon", "polyline", "use"]);
export const GAUGES = new Set(["progress", "progressbar", "meter"]);
// https://dom.spec.whatwg.org/#valid-shadow-host-name
export const HOST_NAMES = new Set([
  ...["div", "span", "section", "article", "aside", "header", "footer", "main", "nav"],
  ...["p", "blockquote", "body", "h1", "h2", "h3", "h4", "h5", "h6"],
]);
const LARGEST_ICON_PX = 64;

/** A folded menu often shows the padding of its first item. */
export function isSliver(part: Rect, whole: Rect): boolean {
  return height(part) < Math.min(12, 0.4 * height(whole)) || width(part) < Math.min(12, 0.4 * width(whole));
}

export function isBoxInLine({ name }: Visit): boolean {
  return REPLACED.has(name) || name === "object" || name === "svg" || name === "text" || name === "foreignObject";
}

/** A small drawing with no words or links in it, whose shapes are not worth a visit each. */
export function isPlainIcon(visit: Visit): boolean {
  const { name, element, control } = visit;
  if (name !== "svg" || Math.max(width(visit.rect), height(visit.rect)) > LARGEST_ICON_PX) return false;
  return !!control && !control.weak && !dom.find(element, "text,a,foreignObject");
}

export function captionOf(input: HTMLInputElement): string {
  if (input.type !== "submit" && input.type !== "reset" && input.type !== "button") return "";
  const fallback = input.type === "submit" ? "Submit" : input.type === "reset" ? "Reset" : "";
  return dom.squeeze(input.hasAttribute("value") ? input.value : fallback);
}

export function isDropCap(visit: Visit): boolean {
  const only = visit.flow.nodes[0];
  const text = visit.flow.nodes.length === 1 && only?.kind === "phrase" && only.parts.length === 1 && only.parts[0];
  return typeof text === "string" && /^\p{Lu}$/u.test(text) && visit.name === "span" && visit.style.float !== "none";
}

/** Off screen, such an element has a stand-in size that its content can overflow. */
export function isLaidOutLazily(visit: Visit): boolean {
  return visit.contentVisibility === "auto" && visit.display !== "table-row" && visit.role !== "row";
}

export function floatsOverPage({ position, name, role }: Visit): boolean {
  const isDialog = name === "dialog" || role === "dialog" || role === "alertdialog";
  return position === "fixed" || (isDialog && position === "absolute");
}

export function unreadScreens({ scrollTop, scrollHeight, clientHeight }: Element): [number, number] {
  const above = scrollTop < 0 ? scrollHeight - clientHeight + scrollTop : scrollTop;
  return [above / clientHeight, (scrollHeight - clientHeight - above) / clientHeight];
}

/** The items of a grid can share a cell, and take a z-index without being positioned. */
export function isRaisedInGrid({ parent, style }: Visit): boolean {
  return parent?.display === "grid" && style.zIndex !== "auto";
}
