// What an element means to whoever reads the page. Its value and its checked state are no part of that.
import * as dom from "./dom";
import { attribute, localName } from "./dom";
import { hrefAttribute, isField } from "./interactable";
import { takesText } from "./roles";
import { Rows } from "./rows";

export interface Fingerprint {
  readonly own: string;
  readonly row: WeakRef<Element> | null;
  readonly repeated: boolean;
  readonly words: readonly string[];
  /** Null for a link that its address identifies, wherever it lies. */
  readonly view: View | null;
}

/** What a single-page app shows. It has navigated when both have changed. */
interface View {
  readonly route: string;
  readonly heading: string;
}

const LONGEST_TEXT = 400;

/** One look at the page, which must not change during it. */
export class Fingerprinter {
  private readonly rows = new Rows();
  private readonly views = new Map<Document, View>();

  take(element: Element, identifiedByAddress: boolean): Fingerprint {
    const own = ownMeaning(element);
    if (identifiedByAddress) return { own, row: null, repeated: false, words: [], view: null };
    const row = this.rows.of(element);
    const view = this.viewOf(element);
    return { own, row: row && new WeakRef(row.element), repeated: !!row?.repeated, words: row?.words ?? [], view };
  }

  stillFits(print: Fingerprint, element: Element): boolean {
    return isInLiveDocument(element) && print.own === ownMeaning(element) && this.isInItsPlace(print, element, true);
  }

  /** With `exactly`, a repeated row may not even gain words. Suggestions and errors do appear beside a field. */
  isInItsPlace(print: Fingerprint, element: Element, exactly: boolean): boolean {
    const view = print.view && this.viewOf(element);
    if (view && view.route !== print.view?.route && view.heading !== print.view?.heading) return false;
    if (!print.row) return true;
    const row = print.row.deref();
    if (!row || !dom.drawnWithin(element, row)) return false;
    const words = this.rows.wordsIn(row, element);
    if (exactly && print.repeated && !takesText(element)) {
      return words.length === print.words.length && words.every((word, index) => word === print.words[index]);
    }
    const present = new Set(words);
    return print.words.every((word) => present.has(word));
  }

  private viewOf(element: Element): View {
    const document = dom.ownerDocument(element);
    let view = this.views.get(document);
    if (!view) {
      const route = dom.urlOf(document).replace(/#(?![/!]).*/, "");
      const headings = [...dom.findAll(document, "h1,h2")].slice(0, 3).map((heading) => dom.textContent(heading));
      view = { route, heading: `${dom.titleOf(document)} ${headings.join()}` };
      this.views.set(document, view);
    }
    return view;
  }
}

export function isInLiveDocument(element: Element): boolean {
  const owner = dom.ownerDocument(element);
  if (!dom.isConnected(element) || owner === document) return dom.isConnected(element);
  // In Firefox a frame's former document still has the window, which by now may be of another origin.
  const view = dom.windowOf(owner);
  return !!view && Object.getPrototypeOf(view) !== null && view.document === owner;
}

/** Equal for an element and the one that a re-render puts in its place. */
export function signatureOf({ own, words, view }: Fingerprint): string {
  return `${own}\n${words.join("\t")}\n${view?.route ?? ""}`;
}

function ownMeaning(element: Element): string {
  const name = localName(element);
  const role = attribute(element, "role") ?? "";
  const kind = `${name}|${role}|${attribute(element, "aria-label") ?? ""}`;
  if (isField(name)) {
    const { type, labels } = element as HTMLInputElement;
    const isChoice = /checkbox|radio|submit|button/.test(type);
    const caption = isChoice ? `${attribute(element, "value")}|${textOf(labels?.[0])}` : "";
    return `${kind}|${attribute(element, "name")}|${caption}`;
  }
  if (/combobox|slider|spinbutton/.test(role) || (name !== "a" && takesText(element))) return kind;
  const text = textOf(element);
  return `${kind}|${hrefAttribute(element) ?? ""}|${text || pictureIn(element)}`;
}

function textOf(element: Element | undefined): string {
  return element ? dom.squeeze(dom.textContent(element)?.slice(0, 4 * LONGEST_TEXT)).slice(0, LONGEST_TEXT) : "";
}

function pictureIn(element: Element): string {
  const picture = localName(element) === "img" ? element : dom.find(element, "img");
  return (picture && (attribute(picture, "alt") || attribute(picture, "src")?.slice(-80))) || "";
}
