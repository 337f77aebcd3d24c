// What a page does besides showing its text: what it is busy with, what changes by itself, and what it shows briefly.

import { memo } from "../dom/memo";
import * as dom from "../dom/nodes";
import { nextFrame, ownTimeout, pageTimerCount } from "../dom/timers";
import { fragmentsOf } from "../identity/fragments";
import { addressOf } from "../identity/paths";
import { elementOf } from "../identity/registry";
import type { Content } from "../read/flow";
import { PLAIN_READ, Walk } from "../read/walk";
import type { WireActivity, WireEffects } from "../wire";
import { all, DIALOG, isFixed, outwardsFrom } from "./basics";
import { isOnScreen, signsOfWork } from "./busy";
import { headsAMonth } from "./calendar";
import { Editing } from "./editing";
import { innermostFocused } from "./keyboard";
import { Movement } from "./movement";
import { SetOff } from "./set-off";

/** How one element has changed. One that keeps changing by itself is a ticker, such as a clock or a carousel. */
class Changes {
  count = 0;
  countWhileIdle = 0;
  wasInAction = false;
  lastAt = -Infinity;
  longestGapMs = 0;
  /** What it said at the end of the last wait, and since, because a read can fall between any two changes. */
  earlierWords: string[] = [];
  recentWords: string[] = [];
}

const SAME_CHANGE_MS = 12;
const SLOWEST_TICK_MS = 1100;
const MOST_WATCHED = 300;
const LONGEST_TICKER_TEXT = 1500;
const LONGEST_NOTICE = 300;
const MOST_NOTICES = 12;
/** Long enough for a notice to start fading in. */
const NOTICE_DELAY_MS = 150;
const LIVE = "[role=alert],[role=status],[aria-live=polite],[aria-live=assertive],output";

const NOT_A_NOTICE = "[role=tooltip],[role=menu],[role=listbox],[role=option],[role=dialog],dialog,input";
const SLIDER = "[role=slider],input[type=range]";

let observer: MutationObserver | null = null;
let startedAt = 0;
const changed = new Map<Element, Changes>();
/** By their words, each with the element that showed them last. */
const notices = new Map<string, Element>();
/** What has had input since the notices were last handed over. */
const operated = new Set<Element>();
const noticesDue = new Set<Element>();
let noticeTimer = 0;
let action: { timers: number; busyBefore: Set<unknown>; target: Element | null; rewritten: Set<Element> } | null = null;
/** It lasts from the first action to the end of the wait, as over typing and the Enter after it. */
let setOff: SetOff | null = null;
let watched: { target: Element | null; movement: Movement | null; editing: Editing } | null = null;

/** Comes before an action's input. */
export function noteAction(key: number | null): void {
  if (!observer) return;
  noteMutations(observer.takeRecords());
  const target = key === null ? null : elementOf(key);
  setOff ??= new SetOff();
  action = { timers: pageTimerCount(), busyBefore: new Set(signsOfWork()), target, rewritten: new Set() };
  // Keys go to what has the focus, or else to what was acted on last, such as a shape that was picked.
  const focused = innermostFocused();
  const subject = target ?? (focused && dom.localName(focused) !== "body" ? focused : (watched?.target ?? null));
  watched = { target: subject, movement: subject && new Movement(subject), editing: new Editing(target) };
}

export function noteInput(element: Element): void {
  if (observer && operated.size < MOST_WATCHED) operated.add(element);
}

/** A list that the action chose from, or a value that it slid past: test_what_an_action_passes_through_is_no_message. */
function wasPassedThrough(words: string, notice: Element): boolean {
  const isAValue = /\p{N}/u.test(words) && words.split(" ").length < 3;
  return [...operated].some(
    (each) =>
      (isAValue && (dom.matches(each, SLIDER) || !!dom.find(each, SLIDER))) ||
      (dom.drawnWithin(each, notice) && !(dom.isConnected(each) && dom.isVisible(each))),
  );
}

function effects(): WireEffects | undefined {
  if (!action || !watched) return undefined;
  const { target, movement, editing } = watched;
  const wordsOf = (box: Element) => (box === target ? null : dom.rootOf(box) === document ? visibleWords(box) : "");
  return {
    shift: movement?.shift() ?? [0, 0],
    resized: movement?.resized().map(([box, before, now]) => [wordsOf(box), before, now]) ?? [],
    selection: editing.selection(),
    formatting: editing.formatting(),
  };
}

