// What a page does besides showing its text: what it is busy with, what changes by itself, and what it shows briefly.

import { memo } from "../dom/memo";
import * as dom from "../dom/nodes";
import { ownTimeout, pageTimerCount } from "../dom/timers";
import { fragmentsOf } from "../identity/fragments";
import { addressOf } from "../identity/paths";
import { elementOf } from "../identity/registry";
import type { Content } from "../read/flow";
import { Walk } from "../read/walk";
import type { WireActivity } from "../wire";
import { isOnScreen, signsOfWork } from "./busy";

interface ChangeLog {
  /** Its separate changes while no action was under way, and in all. */
  idle: number;
  all: number;
  wasInAction?: boolean;
  lastAt: number;
  longestGapMs: number;
  /** What it said at the end of the last wait, and since, because a read can fall between any two changes. */
  earlierWords: string[];
  recentWords: string[];
}

const SAME_CHANGE_MS = 12;
const SLOWEST_TICK_MS = 1100;
const MOST_WATCHED = 300;
const LONGEST_RESTLESS_TEXT = 1500;
const LONGEST_NOTICE = 300;
const MOST_NOTICES = 12;
/** Long enough for a notice to start fading in. */
const NOTICE_DELAY_MS = 150;
const LIVE = "[role=alert],[role=status],[aria-live=polite],[aria-live=assertive],output";

const NOT_A_NOTICE = "[role=tooltip],[role=menu],[role=listbox],[role=option],[role=dialog],dialog,input";

let observer: MutationObserver | null = null;
let startedAt = 0;
const changeLogs = new Map<Element, ChangeLog>();
/** By their words, each with the element that showed them last. */
const notices = new Map<string, Element>();
const noticesDue = new Set<Element>();
let action: { timers: number; busyBefore: Set<unknown>; target: Element | null; rewritten: Set<Element> } | null = null;

/** Comes before an action's input. */
export function noteAction(key: number | null): void {
  if (!observer) return;
  note(observer.takeRecords());
  action = {
    timers: pageTimerCount(),
    busyBefore: new Set(signsOfWork()),
    target: key === null ? null : elementOf(key),
    rewritten: new Set(),
  };
}

export const watchedMs = (): number | null => (observer ? performance.now() - startedAt : null);

/** `isLast` ends the action, and hands the notices over. */
export function activity(isLast: boolean): WireActivity {
  if (!observer) {
    observer = new MutationObserver(note);
    observer.observe(document, {
      subtree: true,
      childList: true,
      characterData: true,
      attributeFilter: ["class", "style", "hidden"],
    });
    startedAt = performance.now();
  }
  const restless = tickingLogs().flatMap(([element, log]) => {
    const [earlier, since] = [log.earlierWords, [...wordsIn([element]), ...log.recentWords]];
    if (isLast) [log.earlierWords, log.recentWords] = [since, []];
    return [...earlier, ...since];
  });
  const wire: WireActivity = {
    isAfterAction: action !== null,
    isBusy: document.readyState === "loading" || signsOfWork().some((sign) => !action?.busyBefore.has(sign)),
    hasTimers: !!action && pageTimerCount() > action.timers,
    mayFill: dom.findAll(document, "script").length > 0 && !dom.findAll(document, "canvas,video,embed,object").length,
    tickerWords: restless,
    offScreen: offScreenText(),
    notices: isLast ? [...notices.keys()] : [],
    goneNotices: isLast ? [...notices.keys()].filter(hasGone) : [],
  };
  if (isLast) {
    action = null;
    notices.clear();
  }
  return wire;
}

/** A box that is only drawn anew has not gone. */
function hasGone(words: string): boolean {
  const element = notices.get(words) as Element;
  const shows = (each: Element) => dom.isConnected(each) && visibleWords(each).includes(words);
  return !shows(element) && ![...noticesDue].some(shows);
}

function offScreenText(): string {
  const isBeyond = (element: Element) => dom.isConnected(element) && dom.isVisible(element) && !isOnScreen(element);
  const texts = [...(action?.rewritten ?? [])].filter(isBeyond).map((element) => wordsIn([element]).join("\n"));
  return texts.join("\n");
}

const wordsIn = (nodes: Node[]) => fragmentsOf(nodes).map((fragment) => fragment.raw);

