// What an element means to whoever reads the page: its label, its records, its headings and its dialog.

import { Names } from "../aria/names";
import { takesText } from "../aria/roles";
import { shownBoxOf } from "../dom/faces";
import { centre } from "../dom/geometry";
import { groupBy } from "../dom/memo";
import * as dom from "../dom/nodes";
import type { Fragment } from "./fragments";
import { tells } from "./fragments";
import { Headings } from "./headings";
import type { Label } from "./label";
import { labelOf } from "./label";
import type { Count } from "./numbers";
import { naming, onlyCrept, withoutCounts } from "./numbers";
import type { Span } from "./records";
import { isDeclaredRow, isLandmark, listsOf, Records, wordsOf } from "./records";

type Does = "acts" | "leads" | undefined;

interface Wording {
  readonly label: string;
  readonly does?: Does;
  readonly counts: readonly Count[];
  readonly takenAt: number;
}

export interface Fingerprint extends Wording {
  readonly kind: string;
  /** How the label's numbers count: all, those that name, or only long ones since its record has a name. */
  readonly numbers: "all" | "naming" | "long";
  readonly contexts: readonly Context[];
  readonly headings: readonly (readonly [WeakRef<Element>, string])[];
  /** The last resort, for a control that nothing else places. An app has navigated when both have changed. */
  readonly view?: readonly [route: string, title: string];
  /** Equal for an element and the one that a re-render puts in its place. */
  readonly signature: string;
}

/** Some of the page around a control, and what that must still say. */
interface Context {
  readonly holder: WeakRef<Element>;
  readonly before: number;
  readonly after: number;
  /** "beside" is a lone control's line or box, which the control's own press may change. */
  readonly of: "record" | "dialog" | "beside";
  readonly says: readonly string[];
  readonly allWords?: string;
  readonly allNumbers?: string[];
}

export interface Identifiable {
  readonly element: Element;
  readonly identifiedByAddress: boolean;
  /** Set for plain text. */
  readonly node?: Text;
}

type ListPlace = readonly [list: Span[], index: number];

/** What only shows something means the same wherever an app has gone. */
const ONLY_SHOWS = "[role=tab],[aria-haspopup]:not([aria-haspopup=false],[role=combobox],[aria-haspopup=listbox])";
const MOST_LEVELS = 14;
const MOST_LEVELS_BESIDE = 3;
const TALLEST_LINE_PX = 64;
const NAMING_FRAGMENTS_OF_A_DIALOG = 4;
const MOST_FRAGMENTS_IN_A_BOX = 16;
const MOST_PARTS_OF_A_COMMAND = 5;
const LONGEST_COMMAND = 100;

/** The texts that actions last put into a field, which do not make its row another row. */
const typedInto = new WeakMap<Element, string[]>();

export function noteFilled(field: Element, text: string): void {
  typedInto.set(field, [text.trim(), ...(typedInto.get(field) ?? [])].slice(0, 2));
}

const holdsWhatWasTyped = (field: Element, value: string) =>
  !!typedInto.get(field)?.some((text) => text.startsWith(value));

/** One look at the page, whose nodes must not change during it. */
export class Fingerprinter {
  private readonly records = new Records();
  private readonly headings = new Headings(this.records);
  private readonly names = new Names();
  private readonly dialogs = new Map<Element, Element | null>();

  takeAll(all: readonly Identifiable[]): Fingerprint[] {
    const labels = all.map(({ element }) => labelOf(element, this.names));
    const prints: Fingerprint[] = [];
    const placed = [...all.keys()].filter((index) => {
      if (!all[index]?.identifiedByAddress) return true;
      const { kind, words } = labels[index] as Label;
      const wording = labelAs("long", words, "leads");
      prints[index] = {
        kind,
        ...wording,
        numbers: "long",
        contexts: [],
        headings: [],
        signature: kind + wording.label,
      };
      return false;
    });
    const readsAs = (index: number) => `${labels[index]?.kind}${labels[index]?.words.replace(/\p{Nd}+/gu, "")}`;
    for (const alike of groupBy(placed, readsAs)) {
      const elements = alike.map((index) => (all[index] as Identifiable).element);
      const places = alike.length > 1 ? listsOf(elements) : [];
      const take = (at: number, exactly: boolean) => {
        const index = alike[at] as number;
        prints[index] = this.take(
          all[index] as Identifiable,
          labels[index] as Label,
          places[at],
          exactly || (!!all[index]?.node && !/\p{L}/u.test(labels[index]?.words ?? "")),
        );
        return prints[index].signature;
      };
      // Where nothing else tells two apart, every number does.
      for (const same of groupBy([...alike.keys()], (at) => take(at, false))) {
        if (same.length > 1) for (const at of same) take(at, true);
      }
    }
    return prints;
  }

