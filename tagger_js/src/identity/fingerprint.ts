// What an element means to whoever reads the page: its label, its records, its headings and its dialog.

import type { Names } from "../aria/names";
import { takesText } from "../aria/roles";
import { centre, height, width } from "../dom/geometry";
import { groupBy } from "../dom/memo";
import * as dom from "../dom/nodes";
import type { Rendered } from "../dom/rendered";
import type { Fragment } from "./fragments";
import { figuresIn, valuesIn } from "./fragments";
import type { Heading } from "./headings";
import { Headings } from "./headings";
import type { Label, LabelUse } from "./label";
import { labelOf, ONLY_SHOWS } from "./label";
import { firstTitleOf } from "./own-changes";
import type { ListPlace, Span } from "./records";
import { alone, isDeclaredRow, isLandmark, listsOf, Records, wordsOf } from "./records";

export interface Fingerprint {
  readonly label: Label;
  readonly use: LabelUse;
  /** Its records from the inside out, then its dialog or its line. */
  readonly contexts: readonly Context[];
  readonly headings: readonly Heading[];
  /** The last resort, for a control that nothing else places. An app has navigated when both have changed. */
  readonly view?: readonly [route: string, title: string];
  /** Equal for an element and the one that a re-render puts in its place. */
  readonly signature: string;
}

/** Some of the page around a control, and what that must still say. */
export interface Context extends Omit<Span, "holder"> {
  readonly holder: WeakRef<Element>;
  /** "beside" is a lone control's line or box, which the control's own press may change. */
  readonly of: "record" | "dialog" | "beside";
  readonly required: readonly string[];
  /** For a record with no words of its own. */
  allWords?: string;
  /** For one that reads like its neighbours. */
  figures?: string[];
  /** For one that only a serial number and its fields tell from them. */
  values?: string[];
}

export interface Identifiable {
  readonly element: Element;
  /** What shows for it, which for a drop-down with a hidden field is the box around that. */
  readonly shown: Element;
  readonly rendered: Rendered;
  readonly identifiedByAddress: boolean;
  /** Set for plain text. */
  readonly node?: Text;
}

const MOST_LEVELS = 14;
const MOST_LEVELS_BESIDE = 3;
const TALLEST_LINE_PX = 64;
const NAMING_FRAGMENTS_OF_A_DIALOG = 4;
const MOST_FRAGMENTS_IN_A_BOX = 16;

/** One look at the page, whose nodes must not change during it. */
export class Fingerprinter {
  readonly records = new Records();
  readonly headings = new Headings(this.records);
  private readonly dialogs = new Map<Rendered, Rendered | null>();

  constructor(readonly names: Names) {}

  takeAll(all: readonly Identifiable[]): Fingerprint[] {
    const prints = all.map(({ element }): Fingerprint => {
      const label = labelOf(element, this.names);
      const signature = label.kind + label.words.replace(/\p{Nd}+/gu, "");
      return { label, use: "link", contexts: [], headings: [], signature };
    });
    const placed = [...all.keys()].filter((index) => !all[index]?.identifiedByAddress);
    for (const alike of groupBy(placed, (index) => prints[index]?.signature)) {
      const bare = alike.map((index) => [index, all[index] as Identifiable, prints[index] as Fingerprint] as const);
      const places = alike.length > 1 ? listsOf(bare.map(([, { element }]) => element)) : [];
      const take = (at: number, exactly: boolean) => {
        const [index, tagged, print] = bare[at] as (typeof bare)[number];
        const isFigure = !!tagged.node && !/\p{L}/u.test(print.label.words);
        prints[index] = this.placed(tagged, print, places[at], exactly || isFigure);
        return prints[index].signature;
      };
      // Where nothing else tells two apart, every number does.
      for (const same of groupBy([...alike.keys()], (at) => take(at, false))) {
        if (same.length > 1) for (const at of same) take(at, true);
      }
    }
    return prints;
  }

