// Finds the way to a time of day in a calendar's popup: test_a_time_is_picked_and_confirmed.

import { centre } from "../dom/geometry";
import { asciiDigits, languageOf } from "../dom/locale";
import { groupBy } from "../dom/memo";
import * as dom from "../dom/nodes";
import { plainKey } from "../identity/registry";
import type { CalendarStep, ClockPart } from "../wire";
import { all, shownIn } from "./basics";

const TIME = /(?<![\d.:])(\d\d?)(?::|h|時|시 )(\d\d)(?::\d\d)?(?![\d.]\d)/g;
const SMALL_NUMBER = /^\d\d?$/;
const SHORTEST_COLUMN = 4;
const WORDS_AROUND = 7;

const textOf = (element: Element) => asciiDigits(dom.squeeze(dom.textContent(element)));
const bare = (text: string) => text.toLowerCase().replace(/[.\s]/g, "");

/** What a language calls the hours before noon, and those after. */
function halvesOfTheDay(near: Element): string[][] {
  const format = new Intl.DateTimeFormat(languageOf(near), { hour: "numeric", hour12: true });
  const nameAt = (hour: number) =>
    format.formatToParts(new Date(2001, 0, 1, hour)).find(({ type }) => type === "dayPeriod")?.value;
  return [
    ["am", bare(nameAt(9) ?? "am")],
    ["pm", bare(nameAt(15) ?? "pm")],
  ];
}

/** In minutes since midnight. */
export function timesIn(words: string, near: Element): number[] {
  const [text, halves] = [asciiDigits(words), halvesOfTheDay(near)];
  return [...text.matchAll(TIME)].map(({ 0: whole, 1: hour, 2: minute, index }) => {
    const [before, after] = [text.slice(0, index), text.slice(index + whole.length).slice(0, WORDS_AROUND)];
    const follows = halves.findIndex((names) => names.some((name) => bare(after).startsWith(name)));
    // Only languages with names of their own put them first, and "am" is also a German word.
    const leads = halves.findIndex(([latin, own = ""]) => own !== latin && bare(before).endsWith(own));
    const half = follows < 0 ? leads : follows;
    return 60 * (half < 0 || Number(hour) > 12 ? Number(hour) : (Number(hour) % 12) + 12 * half) + Number(minute);
  });
}

/** `days` are no part of the clock. A calendar for a range may have two clocks, and `isEnd` takes the second. */
export function stepInClock(popup: Element, days: Element[], part: ClockPart, time: number, isEnd: boolean) {
  const isShown = (each: Element) => dom.isVisible(each) && !days.some((grid) => grid.contains(each));
  const leaves = all(popup, ":not(:has(*),option,input,style)").filter(isShown);
  const fields = all(popup, "input,select").filter(isShown);
  const own = <T>(found: T[], most: number) => (isEnd && found.length > most ? found.slice(found.length / 2) : found);
  const hour = Math.floor(time / 60);

  const whole = own(
    fields.filter((each) => isWholeTime(each)),
    1,
  )[0];
  const listed = leaves.filter(
    (each) => /\d\D{1,2}\d\d/.test(textOf(each)) && timesIn(textOf(each), popup).length === 1,
  );
  if (whole || listed.length >= SHORTEST_COLUMN) {
    const isWanted = (text: string) => timesIn(text, popup)[0] === time;
    const written = [hour, time % 60].map((each) => String(each).padStart(2, "0")).join(":");
    if (part !== "hour") return null;
    return whole
      ? toField(whole, written + (/:\d\d:/.test(shownIn(whole)) ? ":00" : ""), isWanted)
      : toClick(listed.find((each) => isWanted(textOf(each))));
  }

  const halves = halvesOfTheDay(popup);
  const halfOf = (text: string) => halves.findIndex((names) => names.includes(bare(text)));
  const isItsHalf = (text: string) => halfOf(text) === Math.floor(hour / 12);
  const halfField = own(
    fields.filter((each) => halfOf(shownIn(each)) >= 0),
    1,
  )[0];
  const halfButtons = leaves.filter((each) => halfOf(textOf(each)) >= 0);
  const numberFields = own(
    fields.filter((each) => SMALL_NUMBER.test(asciiDigits(shownIn(each)))),
    3,
  );
  const columns = groupBy(
    leaves.filter((each) => SMALL_NUMBER.test(textOf(each))),
    (each) => Math.round(centre(dom.boundingRect(each))[0] / 4),
  ).filter((column) => column.length >= SHORTEST_COLUMN);
  const hours = numberFields[0] ? all(numberFields[0], "option") : (columns[0] ?? []);
  const latest = Math.max(
    Number((numberFields[0] as HTMLInputElement)?.max) || 0,
    ...hours.map((each) => +textOf(each)),
  );
  const countsToTwelve = latest <= 12 && (!!halfField || halfButtons.length > 0);

  if (part === "half") {
    if (!countsToTwelve) return null;
    if (halfField) return toField(halfField, hour < 12 ? "AM" : "PM", isItsHalf);
    // A single one shows the present half, and a click changes it.
    return toClick(halfButtons.find((each) => isItsHalf(textOf(each)) === halfButtons.length > 1));
  }
  const [at, wanted] = part === "hour" ? [0, countsToTwelve ? hour % 12 || 12 : hour] : [1, time % 60];
  const isWanted = (text: string) => Number(asciiDigits(text)) === wanted;
  const field = numberFields[at];
  return field
    ? toField(field, String(wanted), isWanted)
    : toClick(columns[at]?.find((each) => isWanted(textOf(each))));
}

const isWholeTime = (field: Element) => dom.matches(field, "[type=time]") || /^\d\d?:\d\d/.test(shownIn(field));

const toClick = (element?: Element): CalendarStep | null => (element ? { key: plainKey(element), does: "turn" } : null);

function toField(field: Element, typed: string, isWanted: (text: string) => boolean): CalendarStep | null {
  if (shownIn(field) && isWanted(shownIn(field))) return null;
  if (dom.localName(field) !== "select") return { key: plainKey(field), does: "type", value: typed };
  const value = [...(field as HTMLSelectElement).options].find((option) => isWanted(option.text))?.text;
  return value ? { key: plainKey(field), does: "choose", value } : null;
}
