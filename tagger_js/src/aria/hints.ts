// What the markup hints about a control that has no name. Python weighs the hints against its drawing.
import { clean } from "../dom/characters";
import { hrefAttribute, isField } from "../dom/kinds";
import { attribute, ELEMENT_NODE, isVisible, localName, nodeType } from "../dom/nodes";
import { partsOf } from "./names";

const ICON_CLASS =
  /(?:^|\s)(?:[\w-]*?icons?|fa[srlbd]?|bi|mdi|ti|ri|ph|pi|la|ion|lucide|octicon|feather)[-_]{1,2}([a-z][\w-]*)/gi;
/** Words in class names and file names that tell of looks and not of purpose. */
const NOISE =
  /^(icons?|iconfont|btn|button|svg|img|image|link|wrap|wrapper|container|inner|outer|item|fw|xs|sm|md|lg|xl|solid|regular|light|small|medium|large|outlined?|filled|only|default|primary|secondary|js|ui|css|index|html?|php|aspx?|png|jpe?g|gif|webp|www|com|flex|block|inline|relative|absolute|cursor|pointer|center|full|hover|text|rounded|items|justify|fa[bsr]|brands|transparent|spacer|blank|sprites?)$/i;
const MOST_WORDS = 3;
const LONGEST_MARKUP = 400;

const elementsOf = (element: Element) =>
  [...partsOf(element)].filter((part) => nodeType(part) === ELEMENT_NODE) as Element[];

/** The words that a script shows when the pointer is over it. Test: test_the_authors_name_wins. */
export function tooltipOf(element: Element): string {
  const names = ["data-tooltip", "data-original-title", "data-bs-original-title", "data-title", "data-tip"];
  return (
    names.map((name) => clean(attribute(element, name))).find((words) => /^(?!true$)[^<{]*\p{L}[^<{]*$/u.test(words)) ??
    ""
  );
}

/** The name of its icon in a set: from a sprite's id or a class. */
export function iconHint(element: Element): string {
  return (
    elementsOf(element)
      .filter((part) => localName(part) === "use" || part === element || isVisible(part))
      // A set numbers the variants of an icon.
      .map((part) => tellingWords(iconName(part).replace(/(?<=[a-z]{4})\d\b/g, ""), 6))
      .find(Boolean) ?? ""
  );
}

/** Words that its author chose for what it does: its name in a form, its address, or its picture's file. */
export function purposeHint(element: Element): string {
  const pictures = elementsOf(element).filter((part) => /^(img|input)$/.test(localName(part)));
  const sources = [
    attribute(element, "name"),
    addressHint(hrefAttribute(element)),
    ...pictures.map((part) => fileName(attribute(part, "src"))),
  ];
  if (isField(localName(element))) sources.push(attribute(element, "id"));
  return (
    sources.map((source) => tellingWords(source)).find(Boolean) ?? (localName(element) === "canvas" ? "canvas" : "")
  );
}

/** Ids and classes, which are mostly about layout. Only the words in them that name a purpose are ever shown. */
export function markupHint(element: Element): string {
  const own = ["data-testid", "data-action", "id"].map((name) => attribute(element, name));
  // A drawing's classes are often on the group around a shape.
  const group = element.parentElement;
  const wrapper = group && localName(group) === "g" && group.childElementCount === 1 ? [group] : [];
  const classes = [...elementsOf(element).slice(0, 4), ...wrapper].map((part) => attribute(part, "class"));
  return [...own, ...classes].filter(Boolean).join(" ").slice(0, LONGEST_MARKUP);
}

function iconName(part: Element): string {
  if (localName(part) === "use") return hrefAttribute(part)?.split("#").at(-1) ?? "";
  const named = attribute(part, "data-icon") ?? attribute(part, "icon");
  const classes = [...(attribute(part, "class") ?? "").matchAll(ICON_CLASS)].map((match) => match[1]).join(" ");
  return (
    named ??
    (classes ||
      (/^(svg|.*-icon)$/.test(localName(part)) && (attribute(part, "data-testid") ?? attribute(part, "name"))) ||
      "")
  );
}

export function fileName(address: string | null): string {
  return !address || /^(data|blob):/.test(address) ? "" : (address.split(/[?#]/)[0]?.split("/").at(-1) ?? "");
}

/** Test: test_only_telling_hints_become_names. */
function addressHint(href: string | null): string {
  if (!href || /^\s*javascript:/i.test(href)) return "";
  if (/^(mailto|tel):/i.test(href)) return /^m/i.test(href) ? "email" : "phone";
  const [, host = "", path = ""] = /^(?:\w+:)?(?:\/\/([^/?#]*))?([^?]*)/.exec(href) ?? [];
  const lastStep = path.split("/").findLast((step) => tellingWords(step)) ?? "";
  if (host && host !== location.host) return `${host} ${lastStep}`;
  return lastStep || (path === "/" || (host && !path) ? "home" : "");
}

function tellingWords(source: string | null | undefined, most = MOST_WORDS): string {
  // Tokens that mix letters and digits are generated, and tell nothing.
  const tokens = (source ?? "").split(/[^\p{L}\d]+/u).filter((token) => !/\d/.test(token));
  const words = tokens.flatMap((token) => token.split(/(?<=\p{Ll}{2})(?=\p{Lu}\p{Ll})/u));
  const isWord = (word: string) => word.length > 1 && !NOISE.test(word) && !/\p{Ll}\p{Lu}|^[^aeiouy\W]+$/u.test(word);
  return [...new Set(words.filter(isWord).map((word) => word.toLowerCase()))].slice(0, most).join(" ");
}