function note(records: MutationRecord[]): void {
  const now = performance.now();
  for (const { target, type, addedNodes, removedNodes } of records.slice(0, MOST_WATCHED)) {
    const element = (type === "characterData" ? dom.parentNode(target) : target) as Element | null;
    if (!element || dom.nodeType(element) !== dom.ELEMENT_NODE) continue;
    // What changed often as the page loaded, and then stopped, is no ticker.
    const known = changeLogs.get(element);
    if (known && hasStopped(known, now)) changeLogs.delete(element);
    const log: ChangeLog = memo(changeLogs, element, () => ({
      idle: 0,
      all: 0,
      lastAt: -Infinity,
      longestGapMs: 0,
      earlierWords: [],
      recentWords: [],
    }));
    if (now - log.lastAt > SAME_CHANGE_MS) {
      if (log.all++) log.longestGapMs = Math.max(log.longestGapMs, now - log.lastAt);
      // The first change after an action may be that action's late result.
      if (!action && (log.idle || !log.wasInAction)) log.idle++;
      log.wasInAction = !!action;
      log.lastAt = now;
    }
    if (action && type !== "attributes" && !log.idle && action.rewritten.size < MOST_NOTICES)
      action.rewritten.add(element);
    if (log.idle) {
      log.recentWords.push(...wordsIn([...removedNodes, element]).slice(0, 20));
      // The oldest stay, since they are what the last read showed.
      log.recentWords.splice(20, log.recentWords.length - MOST_WATCHED);
    }
    const added = [...addedNodes].filter((node) => dom.nodeType(node) === dom.ELEMENT_NODE) as Element[];
    for (const each of added.length ? added.slice(0, 3) : [element]) expectNotice(each);
  }
  for (const element of changeLogs.keys())
    if (changeLogs.size > MOST_WATCHED || !dom.isConnected(element)) changeLogs.delete(element);
}

/** One that has changed just once by itself, as by loading late, may now change through the actions. */
const ticks = ({ idle, all, longestGapMs }: ChangeLog) =>
  idle > 1 || (idle > 0 && all > 2 && longestGapMs < SLOWEST_TICK_MS);

const hasStopped = ({ all, lastAt, longestGapMs }: ChangeLog, now: number) =>
  all > 1 && now - lastAt > 2 * longestGapMs + 100;

/** Those that changed before the action, have changed again, and have not stopped. */
function tickingLogs(): [Element, ChangeLog][] {
  const now = performance.now();
  return [...changeLogs].filter(([element, log]) => {
    const goesOn = ticks(log) && !hasStopped(log, now);
    // What the action was aimed at, or at the buttons of, has changed through it.
    const isTarget =
      dom.drawnWithin(action?.target ?? null, element) || (!!action?.target && isBeside(action.target, element));
    return goesOn && !isTarget && (dom.textContent(element)?.length ?? 0) < LONGEST_RESTLESS_TEXT;
  });
}

function isBeside(target: Element, element: Element): boolean {
  const parent = dom.drawnParent(element);
  const isClock = !dom.firstElement(element) && /\p{Nd}/u.test(dom.textContent(element) ?? "");
  return (
    !isClock &&
    !!parent &&
    !/^(body|main)$/.test(dom.localName(parent)) &&
    dom.drawnWithin(target, parent) &&
    dom.boundingRect(parent).height < 1.5 * dom.boundingRect(element).height
  );
}

function expectNotice(element: Element): void {
  if (noticesDue.size >= MOST_NOTICES || notices.size >= MOST_NOTICES) return;
  if (noticesDue.add(element).size > 1) return;
  ownTimeout(() => {
    for (const each of noticesDue) {
      for (const notice of noticesIn(each)) {
        const words = visibleWords(notice);
        if (words) notices.set(words, notice);
      }
    }
    noticesDue.clear();
  }, NOTICE_DELAY_MS);
}

function noticesIn(element: Element): Element[] {
  const length = dom.squeeze(dom.textContent(element)).length;
  if (!length || length > LONGEST_NOTICE || !dom.isConnected(element) || dom.rootOf(element) !== document) return [];
  // A calendar announces its month, and a list its options.
  if (dom.closest(element, "[role=listbox],[role=dialog] [role=button],button")) return [];
  const live = dom.closest(element, LIVE) ? [element] : [...dom.findAll(element, LIVE)];
  if (live.length || dom.closest(element, `${NOT_A_NOTICE},header,nav`) || dom.find(element, NOT_A_NOTICE)) return live;
  let at: Element | null = element;
  for (let level = 0; at && level < 3; at = dom.drawnParent(at), level++) {
    if (getComputedStyle(at).position === "fixed") return changeLogs.get(element)?.longestGapMs ? [] : [element];
  }
  return [];
}

/** By the reader's own rules, so that hidden text stays hidden. */
function visibleWords(element: Element): string {
  const scope = [addressOf(element)];
  const walk = new Walk(document, {
    viewportOnly: true,
    tagText: false,
    tagWords: [],
    onHover: false,
    weakControls: false,
    pixels: false,
    clearOverlay: false,
    structure: false,
    scope,
    placement: null,
    window: null,
    scrolls: true,
    blocked: false,
  });
  const textOf = (node: Content): string =>
    node.kind === "phrase"
      ? node.parts.filter((part) => typeof part === "string").join("")
      : node.children.map(textOf).join(" ");
  const content = [walk.run() ?? [], ...walk.layers.map(([, layer]) => layer)].flat();
  return dom.squeeze(content.map(textOf).join(" "));
}
