// Which elements can have generated words. Asking each element for its ::before and ::after is a fifth of a read,
// and the style sheets tell it for all of them at once.
import { attribute, findAll } from "./dom";

/** Null where a sheet cannot be read or understood, so that every element must be asked. */
type Selectors = string[] | null;

const PSEUDO = /::?(?:before|after)/;
/** A list of rules, with its length and its last rule when it was scanned. */
type Seen = [CSSRuleList, number, CSSRule | undefined];
const scanned = new WeakMap<CSSStyleSheet, { lists: Seen[]; selectors: Selectors }>();
const isAsSeen = ([list, length, last]: Seen) => list.length === length && list[length - 1] === last;

/** The class that a plain selector ends in, as an icon font's thousands of rules do. */
const LAST_CLASS = /^[\w\s.#>+~-]*\.([\w-]+):is\(\*\)$/;

/** Null if any element may. Matching a class by name is far quicker than matching its selector, if less exact. */
export function testForGeneratedWords(document: Document): ((element: Element) => boolean) | null {
  const bySheet = [...document.styleSheets, ...document.adoptedStyleSheets].map(selectorsIn);
  if (bySheet.includes(null)) return null;
  const classes = new Set<string>();
  const others: string[] = [];
  for (const selector of bySheet.flat() as string[]) {
    const name = document.compatMode === "CSS1Compat" && LAST_CLASS.exec(selector)?.[1];
    if (name) classes.add(name);
    else others.push(selector);
  }
  try {
    const matched = new Set(others.length ? findAll(document, others.join()) : []);
    const hasClass = (element: Element) =>
      attribute(element, "class")
        ?.split(/\s+/)
        .some((name) => classes.has(name));
    return (element) => matched.has(element) || (classes.size > 0 && !!hasClass(element));
  } catch {
    return null; // A selector that only a style sheet may use.
  }
}

function selectorsIn(sheet: CSSStyleSheet): Selectors {
  let rules: CSSRuleList;
  try {
    rules = sheet.cssRules;
  } catch {
    return null; // It is from another origin.
  }
  const known = scanned.get(sheet);
  if (known?.lists.every(isAsSeen)) return known.selectors;
  const selectors: string[] = [];
  const lists: Seen[] = [];
  const result = gather(rules, selectors, lists, false) ? selectors : null;
  // An imported sheet can arrive later, without changing the count.
  if (!(rules[0] && "styleSheet" in rules[0])) scanned.set(sheet, { lists, selectors: result });
  return result;
}

function gather(rules: CSSRuleList, selectors: string[], lists: Seen[], relative: boolean): boolean {
  lists.push([rules, rules.length, rules[rules.length - 1]]);
  for (const rule of rules) {
    const { selectorText, cssRules, styleSheet } = rule as CSSStyleRule & CSSImportRule;
    const imported = styleSheet ? selectorsIn(styleSheet) : [];
    if (!imported) return false;
    selectors.push(...imported);
    const isPseudo = !!selectorText && PSEUDO.test(selectorText);
    if ((isPseudo || relative) && mayBeWords((rule as CSSStyleRule).style?.content)) {
      if (relative) return false;
      const list = /[(["\\]/.test(selectorText) ? [selectorText] : selectorText.split(", ");
      selectors.push(...list.map((each) => each.replace(new RegExp(PSEUDO, "g"), ":is(*)")));
    }
    // Nested and scoped selectors mean nothing outside their rule.
    const holdsRules = cssRules && (cssRules.length > 0 || !selectorText);
    if (holdsRules && !gather(cssRules, selectors, lists, relative || !!selectorText || "start" in rule)) return false;
  }
  return true;
}

function mayBeWords(content: string | undefined): boolean {
  return !!content && !/^(none|normal|"[^\p{L}\p{N}\p{Sc}*%✓✔✗★]*")$/u.test(content);
}
