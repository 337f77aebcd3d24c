// Which icons beside words may say something: those by which the items of a list differ.
import { height, onOneLine } from "../dom/geometry";
import { groupBy } from "../dom/memo";
import * as dom from "../dom/nodes";
import { namesakesOf } from "../dom/siblings";
import type { Walked } from "./walked";

const MOST_LEVELS = 4;
const MOST_KINDS = 4;
const TALLEST_ITEM_PX = 130;

export interface Listed {
  readonly icon: Walked;
  readonly item: Walked;
  readonly followsWords: boolean;
}

/** The nearest box around an icon that has a sibling like it. */
export function listed(icon: Walked): Listed | null {
  let followsWords = false;
  for (let at = icon.parent, level = 0; at && level < MOST_LEVELS; at = at.parent, level++) {
    followsWords ||= at.hasWords;
    const { element, name, rect } = at;
    if (height(rect) > TALLEST_ITEM_PX) break;
    const isLike = (other: Element) =>
      name === "li" || name === "tr" || (other.classList[0] === element.classList[0] && !!dom.textContent(other));
    if (name !== "td" && dom.textContent(element)?.trim() && namesakesOf(element, 1).some(isLike))
      return followsWords || !liesInARow(at) ? { icon, item: at, followsWords } : null;
  }
  return null;
}

/** In a bar, an icon before an item's words is an ornament. */
const liesInARow = ({ element, rect }: Walked) =>
  namesakesOf(element, 1).some((other) => onOneLine(rect, dom.boundingRect(other)));

/** For each icon that is worth drawing: a number for its list, and whether some items have no icon in its place. */
export function tellingIcons(all: Listed[]): Map<Walked, { listId: number; rare: boolean }> {
  const telling = new Map<Walked, { listId: number; rare: boolean }>();
  const placeOf = ({ item, icon, followsWords }: Listed) =>
    `${item.parent?.order} ${item.name} ${followsWords} ${(icon.cell?.element as HTMLTableCellElement)?.cellIndex}`;
  groupBy(all, placeOf).forEach((group, listId) => {
    const { item } = group[0] as Listed;
    const isItem = (each: Element) => dom.localName(each) === item.name && !dom.find(each, ":scope > th");
    const count = [...(item.parent?.element.children ?? [])].filter(isItem).length;
    const rare = new Set(group.map((each) => each.item)).size < count;
    const kinds = new Set(group.map(({ icon }) => icon.element.outerHTML + icon.parent?.element.className)).size;
    if (kinds <= MOST_KINDS && (rare || kinds > 1)) for (const { icon } of group) telling.set(icon, { listId, rare });
  });
  return telling;
}
