// What our own actions have changed, which makes no record another one.
import * as dom from "../dom/nodes";
import { ownTimeout } from "../dom/timers";
import { headingText } from "./headings";
import { withoutMeasures } from "./numbers";
import { addressOf, elementAtAddress } from "./paths";

const MOST_TEXTS = 20;
/** A heading that changes later than this after a tick may have another cause. */
const REACTION_MS = 500;

const filledWithin = new WeakMap<Element, { text: string; at: number }[]>();
const firstTitles = new Map<string, string>();
let watched: { title: string; titleNow: () => string } | null = null;

export function noteFilled(field: Element, text: string): void {
  watched = null;
  const filled = { text: text.trim(), at: performance.now() };
  for (let at: Element | null = field; at; at = dom.drawnParent(at))
    filledWithin.set(at, [filled, ...(filledWithin.get(at) ?? [])].slice(0, MOST_TEXTS));
}

export const filledSince = (time: number, within: Element | null | undefined) =>
  (within && filledWithin.get(within)?.flatMap(({ text, at }) => (at >= time ? text : []))) || [];

/** Typing may be under way, and a mask may respell it. */
export function isAmong(typed: readonly string[], value: string): boolean {
  const bare = (text: string) => text.replace(/[^\p{L}\p{N}]/gu, "").toLowerCase();
  return typed.some((text) => bare(text).startsWith(bare(value)));
}

/** Whether some words repeat what was typed into a field. Test: test_typing_that_retitles_the_page_arrives_whole. */
export function echoes(words: string, field: Element): boolean {
  const value = (field as HTMLInputElement).value?.trim?.();
  if (!value || !isAmong(filledSince(0, field), value)) return false;
  return words.includes(value) || words.includes(withoutMeasures(value) || value);
}

/**
 * A heading that reacts to a tick in its list sums that list up, and names no record. Null ends the watch.
 * Test: test_tags_outlast_a_heading_that_a_tick_changes.
 */
export function watchHeading(heading: Element | null | undefined): void {
  watched = null;
  if (!heading) return;
  const [document, address] = [dom.ownerDocument(heading), addressOf(heading)];
  const own = { title: headingText(heading), titleNow: () => headingText(elementAtAddress(document, address)) };
  watched = own;
  ownTimeout(() => {
    if (watched !== own) return;
    firstTitleOf(own.title);
    watched = null;
  }, REACTION_MS);
}

/** What a heading said before any tick changed it. */
export function firstTitleOf(title: string): string {
  const now = watched?.titleNow();
  if (watched && now && now !== watched.title) {
    firstTitles.set(now, firstTitles.get(watched.title) ?? watched.title);
    watched = null;
  }
  return firstTitles.get(title) ?? title;
}