  private take(
    tagged: Identifiable,
    { kind, words }: Label,
    place: ListPlace | undefined,
    exactly: boolean,
  ): Fingerprint {
    const { element } = tagged;
    const signature: string[] = [];
    // What a drop-down's own box shows is its value.
    const box = shownBoxOf(element);
    const contexts = this.recordsAround(box, box !== element, place, exactly, signature);
    const isNamed = contexts.length > 0;
    const headings = this.headings.over(element);
    const near = this.dialogAround(box) ?? (isNamed ? null : this.beside(box, headings.length > 0));
    if (near && (!isNamed || near.says.length))
      contexts.push(isNamed ? { ...near, says: near.says.slice(0, 1) } : near);
    const numbers = exactly || (place && !isNamed) ? "all" : isNamed && place ? "long" : "naming";
    const wording = labelAs(numbers, words, whatItDoes(tagged));
    const view = contexts.length || headings.length || dom.matches(element, ONLY_SHOWS) ? undefined : viewOf(element);
    signature.push(
      kind,
      wording.label,
      ...(near ? (contexts.at(-1)?.says ?? []) : []),
      ...headings.map((each) => each.name),
      view?.[0] ?? "",
    );
    const named = headings.map((each) => [new WeakRef(each.element), each.name] as const);
    return { kind, ...wording, numbers, contexts, headings: named, view, signature: signature.join("\n") };
  }

  /** The nearest record with words counts whole, and so does the nearest row. Of those further out, the title does. */
  private recordsAround(
    element: Element,
    hasFace: boolean,
    place: ListPlace | undefined,
    exactly: boolean,
    signature: string[],
  ): Context[] {
    const contexts: Context[] = [];
    const own = place?.[0][place[1]];
    let [hasWords, hasRow] = [false, false];
    let inner: Element | null = null;
    let at: Element | null = element;
    for (let level = 0; at && level < MOST_LEVELS && dom.localName(at) !== "body"; at = dom.drawnParent(at), level++) {
      const isOwn = at === own?.holder && (at === element ? own.before + own.after > 0 : !isLandmark(at));
      if (!isOwn && (at === element || !this.records.isRecord(at))) continue;
      const span: Span = isOwn && own ? own : { holder: at, before: 0, after: 0 };
      const fragments = this.records.fragmentsIn(span);
      const isRow = isDeclaredRow(at);
      if (hasWords && (hasRow || !isRow)) {
        const title = fragments.find(tells);
        const list = inner && dom.drawnParent(inner);
        const isItsOwn =
          title && (title.kind === "heading" || !list || !Node.prototype.contains.call(list, title.node));
        if (isItsOwn) contexts.push(contextOf(span, "record", [title.name]));
        if (isItsOwn) signature.push(title.name);
      } else {
        const outside = fragments.filter((fragment) => !Node.prototype.contains.call(element, fragment.node));
        if (!outside.some((fragment) => fragment.kind !== "button" || isRow || isOwn)) continue;
        const name = this.records.nameOf(span, isOwn ? place?.[0] : undefined, place?.[1] ?? 0);
        const isField = takesText(element) || hasFace;
        const isOutside = (words: string) => !isField || outside.some((fragment) => fragment.name === words);
        const needs = exactly ? "numbers" : name.needs;
        const allNumbers = needs === "numbers" ? numbersIn(outside).map((fragment) => fragment.raw) : undefined;
        const allWords = needs !== "some" && !isField ? wordsOf(fragments) : undefined;
        contexts.push({
          ...contextOf(span, "record", isField ? name.start.filter(isOutside) : name.whole),
          allWords,
          allNumbers,
        });
        signature.push(
          ...fragments.filter((fragment) => fragment.kind === "key").map((fragment) => fragment.name),
          wordsOf(isField ? outside : fragments),
          ...(allNumbers ?? []),
        );
        hasWords ||= outside.some(tells);
        hasRow ||= isRow && hasWords;
      }
      inner = at;
    }
    return contexts;
  }

