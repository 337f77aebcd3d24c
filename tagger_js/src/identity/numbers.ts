// Which numbers name a thing, as in "Invoice 1041", and which only measure it, as in "128 results" or "$4.20".

import { asciiDigits, languageOf, timeWordsOf, WORD_END } from "../dom/locale";
import { memo } from "../dom/memo";

export interface Setting {
  /** The words before and after, where another element draws them. */
  readonly before?: string;
  readonly after?: string;
  readonly isHeading?: boolean;
  /** In a control's label, "Like 12" is a count. */
  readonly isLabel?: boolean;
}

const BORDER = "\u0001";
/**
 * Everyday words that no locale data has, and that pages in all languages borrow. Each only lets a tag outlast a
 * change, so where one is missing the tag is refused.
 */
const INFORMAL = {
  seconds: "s|secs?|seconds?",
  units: "ms|s|m|h|d|w|y|secs?|mins?|hrs?|seconds?|minutes?|hours?|days?|weeks?|months?|years?|[ap]\\.?m\\.?",
  states: "left|remaining|new|unread|online",
  counted: "of|more|selected|done|total|(?!was|has|does|needs)\\p{Ll}{3,}s",
};

function timePatterns() {
  const language = /^en\b|^$/i.test(document.documentElement.lang) ? null : languageOf(document.documentElement);
  const { units, ages } = timeWordsOf(language, ["second", "minute", "hour"]);
  const seconds = [...timeWordsOf(language, ["second"]).units, INFORMAL.seconds].join("|");
  const unit = `(?:${[...units, INFORMAL.units].join("|")})`;
  const informalAge = `(?:about |less than )?(?:\\d+|an?|a few) ?(?:${INFORMAL.units}) ago|just now|^now$`;
  return {
    age: new RegExp([...ages, informalAge].join("|"), "giu"),
    countdown: new RegExp(`(?<![\\d.,:])(?:(\\d+)[ |]*(?:${seconds})${WORD_END}|\\d\\d?(?::\\d\\d){1,2})`, "giu"),
    isTime: new RegExp(`^${unit}$`, "iu"),
    number: new RegExp(
      `[([（]?[+−▲▼]?\\p{Sc}?(\\d+(?:[.,:/-]\\d+)*)(?: ?([%٪]|\\p{Sc}|°\\p{L}?|(?:[kmgt]i?b|k|${unit})${WORD_END}))?[)\\]）]?( \\p{L}+)?`,
      "giu",
    ),
    counted: new RegExp(`^[ ${BORDER}]*(?:/|%|(?:${INFORMAL.states}|${INFORMAL.counted}|${unit})(?!\\p{L}))`, "u"),
  };
}

const knownPatterns = new Map<string, ReturnType<typeof timePatterns>>();

/** An app may declare its language late. */
export const patternsOfThePage = () => memo(knownPatterns, document.documentElement.lang, timePatterns);

const DATE_OR_VERSION = /^\d+([./-])\d+\1\d+/;
const JOINED_TO_A_WORD = new RegExp(`(?:(?<!\\d)\\p{Script=Latin}[-_]?|#${BORDER}?)$`, "u");
const AFTER_A_WORD = /[\p{L}\p{M}]\.? $/u;
const AFTER_A_CAPTION = new RegExp(`\\p{L}(?:: ?${BORDER}?| ${BORDER})$`, "u");
const LONGEST_COUNT = 2;

/** Whether a text may hold something that measures. */
export const mayMeasure = (text: string) => /\p{Nd}|ago|now/iu.test(text);

/** A record's text without what only measures. Test: test_a_measure_or_a_neighbour_may_change. */
export function withoutMeasures(text: string, setting: Setting = {}): string {
  if (!mayMeasure(text)) return text;
  const { age, number, isTime, counted } = patternsOfThePage();
  const ageless = asciiDigits(text).replace(age, "");
  const kept = ageless.replace(number, (whole, digits: string, unit = "", word = "", at: number) => {
    const start = at + whole.indexOf(digits);
    const before = `${setting.before ?? ""}${BORDER}${ageless.slice(0, start)}`;
    const after = `${ageless.slice(start + digits.length)}${BORDER}${setting.after ?? ""}`;
    if (DATE_OR_VERSION.test(digits) || JOINED_TO_A_WORD.test(before)) return whole;
    if (!digits.includes(":") && !isTime.test(unit)) {
      // Whoever confirms "Send $40?" confirms the amount.
      if (/[?？؟]/.test(after) || (!unit && !counted.test(after) && names(digits, before, after, setting)))
        return whole;
    }
    return singular(word);
  });
  return kept.replace(/ +/g, " ").trim();
}

