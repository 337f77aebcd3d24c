// The present page is often the one number of its row that is no link.

import { onOneLine } from "../dom/geometry";
import { asciiDigits } from "../dom/locale";
import { squeeze, textContent } from "../dom/nodes";
import type { Part } from "./peers";

const LONGEST_PAGER = 160;
const MOST_LEVELS = 4;

export const pageNumber = (text: string | null) =>
  /^\s*\p{Nd}{1,4}\s*$/u.test(text ?? "") ? Number(asciiDigits(text ?? "")) : null;

/** Whether the line above it or below it is a row of numbers too, as in a calendar. */
export function isAWeek({ element }: Part): boolean {
  const numbersIn = (row: Element | null) => [...(row?.children ?? [])].filter((day) => pageNumber(textContent(day)));
  return [element.previousElementSibling, element.nextElementSibling].some(
    (row) => numbersIn(row).length > 1 && row?.childElementCount === element.childElementCount,
  );
}

/** `links` are those whose words are a number, in order. Gives what draws each such page's number, and the number. */
export function unlinkedPages(links: readonly Part[], all: readonly Part[]): [label: Part, words: string][] {
  const rows: Part[][] = [];
  for (const link of links) {
    const last = rows.at(-1)?.at(-1);
    if (last && numberOn(link) > numberOn(last) && onOneLine(last.rect, link.rect)) rows.at(-1)?.push(link);
    else rows.push([link]);
  }
  return rows.flatMap((row) => (row.length > 1 ? unlinkedIn(row, all) : []));
}

const numberOn = ({ element }: Part) => pageNumber(textContent(element)) ?? Number.NaN;

function unlinkedIn(links: Part[], all: readonly Part[]): [Part, string][] {
  const [first, last] = [links[0] as Part, links.at(-1) as Part];
  let row = first.parent;
  for (let level = 0; row && !last.within(row); level++) row = level < MOST_LEVELS ? row.parent : null;
  if (!row || squeeze(textContent(row.element)).length > LONGEST_PAGER || isAWeek(row)) return [];
  const values = links.map(numberOn);
  const found: [Part, string][] = [];
  for (let at = row.order; all[at]?.within(row); at++) {
    const part = all[at] as Part;
    if (!part.textCount || (part.control?.placed && part.control.rendered.order > row.order)) continue;
    for (const node of part.element.childNodes) {
      const words =
        node.nodeType === 3 ? /^[^\p{L}\p{N}]*(\p{Nd}+)[^\p{L}\p{N}]*$/u.exec((node as Text).data)?.[1] : "";
      const value = words ? pageNumber(words) : null;
      const before = links.filter(({ element }) => element.compareDocumentPosition(node) & 4).length;
      const fits =
        value !== null &&
        (values[before - 1] ?? value - 1) === value - 1 &&
        (values[before] ?? value + 1) === value + 1;
      if (words && fits) found.push([part, words]);
    }
  }
  // A size that is sold out is no link either.
  const isOff = ([{ style, opacity }]: [Part, string]) =>
    style.textDecorationLine.includes("line-through") ||
    style.cursor === "not-allowed" ||
    opacity < 0.9 * first.opacity;
  return found.length === 1 && !found.some(isOff) ? found : [];
}
