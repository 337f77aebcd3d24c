// What to call a control that draws no words of its own.
import {
  attribute,
  ELEMENT_NODE,
  findAll,
  firstChild,
  localName,
  nextSibling,
  nodeType,
  rootOf,
  shadowRootOf,
  squeeze,
  TEXT_NODE,
} from "./dom";
import { hrefAttribute } from "./interactable";
import { drawable } from "./text";

const MOST_NODES_IN_A_NAME = 60;
const UNSPOKEN = new Set(["script", "style", "noscript", "template", "select", "textarea", "desc", "defs"]);
const ICON_CLASS =
  /(?:^|\s)(?:[\w-]*?icons?|fa[srlbd]?|bi|mdi|ti|ri|ph|pi|la|ion|lucide|octicon|feather)[-_]{1,2}([a-z][\w-]*)/gi;
/** Words in class names and file names that tell of looks and not of purpose. */
const NOISE =
  /^(icons?|iconfont|btn|button|svg|img|image|link|wrap|wrapper|container|inner|outer|item|fw|xs|sm|md|lg|xl|solid|regular|light|small|medium|large|outlined?|filled|only|default|primary|secondary|js|ui|css|index|html?|php|aspx?|png|jpe?g|gif|webp|www|com|flex|block|inline|relative|absolute|cursor|pointer|center|full|hover|text|rounded|items|justify)$/i;

export class Names {
  private readonly labelsByRoot = new Map<Node, Map<Element, Element[]>>();

  /** The name that the page gives on purpose. https://www.w3.org/TR/accname-1.2/, in short. */
  given(element: Element): string {
    const labels = () => this.labelsOf(element).map(spokenText).join(" ");
    return clean(referencedText(element)) || clean(attribute(element, "aria-label")) || clean(labels());
  }

  /** The name that its hidden text, its pictures or its tooltip give. */
  implied(element: Element): string {
    return clean(attribute(element, "alt")) || clean(spokenText(element)) || clean(attribute(element, "title"));
  }

  /** `input.labels` searches the whole document for each input, so all labels are indexed once. */
  labelsOf(element: Element): Element[] {
    if (!/^(input|select|textarea|button)$/.test(localName(element))) return [];
    const root = rootOf(element);
    let index = this.labelsByRoot.get(root);
    if (!index) {
      index = new Map();
      for (const label of findAll(root, "label")) {
        const { control } = label as HTMLLabelElement;
        if (control) index.set(control, [...(index.get(control) ?? []), label]);
      }
      this.labelsByRoot.set(root, index);
    }
    return index.get(element) ?? [];
  }
}

export const clean = (text: string | null | undefined) => (text ? squeeze(drawable(text)) : "");

function referencedText(element: Element): string {
  const ids = attribute(element, "aria-labelledby");
  if (!ids) return "";
  const root = rootOf(element);
  const named = ids.split(/\s+/).map((id) => (id ? findAll(root, `#${CSS.escape(id)}`)[0] : undefined));
  return named.map((other) => (other ? attribute(other, "aria-label") || spokenText(other) : "")).join(" ");
}

function* partsOf(element: Element): Generator<Node> {
  const pending: Node[] = [element];
  for (let count = 0; pending.length && count < MOST_NODES_IN_A_NAME; count++) {
    const node = pending.pop() as Node;
    yield node;
    if (nodeType(node) !== ELEMENT_NODE || UNSPOKEN.has(localName(node as Element))) continue;
    if (node !== element && ownName(node as Element)) continue;
    const children: Node[] = [];
    for (const parent of [shadowRootOf(node as Element), node]) {
      for (let child = parent && firstChild(parent); child; child = nextSibling(child)) children.push(child);
    }
    pending.push(...children.slice(0, MOST_NODES_IN_A_NAME).reverse());
  }
}

const ownName = (part: Element) => attribute(part, "aria-label") || attribute(part, "alt") || attribute(part, "title");

function spokenText(element: Element): string {
  const words = new Set<string>();
  for (const part of partsOf(element)) {
    if (nodeType(part) === TEXT_NODE) words.add(squeeze((part as Text).data));
    else if (part !== element && nodeType(part) === ELEMENT_NODE) words.add(squeeze(ownName(part as Element)));
  }
  return [...words].join(" ");
}

/** The best guess at the purpose of a control that has no name at all. */
export function hintFor(element: Element): string {
  const parts = [...partsOf(element)].filter((part) => nodeType(part) === ELEMENT_NODE) as Element[];
  const sources = [
    () => parts.map(iconName),
    () => ["data-tooltip", "data-original-title", "data-title", "name"].map((name) => attribute(element, name)),
    () => [addressHint(hrefAttribute(element))],
    () => parts.map((part) => (/^(img|input)$/.test(localName(part)) ? fileName(attribute(part, "src")) : "")),
    () => ["data-testid", "data-action", "id"].map((name) => attribute(element, name)),
    () => parts.slice(0, 3).map((part) => attribute(part, "class")),
  ];
  for (const source of sources) {
    const hint = source().map(tellingWords).find(Boolean);
    if (hint) return hint;
  }
  return localName(element) === "canvas" ? "canvas" : "";
}

function iconName(part: Element): string {
  if (localName(part) === "use") return hrefAttribute(part)?.split("#").at(-1) ?? "";
  const named = attribute(part, "data-icon") ?? attribute(part, "icon");
  return named ?? [...(attribute(part, "class") ?? "").matchAll(ICON_CLASS)].map((match) => match[1]).join(" ");
}

function fileName(address: string | null): string {
  return !address || /^(data|blob):/.test(address) ? "" : (address.split(/[?#]/)[0]?.split("/").at(-1) ?? "");
}

function addressHint(href: string | null): string {
  if (!href || /^\s*javascript:/i.test(href)) return "";
  const [, host = "", path = ""] = /^(?:\w+:)?(?:\/\/([^/?#]*))?([^?]*)/.exec(href) ?? [];
  const lastStep = path.split("/").findLast(tellingWords) ?? "";
  if (host && host !== location.host) return `${host} ${lastStep}`;
  return lastStep || (path === "/" || (host && !path) ? "home" : "");
}

function tellingWords(source: string | null | undefined): string {
  // Tokens that mix letters and digits are generated, and tell nothing.
  const tokens = (source ?? "").split(/[^\p{L}\d]+/u).filter((token) => !/\d/.test(token));
  const words = tokens.flatMap((token) => token.split(/(?<=\p{Ll}{2})(?=\p{Lu}\p{Ll})/u));
  const isWord = (word: string) => word.length > 1 && !NOISE.test(word) && !/\p{Ll}\p{Lu}|^[^aeiouy\W]+$/u.test(word);
  return [...new Set(words.filter(isWord).map((word) => word.toLowerCase()))].slice(0, 4).join(" ");
}