  private placed(tagged: Identifiable, bare: Fingerprint, place: ListPlace | undefined, exactly: boolean): Fingerprint {
    const { element, shown } = tagged;
    const signature = [bare.signature];
    const parent = parentOf(tagged);
    const contexts = this.recordsAround(tagged, parent, place, exactly, signature);
    const isNamed = contexts.length > 0;
    const headings = this.headings.over(element);
    const near = this.dialogAround(shown, parent, isNamed) ?? (isNamed ? null : this.beside(shown, parent, headings));
    if (near) contexts.push(near);
    const use = exactly || (place && !isNamed) ? "exact" : tagged.node ? "text" : "control";
    const view = contexts.length || headings.length || dom.matches(element, ONLY_SHOWS) ? undefined : viewOf(element);
    signature.push(
      use === "exact" ? bare.label.words : "",
      ...(near?.required ?? []),
      ...headings.map(({ name }) => (isNamed ? firstTitleOf(name) : name)),
      view?.[0] ?? "",
    );
    return { label: bare.label, use, contexts, headings, view, signature: signature.join("\n") };
  }

  /**
   * The nearest record with words counts whole, and so does the nearest row. Of those further out, the title does.
   * Test: test_recycling_never_redirects_a_tag_in_any_layout.
   */
  private recordsAround(
    { element, shown }: Identifiable,
    parent: Rendered | null,
    place: ListPlace | undefined,
    exactly: boolean,
    signature: string[],
  ): Context[] {
    const own = place?.[0][place[1]];
    const spans = own?.holder === shown && own.before + own.after > 0 ? [own] : [];
    for (let at = parent, level = 1; at && level < MOST_LEVELS && at.name !== "body"; at = at.parent, level++) {
      if (at.element === own?.holder && !isLandmark(at.element, at.rect)) spans.push(own);
      else if (this.records.isRecord(at.element)) spans.push(alone(at.element));
    }
    const isField = spans.length > 0 && (shown !== element || takesText(element));
    const contexts: Context[] = [];
    let [hasWords, hasRow] = [false, false];
    let list: Element | null = null;
    for (const span of spans) {
      const passage = this.records.read(span);
      const { fragments } = passage;
      if (hasWords && (hasRow || !passage.isRow)) {
        const title = fragments.find((each) => each.isWording);
        if (title && (title.kind === "heading" || !list || !dom.contains(list, title.node))) {
          contexts.push(contextOf(span, "record", [title.name]));
          signature.push(title.name);
        }
      } else {
        const outside = fragments.filter((each) => !dom.contains(shown, each.node));
        if (!outside.some((each) => each.kind !== "button" || passage.isRow || span === own)) continue;
        const { start, whole, needs, isNumbered } = this.records.nameOf(span, span === own ? place : undefined);
        const required = isField ? start.filter((name) => outside.some((each) => each.name === name)) : whole;
        const context = contextOf(span, "record", required);
        if (exactly || needs === "figures") context.figures = figuresIn(outside);
        if (isNumbered) context.values = valuesIn(fragments);
        if ((exactly || needs !== "ownWords") && !isField) context.allWords = passage.words;
        contexts.push(context);
        signature.push(...passage.keys, isField ? wordsOf(outside) : passage.words, ...(context.figures ?? []));
        hasWords ||= outside.some((each) => each.isWording);
        hasRow ||= passage.isRow && hasWords;
      }
      list = dom.drawnParent(span.holder);
    }
    return contexts;
  }

  /** Any box that floats is named by its first words. Test: test_another_dialog_does_not_inherit_the_tag_of_its_button. */
  private dialogAround(control: Element, parent: Rendered | null, isNamed: boolean): Context | null {
    const path: Rendered[] = [];
    let dialog: Rendered | null | undefined;
    for (let at = parent; at && dialog === undefined; at = at.parent) {
      dialog = this.dialogs.get(at);
      if (dialog === undefined && path.push(at) && isDialog(at)) dialog = at;
    }
    for (const each of path) this.dialogs.set(each, dialog ?? null);
    if (!dialog) return null;
    const span = alone(dialog.element);
    const isInAList = ({ node }: Fragment) =>
      dom.closest(node.parentElement ?? span.holder, "[role=option],[role=grid],[role=menuitem],a,label");
    const first = namingFragments(this.records.read(span).fragments, control, true, NAMING_FRAGMENTS_OF_A_DIALOG);
    const required = first.flatMap((each) => (isInAList(each) ? [] : each.name));
    return isNamed && !required.length ? null : contextOf(span, "dialog", isNamed ? required.slice(0, 1) : required);
  }

