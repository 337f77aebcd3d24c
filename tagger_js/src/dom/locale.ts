// How a page's language writes numbers, months and times, from the browser's own locale data.
import { memo } from "./memo";
import * as dom from "./nodes";

const COMMONEST_LANGUAGES =
  "en es de ja fr ru pt it nl pl tr zh fa vi cs id ko uk hu ar sv ro el da fi he sk th bg hr nb lt sr sl ca et lv hi bn ms";
/** Between them they take each plural form of each language. */
const PLURAL_SAMPLES = [1, 2, 3, 5, 11, 21];

/** The language that an element declares, or else the browser's. */
export function languageOf(element: Element): string {
  const declared = dom.attribute(dom.closest(element, "[lang]") ?? dom.ownerDocument(element).documentElement, "lang");
  try {
    return Intl.getCanonicalLocales(declared?.replace("_", "-") ?? "")[0] as string;
  } catch {
    return navigator.language.split("@")[0] as string;
  }
}

/** Unicode gives each script's digits ten code points in a row, from zero. */
export function asciiDigits(text: string): string {
  if (!/[\u0660-\uFF19]/.test(text)) return text;
  const digits = text.replace(/[^\P{Nd}0-9]/gu, (digit) => {
    let below = 0;
    while (/\p{Nd}/u.test(String.fromCodePoint((digit.codePointAt(0) as number) - below - 1))) below++;
    return String(below % 10);
  });
  return digits.replaceAll("٫", ".").replaceAll("٬", ",");
}

export const decimalMarkOf = (element: Element) => asciiDigits((1.5).toLocaleString(languageOf(element)))[1] ?? ".";

/** "1.250" is a thousand or so in much of the world, and only there does the language's mark decide. */
export function numberIn(written: string, decimalMark: string): number {
  const [, whole = written, mark = "", last = ""] = /^(.*)([.,])(\d+)$/.exec(written) ?? [];
  const isFraction = !whole.includes(mark) && (last.length !== 3 || mark === decimalMark || /[.,]|^-?0/.test(whole));
  return Number(`${whole.replace(/[^\d-]/g, "")}${isFraction ? "." : ""}${last}`);
}

const escaped = (text: string) => text.replace(/[\\^$.*+?()[\]{}|/]/g, "\\$&");
const folded = (text: string) =>
  asciiDigits(text)
    .toLowerCase()
    .replace(/\.|\u0307/g, "")
    .replace(/\s+/g, " ");
/** Scripts that put no space after a word. */
const UNSPACED = "\\p{Script=Han}\\p{Script=Hangul}\\p{Script=Thai}";
export const WORD_END = `(?:(?<=[${UNSPACED}])|(?![\\p{L}\\p{M}]))`;

const monthPatterns = new Map<string, RegExp[]>();

/** A name changes its form beside a day in many languages, so both forms count. */
function monthsOf(language: string, month: "long" | "short"): RegExp[] {
  return memo(monthPatterns, `${language} ${month}`, () => {
    const [alone, dated] = [undefined, "numeric" as const].map(
      (day) => new Intl.DateTimeFormat(language, { month, day, calendar: "gregory" }),
    ) as [Intl.DateTimeFormat, Intl.DateTimeFormat];
    return [...Array(12).keys()].map((index) => {
      const date = new Date(2001, index, 15);
      const inDate = dated.formatToParts(date).find((part) => part.type === "month")?.value ?? "";
      const names = [alone.format(date), inDate].map(folded).filter((name) => /\p{L}/u.test(name));
      if (month === "short" && language === "en") names.push(folded(date.toLocaleString("en-GB", { month })));
      const either = names.map((name) =>
        escaped(name)
          .replace(/(?<=\d)(?=\p{L})/u, " ?")
          .replace(/(?<= )(?=\d)/, "0?"),
      );
      const start = "(?:(?<![\\p{L}\\p{M}\\d])0?|(?<=[年년])0?|(?<=\\s)ב)";
      return new RegExp(`${start}(?:${either.join("|") || "(?!)"})(?!(?<=\\d)\\d)${WORD_END}`, "u");
    });
  });
}

/** The months, from 1, that some words name, in the order in which they stand. The page's own language comes first. */
export function monthsIn(words: string, near: Element): number[] {
  const text = folded(words.replaceAll(".", ". "));
  if (!/\p{L}/u.test(text)) return [];
  const named = (language: string, form: "long" | "short") =>
    monthsOf(language, form)
      .map((pattern, index) => [text.search(pattern), index + 1] as const)
      .filter(([at]) => at >= 0)
      .sort(([a], [b]) => a - b)
      .map(([, month]) => month);
  for (const languages of [[languageOf(near), "en"], COMMONEST_LANGUAGES.split(" ")]) {
    for (const form of ["long", "short"] as const) {
      const readings = languages.map((language) => named(language, form)).filter((months) => months.length);
      // "Listopad" is October in Zagreb and November in Warsaw.
      const isDisputed = languages.length > 2 && readings.some(([month]) => month !== readings[0]?.[0]);
      if (readings[0]) return isDisputed ? [] : readings[0];
    }
  }
  return [];
}

export function writesDayFirst(near: Element): boolean {
  const parts = new Intl.DateTimeFormat(languageOf(near)).formatToParts(0).map((part) => part.type);
  return parts.indexOf("day") < parts.indexOf("month");
}

/** Patterns for a language's units of time, and for its ways to say "5 minutes ago". */
export function timeWordsOf(
  language: string | null,
  wanted: Intl.RelativeTimeFormatUnit[],
): { units: string[]; ages: string[] } {
  const [units, ages] = [new Set<string>(), new Set<string>()];
  if (!language) return { units: [], ages: [] };
  for (const style of ["long", "short"] as const) {
    const relative = new Intl.RelativeTimeFormat(language, { style });
    for (const unit of wanted) {
      const amounts = new Intl.NumberFormat(language, { style: "unit", unit, unitDisplay: style });
      for (const count of PLURAL_SAMPLES) {
        for (const { type, value } of amounts.formatToParts(count)) if (type === "unit") units.add(value);
        ages.add(asciiDigits(relative.format(-count, unit)));
      }
    }
  }
  const patterns = (words: Set<string>) =>
    [...words]
      .sort((a, b) => b.length - a.length)
      .map((each) => escaped(each).replace(/\d+/, "\\d+").replace(/\s/g, " ?"));
  return { units: patterns(units), ages: [...new Set(patterns(ages))] };
}
