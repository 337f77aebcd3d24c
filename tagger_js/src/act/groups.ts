// Choices that all show at once: radio buttons, and the stars of a rating.
// test_a_rating_and_a_radio_group_are_chosen_from needs each rule here.

import { clean } from "../dom/characters";
import { onOneLine } from "../dom/geometry";
import * as dom from "../dom/nodes";
import { elementOf, keyOf, plainKey } from "../identity/registry";
import type { GroupChoice } from "../wire";
import { subjectOf } from "./aim";
import { all, drawnText, outwardsFrom } from "./basics";
import { checkedState } from "./forms";

const RADIO = "input[type=radio],[role=radio]";
const STARS = { least: 3, most: 10 };
const LARGEST_STAR_PX = 72;
/** Full, half and empty. */
const MOST_DRAWINGS = 3;
const MOST_LEVELS = 4;

/** The group that an element is, or is one of, in the order in which it is read. */
export function choicesAround(key: number): GroupChoice[] {
  const element = elementOf(key);
  if (!element || dom.closest(element, "[aria-haspopup]:not([aria-haspopup=false])")) return [];
  const radios = radiosWith(subjectOf(element));
  const members = radios.length ? radios : starsWith(element);
  const choices = members.map((member) => ({ member, shown: shownPartOf(member) }));
  // Hidden ones are the list of a drop-down.
  if (!choices.every(({ shown }) => dom.isVisible(shown)) && !dom.matches(subjectOf(element), RADIO)) return [];
  const boxOf = (choice?: { shown: Element }) => dom.boundingRect(choice?.shown ?? element);
  // Stars are often written last to first, so that a style can light those before the pointer.
  const way = dom.matches(element, ":dir(rtl)") ? -1 : 1;
  if (onOneLine(boxOf(choices[0]), boxOf(choices.at(-1))))
    choices.sort((a, b) => way * (boxOf(a).left - boxOf(b).left));
  return choices.map(({ member, shown }) => ({
    key: keyOf(shown) ?? plainKey(shown),
    label: labelOf(member),
    isChecked: checkedState(plainKey(member)) === "true",
    isSign: isStarSized(shown) && dom.localName(shown) !== "input",
  }));
}

function radiosWith(element: Element): Element[] {
  if (!dom.matches(element, RADIO)) return dom.matches(element, "[aria-expanded]") ? [] : all(element, RADIO);
  const { name, form } = element as HTMLInputElement;
  const isItsPeer = (each: Element) =>
    (each as HTMLInputElement).name === name && (each as HTMLInputElement).form === form;
  if (name) return all(dom.rootOf(element), RADIO).filter(isItsPeer);
  const group = outwardsFrom(element, MOST_LEVELS).find((each) => all(each, RADIO).length > 1);
  return group ? all(group, RADIO) : [element];
}

function starsWith(element: Element): Element[] {
  const rows = [...outwardsFrom(element, MOST_LEVELS), ...all(element).slice(0, MOST_LEVELS)];
  return rows.map((row) => [...row.children].filter(isStarSized)).find(areStars(element)) ?? [];
}

const areStars = (element: Element) => (stars: Element[]) =>
  stars.length >= STARS.least &&
  stars.length <= STARS.most &&
  stars.some((star) => dom.drawnWithin(element, star) || dom.drawnWithin(star, element)) &&
  !stars.some((star) => /[\p{L}\p{N}]/u.test(drawnText(star))) &&
  new Set(stars.map(drawingOf)).size <= Math.min(MOST_DRAWINGS, stars.length - 1);

function drawingOf(star: Element): string {
  const marks = [star, ...all(star)].flatMap((part) =>
    ["class", "d", "src", "href"].map((name) => dom.attribute(part, name)),
  );
  return `${dom.textContent(star)} ${marks}`.replace(/\d/g, "");
}

function isStarSized(element: Element): boolean {
  const { width, height } = dom.boundingRect(element);
  return Math.min(width, height) > 4 && Math.max(width, height) <= LARGEST_STAR_PX && width < 1.6 * height;
}

/** What takes the click: a hidden input's label, or the control within a star. */
function shownPartOf(member: Element): Element {
  const parts = [member, ...((member as HTMLInputElement).labels ?? []), ...all(member)];
  const shown = parts.filter((part) => dom.isVisible(part) && dom.boundingRect(part).width > 4);
  return shown.find((part) => keyOf(part) !== undefined) ?? shown[0] ?? member;
}

function labelOf(member: Element): string {
  const label = (member as HTMLInputElement).labels?.[0] ?? member;
  const names = [dom.attribute(member, "aria-label"), drawnText(label), dom.attribute(label, "title")];
  return names.map(clean).find((name) => /[\p{L}\p{N}]/u.test(name)) ?? "";
}
