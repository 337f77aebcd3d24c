// Which item of a list is the current or the selected one. A false state is worse than none, so each rule wants two
// signs: the item looks unlike its peers, and its name, its address or the kind of its emphasis says why.

import { chroma, rgba } from "../dom/colours";
import { height, onOneLine } from "../dom/geometry";
import { hrefAttribute } from "../dom/kinds";
import { attribute, find, matches, ownerDocument, textContent, urlOf } from "../dom/nodes";
import { generatedStyles } from "../dom/styles";
import type { Emphasis, Look } from "./appearance";
import { emphasisOf, isBlueTint, isRed, lookOf, looksAlike } from "./appearance";
import { shapesIn } from "./icon-parts";
import { colourOf } from "./icons";
import { isAWeek, pageNumber } from "./pager";
import type { Peer } from "./peers";
import { kindsOf } from "./peers";

export type Chosen = [peer: Peer, state: "current" | "selected"];

/** Anything taller is a card or a slide. */
const TALLEST_ITEM_PX = 120;
const MOST_ODD_ITEMS = 4;
const MOST_STEPS = 8;
const DECLARES = /aria-(current|selected|checked|pressed)/;
const DECLARES_ON = /aria-current=(?!false)|aria-selected=true/;
const STATE_WORD =
  /(?<![a-z])(active|current|selected|chosen|cur|on)(?![a-z])|youarehere|[a-z](Active|Current|Selected)|(?<![a-z])(Active|Current|Selected)/;