  /** A lone control's line; or under no heading, its box. Test: test_another_record_is_refused_with_the_tag_to_use. */
  private beside(control: Element, parent: Rendered | null, headings: readonly Heading[]): Context | null {
    for (let at = parent, level = 0; at && level < MOST_LEVELS_BESIDE && at.name !== "body"; at = at.parent, level++) {
      const isLine = height(at.rect) <= TALLEST_LINE_PX;
      if (!isLine && (headings.length || isLandmark(at.element, at.rect))) return null;
      const span = alone(at.element);
      const { fragments } = this.records.read(span);
      const alsoAfter = isLine && !/\p{L}/u.test(dom.textContent(control) ?? "");
      const naming = namingFragments(fragments, control, alsoAfter, MOST_FRAGMENTS_IN_A_BOX);
      if (naming.length && fragments.length > MOST_FRAGMENTS_IN_A_BOX) return null;
      const required = naming.flatMap(({ node, name }) => (hangsFrom(span.holder, node) ? [] : name));
      if (required.length) return contextOf(span, "beside", isLine ? required : required.slice(0, 1));
    }
    return null;
  }
}

/** The walk draws an area of a map, slotted text and a hidden button with another element. */
function parentOf({ shown, rendered }: Identifiable): Rendered | null {
  let at = rendered;
  while (at.parent && !dom.drawnWithin(shown, at.element)) at = at.parent;
  return at.element === shown ? at.parent : at;
}

function contextOf({ holder, before, after }: Span, of: Context["of"], required: readonly string[]): Context {
  return { holder: new WeakRef(holder), before, after, of, required };
}

/** What follows a field or a button often reacts to it. Test: test_field_keeps_its_tag_while_suggestions_come_and_go. */
function namingFragments(fragments: Fragment[], control: Element, alsoAfter: boolean, most: number): Fragment[] {
  const wanted =
    Node.DOCUMENT_POSITION_PRECEDING | (alsoAfter && !takesText(control) ? Node.DOCUMENT_POSITION_FOLLOWING : 0);
  const naming: Fragment[] = [];
  for (const each of fragments) {
    const position = each.isWording && !each.isProgressNote ? control.compareDocumentPosition(each.node) : 0;
    if (position & wanted && !(position & Node.DOCUMENT_POSITION_CONTAINED_BY) && naming.push(each) === most) break;
  }
  return naming;
}

/** As the list of a neighbouring drop-down does, which comes and goes. */
function hangsFrom(holder: Element, words: Node): boolean {
  for (let at: Element | null = words.parentElement; at && at !== holder; at = dom.drawnParent(at)) {
    if (!/absolute|fixed/.test(getComputedStyle(at).position)) continue;
    return centre(dom.boundingRect(at))[1] > dom.boundingRect(holder).bottom;
  }
  return false;
}

function isDialog(rendered: Rendered): boolean {
  if (rendered.isDeclaredDialog || !rendered.outOfFlow) return rendered.isDeclaredDialog;
  const { element, rect } = rendered;
  // Bars and panes that frame an app are positioned too.
  const isBox = height(rect) > TALLEST_LINE_PX && height(rect) < 0.6 * innerHeight && width(rect) < 0.9 * innerWidth;
  return isBox && !isLandmark(element, rect) && !isDeclaredRow(element);
}

export function viewOf(element: Element): [string, string] {
  const document = dom.ownerDocument(element);
  return [dom.urlOf(document).replace(/#(?![/!]).*/, ""), dom.titleOf(document)];
}
