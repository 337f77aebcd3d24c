// Which numbers name a thing, as in "Invoice 1041", and which only measure it, as in "128 results" or "$4.20".

export interface Setting {
  /** The words before and after, where another element draws them. */
  readonly before?: string;
  readonly after?: string;
  readonly isHeading?: boolean;
  /** In a control's label, "Like 12" is a count. */
  readonly isLabel?: boolean;
}

const BORDER = "\u0001";
const TIME_UNIT =
  "(?:ms|s|m|h|d|w|y|secs?|mins?|hrs?|seconds?|minutes?|hours?|days?|weeks?|months?|years?|[ap]\\.?m\\.?)";
const AGE = new RegExp(`(?:about |less than )?(?:\\d+|an?|a few) ?${TIME_UNIT} ago|just now|^now$`, "giu");
const NUMBER = new RegExp(
  `[([]?[+−▲▼]?\\p{Sc}?(\\d+(?:[.,:/-]\\d+)*)(?: ?(%|\\p{Sc}|°\\p{L}?|(?:[kmgt]i?b|k|${TIME_UNIT})(?!\\p{L})))?[)\\]]?( \\p{L}+)?`,
  "giu",
);
const IS_TIME = new RegExp(`^${TIME_UNIT}$`, "i");
const COUNTED = new RegExp(
  `^[ ${BORDER}]*(?:/|%|(?:of|left|remaining|new|unread|more|selected|done|online|total|${TIME_UNIT}|(?!was|has|does|needs)\\p{Ll}{3,}s)(?!\\p{L}))`,
  "u",
);
const DATE_OR_VERSION = /^\d+([./-])\d+\1\d+/;
const JOINED_TO_A_WORD = new RegExp(`(?:(?<!\\d)\\p{Script=Latin}[-_]?|#${BORDER}?)$`, "u");
const AFTER_A_WORD = /\p{L}\.? $/u;
const AFTER_A_CAPTION = new RegExp(`\\p{L}(?:: ?${BORDER}?| ${BORDER})$`, "u");
const LONGEST_COUNT = 2;

/** The text without what measures. */
export function naming(text: string, setting: Setting = {}): string {
  if (!/\d|ago|now/i.test(text)) return text;
  const ageless = text.replace(AGE, "");
  const kept = ageless.replace(NUMBER, (whole, digits: string, unit = "", word = "", at: number) => {
    const start = at + whole.indexOf(digits);
    const before = `${setting.before ?? ""}${BORDER}${ageless.slice(0, start)}`;
    const after = `${ageless.slice(start + digits.length)}${BORDER}${setting.after ?? ""}`;
    // "1 reply" and "2 replies" are the same words.
    return names(digits, unit, before, after, setting) ? whole : word.replace(/(ies|e?s|y|e)$/, "");
  });
  return kept.replace(/ +/g, " ").trim();
}

function names(digits: string, unit: string, before: string, after: string, setting: Setting): boolean {
  if (DATE_OR_VERSION.test(digits) || JOINED_TO_A_WORD.test(before)) return true;
  if (digits.includes(":") || IS_TIME.test(unit)) return false;
  // Whoever confirms "Send $40?" confirms the amount.
  if (after.includes("?")) return true;
  if (unit || /[.,/]/.test(digits) || /(?:[\p{Sc}([+]|\bof |\/ ?)$/u.test(before) || COUNTED.test(after)) return false;
  const isLong = digits.length > LONGEST_COUNT;
  if (AFTER_A_WORD.test(before)) return isLong || !setting.isLabel;
  if (setting.isHeading) return !/^ (?:\p{Ll}|\p{L}+s\b)/u.test(after);
  return isLong && (AFTER_A_CAPTION.test(before) || (before === BORDER && !/^ \p{Ll}/u.test(after)));
}
