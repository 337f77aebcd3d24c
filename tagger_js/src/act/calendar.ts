// Finds the way to a day in a calendar that a date field has opened.
import { centre } from "../dom/geometry";
import { asciiDigits, monthsIn, writesDayFirst } from "../dom/locale";
import * as dom from "../dom/nodes";
import { elementOf, plainKey } from "../identity/registry";
import type { CalendarStep } from "../wire";
import { all, outwardsFrom } from "./basics";

interface Month {
  readonly days: Element[];
  readonly panel: Element;
  readonly year: number;
  readonly month: number;
}

const MOST_LEVELS = 7;
const YEAR = /(?<!\d)(1[89]|2[0156])\d\d(?!\d)/;
const DAY_SIGN = /\p{Lo}$/u;
const BUTTON = "button,a,[role=button]";
/** Thai calendars count their years from 543 BC: test_a_calendar_in_any_language_with_unnamed_arrows. */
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
  // See test_a_far_year_is_chosen_in_the_head_of_its_calendar.
  const yearField = all(first.panel, "select,input").find(
    (each) => dom.isVisible(each) && shownIn(each) === String(first.year),
  );
  if (yearField && Math.abs(ahead) > 12) {
    const does = dom.localName(yearField) === "select" ? "choose" : "type";
    return { key: plainKey(yearField), does, value: String(year) };
  }
  const arrow = arrowOf(first, ahead);
  return arrow ? { key: plainKey(arrow), does: "turn" } : null;
}

const shownIn = (field: Element) =>
  (dom.localName(field) === "select"
    ? (field as HTMLSelectElement).selectedOptions[0]?.text
    : (field as HTMLInputElement).value) ?? "";

/** A month is a run of boxes that count from 1 to at least 28: test_read_only_date_is_picked_from_its_calendar. */
function monthsNear(field: Element): Month[] {
  const runs: Element[][] = [];
  for (const root of new Set([dom.rootOf(field), dom.ownerDocument(field)])) {
    for (const each of dom.findAll(root, "td,span,div,a,button,abbr,time")) {
      const text = dom.firstElement(each) ? "" : asciiDigits(dom.textContent(each)?.trim() ?? "").replace(DAY_SIGN, "");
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
  return all(panel, ":not(option,style)").filter(dom.isVisible).map(own).join(" ").toLowerCase();
}

/** Of two arrows that lead one way, the outer turns years: test_the_outer_arrow_of_a_calendar_turns_a_year. */
function arrowOf({ panel, days }: Month, ahead: number): Element | undefined {
  const isInTheHead = (each: Element) =>
    dom.boundingRect(each).bottom <= dom.boundingRect(days[0] as Element).top && dom.isVisible(each);
  const offCentre = (each: Element) => Math.abs(centre(dom.boundingRect(each))[0] - centre(dom.boundingRect(panel))[0]);
  for (const around of outwardsFrom(panel, 4)) {
    const head = all(around).filter(isInTheHead);
    const marked = arrowsByMarkup(head, ahead);
    const arrows = marked.length || around !== panel ? marked : arrowsByPlace(head, ahead);
    if (arrows.length) return arrows.sort((a, b) => offCentre(a) - offCentre(b)).at(Math.abs(ahead) < 12 ? 0 : -1);
  }
  return undefined;
}

/** By a sign, or by what programmers in any country call them: test_a_calendar_with_arrows_that_are_no_buttons. */
function arrowsByMarkup(head: Element[], ahead: number): Element[] {
  const way = ahead > 0 ? /next|forward|right|[›»>→]/i : /prev|back(?!g)|left|[‹«<←]/i;
  const arrows = head.filter((each) => {
    const [{ width }, text] = [dom.boundingRect(each), dom.textContent(each) ?? ""];
    const names = ["aria-label", "title", "class", "data-action", "name"].map((name) => dom.attribute(each, name));
    const isOneArrow = width > 4 && width < 100 && all(each, BUTTON).length < 2 && !YEAR.test(text);
    return isOneArrow && way.test(`${names} ${dom.firstElement(each) ? "" : text}`);
  });
  return arrows.filter((each) => !arrows.some((other) => other !== each && other.contains(each)));
}

/** Of two or four wordless buttons, the first half lead back: test_a_calendar_in_any_language_with_unnamed_arrows. */
function arrowsByPlace(head: Element[], ahead: number): Element[] {
  const arrows = head.filter(
    (each) => dom.matches(each, BUTTON) && !/[\p{L}\p{N}×✕]/u.test(dom.textContent(each) ?? ""),
  );
  if (arrows.length !== 2 && arrows.length !== 4) return [];
  return ahead > 0 ? arrows.slice(arrows.length / 2) : arrows.slice(0, arrows.length / 2);
}
