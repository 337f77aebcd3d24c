// What some nodes say, in the order of the document.

import { isSecret, shownValue, takesText } from "../aria/roles";
import { placeholderIn } from "../aria/secret-fields";
import { hrefAttribute, isField, isHeading, mayBeHost } from "../dom/kinds";
import * as dom from "../dom/nodes";
import { withoutMeasures } from "./numbers";

/** A key is a data-id or an address. A value is a field's, or the file of a picture without a name. */
export type Kind = "words" | "heading" | "button" | "value" | "key";

/** Notes such as "Draft saved", in the commonest languages. Where one is missing, the tag beside it is refused. */
const SAVE_NOTE =
  /\b(un)?sav(ed|ing)\b|\bsync(ed|ing)\b|gespeichert|enregistr[ée]|guarda(do|ndo)|salva(to|ndo)|\bsalvo\b|opgeslagen|zapisano|сохран[её]н|збережен|kaydedil|[已未]保存|保存(中|済|し)|저장(됨| 중)|تم الحفظ|נשמר|सहेजा गया|tersimpan|đã lưu/iu;
const MOST_WORDS_IN_A_NOTE = 3;

export class Fragment {
  /** The words on either side, which bear on what its numbers are. */
  before = "";
  after: string | undefined;
  private knownName: string | undefined;
  private knownIsWording: boolean | undefined;

  constructor(
    public node: Node,
    readonly kind: Kind,
    public raw: string,
  ) {}

  /** Without what measures. */
  get name(): string {
    const { kind, raw, before, after } = this;
    if (kind === "key" || kind === "value") return raw;
    const isLabel = kind === "button";
    this.knownName ??= withoutMeasures(raw, { before, after, isHeading: kind === "heading", isLabel });
    return this.knownName;
  }

  /** Whether it has words or a number that could tell one thing from another. */
  get isWording(): boolean {
    this.knownIsWording ??= (this.kind === "words" || this.kind === "heading") && /[\p{L}\p{N}]/u.test(this.name);
    return this.knownIsWording;
  }

  /** Test: test_a_measure_or_a_neighbour_may_change. */
  get isProgressNote(): boolean {
    const { raw, kind } = this;
    const isShort = kind === "words" && raw.split(" ").length <= MOST_WORDS_IN_A_NOTE;
    return /(…|\.\.\.)$/.test(raw) || (isShort && SAVE_NOTE.test(raw) && !/[:"“]|.\p{Lu}/u.test(raw));
  }
}

export const HEADINGS = "h1,h2,h3,h4,h5,h6,legend,caption,[role=heading]";
/** Text that changes while a record stays what it is: values, messages, and menus that open inside it. */
const VOLATILE_NAMES = new Set(["script", "style", "output", "svg", "noscript", "template"]);
const VOLATILE_ROLES = /^(timer|status|alert|listbox|menu|tooltip|combobox|progressbar|textbox)$/;
const TITLES = /^(legend|caption)$/;
const BUTTON_ROLES = /^(button|switch|checkbox|menuitem)$/;
const KEY_ATTRIBUTE = /^data-(?!test|react)([\w-]+-)?(id|key)$/;
const MOST_NODES = 400;
const LONGEST_FRAGMENT = 300;

export function fragmentsOf(roots: readonly Node[]): Fragment[] {
  const fragments: Fragment[] = [];
  let budget = MOST_NODES;
  let lastText: Fragment | undefined;
  const add = (node: Node, kind: Kind, raw: string) => raw && fragments.push(new Fragment(node, kind, raw));
  const visit = (node: Node, kind: Kind, isRoot: boolean): void => {
    const type = dom.nodeType(node);
    if (type === dom.TEXT_NODE) {
      const { data } = node as Text;
      // A template writes "Invoice {number}" as two nodes.
      if (lastText && lastText === fragments.at(-1) && lastText.node === previousText(node)) {
        [lastText.node, lastText.raw] = [node, lastText.raw + data];
      } else if (/\S/.test(data) && add(node, kind, data.slice(0, LONGEST_FRAGMENT))) lastText = fragments.at(-1);
    }
    if (type !== dom.ELEMENT_NODE) return;
    const element = node as Element;
    const name = dom.localName(element);
    const role = dom.attribute(element, "role") ?? "";
    if (VOLATILE_NAMES.has(name) || role === "slider" || (!isRoot && (VOLATILE_ROLES.test(role) || isEditor(element))))
      return;
    if (isRoot) for (const key of keysOf(element)) add(node, "key", key);
    if (isField(name) || name === "img") {
      const [standsFor, raw] = standIn(element, name);
      add(node, kind === "button" ? kind : standsFor, raw);
      return;
    }
    if (name === "a" && !fragments.some((each) => each.kind === "key")) add(node, "key", addressIn(element));
    const isButton = name === "button" || (!!role && BUTTON_ROLES.test(role));
    const own =
      kind !== "words" ? kind : isHeading(name, role) || TITLES.test(name) ? "heading" : isButton ? "button" : kind;
    const shadowRoot = mayBeHost(name) && dom.shadowRootOf(element);
    if (shadowRoot) visitChildren(shadowRoot, own);
    visitChildren(element, own);
  };
  const visitChildren = (parent: Node, kind: Kind) => {
    for (let child = dom.firstChild(parent); child && budget-- > 0; child = dom.nextSibling(child))
      visit(child, kind, false);
  };
  for (const root of roots) visit(root, "words", true);
  let before = "";
  fragments.forEach((fragment, index) => {
    const spaced = dom.singleSpaced(fragment.raw);
    fragment.raw = spaced.trim();
    fragment.before = before;
    fragment.after = fragments[index + 1]?.raw.slice(0, 20);
    if (fragment.kind !== "key" && fragment.kind !== "value") before = spaced.slice(-20);
  });
  return fragments;
}

function previousText(node: Node): Node | null {
  const previous = (node as Text).previousSibling;
  return previous && dom.nodeType(previous) === Node.COMMENT_NODE ? previous.previousSibling : previous;
}

const isEditor = (element: Element) => dom.attribute(element, "contenteditable") !== null;

function keysOf(element: Element): string[] {
  const names = dom.attributeNames(element).filter((name) => KEY_ATTRIBUTE.test(name));
  return names.map((name) => `${name}=${dom.attribute(element, name)}`);
}

function addressIn(link: Element): string {
  const address = hrefAttribute(link) ?? "";
  return /^(#?|javascript:.*)$/.test(address) ? "" : address.slice(0, LONGEST_FRAGMENT);
}

function standIn(element: Element, name: string): [Kind, string] {
  if (name === "img") {
    const alt = dom.attribute(element, "alt");
    return alt ? ["words", alt] : ["value", (dom.attribute(element, "src") ?? "").slice(-80)];
  }
  if (name === "select") return ["value", shownValue(element) ?? ""];
  const isPrivate =
    !takesText(element) ||
    isSecret(element) ||
    placeholderIn(element) ||
    dom.matches(element, "[type=hidden],[tabindex='-1'][name]");
  return ["value", isPrivate ? "" : (element as HTMLInputElement).value.slice(0, LONGEST_FRAGMENT)];
}

export const figuresIn = (fragments: Fragment[]) =>
  fragments.flatMap(({ kind, raw }) => (kind === "value" || (kind !== "button" && /\p{Nd}/u.test(raw)) ? raw : []));

/** What fields hold, if it could be a name. */
export const valuesIn = (fragments: Fragment[]) =>
  fragments.flatMap(({ kind, raw, node }) =>
    kind === "value" && isField(dom.localName(node as Element)) && /\p{L}/u.test(raw) ? raw : [],
  );