/** A condition or a colour in a utility class, a denial, and a status that is not the list's own. */
const NO_STATE =
  /[:[]|=(false|off|inactive)|^(text|fill|stroke|border|bg)-current|(not?|non|un|in)[-_]?(active|selected|current)|status|(^|[-_])on[-_]|[-_]on$/i;
const PASSING = /hover|focus|highlight|odd|even|stripe/i;
const STATUS = /(^|[-_])(info|notice|note|new|unread|unseen|warning|error|pinned|sticky)($|[-_])|(table|row)-primary/i;
const CALL_TO_ACTION = /primary|cta|danger|success|submit|accent|sale|promo|feature/i;

export function chosenOf(peers: Peer[]): Chosen[] {
  const first = peers[0] as Peer;
  const areMarkedAlike = peers.every((peer) => peer.markup === first.markup);
  if (areMarkedAlike) return [];
  if (peers.some((peer) => DECLARES.test(peer.markup))) return declared(peers);
  const items = peers.filter(isItem);
  if (items.length < 2) return [];
  const chosen = byAddress(items) ?? byWord(items) ?? byEmphasis(items) ?? byProgress(items) ?? [];
  return chosen.filter((peer) => !isOpener(peer)).map((peer) => [peer, isSelectable(peer) ? "selected" : "current"]);
}

/**
 * Where a page gives its states in ARIA, a highlight is only the pointer's or the keyboard's place.
 * Page: cases/current-by-looks.html.
 */
function declared(peers: Peer[]): Chosen[] {
  const on = peers.filter((peer) => DECLARES_ON.test(peer.markup) && isItem(peer));
  return on.map((peer) => [peer, peer.markup.includes("aria-selected=true") ? "selected" : "current"]);
}

function isItem({ root, control, label }: Peer): boolean {
  if (label.name === "input" || label.name === "textarea" || label.name === "select") return false;
  if (height(root.rect) <= TALLEST_ITEM_PX) return true;
  return (
    root.name === "li" && !!control && height(control.rendered.rect) <= TALLEST_ITEM_PX && !!find(root.element, "ul,ol")
  );
}

const isRow = ({ root }: Peer) => (root.name === "tr" && root.element.childElementCount > 1) || root.role === "row";

function isSelectable(peer: Peer): boolean {
  if (isRow(peer) || peer.chain.some(({ role }) => role === "tab" || role === "option" || role === "treeitem"))
    return true;
  return (
    peer.control?.rendered.name !== "a" &&
    !isNumber(peer) &&
    stateWords(peer).some((word) => /selected|chosen/i.test(word))
  );
}

const shapeOf = ({ chain }: Peer) => chain.map((part) => part.name).join();

/** Whether they are two of a kind, and not just parts of one box. The current page often loses its link. */
function areAlike(peer: Peer, other: Peer): boolean {
  if (other.control && !peer.control && peer.chain.length <= other.chain.length)
    return peer.root.name === other.root.name || peer.chain.length === 1;
  if (!peer.label.textCount && Math.abs(height(peer.root.rect) - height(other.root.rect)) > height(other.root.rect) / 2)
    return false;
  const own = peer.tokens.filter((token) => !STATE_WORD.test(token));
  const shared = own.filter((token) => other.tokens.includes(token)).length;
  const isShapedAlike = peer.root.name === other.root.name && Math.abs(peer.chain.length - other.chain.length) <= 1;
  const extra = Math.max(own.length, other.tokens.length) - shared;
  return (
    isShapedAlike &&
    peer.control?.rendered.name === other.control?.rendered.name &&
    (extra <= shared || ((peer.chain.length <= 2 || peer.root.name === "li") && !!peer.control))
  );
}

function standsOut(peer: Peer, like: Peer[]): boolean {
  const look = lookOf(peer);
  return like.length > 0 && [like[0], like.at(-1)].some((other) => !looksAlike(look, lookOf(other as Peer)));
}

/**
 * A class that repeats an item's words says which item it is, and nothing of its state.
 * Page: cases/current-look-alikes.html.
 */
function namesIt(token: string, { label }: Peer): boolean {
  const lettersOf = (text: string) => text.toLowerCase().replace(/\P{L}/gu, "");
  const words = lettersOf(textContent(label.element) ?? "");
  return words.length > 3 && lettersOf(token).includes(words) && !STATE_WORD.test(`-${words}-`);
}

/** Page: cases/current-by-looks.html. */
function byAddress(items: Peer[]): Peer[] | null {
  const here = urlOf(ownerDocument((items[0] as Peer).root.element));
  const leadsHere = ({ control }: Peer) => {
    const link = control?.rendered.name === "a" ? (control.element as HTMLAnchorElement) : null;
    return (
      !!link && (link.href === here || link.href === here.split("#")[0]) && !/^#?$/.test(hrefAttribute(link) ?? "")
    );
  };
  const [only, second] = items.filter(leadsHere);
  if (!only?.label.textCount || second) return null;
  const { fontSize } = only.label.style;
  const others = items.filter((each) => each !== only && shapeOf(each) === shapeOf(only));
  return others.length > 1 && others[0]?.label.style.fontSize === fontSize && standsOut(only, others) ? [only] : null;
}

function stateWords(peer: Peer): string[] {
  if (!STATE_WORD.test(peer.markup)) return [];
  return peer.tokens.filter(
    (token) => STATE_WORD.test(token) && !NO_STATE.test(token) && !namesIt(token, peer) && isItsOwn(token, peer),
  );
}

/** A class that several things inside an item share is no state of the item. */
function isItsOwn(token: string, { root }: Peer): boolean {
  const selector = `.${CSS.escape(token)}`;
  return matches(root.element, selector) || !find(root.element, `${selector} ~ ${selector}`);
}

/** Page: cases/current-by-looks.html. */
function byWord(items: Peer[]): Peer[] | null {
  const holders = new Map<string, Peer[]>();
  for (const item of items)
    for (const word of new Set(stateWords(item))) holders.set(word, [...(holders.get(word) ?? []), item]);
  const [word, on] = [...holders].sort((a, b) => a[1].length - b[1].length)[0] ?? [];
  if (!word || !on) return null;
  const off = items.filter((item) => !on.includes(item));
  const one = on[0] as Peer;
  const maySeveralBe = /selected|chosen/i.test(word) || (!!one.control && !isRow(one) && on.length <= off.length);
  if (on.length > 1 && !maySeveralBe) return null;
  // A row's class may be its record's status.
  if (!one.control && !isNumber(one) && !off.some((item) => item.control) && !isHighlighted(one, off)) return null;
  if (/active|on/i.test(word) && (isOnlyAtWork(one, off) || off.every(isADeadLink))) return null;
  const like = off.filter((other) => areAlike(one, other));
  return (like.length > 1 || 2 * like.length >= off.length) && standsOut(one, like) ? on : null;
}

/** Beside such links, "active" only means enabled. Test: test_active_may_only_mean_enabled. */
const isADeadLink = ({ control }: Peer) =>
  control?.rendered.name === "a" && /default|not-allowed/.test(control.rendered.style.cursor);

/** Whether "active" means online or running: nothing highlights it, and it has a green dot, a remark or a row's own colour. */
function isOnlyAtWork(peer: Peer, others: Peer[]): boolean {
  const other = others.at(-1);
  if (!other) return false;
  const { bar, outline, fill, bold } = emphasisOf(lookOf(peer), lookOf(other));
  if (bar || outline || fill || bold) return false;
  const hasRemark = ({ chain }: Peer) =>
    chain.some(({ element }) => generatedStyles(element).some(({ content }) => /^"[^"]*\p{L}{2}/u.test(content)));
  const isGreen = ([red = 0, green = 0, blue = 0]: number[] = []) => green > red + 40 && green > blue + 20;
  const hasGreenDot = ({ root }: Peer) => shapesIn(root.element).some((shape) => isGreen(colourOf([shape])));
  return isRow(peer) || [hasRemark, hasGreenDot].some((has) => has(peer) && !has(other));
}

