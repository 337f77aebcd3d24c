// Finds the way to a day in a calendar that a date field has opened.
import { shownValue } from "../aria/roles";
import { isDisabled } from "../controls/rules";
import { centre, onOneLine } from "../dom/geometry";
import { asciiDigits, monthsIn, writesDayFirst } from "../dom/locale";
import * as dom from "../dom/nodes";
import { elementOf, plainKey } from "../identity/registry";
import type { CalendarStep, ClockPart } from "../wire";
import { all, DIALOG, drawnText, outwardsFrom, popupAround, shownIn } from "./basics";
import { stepInClock, timesIn } from "./clock";
import { shownChoices } from "./menus";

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

/** Where a day was last found. A popup may put its months away to show a clock. */
let picked: { field: WeakRef<Element>; popup: WeakRef<Element> } | null = null;

/** What a field's language makes of what it shows: the months that are named, whether days come first, and times. */
export function dateReading(key: number, shown: string): [months: number[], isDayFirst: boolean, times: number[]] {
  const field = elementOf(key) ?? document.documentElement;
  return [monthsIn(shown, field), writesDayFirst(field), timesIn(shown, field)];
}

export function calendarStep(key: number, year: number, month: number, day: number): CalendarStep | null {
  const field = elementOf(key);
  const shown = field ? monthsNear(field) : [];
  const wanted = shown.find((each) => each.year === year && each.month === month);
  if (field && wanted) {
    // Without a popup, any button further out may be that of the whole form.
    const popup = popupAround(wanted.panel, field) ?? wanted.panel;
    picked = { field: new WeakRef(field), popup: new WeakRef(popup) };
  }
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

export function clockStep(part: ClockPart, time: number, isEnd: boolean): CalendarStep | null {
  const popup = openPopup();
  const days = popup ? monthsNear(popup, null).map(({ days }) => commonAncestorOf(days)) : [];
  return popup ? stepInClock(popup, days, part, time, isEnd) : null;
}

/** Those that can be pressed in the popup in which a day was last picked. */
export function calendarButtons(): [key: number, label: string][] {
  const popup = openPopup();
  const buttons = popup ? all(popup, `${BUTTON},input[type=button],[class*=confirm],[class*=apply]`) : [];
  const innermost = buttons.filter((each) => !buttons.some((other) => other !== each && each.contains(other)));
  return innermost
    .filter((each) => dom.isVisible(each) && !isDisabled(each))
    .map((each) => [plainKey(each), drawnText(each) || shownIn(each)]);
}

/** For two fields with one calendar, in which the first has just had its day: test_a_range_is_picked_in_one_calendar. */
export function sideOfRange(key: number): "start" | "end" | null {
  const [field, first, popup] = [elementOf(key), picked?.field.deref(), openPopup()];
  if (!field || !first || !popup || monthsNear(popup, null).filter(({ panel }) => popup.contains(panel)).length < 2)
    return null;
  const isPeer = (each: Element) =>
    dom.isVisible(each) && !popup.contains(each) && onOneLine(dom.boundingRect(each), dom.boundingRect(first));
  const rows = outwardsFrom(first, 5).map((at) => all(at, dom.localName(first)).filter(isPeer));
  const [start, end, third] = rows.find((peers) => peers.length > 1) ?? [];
  return start !== first || third ? null : field === start ? "start" : field === end ? "end" : null;
}

/** In a dialog it is left open, since Escape may close that too. */
export function isCalendarInTheWay(key: number): boolean {
  const [field, popup] = [elementOf(key), openPopup()];
  return !!field && !!popup && !!popupAround(popup, field) && !dom.closest(field, DIALOG);
}

/** The button that opens a calendar often stands beside the field that shows the date. */
export function shownDate(key: number): string[] | null {
  const [own, opener] = [shownChoices(key), elementOf(key)];
  if (!opener || dom.localName(opener) === "input" || /\p{N}/u.test(String(own))) return own;
  const fields = outwardsFrom(opener, 4).map((at) => all(at, "input").filter(dom.isVisible));
  return fields.find((found) => found.length)?.map((each) => shownValue(each) ?? "") ?? own;
}

export function headsAMonth(box: Element): boolean {
  const words = asciiDigits(drawnText(box) || headWords(box));
  if (!YEAR.test(words) && !monthsIn(words.toLowerCase(), box).length) return false;
  return monthsNear(box, null).some(({ panel }) => panel.contains(box));
}

function openPopup(): Element | undefined {
  const popup = picked?.popup.deref();
  return popup && all(popup, ":not(:has(*))").some(dom.isVisible) ? popup : undefined;
}

function commonAncestorOf(days: Element[]): Element {
  return outwardsFrom(days[0] as Element).find((at) => dom.drawnWithin(days.at(-1) as Element, at)) as Element;
}

/** A calendar for a right-to-left page may write each week backwards: test_a_calendar_with_its_weeks_backwards. */
function numbersIn(root: Document | ShadowRoot): [Element, number][] {
  const stretches: [Element, number][][] = [];
  for (const each of dom.findAll(root, "td,span,div,a,button,abbr,time")) {
    const text = dom.firstElement(each) ? "" : asciiDigits(dom.textContent(each)?.trim() ?? "").replace(DAY_SIGN, "");
    if (!/^\d\d?$/.test(text) || !dom.isVisible(each)) continue;
    const last = stretches.at(-1);
    if (last?.[0]?.[1] === Number(text) + 1) last.unshift([each, Number(text)]);
    else stretches.push([[each, Number(text)]]);
  }
  return stretches.flat();
}

/** A month is a run of boxes that count from 1 to at least 28: test_read_only_date_is_picked_from_its_calendar. */
function monthsNear(field: Element, outside: Element | null = field): Month[] {
  const runs: Element[][] = [];
  for (const root of new Set([dom.rootOf(field), dom.ownerDocument(field)])) {
    for (const [each, day] of numbersIn(root)) {
      if (day === 1) runs.push([each]);
      else if (day === (runs.at(-1)?.length ?? 0) + 1) runs.at(-1)?.push(each);
    }
  }
  const [x, y] = centre(dom.boundingRect(field));
  const distance = ({ panel }: Month) => {
    const box = dom.boundingRect(panel);
    return Math.max(box.left - x, x - box.right, 0) + Math.max(box.top - y, y - box.bottom, 0);
  };
  const months = runs
    .filter((run) => run.length >= 28 && run.length <= 31)
    .flatMap((days) => monthOf(days, outside) ?? []);
  return months.sort((a, b) => distance(a) - distance(b));
}

function monthOf(days: Element[], field: Element | null): Month | null {
  let panel: Element | null = commonAncestorOf(days);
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
    // Of two months side by side, each has the arrows for one way only.
    const isPlaceEnough = around === panel && !marked.length && !arrowsByMarkup(head, -ahead).length;
    const arrows = isPlaceEnough ? arrowsByPlace(head, ahead) : marked;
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
