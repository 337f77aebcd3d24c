// What the walk needs to know of each kind of element.

import type { Rect } from "./geometry";
import { height, width } from "./geometry";
import * as dom from "./nodes";
import { attribute } from "./nodes";
import type { Rendered } from "./rendered";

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
const HOST_NAMES = new Set([
  ...["div", "span", "section", "article", "aside", "header", "footer", "main", "nav"],
  ...["p", "blockquote", "body", "h1", "h2", "h3", "h4", "h5", "h6"],
]);

export const mayBeHost = (name: string) => HOST_NAMES.has(name) || name.includes("-");

/** A folded menu often shows the padding of its first item. Test: test_notation. */
export function isSliver(part: Rect, whole: Rect): boolean {
  return height(part) < Math.min(12, 0.4 * height(whole)) || width(part) < Math.min(12, 0.4 * width(whole));
}

export function isBoxInLine({ name }: Rendered): boolean {
  return REPLACED.has(name) || name === "object" || name === "svg" || name === "text" || name === "foreignObject";
}

export function captionOf(input: HTMLInputElement): string {
  if (input.type !== "submit" && input.type !== "reset" && input.type !== "button") return "";
  const fallback = input.type === "submit" ? "Submit" : input.type === "reset" ? "Reset" : "";
  return dom.squeeze(input.hasAttribute("value") ? input.value : fallback);
}

/**
 * Off screen, such an element has a stand-in size that its content can overflow.
 * Page: cases/content-visibility.html.
 */
export function isLaidOutLazily(rendered: Rendered): boolean {
  return rendered.contentVisibility === "auto" && rendered.display !== "table-row" && rendered.role !== "row";
}

export const floatsOverPage = (rendered: Rendered) =>
  rendered.position === "fixed" || (rendered.position === "absolute" && rendered.isDeclaredDialog);

export const isHeading = (name: string, role: string | null) =>
  role === "heading" || (name.length === 2 && /h[1-6]/.test(name));

export function unreadScreens({ scrollTop, scrollHeight, clientHeight }: Element): [number, number] {
  const above = scrollTop < 0 ? scrollHeight - clientHeight + scrollTop : scrollTop;
  return [above / clientHeight, (scrollHeight - clientHeight - above) / clientHeight];
}

/**
 * The items of a grid or a flex box can overlap, and take a z-index without being positioned.
 * Test: test_z_index_orders_flex_and_grid_items_that_are_not_positioned.
 */
export function isRaisedItem({ parent, style }: Rendered): boolean {
  let container = parent;
  while (container?.display === "contents") container = container.parent;
  return !!container && /flex|grid/.test(container.display) && style.zIndex !== "auto";
}

const FIELDS = new Set(["input", "select", "textarea"]);
export const isField = (name: string) => FIELDS.has(name);

export function hrefAttribute(element: Element): string | null {
  return attribute(element, "href") ?? attribute(element, "xlink:href");
}
