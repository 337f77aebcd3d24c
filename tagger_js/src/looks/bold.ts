// Rows that are in bolder type than their like, as unread mail is.

import { height, onOneLine } from "../dom/geometry";
import { textContent } from "../dom/nodes";
import { BOLD_WEIGHT } from "./appearance";
import type { Part, Peer } from "./peers";
import { kindsOf } from "./peers";

const FEWEST_ROWS = 3;
const TALLEST_ROW_PX = 120;

/** For each such row, the first of its words that are bold where the others' are not. Page: cases/unread-rows.html. */
export function bolderOf(peers: Peer[]): Part[] {
  const name = peers.at(-1)?.root.name;
  const rows = peers.filter(({ root, label }) => root.name === name && !label.heading && label.name !== "th");
  const kinds = kindsOf(rows);
  const [first, second] = rows as [Peer, Peer];
  // Rows of more kinds than read and unread, each chosen or not, are sections of a page.
  if (rows.length < FEWEST_ROWS || kinds.length < 2 || kinds.length > 4 || kinds.length === rows.length) return [];
  if (onOneLine(first.root.rect, second.root.rect) || rows.some(({ root }) => height(root.rect) > TALLEST_ROW_PX))
    return [];
  const samples = kinds.map((kind) => (kind[0] as Peer).texts());
  const count = samples[0]?.length ?? 0;
  const saysUnread = rows.some((row) => /unread|unseen/i.test(row.markup));
  if (samples.some((texts) => texts.length !== count) || (count < 2 && !saysUnread)) return [];
  for (let column = 0; column < count; column++) {
    const parts = samples.map((texts) => texts[column] as Part);
    const bold = parts.map((part) => Number(part.style.fontWeight) >= BOLD_WEIGHT);
    if (!bold.includes(true) || !bold.includes(false)) continue;
    const { fontSize } = (parts[0] as Part).style;
    if (!parts.every((part) => part.style.fontSize === fontSize && isWholeField(part))) return [];
    if (new Set(parts.map(placeInRow)).size > 1) return [];
    return kinds.flatMap((kind, index) => (bold[index] ? kind.flatMap((row) => row.texts()[column] ?? []) : []));
  }
  return [];
}

/** Bold words within a sentence, and a bold sign, say nothing about their row. */
const isWholeField = ({ element, parent }: Part) =>
  !parent?.textCount && /\p{L}.*\p{L}/u.test(textContent(element) ?? "");

/** The names of it and its parents, less those that only make it bold. */
function placeInRow(part: Part): string {
  const names: string[] = [];
  for (let at: Part | null = part; at && names.length < 3; at = at.parent)
    if (at.name !== "b" && at.name !== "strong") names.push(at.name);
  return names.join();
}