  /** A dialog, or any box that floats, is named by its first words. */
  private dialogAround(element: Element): Context | null {
    const holder = this.floatingAround(dom.drawnParent(element));
    if (!holder) return null;
    const span = { holder, before: 0, after: 0 };
    const isInAList = (fragment: Fragment) =>
      dom.closest(fragment.node.parentElement ?? holder, "[role=option],[role=grid],[role=menuitem],a,label");
    const first = namingFragments(this.records.fragmentsIn(span), element, true).slice(0, NAMING_FRAGMENTS_OF_A_DIALOG);
    return contextOf(
      span,
      "dialog",
      first.filter((fragment) => !isInAList(fragment)).map((fragment) => fragment.name),
    );
  }

  private floatingAround(element: Element | null): Element | null {
    const path: Element[] = [];
    let found: Element | null | undefined;
    for (let at = element; at && found === undefined; at = dom.drawnParent(at)) {
      found = this.dialogs.get(at);
      if (found === undefined && path.push(at) && isDialog(at)) found = at;
    }
    for (const each of path) this.dialogs.set(each, found ?? null);
    return found ?? null;
  }

  /** A lone control's line; or under no heading, the first words of its box. */
  private beside(element: Element, hasHeading: boolean): Context | null {
    let holder = dom.drawnParent(element);
    for (let level = 0; holder && level < MOST_LEVELS_BESIDE && dom.localName(holder) !== "body"; level++) {
      const span = { holder, before: 0, after: 0 };
      const isLine = dom.boundingRect(holder).height <= TALLEST_LINE_PX;
      if (!isLine && (hasHeading || isLandmark(holder))) return null;
      const all = this.records.fragmentsIn(span);
      const says = namingFragments(all, element, isLine && !/\p{L}/u.test(dom.textContent(element) ?? ""))
        .filter((fragment) => all.length > MOST_FRAGMENTS_IN_A_BOX || !hangsFrom(span.holder, fragment.node))
        .map((fragment) => fragment.name);
      if (says.length)
        return all.length > MOST_FRAGMENTS_IN_A_BOX
          ? null
          : contextOf(span, "beside", isLine ? says : says.slice(0, 1));
      holder = dom.drawnParent(holder);
    }
    return null;
  }

  /** The words that the element has lost, or null if it still means the same. */
  lostBy(print: Fingerprint, element: Element): string | null {
    const { kind, words } = labelOf(element, this.names);
    const wording = labelAs(print.numbers, words, print.does);
    if (kind !== print.kind || wording.label !== print.label || hasLeapt(print, wording)) return "";
    const view = print.view && viewOf(element);
    if (view?.every((part, index) => part !== print.view?.[index])) return "";
    return this.lostAround(print, element, false);
  }

  /** In the middle of a click the element's own handlers may have relabelled it, or changed its line. */
  lostAround({ contexts, headings }: Fingerprint, element: Element, inMidClick: boolean): string | null {
    for (const context of contexts) {
      const lost = inMidClick && context.of === "beside" ? null : this.lostIn(context, element, inMidClick);
      if (lost !== null) return lost;
    }
    const now = headings.length ? this.headings.over(element) : [];
    const isEchoed = now.some((heading) => echoes(heading.name, element));
    for (const [reference, name] of isEchoed ? [] : headings) {
      const heading = reference.deref();
      const stays =
        !!heading &&
        dom.isConnected(heading) &&
        dom.isRendered(heading) &&
        this.headings.described(heading).name === name;
      if (!stays && !now.some((each) => each.name === name)) return name;
    }
    return null;
  }

  private lostIn(
    { holder: reference, before, after, of, says, allWords, allNumbers }: Context,
    element: Element,
    inMidClick: boolean,
  ): string | null {
    const holder = reference.deref();
    if (!holder || !dom.drawnWithin(element, holder)) return says.at(-1) ?? "";
    const fragments = this.records.fragmentsIn({ holder, before, after });
    if (of !== "record" && fragments.some((fragment) => tells(fragment) && echoes(fragment.raw, element))) return null;
    const box = shownBoxOf(element);
    const outside = fragments.filter((fragment) => !Node.prototype.contains.call(box, fragment.node));
    const present = new Set(fragments.map((fragment) => fragment.name));
    const lost = says.find((name) => !present.has(name));
    if (lost !== undefined) return inMidClick && !outside.some(tells) ? null : lost;
    if (allWords !== undefined && allWords !== wordsOf(fragments) && !dom.matches(holder, ":hover")) return allWords;
    const wasTyped = (fragment: Fragment) => holdsWhatWasTyped(fragment.node as Element, fragment.raw);
    const now = numbersIn(outside);
    const missing = allNumbers?.filter((raw) => !now.some((fragment) => fragment.raw === raw)) ?? [];
    const isReordered =
      !!allNumbers &&
      !missing.length &&
      now.length === allNumbers.length &&
      now.some((fragment, at) => fragment.raw !== allNumbers[at]);
    return missing.length > now.filter(wasTyped).length || isReordered ? (missing[0] ?? "") : null;
  }
}

