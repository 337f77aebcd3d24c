// How a page shows that it is at work.
import { overlaps } from "../dom/geometry";
import * as dom from "../dom/nodes";

const SAYS_SO = "[aria-busy=true],[role=progressbar]:not([aria-valuenow]),progress:not([value])";
const LARGEST_SPINNER_PX = 160;
const LONGEST_TRANSITION_MS = 1000;

/** The elements and animations on screen that do: spinners, shimmering placeholders, and boxes that are moving in. */
export function signsOfWork(): (Element | Animation)[] {
  const declared = [...dom.findAll(document, SAYS_SO)].filter(isOnScreen);
  return [...declared, ...Document.prototype.getAnimations.call(document).filter(showsWork)];
}

function showsWork({ effect, playState }: Animation): boolean {
  const target = effect instanceof KeyframeEffect && playState === "running" ? effect.target : null;
  if (!target || !isOnScreen(target)) return false;
  const frames = (effect as KeyframeEffect).getKeyframes();
  const hasWords = /\S/.test(dom.textContent(target) ?? "");
  const endTime = Number(effect?.getComputedTiming().endTime);
  if (endTime !== Infinity) {
    const moves = frames.some((frame) => ["opacity", "transform", "height", "maxHeight"].some((name) => name in frame));
    return moves && hasWords && endTime <= LONGEST_TRANSITION_MS;
  }
  const { width, height } = dom.boundingRect(target);
  const turns = frames.some((frame) => "rotate" in frame || /rotate/.test(String(frame.transform)));
  if (turns) return Math.max(width, height) <= LARGEST_SPINNER_PX;
  // A placeholder for a line of text.
  return !hasWords && width > 3 * height && height > 6 && height < 48;
}

function isOnScreen(element: Element): boolean {
  const viewport = { left: 0, top: 0, right: innerWidth, bottom: innerHeight };
  const { left, top, right, bottom } = dom.boundingRect(element);
  const box = { left, top, right: right + 1, bottom: bottom + 1 };
  return overlaps(box, viewport) && dom.isVisible(element);
}