/** The open part of an accordion is not the current one. Page: cases/current-look-alikes.html. */
function isOpener({ control }: Peer): boolean {
  if (!control || control.rendered.name === "a" || /^(tab|treeitem)$/.test(control.rendered.role ?? "")) return false;
  return control.rendered.name === "summary" || attribute(control.element, "aria-expanded") === "true";
}

const isNumber = ({ label }: Peer) => pageNumber(textContent(label.element)) !== null;

/** Test: test_rule[isHighlighted]. */
function isHighlighted(peer: Peer, others: Peer[]): boolean {
  const other = others.findLast((each) => each.root.name === peer.root.name);
  if (!other) return false;
  const { bar, outline, fill, bold } = emphasisOf(lookOf(peer), lookOf(other));
  return bar || outline || !!fill || (!isRow(peer) && (bold || onOneLine(peer.root.rect, other.root.rect)));
}

/**
 * For class names that say nothing: the one item that is marked, and drawn, unlike most.
 * Page: cases/current-by-looks.html.
 */
function byEmphasis(all: Peer[]): Peer[] | null {
  const numbers = all.filter((item) => isNumber(item) && item.texts().length === 1);
  const isPager =
    numbers.length > 2 && numbers.length >= all.length - 6 && areInOrder(numbers) && !isRow(all[0] as Peer);
  const items = isPager ? numbers : all;
  const usual = kindsOf(items).reduce((most, each) => (each.length > most.length ? each : most));
  const odd = items.filter((item) => item.markup !== usual[0]?.markup);
  if (usual.length < 2 || odd.length >= usual.length || odd.length > MOST_ODD_ITEMS) return null;
  const [plain, other] = usual.filter((item) => !matches(item.root.element, ":hover"));
  // A row that cannot be clicked cannot be selected either, so its tint says something else.
  if (!plain || (!plain.control && !isPager)) return null;
  if (isRow(plain) && plain.control?.rendered.name === "a") return null;
  const usualLook = lookOf(plain);
  if (other && !isRow(plain) && lookOf(other).fill !== usualLook.fill) return null;
  const chosen = odd.filter((item) => {
    const added = item.tokens.filter((token) => !plain.tokens.includes(token));
    if (!isPager && added.some((token) => (PASSING.test(token) && !token.includes(":")) || namesIt(token, item)))
      return false;
    if (!isPager && (shapeOf(item) !== shapeOf(plain) || !item.control !== !plain.control)) return false;
    const look = lookOf(item);
    const emphasis = emphasisOf(look, usualLook);
    // The pointer rests where the last click was, and gives a tint of its own.
    const isHoverTint = emphasis.fill === "tint" && !emphasis.bar && !emphasis.bold && look.ink === usualLook.ink;
    if (isHoverTint && matches(item.root.element, ":hover") && !isRow(item)) return false;
    if (isPager)
      return (
        isPresentPage(emphasis, look, usualLook) || (!item.control && !!plain.control && !isFaded(look, usualLook))
      );
    if (added.some((token) => STATUS.test(token) && !token.includes(":")) && (isRow(item) || !emphasis.bar))
      return false;
    if (isRow(item)) return isBlueTint(look.fill) && !!emphasis.fill && !emphasis.bold && item.label.name !== "th";
    return look.size === usualLook.size && meansCurrent(emphasis, look, item, items, added.join());
  });
  return chosen.length === 1 || (chosen[0] && isRow(chosen[0])) ? chosen : null;
}

const isFaded = (look: Look, usual: Look) => look.opacity < 0.9 * usual.opacity || rgba(look.ink)[3] < 0.5;

