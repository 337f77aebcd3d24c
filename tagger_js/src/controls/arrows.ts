// The drawings that may be the arrow of a sorted column, or the twisty of a tree's node. Python reads which way they point.

import type { Rect } from "../dom/geometry";
import { height, onOneLine, transformed, width } from "../dom/geometry";
import { memo } from "../dom/memo";
import * as dom from "../dom/nodes";
import type { Rendered } from "../dom/rendered";
import { kindOf } from "../dom/siblings";
import type { Drawings } from "../looks/icon-drawings";
import { shapesIn } from "../looks/icon-parts";
import type { Shape } from "../looks/icon-shape";
import type { WireHeader, WireTreeNode } from "../wire";
import type { Control } from "./control";

const ARROW_PX = { least: 3, most: 36 };
const INDENT_PX = { least: 8, most: 48 };
const TALLEST_NODE_PX = 48;
const MOST_WRAPPERS = 4;
const MOST_COLUMNS = 20;

interface Row {
  control: Control;
  index: number;
  words: Rect;
}

function ancestorOf({ rendered }: Control, isWanted: (rendered: Rendered) => boolean): Rendered | null {
  let at: Rendered | null = rendered;
  for (let depth = 0; at && depth <= MOST_WRAPPERS; depth++, at = at.parent) if (isWanted(at)) return at;
  return null;
}

/** A picture in a background takes up only a part of its box. */
function withoutRoom(shape: Shape): Shape {
  const { place } = shape.figure;
  if (!place || width(shape.box) <= ARROW_PX.most) return shape;
  const { left, top, right, bottom } = transformed(shape.matrix, ...place);
  const [wide, high] = [right - left, bottom - top];
  const scale = Math.min(1, ARROW_PX.most / Math.max(wide, high));
  const matrix = new DOMMatrix().scale(scale, scale, 1, left, top).multiply(shape.matrix);
  return {
    ...shape,
    matrix,
    clip: undefined,
    box: { left, top, right: left + scale * wide, bottom: top + scale * high },
  };
}

/** One for each small thing and each of its colours, since a pair of arrows is often one picture with one of them lit. */
function drawingsOf(shapes: Shape[], drawings: Drawings): number[] {
  const parts: Shape[][] = [];
  const paintOf = ({ pseudo, figure }: Shape) => `${pseudo} ${figure.fill ?? figure.stroke} ${figure.opacity}`;
  for (const shape of shapes.map(withoutRoom)) {
    const sides = [width(shape.box), height(shape.box)];
    if (Math.min(...sides) < ARROW_PX.least || Math.max(...sides) > ARROW_PX.most) continue;
    const part = parts.find(([first]) => first?.source === shape.source && paintOf(first) === paintOf(shape));
    if (part) part.push(shape);
    else parts.push([shape]);
  }
  return parts.flatMap((part) => (isBullet(part) ? [] : (drawings.of(part) ?? [])));
}

/** Taken for a twisty, one would have all the links of its page drawn. */
function isBullet([only, second]: Shape[]): boolean {
  if (!only || second || only.figure.kind !== "box" || !only.figure.fill || only.matrix.b) return false;
  return only.figure.data.includes("a") && Math.abs(width(only.box) - height(only.box)) < 1;
}

const isHeader = ({ name, role, parent }: Rendered) =>
  name === "th" || role === "columnheader" || (name === "td" && parent?.parent?.name === "thead");

/** In a table of plain boxes: whether it is the first row, and the next two have their cells under its own. */
function headsPlainRows({ element: row }: Rendered): boolean {
  const count = row.childElementCount;
  if (count < 2 || count > MOST_COLUMNS || dom.previousElement(row)?.childElementCount === count) return false;
  const cellsOf = ({ children }: Element) => [0, 1].map((at) => dom.boundingRect(children[at] as Element));
  const isUnder = (other: Element | null) => {
    if (!other || other.childElementCount < 2 || other.childElementCount > count + 1) return false;
    const [heads, cells] = [cellsOf(row) as [DOMRect, DOMRect], cellsOf(other)];
    const linesUp = ({ left, right, bottom }: Rect, cell: Rect) =>
      Math.abs(left - cell.left) < 2 && Math.abs(right - cell.right) < 2 && cell.top >= bottom - 1;
    return onOneLine(...heads) && heads.every((head, at) => linesUp(head, cells[at] as Rect));
  };
  const next = dom.nextElement(row);
  return [next, next && dom.firstElement(next)].some(
    (first) => first && isUnder(dom.nextElement(first)) && isUnder(first),
  );
}

/** A header beside cells of data names its row. */
const headsColumns = (row: Element) => row.childElementCount > 1 && !dom.find(row, ":scope > th:only-of-type");