function labelAs(numbers: Fingerprint["numbers"], words: string, does: Does): Wording {
  const counts: Count[] = [];
  const wording = { label: words.trim(), does, counts, takenAt: performance.now() };
  if (numbers === "all") return wording;
  const lines = words.split("\n").map((line) => {
    const parts = line.split(" | ");
    // A row or a card that can be clicked shows its figures as any record does.
    if (!does || parts.length > MOST_PARTS_OF_A_COMMAND || (parts.length > 1 && line.length > LONGEST_COMMAND))
      return parts.map((part, at) => naming(part, { before: parts[at - 1], after: parts[at + 1] })).join(" ");
    // The count on an icon follows the icon's name.
    return withoutCounts(/^\d+$/.test(line) && /\p{L}/u.test(words) ? `| ${line}` : line, does === "leads", counts);
  });
  return { ...wording, label: dom.squeeze(lines.join(" ")) };
}

export const hasLeapt = (from: Wording, to: Wording) =>
  !onlyCrept(from.counts, to.counts, (to.takenAt - from.takenAt) / 1000);

function whatItDoes({ element, node, identifiedByAddress }: Identifiable): Does {
  if (node || dom.matches(element, "tr,[role=row],[role=gridcell]")) return undefined;
  return identifiedByAddress || dom.matches(element, `${ONLY_SHOWS},[role=treeitem],nav *`) ? "leads" : "acts";
}

const contextOf = ({ holder, before, after }: Span, of: Context["of"], says: readonly string[]): Context => ({
  holder: new WeakRef(holder),
  before,
  after,
  of,
  says,
});

const numbersIn = (fragments: Fragment[]) =>
  fragments.filter(
    (fragment) => fragment.kind === "value" || (fragment.kind !== "button" && /\p{Nd}/u.test(fragment.raw)),
  );

/** What follows a field or a button often reacts to it: a count, an error, a status. */
function namingFragments(fragments: Fragment[], control: Element, alsoAfter: boolean): Fragment[] {
  const wanted =
    Node.DOCUMENT_POSITION_PRECEDING | (alsoAfter && !takesText(control) ? Node.DOCUMENT_POSITION_FOLLOWING : 0);
  return fragments.filter((fragment) => {
    const position =
      tells(fragment) && !/(…|\.\.\.)$/.test(fragment.raw) ? control.compareDocumentPosition(fragment.node) : 0;
    return position & wanted && !(position & Node.DOCUMENT_POSITION_CONTAINED_BY);
  });
}

/** As the list of a neighbouring drop-down does, which comes and goes. */
function hangsFrom(holder: Element, words: Node): boolean {
  for (let at: Element | null = words.parentElement; at && at !== holder; at = dom.drawnParent(at)) {
    if (!/absolute|fixed/.test(getComputedStyle(at).position)) continue;
    return centre(dom.boundingRect(at))[1] > dom.boundingRect(holder).bottom;
  }
  return false;
}

/** A heading that repeats what was typed into a field does not make it another field. */
function echoes(words: string, field: Element): boolean {
  const value = (field as HTMLInputElement).value?.trim?.();
  return (
    !!value && holdsWhatWasTyped(field, value) && (words.includes(value) || words.includes(naming(value) || value))
  );
}

function isDialog(element: Element): boolean {
  if (dom.matches(element, "dialog,[role=dialog],[role=alertdialog]")) return true;
  if (!/fixed|absolute/.test(getComputedStyle(element).position) || isLandmark(element)) return false;
  // Bars and panes that frame an app are positioned too.
  const { width, height } = dom.boundingRect(element);
  return height > TALLEST_LINE_PX && height < 0.6 * innerHeight && width < 0.9 * innerWidth && !isDeclaredRow(element);
}

function viewOf(element: Element): [string, string] {
  const document = dom.ownerDocument(element);
  return [dom.urlOf(document).replace(/#(?![/!]).*/, ""), dom.titleOf(document)];
}