/** Among numbers, any emphasis will do. */
function isPresentPage({ bar, outline, bold, fill }: Emphasis, look: Look, usual: Look): boolean {
  const isColoured = chroma(rgba(look.ink)) > chroma(rgba(usual.ink)) + 40;
  const isLarger = Number.parseFloat(look.size) > Number.parseFloat(usual.size);
  const isStronger = isColoured || isLarger || look.opacity > usual.opacity || look.rest.length > usual.rest.length;
  return (bar || outline || bold || !!fill || isStronger) && !isFaded(look, usual);
}

/**
 * Pages count up. So do the days of a calendar, among which emphasis means many things.
 * Page: cases/current-by-looks.html.
 */
function areInOrder(numbers: Peer[]): boolean {
  const values = numbers.map(({ label }) => pageNumber(textContent(label.element)) as number);
  const [{ root }, last] = [numbers[0] as Peer, numbers.at(-1) as Peer];
  const isCalendar =
    !onOneLine(root.rect, last.root.rect) || root.role === "gridcell" || (!!root.parent && isAWeek(root.parent));
  return !isCalendar && values.every((value, index) => !index || value > (values[index - 1] as number));
}

/** Page: cases/current-by-looks.html. */
function meansCurrent({ bar, fill, bold }: Emphasis, look: Look, item: Peer, items: Peer[], markup: string): boolean {
  const index = items.indexOf(item);
  const [isFirst, isLast] = [index === 0, index === items.length - 1];
  const [own, next] = [item.root.rect, (items[isFirst ? 1 : index - 1] as Peer).root.rect];
  const isInARow = onOneLine(own, next);
  if (item.label.heading || isNumber(item)) return false;
  if (item.control?.rendered.role === "tab") return bar || bold || !!fill;
  if (fill === "solid") {
    const isSegment = isInARow && Math.max(own.left - next.right, next.left - own.right) <= 2;
    const isAmidOthers = !isLast && (isInARow ? !isFirst && items.length > 3 : item.control?.rendered.name === "a");
    return !isRed(look.fill) && (isSegment || isAmidOthers) && (bold || !CALL_TO_ACTION.test(markup) || isSegment);
  }
  if (bar) return true;
  if (isRed(look.ink) || CALL_TO_ACTION.test(markup.replace(/\b(text|bg)-\w+/g, ""))) return false;
  // The first link of a column is its heading, and the first of a bar is the site's name.
  // A message or a record that only has a tint may as well be new.
  const isRecord = item.texts().filter(({ element }) => /\p{L}/u.test(textContent(element) ?? "")).length > 1;
  return (
    (fill === "tint" && (isInARow || !isRecord)) ||
    (bold && !isFirst && !isLast && items.length > 3 && item.texts().length === 1)
  );
}

/** Steps that are done, then one unlike any other, then steps to come. Page: cases/current-by-looks.html. */
function byProgress(items: Peer[]): Peer[] | null {
  const [first, second] = items as [Peer, Peer];
  const last = items.at(-1) as Peer;
  if (items.length < 3 || items.length > MOST_STEPS || items.some((item) => item.root.name !== first.root.name))
    return null;
  const isNumbered = (textContent(last.root.element) ?? "").trim().match(/^\d(?!\d)/)?.[0] === String(items.length);
  if (!isNumbered || last.root.name === "td" || isRow(last) || (items.every(isNumber) && last.texts().length === 1))
    return null;
  if (!onOneLine(first.root.rect, second.root.rect) && last.root.parent?.name !== "ol") return null;
  const marked = items.map((item) => item.markup);
  const index = marked.findLastIndex((markup) => markup !== last.markup);
  const isLastOne = index === items.length - 2 && marked.slice(0, -1).every((markup) => markup === first.markup);
  const step = (isLastOne ? last : items[index]) as Peer;
  if (!isLastOne && marked.slice(0, index).some((markup) => markup !== first.markup || markup === step.markup))
    return null;
  // Either the number or the name of a step can carry its look.
  const standsOutIn = (partOf: (item: Peer) => Peer) => {
    const look = lookOf(partOf(step));
    const { bar, outline, fill, bold } = emphasisOf(look, lookOf(partOf(isLastOne ? first : last)));
    return (bar || outline || !!fill || bold) && (step === first || !looksAlike(look, lookOf(partOf(first))));
  };
  return standsOutIn((item) => item) || standsOutIn((item) => item.byLastText()) ? [step] : null;
}