/** For each row of column headers, those that can be clicked. Test: test_an_arrow_gives_the_order_of_a_column. */
export function headerRows(controls: Control[], drawings: Drawings): WireHeader[][] {
  const rows = new Map<Rendered, WireHeader[]>();
  const seen = new Set<Rendered>();
  const heads = new Map<Rendered, boolean>();
  const isPlainHeader = ({ parent }: Rendered) =>
    !!parent && parent.name === "div" && memo(heads, parent, () => headsPlainRows(parent));
  const plainHeaderOf = ({ rendered }: Control) =>
    [rendered, rendered.parent].find((each) => each && isPlainHeader(each));
  controls.forEach((control, index) => {
    const header =
      control.text && control.reason !== "text" ? (ancestorOf(control, isHeader) ?? plainHeaderOf(control)) : null;
    if (!header?.parent || seen.has(header) || !headsColumns(header.parent.element)) return;
    seen.add(header);
    const arrows = drawingsOf(shapesIn(header.element), drawings);
    rows.set(header.parent, [...(rows.get(header.parent) ?? []), { control: index, arrows }]);
  });
  // The first of a list's own rows has one link at most, or has what the next row has too.
  const isHead = (row: Rendered, { length }: WireHeader[]) =>
    !heads.get(row) || (length > 1 && !dom.find(dom.nextElement(row.element) as Element, "svg"));
  return [...rows].flatMap(([row, headers]) =>
    headers.some(({ arrows }) => arrows.length) && isHead(row, headers) ? [headers] : [],
  );
}

/** Rows that have others indented under them, their like, and rows that hold a list. */
export function treeNodes(controls: Control[], drawings: Drawings): WireTreeNode[] {
  const rows = controls.flatMap((control, index) => {
    const words = control.reason === "text" ? null : control.content;
    const mayBeNode = words && control.text && !dom.matches(control.element, "[aria-expanded],[download]");
    return mayBeNode ? [{ control, index, words }] : [];
  });
  const arrowsOf = ({ control, words }: Row) => drawingsOf(shapesBefore(control, words), drawings);
  const nodes: WireTreeNode[] = [];
  const others: Row[] = [];
  rows.forEach((row, at) => {
    const list = nestedListOf(row.control);
    const isCertain = !!list || row.control.rendered.role === "treeitem";
    const showsChildren = list
      ? dom.boundingRect(list).height > 4 && dom.isRendered(list, { visibilityProperty: true })
      : isIndentedUnder(rows[at + 1]?.words, row.words);
    const arrows = isCertain || showsChildren ? arrowsOf(row) : null;
    if (!arrows) others.push(row);
    else if (arrows.length)
      nodes.push({ control: row.index, arrows, showsChildren, kind: isCertain ? "" : kindOf(row.control.element) });
  });
  const kinds = new Set(nodes.map(({ kind }) => kind).filter(Boolean));
  for (const row of kinds.size ? others : []) {
    const kind = kindOf(row.control.element);
    if (kinds.has(kind)) nodes.push({ control: row.index, arrows: arrowsOf(row), showsChildren: false, kind });
  }
  return nodes;
}

/** Test: test_twisties_say_which_nodes_are_open. */
function isIndentedUnder(next: Rect | undefined, words: Rect): boolean {
  if (!next || height(words) > TALLEST_NODE_PX || Math.abs(height(next) - height(words)) > 4) return false;
  const [indent, gap] = [next.left - words.left, next.top - words.bottom];
  return indent >= INDENT_PX.least && indent <= INDENT_PX.most && gap > -4 && gap < 1.5 * height(words);
}

/** The list under the item that a control heads. Test: test_a_twisty_on_an_item_with_a_hidden_list_is_collapsed. */
function nestedListOf(control: Control): Element | null {
  const item = ancestorOf(control, ({ name }) => name === "li");
  const list = item?.element.lastElementChild;
  return list && dom.matches(list, "ul,ol,[role=group]") && !list.contains(control.element) ? list : null;
}

/** What is drawn on its line just before its words, within it or beside it. */
function shapesBefore({ element, rendered }: Control, words: Rect): Shape[] {
  const line = { ...words, bottom: Math.min(words.bottom, words.top + TALLEST_NODE_PX / 2) };
  const leads = ({ box }: Shape) =>
    onOneLine(box, line) && box.left + box.right < 2 * words.left && box.right > words.left - 1.5 * INDENT_PX.most;
  const own = shapesIn(element).filter(leads);
  const around =
    own.length || !rendered.parent || rendered.parent.element.childElementCount > 5 ? null : rendered.parent.element;
  return around ? shapesIn(around).filter(leads) : own;
}
