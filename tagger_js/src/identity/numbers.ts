// Which numbers name a thing, as in "Invoice 1041", and which only measure it, as in "128 results" or "$4.20".

import { asciiDigits, languageOf, timeWordsOf, WORD_END } from "../dom/locale";

export interface Setting {
  /** The words before and after, where another element draws them. */
  readonly before?: string;
  readonly after?: string;
  readonly isHeading?: boolean;
  /** In a control's label, "Like 12" is a count. */
  readonly isLabel?: boolean;
  /** Set for the short label of a control that acts, or that only leads somewhere. Its amount says what it does. */
  readonly command?: "acts" | "leads";
  /** Is told of each number that measures, and whether a bracket, a badge or a unit shows that it does. */
  readonly onMeasure?: (value: number, kind: "money" | "marked" | "bare") => void;
}

const BORDER = "\u0001";
/**
 * Everyday words that no locale data has, and that pages in all languages borrow. Each only lets a tag outlast a
 * change, so where one is missing the tag is refused.
 */
const INFORMAL = {
  units: "ms|s|m|h|d|w|y|secs?|mins?|hrs?|seconds?|minutes?|hours?|days?|weeks?|months?|years?|[ap]\\.?m\\.?",
  states: "left|remaining|new|unread|online",
  counted: "of|more|selected|done|total|(?!was|has|does|needs)\\p{Ll}{3,}s",
};

function timePatterns() {
  const language = /^en\b|^$/i.test(document.documentElement.lang) ? null : languageOf(document.documentElement);
  const { units, ages } = language ? timeWordsOf(language) : { units: [], ages: [] };
  const unit = `(?:${[...units, INFORMAL.units].join("|")})`;
  const informalAge = `(?:about |less than )?(?:\\d+|an?|a few) ?(?:${INFORMAL.units}) ago|just now|^now$`;
  return {
    age: new RegExp([...ages, informalAge].join("|"), "giu"),
    isTime: new RegExp(`^${unit}$`, "iu"),
    number: new RegExp(
      `[([（]?[+−▲▼]?\\p{Sc}?(\\d+(?:[.,:/-]\\d+)*)(?: ?([%٪]|\\p{Sc}|°\\p{L}?|(?:[kmgt]i?b|k|${unit})${WORD_END}))?[)\\]）]?( \\p{L}+)?`,
      "giu",
    ),
    counted: new RegExp(`^[ ${BORDER}]*(?:/|%|(?:${INFORMAL.states}|${INFORMAL.counted}|${unit})(?!\\p{L}))`, "u"),
  };
}

let patterns: ReturnType<typeof timePatterns> | undefined;

const GAP = `[ ${BORDER}]*`;
const DATE_OR_VERSION = /^\d+([./-])\d+\1\d+/;
const JOINED_TO_A_WORD = new RegExp(`(?:(?<!\\d)\\p{Script=Latin}[-_]?|#${BORDER}?)$`, "u");
const AFTER_A_WORD = /[\p{L}\p{M}]\.? $/u;
const AFTER_ONE_WORD = new RegExp(`^${BORDER}[\\p{L}\\p{M}]+ $`, "u");
const AFTER_A_CAPTION = new RegExp(`\\p{L}(?:: ?${BORDER}?| ${BORDER})$`, "u");
const CURRENCY = { before: new RegExp(`\\p{Sc}${GAP}$`, "u"), after: new RegExp(`^${GAP}\\p{Sc}`, "u") };
const WORD = { before: new RegExp(`[\\p{L}\\p{M}]${GAP}$`, "u"), after: new RegExp(`^(?: \\d{3})*${GAP}\\p{L}`, "u") };
/** Where the verb comes last: "3 Dateien löschen", "3件を削除". */
const REST_OF_A_COMMAND = new RegExp(`^(?:\\p{L}|${GAP}[\\p{L}\\p{M}]+[ ${BORDER}]+\\p{L}|${GAP}\\p{Lo}{3})`, "u");
const A_STATE = new RegExp(`^${GAP}(?:${INFORMAL.states})(?!\\p{L})`, "u");
const LONGEST_COUNT = 2;

/** Whether a text may hold something that measures. */
export const mayMeasure = (text: string) => /\p{Nd}|ago|now/iu.test(text);

/** The text without what measures. */
export function naming(text: string, setting: Setting = {}): string {
  if (!mayMeasure(text)) return text;
  patterns ??= timePatterns();
  const { age, number, isTime, counted } = patterns;
  const plain = asciiDigits(text);
  const ageless = plain.replace(age, "");
  const kept = ageless.replace(number, (whole, digits: string, unit = "", word = "", at: number) => {
    const start = at + whole.indexOf(digits);
    const before = `${setting.before ?? ""}${BORDER}${ageless.slice(0, start)}`;
    const after = `${ageless.slice(start + digits.length)}${BORDER}${setting.after ?? ""}`;
    if (DATE_OR_VERSION.test(digits) || JOINED_TO_A_WORD.test(before)) return whole;
    const isMoney = CURRENCY.before.test(before) || CURRENCY.after.test(after);
    if (!digits.includes(":") && !isTime.test(unit)) {
      // Whoever confirms "Send $40?" confirms the amount.
      if (/[?？؟]/.test(after)) return whole;
      if (
        isMoney
          ? setting.command === "acts" || (setting.command && /\p{L}/u.test(text))
          : !unit && isAmount(digits, before, after, setting)
      )
        return whole;
      if (!unit && !counted.test(after) && names(digits, before, after, setting)) return whole;
    }
    const kind = isMoney ? "money" : !unit && WORD.before.test(before) && !before.endsWith(BORDER) ? "bare" : "marked";
    if (!digits.includes(":")) setting.onMeasure?.(Number.parseInt(digits.replace(/[.,](?=\d{3})/g, ""), 10), kind);
    // "1 reply" and "2 replies" are the same words.
    return word.replace(/(ies|e?s|y|e)$/, "");
  });
  return kept.replace(/ +/g, " ").trim();
}

/** A number within a command, as in "Delete 3 files", unlike one that is set beside it, as in "Inbox (3)". */
function isAmount(digits: string, before: string, after: string, { command }: Setting): boolean {
  if (!command || (A_STATE.test(after) && (before.endsWith(BORDER) || !/\p{L}[ ]+\p{L}/u.test(after)))) return false;
  if (command === "acts" && /[.,]\d\d$/.test(digits)) return true;
  if (!/\p{L}/u.test(before)) return command === "acts" && REST_OF_A_COMMAND.test(after);
  // A link's title is often followed by a live figure in a box of its own.
  const isOwnBox = command === "leads" && before.endsWith(BORDER) && !after.startsWith(BORDER);
  return !isOwnBox && WORD.before.test(before) && WORD.after.test(after);
}

function names(digits: string, before: string, after: string, setting: Setting): boolean {
  if (/[.,/]/.test(digits) || /(?:[\p{Sc}([（+]|\bof |\/ ?)$/u.test(before)) return false;
  const isLong = digits.length > LONGEST_COUNT;
  if (AFTER_A_WORD.test(before))
    return isLong || !(setting.isLabel || (setting.command && AFTER_ONE_WORD.test(before)));
  if (setting.isHeading) return !/^ (?:\p{Ll}|\p{L}+s\b)/u.test(after);
  return isLong && (AFTER_A_CAPTION.test(before) || (before === BORDER && !/^ \p{Ll}/u.test(after)));
}
