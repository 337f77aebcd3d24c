// What an element means to whoever reads the page. Its own value and checked state are no part of that.
import * as dom from "./dom";
import { attribute, localName } from "./dom";
import { hrefAttribute, isField } from "./interactable";
import { Names } from "./names";
import { remembered } from "./remembered";
import { isSecret, takesText } from "./roles";
import { Rows } from "./rows";
import { Headings, headingText, leadingWords } from "./surroundings";

export interface Fingerprint {
  readonly own: string;
  /** Null for a link that its address identifies, wherever it lies. */
  readonly place: Place | null;
  /** Filled by the registry, since a fingerprint can serve many reads. */
  signature?: string;
}

interface Place {
  readonly row: WeakRef<Element> | null;
  readonly repeated: boolean;
  readonly words: readonly string[];
  readonly heading: WeakRef<Element> | null;
  readonly headingText: string;
  readonly view: View;
  /** The last resorts, for a control whose row reads like another's. */
  readonly values?: [WeakRef<HTMLInputElement>, string][];
  readonly lead?: string;
}

interface Placed {
  readonly record: Element | undefined;
  readonly print: Fingerprint & { place: Place };
  readonly surroundings: string;
}

/** What a single-page app shows. It has navigated when both have changed. */
interface View {
  readonly route: string;
  readonly title: string;
}

export interface Candidate {
  readonly element: Element;
  readonly identifiedByAddress: boolean;
}

const LONGEST_TEXT = 400;
const MOST_LEVELS = 12;

/** The text that an action last put into a field, which does not make its row another row. */
export const filledWith = new WeakMap<Element, string>();

/** One look at the page, whose nodes must not change during it. */
export class Fingerprinter {
  private readonly rows = new Rows();
  private readonly headings = new Headings();
  private readonly names = new Names();
  private readonly views = new Map<Document, View>();
  private readonly meanings = new Map<Element, Fingerprint>();
  private readonly places = new Map<Element, Placed>();
  private readonly leads = new Map<Element, string>();

  takeAll(candidates: readonly Candidate[]): Fingerprint[] {
    const prints = candidates.map(({ element }) => this.placeless(element));
    const placed = [...candidates.keys()].filter((index) => !candidates[index]?.identifiedByAddress);
    for (const alike of groupBy(placed, (index) => (prints[index] as Fingerprint).own)) {
      const own = this.printsOf(alike.map((index) => (candidates[index] as Candidate).element));
      alike.forEach((index, at) => {
        prints[index] = own[at] as Fingerprint;
      });
    }
    return prints;
  }

  private placeless(element: Element): Fingerprint {
    return remembered(this.meanings, element, () => ({ own: this.newMeaning(element), place: null }));
  }

  /** Controls that read alike are told apart by ever wider surroundings. */
  private printsOf(alike: Element[]): Fingerprint[] {
    if (alike.length === 1) return [this.placed(alike[0] as Element, undefined).print];
    const records = recordsOf(alike);
    const known = alike.map((element, index) => this.placed(element, records[index]));
    const prints = known.map(({ print }) => print);
    for (const same of groupBy([...alike.keys()], (index) => (known[index] as Placed).surroundings)) {
      for (const index of same.length > 1 ? same : []) {
        const [element, { own, place }] = [alike[index] as Element, (known[index] as Placed).print];
        const values = takesText(element) ? [] : valuesIn(place.row?.deref());
        prints[index] = { own, place: { ...place, values, lead: values.length ? undefined : this.leadOf(element) } };
      }
    }
    return prints;
  }

  private placed(element: Element, record: Element | undefined): Placed {
    let known = this.places.get(element);
    if (!known || known.record !== record) {
      const place = this.newPlace(element, record);
      const surroundings = `${place.headingText}\n${place.words.join("\t")}`;
      known = { record, print: { own: this.ownMeaning(element), place }, surroundings };
      this.places.set(element, known);
    }
    return known;
  }

  private newPlace(element: Element, record: Element | undefined): Place {
    const row = this.rows.of(element, record);
    // A heading over a search box often counts its results.
    const heading = takesText(element) && !record ? null : this.headings.over(element);
    return {
      row: row && new WeakRef(row.element),
      repeated: !!row?.repeated,
      words: row?.words ?? [],
      heading: heading && new WeakRef(heading),
      headingText: headingText(heading),
      view: this.viewOf(element),
    };
  }

  private leadOf(element: Element): string {
    const own = this.ownMeaning(element);
    return remembered(this.leads, element, () => leadingWords(element, (other) => this.ownMeaning(other) === own));
  }

  stillFits({ own, place }: Fingerprint, element: Element): boolean {
    return isInLiveDocument(element) && own === this.ownMeaning(element) && (!place || this.isAt(place, element, true));
  }