export const watchedMs = (): number | null => (observer ? performance.now() - startedAt : null);

/** `isLast` ends the action, and hands the notices over. */
export async function activity(isLast: boolean): Promise<WireActivity> {
  // Observers of size and of position hear of a change with the next frame, and act after it.
  if (setOff && !isLast) await nextFrame().then(nextFrame);
  if (isLast) gatherNotices();
  if (!observer) {
    observer = new MutationObserver(noteMutations);
    const attributeFilter = ["class", "style", "hidden"];
    observer.observe(document, { subtree: true, childList: true, characterData: true, attributeFilter });
    startedAt = performance.now();
  }
  const tickerWords = tickers().flatMap(([element, changes]) => {
    const [earlier, since] = [changes.earlierWords, [...wordsIn([element]), ...changes.recentWords]];
    if (isLast) [changes.earlierWords, changes.recentWords] = [since, []];
    return [...earlier, ...since];
  });
  for (const [words, notice] of isLast ? notices : []) if (wasPassedThrough(words, notice)) notices.delete(words);
  const wire: WireActivity = {
    isAfterAction: action !== null,
    isBusy: document.readyState === "loading" || signsOfWork().some((sign) => !action?.busyBefore.has(sign)),
    hasTimers: !!action && pageTimerCount() > action.timers,
    hasReacted: !!action?.rewritten.size || !!setOff?.hasReacted,
    nextMs: setOff?.nextMs() ?? 0,
    mayFill: dom.findAll(document, "script").length > 0 && !dom.findAll(document, "canvas,video,embed,object").length,
    tickerWords,
    offScreen: offScreenText(),
    notices: isLast ? [...notices.keys()] : [],
    goneNotices: isLast ? [...notices.keys()].filter(hasGone) : [],
    effects: isLast ? effects() : undefined,
  };
  if (isLast) {
    setOff?.end();
    [action, setOff] = [null, null];
    notices.clear();
    operated.clear();
  }
  return wire;
}

/** A box that is only drawn anew has not gone. */
function hasGone(words: string): boolean {
  const element = notices.get(words) as Element;
  const shows = (each: Element) => dom.isConnected(each) && visibleWords(each).includes(words);
  return !shows(element) && ![...noticesDue].some(shows);
}

/** An answer may come below the screen: test_settle_waits_for_a_late_answer. */
function offScreenText(): string {
  const isBeyond = (element: Element) => dom.isConnected(element) && dom.isVisible(element) && !isOnScreen(element);
  const texts = [...(action?.rewritten ?? [])].filter(isBeyond).map((element) => wordsIn([element]).join("\n"));
  return texts.join("\n");
}

const wordsIn = (nodes: Node[]) => fragmentsOf(nodes).map((fragment) => fragment.raw);

function noteMutations(records: MutationRecord[]): void {
  const now = performance.now();
  for (const { target, type, addedNodes, removedNodes } of records.slice(0, MOST_WATCHED)) {
    const element = (type === "characterData" ? dom.parentNode(target) : target) as Element | null;
    if (!element || dom.nodeType(element) !== dom.ELEMENT_NODE) continue;
    const known = changed.get(element);
    if (known && hasStopped(known, now)) changed.delete(element);
    const changes = memo(changed, element, () => new Changes());
    if (now - changes.lastAt > SAME_CHANGE_MS) {
      if (changes.count++) changes.longestGapMs = Math.max(changes.longestGapMs, now - changes.lastAt);
      // The first change after an action may be its result: test_a_late_result_is_not_taken_for_a_clock.
      if (!action && (changes.countWhileIdle || !changes.wasInAction)) changes.countWhileIdle++;
      changes.wasInAction = !!action;
      changes.lastAt = now;
    }
    if (action && type !== "attributes" && !changes.countWhileIdle && action.rewritten.size < MOST_NOTICES)
      action.rewritten.add(element);
    if (changes.countWhileIdle) {
      changes.recentWords.push(...wordsIn([...removedNodes, element]).slice(0, 20));
      // The oldest stay, since they are what the last read showed.
      changes.recentWords.splice(20, changes.recentWords.length - MOST_WATCHED);
    }
    const added = [...addedNodes].filter((node) => dom.nodeType(node) === dom.ELEMENT_NODE) as Element[];
    for (const each of added.length ? added.slice(0, 3) : [element]) expectNotice(each);
  }
  for (const element of changed.keys())
    if (changed.size > MOST_WATCHED || !dom.isConnected(element)) changed.delete(element);
}

