// Turns the content of a finished block into one node of its parent's flow.
import type { Content, Group, Phrase } from "./flow";
import { height, onOneLine, type Rect } from "./geometry";
import type { Visit } from "./visit";
import type { GroupKind } from "./wire";

/** Deeper groups are flattened, so that neither JSON nor Python runs out of stack. */
const MOST_DEPTH = 48;
const MOST_INLINED_PHRASES = 8;
const ITEM_NAMES = new Set(["li", "ul", "ol", "dd", "blockquote", "article", "tr"]);
const ITEM_ROLES = new Set(["listitem", "treeitem", "group", "article", "comment"]);
const TABLE_ROLES = new Set(["table", "grid", "treegrid"]);

export function group(visit: Visit, kind: GroupKind, children: Content[]): Group {
  let depth = 0;
  for (const child of children) if (child.kind !== "phrase") depth = Math.max(depth, child.depth);
  const flat = depth >= MOST_DEPTH;
  return {
    kind,
    children: flat ? children.flatMap((child) => (child.kind === "phrase" ? [child] : child.children)) : children,
    visit,
    box: null,
    holder: visit,
    item: isItem(visit),
    depth: flat ? depth : depth + 1,
  };
}

function isItem(visit: Visit): boolean {
  return ITEM_NAMES.has(visit.name) || (visit.role !== null && ITEM_ROLES.has(visit.role));
}

function kindOf(visit: Visit): GroupKind {
  if (visit.scrolls) return "area";
  if (visit.display === "table-row" || visit.role === "row") return "row";
  const isTable = visit.display === "table" || visit.display === "inline-table";
  return isTable || (visit.role !== null && TABLE_ROLES.has(visit.role)) ? "table" : "block";
}

/** What a block adds to its parent: nothing, its only child, a group, or the rows of a table's section. */
export function wrapUp(visit: Visit, asArea: boolean): Content[] {
  const { nodes } = visit.flow;
  const kind = asArea ? "area" : kindOf(visit);
  if (!nodes.length) return nodes;
  if (kind === "block" && (visit.display.endsWith("-group") || visit.role === "rowgroup")) return nodes;
  if (kind !== "block" || nodes.length > 1) return [group(visit, kind, nodes)];
  const only = nodes[0] as Content;
  only.holder = visit;
  only.item ||= isItem(visit);
  return nodes;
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
  const direction = phrases.length > 1 && phrases[0]?.visit.style.direction === "rtl" ? -1 : 1;
  return phrases.sort((a, b) => direction * (a.box.left - b.box.left));
}

/** Where a sticky box would lie if the page were not scrolled, so that scrolling does not reorder the text. */
export function restingPlace(visit: Visit): Rect | null {
  const { parent, style } = visit;
  if (!parent || visit.position !== "sticky" || style.top === "auto") return null;
  const { rect } = visit;
  const before = parent.lastChild?.rect;
  const below = before && before.left < rect.right && rect.left < before.right;
  const top = below ? before.bottom : parent.rect.top - parent.element.scrollTop * Number(!!parent.scrolls);
  return rect.top - top > height(rect) / 2 + 24 ? { ...rect, top, bottom: top + height(rect) } : null;
}
