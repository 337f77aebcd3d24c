// Words that a style sheet draws: ::before, ::after and the numbers of a list.

import { drawable } from "../dom/characters";
import { rgba } from "../dom/colours";
import { memo } from "../dom/memo";
import { attribute, localName, parentNode } from "../dom/nodes";
import type { Rendered } from "../dom/rendered";
import { cased, isLigatureIcon } from "./measure";

export interface Generated {
  text: string;
  /** Whether a margin or a box of its own parts it from the element's text. */
  apart: boolean;
}

// Addresses and counters are skipped whole, and what follows a slash is only for screen readers.
const CONTENT_TOKEN = /attr\(([\w-]+)\)|[\w-]+\((?:"(?:[^"\\]|\\.)*"|[^")])*\)|"((?:[^"\\]|\\.)*)"|(\/)/g;

export function generatedText(rendered: Rendered, which: "::before" | "::after"): Generated | null {
  const style = getComputedStyle(rendered.element, which);
  const content = style.content;
  if (content === '""') rendered.blankPseudo ||= which;
  if (content === "none" || content === '""' || content === "normal") return null;
  const text = drawable(literalText(content, rendered.element));
  // Bullets, arrows and other ornaments say nothing, and a lone letter is nearly always a glyph of an icon font.
  if (!/[\p{L}\p{N}\p{Sc}*%✓✔✗★]/u.test(text) || /^\s*\p{L}\s*$/u.test(text)) return null;
  if (!isDrawn(style) || isLigatureIcon(text, style)) return null;
  const margin = which === "::before" ? [style.marginRight, style.paddingRight] : [style.marginLeft, style.paddingLeft];
  const apart = style.display !== "inline" || margin.some((length) => Number.parseFloat(length) > 1);
  return { text: cased(text, style.textTransform, true), apart };
}

export function literalText(content: string, element: Element): string {
  let text = "";
  for (const [, name, quoted, slash] of content.matchAll(CONTENT_TOKEN)) {
    if (slash) break;
    text += name ? (attribute(element, name) ?? "") : unescaped(quoted ?? "");
  }
  return text;
}

function unescaped(quoted: string): string {
  return quoted.replace(/\\([\da-f]{1,6}) ?|\\(.)/gi, (_, code, character) =>
    code ? String.fromCodePoint(Number.parseInt(code, 16)) : character,
  );
}

function isDrawn(style: CSSStyleDeclaration): boolean {
  const px = Number.parseFloat;
  const collapsed = style.overflow !== "visible" && (px(style.width) < 3 || px(style.height) < 3);
  const parked = px(style.left) < -999 || px(style.top) < -999 || px(style.textIndent) < -999;
  return (
    style.display !== "none" &&
    style.visibility === "visible" &&
    Number(style.opacity) * rgba(style.color)[3] > 0.05 &&
    px(style.fontSize) >= 4 &&
    !style.transform.startsWith("matrix(0, 0, 0,") &&
    !collapsed &&
    !parked
  );
}

/** Numbers the items of ordered lists, which must be asked about in the order of the document. */
export class ListNumbers {
  private readonly numbers = new Map<Node, Map<Element, number>>();

  markerOf(item: Rendered): string {
    if (item.name !== "li" || item.display !== "list-item" || item.parent?.name !== "ol") return "";
    const list = parentNode(item.element) as Element;
    const kind = item.style.listStyleType;
    if (!/decimal|alpha|latin/.test(kind)) return "";
    const number = memo(this.numbers, list, () => numbered(list as HTMLOListElement)).get(item.element) ?? 0;
    if (kind.includes("decimal") || number < 1 || number > 26) return `${number}.`;
    return `${String.fromCharCode((kind.startsWith("upper") ? 64 : 96) + number)}.`;
  }
}

function numbered(list: HTMLOListElement): Map<Element, number> {
  const items = [...list.children].filter((child) => localName(child) === "li");
  const step = list.reversed ? -1 : 1;
  let number = (list.reversed && !list.hasAttribute("start") ? items.length : list.start) - step;
  return new Map(
    items.map((item) => {
      number = item.hasAttribute("value") ? (item as HTMLLIElement).value : number + step;
      return [item, number];
    }),
  );
}