  /** With `exactly`, a repeated row may not even gain words, except while the pointer reveals its buttons. */
  isAt(place: Place, element: Element, exactly: boolean): boolean {
    const view = this.viewOf(element);
    if (view.route !== place.view.route && view.title !== place.view.title) return false;
    if (!this.isUnderItsHeading(place, element) || !(place.values ?? []).every(keepsItsValue)) return false;
    if (place.lead !== undefined && exactly && place.lead !== this.leadOf(element)) return false;
    if (!place.row) return true;
    const row = place.row.deref();
    if (!row || !dom.drawnWithin(element, row)) return false;
    const words = this.rows.wordsIn(row, element);
    if (exactly && place.repeated && !takesText(element) && !dom.matches(row, ":hover")) {
      return words.length === place.words.length && words.every((word, index) => word === place.words[index]);
    }
    const present = new Set(words);
    return place.words.every((word) => present.has(word));
  }

  private isUnderItsHeading(place: Place, element: Element): boolean {
    if (!place.heading || headingText(this.headings.over(element)) === place.headingText) return true;
    const heading = place.heading.deref();
    return !!heading && dom.isConnected(heading) && headingText(heading) === place.headingText && !place.repeated;
  }

  private viewOf(element: Element): View {
    const document = dom.ownerDocument(element);
    let view = this.views.get(document);
    if (!view) {
      const route = dom.urlOf(document).replace(/#(?![/!]).*/, "");
      const headings = [...dom.findAll(document, "h1,h2")].slice(0, 3).map(headingText);
      view = { route, title: `${dom.titleOf(document)} ${headings.join()}` };
      this.views.set(document, view);
    }
    return view;
  }

  private ownMeaning(element: Element): string {
    return this.placeless(element).own;
  }

  private newMeaning(element: Element): string {
    const name = localName(element);
    const role = attribute(element, "role") ?? "";
    const kind = `${name}|${role}|${attribute(element, "aria-label") ?? ""}`;
    if (isField(name)) {
      const isChoice = /checkbox|radio|submit|button/.test((element as HTMLInputElement).type);
      const label = this.names.labelsOf(element)[0];
      // Only a label's first words: a hint or an error may join them.
      const caption = label ? this.rows.wordsIn(label, element)[0] : "";
      return `${kind}|${attribute(element, "name")}|${caption}|${isChoice ? attribute(element, "value") : ""}`;
    }
    if (name !== "a" && (/combobox|slider|spinbutton/.test(role) || takesText(element))) return kind;
    const text = dom.squeeze(dom.textContent(element)?.slice(0, 4 * LONGEST_TEXT)).slice(0, LONGEST_TEXT);
    return `${kind}|${hrefAttribute(element) ?? ""}|${text || pictureIn(element)}`;
  }
}

function groupBy<Item>(items: readonly Item[], keyOf: (item: Item) => string): Item[][] {
  const groups = new Map<string, Item[]>();
  for (const item of items) {
    const key = keyOf(item);
    if (!groups.get(key)?.push(item)) groups.set(key, [item]);
  }
  return [...groups.values()];
}

/** For each of some controls that read alike, the largest element that holds it and none of the others. */
function recordsOf(alike: Element[]): Element[] {
  const held = new Map<Element, number>();
  for (const element of alike) {
    // An ancestor that is known to be shared has shared ancestors too.
    for (let at = dom.drawnParent(element); at && (held.get(at) ?? 0) < 2; at = dom.drawnParent(at)) {
      held.set(at, (held.get(at) ?? 0) + 1);
    }
  }
  return alike.map((element) => {
    let record = element;
    for (let level = 0; level < MOST_LEVELS; level++) {
      const parent = dom.drawnParent(record);
      if (!parent || held.get(parent) !== 1) break;
      record = parent;
    }
    return record;
  });
}

function valuesIn(row: Element | undefined): [WeakRef<HTMLInputElement>, string][] {
  const fields = (row ? [...dom.findAll(row, "input,textarea")] : []) as HTMLInputElement[];
  return fields
    .filter((field) => takesText(field) && !isSecret(field))
    .map((field) => [new WeakRef(field), field.value]);
}

function keepsItsValue([reference, value]: [WeakRef<HTMLInputElement>, string]): boolean {
  const field = reference.deref();
  return !!field && (field.value === value || field.value === filledWith.get(field));
}

export function isInLiveDocument(element: Element): boolean {
  const owner = dom.ownerDocument(element);
  if (!dom.isConnected(element) || owner === document) return dom.isConnected(element);
  // In Firefox a frame's former document still has the window, which by now may be of another origin.
  const view = dom.windowOf(owner);
  return !!view && Object.getPrototypeOf(view) !== null && view.document === owner;
}

/** Equal for an element and the one that a re-render puts in its place. */
export function signatureOf({ own, place }: Fingerprint): string {
  if (!place) return own;
  const values = place.values?.map(([, value]) => value);
  return [own, place.words.join("\t"), place.headingText, place.lead, values, place.view.route].join("\n");
}

function pictureIn(element: Element): string {
  const picture = localName(element) === "img" ? element : dom.find(element, "img");
  return (picture && (attribute(picture, "alt") || attribute(picture, "src")?.slice(-80))) || "";
}