/** "1 reply" and "2 replies" are the same words. */
const singular = (word: string) => word.replace(/(ies|e?s|y|e)$/, "");

function names(digits: string, before: string, after: string, setting: Setting): boolean {
  if (/[.,/]/.test(digits) || /(?:[\p{Sc}([（+]|\bof |\/ ?)$/u.test(before)) return false;
  const isLong = digits.length > LONGEST_COUNT;
  if (AFTER_A_WORD.test(before)) return isLong || !setting.isLabel;
  if (setting.isHeading) return !/^ (?:\p{Ll}|\p{L}+s\b)/u.test(after);
  return isLong && (AFTER_A_CAPTION.test(before) || (before === BORDER && !/^ \p{Ll}/u.test(after)));
}

/** A number in a control's own label that may change while the control stays the same. */
export interface Count {
  readonly value: number;
  readonly form: "bare" | "bracketed" | "ofALink" | "seconds" | "clock";
}

const STATE = `(?= (?:${INFORMAL.states})\\)?$)`;
/** Where a count stands. " | " parts the text of two elements. */
const PLACES_OF_A_COUNT: [Count["form"], RegExp][] = [
  ["bracketed", /(?<=.)[([（][ |]*(\d{1,3})\+?[ |]*[)\]）]$/u],
  ["bracketed", new RegExp(`(?<=^|[,:(|] ?)(\\d+)${STATE}`, "u")],
  ["bare", /(?<=\| |^[\p{L}\p{M}]+ )(\d\d?)\+?$/u],
];
const PLACES_IN_A_LINK = [/(?<=^|\| )(\d+)( \p{L}+)$/u, /^(\d\d?)(?= \|)/];

/**
 * A line of a control's own label without its counts, which go into `counts`. Any other number is part of what the
 * control means: "Tip 10%" is not "Tip 25%". Test: test_a_number_in_a_label_is_part_of_its_meaning.
 */
export function withoutCounts(line: string, onlyLeads: boolean, counts: Count[]): string {
  if (!mayMeasure(line)) return line.replaceAll(" | ", " ");
  const { age, countdown } = patternsOfThePage();
  const parts = asciiDigits(line).split(" | ");
  let rest = parts.filter((part) => (parts.length === 1 && !onlyLeads) || part.replace(age, "")).join(" | ");
  rest = rest.replace(countdown, (whole, seconds) => {
    const value = Number(seconds ?? whole.split(":").reduce((sum, part) => 60 * sum + Number(part), 0));
    counts.push({ value, form: seconds ? "seconds" : "clock" });
    return BORDER;
  });
  const inALink = onlyLeads ? PLACES_IN_A_LINK.map((place) => ["ofALink", place] as const) : [];
  const [form, place] = [...PLACES_OF_A_COUNT, ...inALink].find(([, each]) => each.test(rest)) ?? [];
  if (form && place) {
    const [, digits, word = ""] = place.exec(rest) as string[];
    counts.push({ value: Number(digits), form: onlyLeads && form === "bracketed" ? "ofALink" : form });
    rest = rest.replace(place, singular(word));
  }
  return rest.replace(/[ |]+/g, " ").trim();
}

/** A count creeps, and a countdown keeps to the clock. A badge that is missing stands for zero. */
export function onlyCrept(before: readonly Count[], now: readonly Count[], elapsedS: number): boolean {
  return (before.length < now.length ? now : before).every(({ form }, at) => {
    const [from, to] = [before[at]?.value ?? 0, now[at]?.value ?? 0];
    const step = Math.abs(to - from);
    // Appointments are at round times.
    if (form === "clock") return !step || (step <= elapsedS + 2 && (from % 5 > 0 || to % 5 > 0));
    if (form === "seconds") return step <= elapsedS + 5;
    if (form === "ofALink") return to <= 3 * from + 10;
    return form === "bare" ? step <= 3 : step <= 10 || Math.abs(from - to - elapsedS) <= 2;
  });
}
