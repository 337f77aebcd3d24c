// Finds the way to a day in a calendar that a date field has opened.
import { centre } from "../dom/geometry";
import { asciiDigits, monthsIn, writesDayFirst } from "../dom/locale";
import * as dom from "../dom/nodes";
import { elementOf, plainKey } from "../identity/registry";
import type { CalendarStep } from "../wire";

interface Month {
  readonly days: Element[];
  readonly panel: Element;
  readonly year: number;
  readonly month: number;
}

const MOST_LEVELS = 7;
const YEAR = /(?<!\d)(1[89]|2[0156])\d\d(?!\d)/;
/** Thai calendars count their years from 543 BC. */
const commonEra = (year: number) => (year >= 2500 ? year - 543 : year);

/** What a field's language makes of a date that it shows: the month that is named, and whether days come first. */
export function dateReading(key: number, shown: string): [month: number | null, isDayFirst: boolean] {
  const field = elementOf(key) ?? document.documentElement;
  // A weekday comes first, and may be spelt like a month.
  return [monthsIn(shown, field).at(-1) ?? null, writesDayFirst(field)];
}

export function calendarStep(key: number, year: number, month: number, day: number): CalendarStep | null {
  const field = elementOf(key);
  const shown = field ? monthsNear(field) : [];
  const wanted = shown.find((each) => each.year === year && each.month === month);
  if (wanted) return wanted.days[day - 1] ? { key: plainKey(wanted.days[day - 1] as Element), does: "day" } : null;
  const [first] = shown;
  if (!first) return null;
  const ahead = 12 * (year - first.year) + month - first.month;
  const yearField = [...dom.findAll(first.panel, "select,input")].find(
    (each) => dom.isVisible(each) && shownIn(each) === String(first.year),
  );
  if (yearField && Math.abs(ahead) > 12) {
    return {
      key: plainKey(yearField),
      does: dom.localName(yearField) === "select" ? "choose" : "type",
      value: String(year),
    };
  }
  const arrow = arrowOf(first, ahead);
  return arrow ? { key: plainKey(arrow), does: "turn" } : null;
}

const shownIn = (field: Element) =>
  (dom.localName(field) === "select"
    ? (field as HTMLSelectElement).selectedOptions[0]?.text
    : (field as HTMLInputElement).value) ?? "";

/** A month is a run of boxes that count from 1 to at least 28. */
function monthsNear(field: Element): Month[] {
  const runs: Element[][] = [];
  for (const root of new Set([dom.rootOf(field), dom.ownerDocument(field)])) {
    for (const each of dom.findAll(root, "td,span,div,a,button,abbr,time")) {
      const text = dom.firstElement(each)
        ? ""
        : asciiDigits(dom.textContent(each)?.trim() ?? "").replace(/[日일]$/, "");
      if (!/^\d\d?$/.test(text) || !dom.isVisible(each)) continue;
      if (Number(text) === 1) runs.push([each]);
      else if (Number(text) === (runs.at(-1)?.length ?? 0) + 1) runs.at(-1)?.push(each);
    }
  }
  const [x, y] = centre(dom.boundingRect(field));
  const distance = ({ panel }: Month) => {
    const box = dom.boundingRect(panel);
    return Math.max(box.left - x, x - box.right, 0) + Math.max(box.top - y, y - box.bottom, 0);
  };
  const months = runs
    .filter((run) => run.length >= 28 && run.length <= 31)
    .flatMap((days) => monthOf(days, field) ?? []);
  return months.sort((a, b) => distance(a) - distance(b));
}

function monthOf(days: Element[], field: Element): Month | null {
  let panel = days[0] as Element | null;
  while (panel && !panel.contains(days.at(-1) as Element)) panel = panel.parentElement;
  for (let level = 0; panel && level < MOST_LEVELS && !panel.contains(field); panel = panel.parentElement, level++) {
    const words = asciiDigits(headWords(panel));
    const year = YEAR.exec(words)?.[0];
    const month = year && monthsIn(words, panel)[0];
    if (month) return { days, panel, year: commonEra(Number(year)), month };
  }
  return null;
}

function headWords(panel: Element): string {
  const own = (each: Element) =>
    dom.matches(each, "select,input")
      ? shownIn(each)
      : [...each.childNodes].map((node) => (node as Text).data ?? "").join("");
  return [...dom.findAll(panel, ":not(option,style)")].filter(dom.isVisible).map(own).join(" ").toLowerCase();
}

/** The arrows lie in the head, the outer ones for years and the inner ones for months. */
function arrowOf({ panel, days }: Month, ahead: number): Element | undefined {
  const top = dom.boundingRect(days[0] as Element).top;
  for (let around: Element | null = panel, level = 0; around && level < 4; around = around.parentElement, level++) {
    const hint = (each: Element) =>
      ["aria-label", "title", "class", "data-action", "name"].map((name) => dom.attribute(each, name)).join(" ") +
      (dom.firstElement(each) ? "" : dom.textContent(each));
    const way = ahead > 0 ? /next|forward|right|[›»>→]/i : /prev|back|left|[‹«<←]/i;
    const isArrow = (each: Element) => {
      const box = dom.boundingRect(each);
      return box.bottom <= top && box.width > 4 && box.width < 100 && way.test(hint(each)) && dom.isVisible(each);
    };
    const holdsBoth = (each: Element) => dom.findAll(each, "button,a,[role=button]").length > 1;
    const all = [...dom.findAll(around, "*")].filter((each) => isArrow(each) && !holdsBoth(each));
    const arrows = all.filter((each) => !all.some((other) => other !== each && other.contains(each)));
    const isForYears = (each: Element) => /year|super|double|\bd-|[«»]/i.test(hint(each));
    const [years, months] = [arrows.find(isForYears), arrows.find((each) => !isForYears(each))];
    if (arrows.length) return months && years && Math.abs(ahead) >= 12 ? years : (months ?? years);
    const placed = level ? undefined : arrowByPlace(around, top, ahead);
    if (placed) return placed;
  }
  return undefined;
}

/** Where nothing in their markup says so: of two or four wordless buttons in the head, the first half lead back. */
function arrowByPlace(panel: Element, top: number, ahead: number): Element | undefined {
  const arrows = [...dom.findAll(panel, "button,a,[role=button]")].filter(
    (each) =>
      dom.isVisible(each) &&
      dom.boundingRect(each).bottom <= top &&
      !/[\p{L}\p{N}×✕]/u.test(dom.textContent(each) ?? ""),
  );
  if (arrows.length !== 2 && arrows.length !== 4) return undefined;
  const inner = arrows.length === 4 && Math.abs(ahead) < 12 ? 1 : 0;
  return arrows.at(ahead > 0 ? -1 - inner : inner);
}
