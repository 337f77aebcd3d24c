// How a page shows that it is at work.
import { overlaps } from "../dom/geometry";
import * as dom from "../dom/nodes";
import { all, hasWords, viewportOf } from "./basics";

const SAYS_SO = "[aria-busy=true],[role=progressbar]:not([aria-valuenow]),progress:not([value])";
const LARGEST_SPINNER_PX = 160;
const LONGEST_TRANSITION_MS = 1000;
const LONGEST_DELAY_MS = 2000;
const ARRIVALS = ["opacity", "visibility", "transform", "height", "maxHeight"];

/** Spinners, placeholders and boxes that are moving in: test_waits_while_the_page_shows_that_it_works. */
export function signsOfWork(): (Element | Animation)[] {
  const declared = all(document, SAYS_SO).filter((each) =>
    dom.matches(each, "[aria-busy=true]") ? dom.isVisible(each) : isOnScreen(each),
  );
  return [...declared, ...Document.prototype.getAnimations.call(document).filter(showsWork)];
}

function showsWork({ effect, playState }: Animation): boolean {
  const target = effect instanceof KeyframeEffect && playState === "running" ? effect.target : null;
  if (!target || !liesOnScreen(target)) return false;
  const frames = (effect as KeyframeEffect).getKeyframes();
  const endTime = Number(effect?.getComputedTiming().endTime);
  if (endTime !== Infinity) {
    // A menu that opens after a delay is still hidden meanwhile: test_settle_waits_for_a_late_answer.
    const delay = effect?.getComputedTiming().delay ?? 0;
    const moves = frames.some((frame) => ARRIVALS.some((name) => name in frame));
    return moves && hasWords(target) && delay <= LONGEST_DELAY_MS && endTime - delay <= LONGEST_TRANSITION_MS;
  }
  if (!dom.isVisible(target)) return false;
  const { width, height } = dom.boundingRect(target);
  const turns = frames.some((frame) => "rotate" in frame || /rotate/.test(String(frame.transform)));
  if (turns) return Math.max(width, height) <= LARGEST_SPINNER_PX;
  // A placeholder for a line of text: test_a_shimmering_line_shows_work.
  return !hasWords(target) && width > 3 * height && height > 6 && height < 48;
}

export const isOnScreen = (element: Element) => liesOnScreen(element) && dom.isVisible(element);

function liesOnScreen(element: Element): boolean {
  const { left, top, right, bottom } = dom.boundingRect(element);
  return overlaps({ left, top, right: right + 1, bottom: bottom + 1 }, viewportOf(element));
}
