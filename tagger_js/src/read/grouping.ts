// Turns the content of a finished block into one node of its parent's flow.

import type { Rect } from "../dom/geometry";
import { height, onOneLine, width } from "../dom/geometry";
import type { GroupKind } from "../wire";
import type { Content, Group, Phrase, Source } from "./flow";
import { TABLE_ROLES } from "./tables";
import type { Walked } from "./walked";

/** Deeper groups are flattened, so that neither JSON nor Python runs out of stack. */
const MOST_DEPTH = 48;
const MOST_INLINED_PHRASES = 8;
const ITEM_NAMES = new Set(["li", "ul", "ol", "dd", "blockquote", "article", "tr"]);
const ITEM_ROLES = new Set(["listitem", "treeitem", "group", "article", "comment"]);
/** By role or by name. */
const LANDMARKS = new Set(["main", "nav", "navigation", "aside", "complementary"]);

export function group(rendered: Walked, kind: GroupKind, children: Content[]): Group {
  let depth = 0;
  for (const child of children) if (child.kind !== "phrase") depth = Math.max(depth, child.depth);
  const flat = depth >= MOST_DEPTH;
  return {
    kind,
    children: flat ? children.flatMap((child) => (child.kind === "phrase" ? [child] : child.children)) : children,
    rendered,
    box: null,
    holder: rendered,
    item: isItem(rendered),
    landmark: isLandmark(rendered),
    depth: flat ? depth : depth + 1,
  };
}

function isItem(rendered: Walked): boolean {
  return ITEM_NAMES.has(rendered.name) || (rendered.role !== null && ITEM_ROLES.has(rendered.role));
}

function isLandmark(rendered: Walked): boolean {
  return LANDMARKS.has(rendered.role ?? rendered.name);
}

function kindOf(rendered: Walked): GroupKind {
  if (rendered.scrolls) return "area";
  if (rendered.display === "table-row" || rendered.role === "row") return "row";
  const isTable = rendered.display === "table" || rendered.display === "inline-table";
  return isTable || (rendered.role !== null && TABLE_ROLES.has(rendered.role)) ? "table" : "block";
}

/** What a block adds to its parent: nothing, its only child, a group, or the rows of a table's section. */
export function wrapUp(rendered: Walked, asArea: boolean): Content[] {
  const { nodes } = rendered.flow;
  const kind = asArea ? "area" : kindOf(rendered);
  if (!nodes.length) return nodes;
  if (kind === "block" && (rendered.display.endsWith("-group") || rendered.role === "rowgroup")) return nodes;
  if (kind !== "block" || nodes.length > 1) return [group(rendered, kind, nodes)];
  const only = nodes[0] as Content;
  if (!(only.holder && sticksOut(only.holder, rendered))) only.holder = rendered;
  only.item ||= isItem(rendered);
  if (only.kind !== "phrase") only.landmark ||= isLandmark(rendered);
  return nodes;
}

/** A bar that is laid over several days lies in the box of the first, and only its own box tells its length. */
function sticksOut(inner: Source, outer: Source): boolean {
  return inner.outOfFlow && width(inner.rect) > width(outer.rect) + 1;
}

/** The phrases of a box, if they are few and lie on one line, so that the box can sit inside a sentence. */
export function asOneLine(nodes: Content[]): Phrase[] | null {
  const only = nodes.length === 1 ? nodes[0] : undefined;
  if (only?.kind === "phrase") return only.wrapped || !(height(only.box) > 0) ? null : [only];
  const phrases: Phrase[] = [];
  const gather = (node: Content): boolean => {
    if (node.kind !== "phrase") return node.kind === "block" && node.children.every(gather);
    phrases.push(node);
    return !node.wrapped && phrases.length <= MOST_INLINED_PHRASES && onOneLine((phrases[0] as Phrase).box, node.box);
  };
  if (!nodes.every(gather)) return null;
  const direction = phrases.length > 1 && phrases[0]?.rendered.style.direction === "rtl" ? -1 : 1;
  return phrases.sort((a, b) => direction * (a.box.left - b.box.left));
}

/**
 * Where a sticky box would lie if the page were not scrolled, so that scrolling does not reorder the text.
 * Test: test_scrolling_does_not_move_a_sticky_header_in_the_text.
 */
export function restingPlace(rendered: Walked): Rect | null {
  const { parent, style } = rendered;
  if (!parent || rendered.position !== "sticky" || style.top === "auto") return null;
  const { rect } = rendered;
  const before = parent.lastChild?.rect;
  const below = before && before.left < rect.right && rect.left < before.right;
  const top = below ? before.bottom : parent.rect.top - parent.element.scrollTop * Number(!!parent.scrolls);
  return rect.top - top > height(rect) / 2 + 24 ? { ...rect, top, bottom: top + height(rect) } : null;
}
