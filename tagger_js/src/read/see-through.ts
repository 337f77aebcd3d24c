// A control that draws nothing and lies over words stands for them, so they are said once.

import type { Names } from "../aria/names";
import { shownValue } from "../aria/roles";
import type { Control } from "../controls/control";
import { area, encloses, overlaps } from "../dom/geometry";
import { shows } from "../dom/styles";
import type { Phrase } from "./flow";

const SMALLEST_CARD_PX2 = 4000;

export function dropRepeatedWords(controls: readonly Control[], phrases: readonly Phrase[], names: Names): void {
  for (const control of controls) {
    if (!control.placed || control.text || control.pictured) continue;
    if (control.rendered.name === "select" && mayLieWithItsFace(control)) dropDrawnValue(control, phrases);
    else if (control.usable && control.rendered.outOfFlow && isCover(control)) moveToHeadline(control, phrases, names);
  }
}

/** Page: cases/link-over-card.html. */
const isCover = ({ rendered, box, inner }: Control) =>
  (rendered.name === "a" || rendered.name === "button") && !inner.length && area(box) >= SMALLEST_CARD_PX2;

const mayLieWithItsFace = ({ transparent, rendered }: Control) =>
  transparent || rendered.outOfFlow || !shows(rendered.style.color);

function dropDrawnValue(select: Control, phrases: readonly Phrase[]): void {
  const value = shownValue(select.subject)?.toLowerCase() ?? "";
  for (const { box, parts } of value ? phrases : []) {
    if (!overlaps(box, select.box)) continue;
    // A face may have more on it, as "Sort by: Price ▾" has.
    const placeIn = (words: string) =>
      encloses(select.box, box, 8) || words.length === value.length
        ? ` ${words.toLowerCase()} `.indexOf(` ${value} `)
        : -1;
    const index = parts.findIndex((part) => typeof part === "string" && placeIn(part) >= 0);
    const words = parts[index];
    if (typeof words === "string")
      parts[index] = (words.slice(0, placeIn(words)) + words.slice(placeIn(words) + value.length + 1)).trim();
  }
}

function moveToHeadline(link: Control, phrases: readonly Phrase[], names: Names): void {
  const name = (names.given(link.element) || names.implied(link.element)).toLowerCase();
  const wordsOf = ({ parts }: Phrase) => parts.filter((part) => typeof part === "string").join("");
  const beneath = phrases.filter(
    ({ box, parts, hidden, rendered }) =>
      !hidden &&
      encloses(link.box, box, 4) &&
      rendered.pinned === link.rendered.pinned &&
      parts.every((part) => typeof part !== "object" || !part.control),
  );
  const isNamed = (phrase: Phrase) => name.includes(wordsOf(phrase).toLowerCase());
  const headline =
    beneath.findLast((phrase) => wordsOf(phrase).toLowerCase() === name) ??
    beneath.find(
      (phrase) =>
        phrase.heading && phrase.holder?.level === "block" && (name ? isNamed(phrase) : link.rendered.name === "a"),
    );
  if (!headline || phrases.some((other) => other !== headline && isJoinedInto(headline, other))) return;
  link.drop();
  link.text = wordsOf(headline);
  headline.parts.unshift(link.place());
}

/** A phrase that joined a line is not written itself, and a tag in it would be lost. */
const isJoinedInto = (phrase: Phrase, line: Phrase) =>
  line.parts !== phrase.parts &&
  encloses(line.box, phrase.box) &&
  phrase.parts.every((part) => line.parts.includes(part));