/** Loading late is one change, and no tick: test_a_panel_that_loaded_late_is_not_taken_for_a_ticker. */
const ticks = ({ count, countWhileIdle, longestGapMs }: Changes) =>
  countWhileIdle > 1 || (countWhileIdle > 0 && count > 2 && longestGapMs < SLOWEST_TICK_MS);

/** See test_list_that_was_drawn_in_steps_is_not_taken_for_a_ticker. */
const hasStopped = ({ count, lastAt, longestGapMs }: Changes, now: number) =>
  count > 1 && now - lastAt > 2 * longestGapMs + 100;

/** See test_what_goes_on_by_itself_is_neither_awaited_nor_told. */
function tickers(): [Element, Changes][] {
  const now = performance.now();
  const isShort = (element: Element) => (dom.textContent(element)?.length ?? 0) < LONGEST_TICKER_TEXT;
  return [...changed].filter(
    ([element, changes]) => ticks(changes) && !hasStopped(changes, now) && !isOperated(element) && isShort(element),
  );
}

/** The action was aimed at it, or at its buttons: test_a_carousel_that_is_turned_by_its_button_is_no_ticker. */
function isOperated(element: Element): boolean {
  const [target, parent] = [action?.target ?? null, dom.drawnParent(element)];
  if (dom.drawnWithin(target, element)) return true;
  const isClock = !dom.firstElement(element) && /\p{Nd}/u.test(dom.textContent(element) ?? "");
  if (isClock || !parent || dom.matches(parent, "body,main") || !dom.drawnWithin(target, parent)) return false;
  return dom.boundingRect(parent).height < 1.5 * dom.boundingRect(element).height;
}

function expectNotice(element: Element): void {
  if (noticesDue.size >= MOST_NOTICES || notices.size >= MOST_NOTICES) return;
  noticesDue.add(element);
  if (noticeTimer) return;
  noticeTimer = ownTimeout(() => {
    gatherNotices();
    noticesDue.clear();
    noticeTimer = 0;
  }, NOTICE_DELAY_MS);
}

/** What shows no words yet stays due. */
function gatherNotices(): void {
  for (const element of noticesDue) {
    for (const notice of noticesIn(element).filter(onlyTells)) {
      const words = visibleWords(notice);
      if (words && notices.set(words, notice)) noticesDue.delete(element);
    }
  }
}

/** A list announces its options, a dialog its question, and a calendar its month. */
function onlyTells(box: Element): boolean {
  const region = dom.closest(box, LIVE) ?? box;
  const asks = dom.matches(region, DIALOG) && all(region, "input,button").some(dom.isVisible);
  return (
    !asks && !dom.matches(box, "[role=listbox],[role=menu],[role=option],:has([role=option])") && !headsAMonth(box)
  );
}

/** Live regions, and fixed boxes that have just come: test_a_toast_without_a_role_is_a_notice. */
function noticesIn(element: Element): Element[] {
  const length = dom.squeeze(dom.textContent(element)).length;
  if (!length || length > LONGEST_NOTICE || !dom.isConnected(element) || dom.rootOf(element) !== document) return [];
  if (dom.closest(element, "[role=listbox],[role=dialog] [role=button],button")) return [];
  const live = dom.closest(element, LIVE) ? [element] : all(element, LIVE);
  if (live.length || dom.closest(element, `${NOT_A_NOTICE},header,nav`) || dom.find(element, NOT_A_NOTICE)) return live;
  return outwardsFrom(element, 3).some(isFixed) && !changed.get(element)?.longestGapMs ? [element] : [];
}

/** By the reader's own rules: test_toast_between_two_calls_is_told_without_its_hidden_words. */
function visibleWords(element: Element): string {
  const walk = new Walk(document, { ...PLAIN_READ, viewportOnly: true, scope: [addressOf(element)] });
  const textOf = (node: Content): string =>
    node.kind === "phrase"
      ? node.parts.filter((part) => typeof part === "string").join("")
      : node.children.map(textOf).join(" ");
  const content = [walk.run() ?? [], ...walk.layers.map(([, layer]) => layer)].flat();
  return dom.squeeze(content.map(textOf).join(" "));
}
