// Which elements can have generated words. Asking each element for its ::before and ::after is a fifth of a read,
// and the style sheets tell it for all of them at once.
import { findAll } from "./dom";
import { remembered } from "./remembered";
import type { Replica } from "./replica";

/** Matching a class by name is far quicker than matching its selector, if less exact. */
interface Scan {
  /** Each list of rules, with its length and its last rule at the time. */
  lists: [CSSRuleList, number, CSSRule | undefined][];
  imports: CSSImportRule[];
  classes: Set<string>;
  selectors: string[];
  /** False where a rule cannot be understood, so that every element must be asked. */
  isWhole: boolean;
}

const PSEUDO = /::?(?:before|after)/;
/** The class that a plain selector ends in, as an icon font's thousands of rules do. */
const LAST_CLASS = /^[\w\s.#>+~-]*\.([\w-]+):is\(\*\)$/;

const scanned = new WeakMap<CSSStyleSheet, Scan>();

/** Null if any element may. */
export function testForGeneratedWords(document: Document): ((replica: Replica) => boolean) | null {
  const sheets = [...document.styleSheets, ...document.adoptedStyleSheets];
  const classSets: Set<string>[] = [];
  const selectors: string[] = [];
  for (const sheet of sheets) {
    const scan = scanOf(sheet, document.compatMode === "CSS1Compat");
    if (!scan?.isWhole) return null;
    if (scan.classes.size) classSets.push(scan.classes);
    if (scan.selectors.length) selectors.push(scan.selectors.join());
    for (const { styleSheet } of scan.imports) if (styleSheet) sheets.push(styleSheet);
  }
  try {
    const matched = new Set(selectors.length ? findAll(document, selectors.join()) : []);
    const hasClass = classSets.length ? classTest(classSets) : null;
    return (replica) => matched.has(replica.element) || (!!hasClass && hasClass(replica.attributes.classes));
  } catch {
    return null; // A selector that only a style sheet may use.
  }
}

function classTest(sets: Set<string>[]): (written: string | null) => boolean {
  const known = new Map<string, boolean>();
  const isListed = (name: string) => sets.some((classes) => classes.has(name));
  return (written) => written !== null && remembered(known, written, () => written.split(/\s+/).some(isListed));
}

function scanOf(sheet: CSSStyleSheet, classesAreExact: boolean): Scan | null {
  let rules: CSSRuleList;
  try {
    rules = sheet.cssRules;
  } catch {
    return null; // It is from another origin.
  }
  const known = scanned.get(sheet);
  if (known?.lists.every(([list, length, last]) => list.length === length && list[length - 1] === last)) return known;
  const scan: Scan = { lists: [], imports: [], classes: new Set(), selectors: [], isWhole: true };
  gather(rules, scan, false);
  scan.selectors = scan.selectors.filter((selector) => {
    const name = classesAreExact && LAST_CLASS.exec(selector)?.[1];
    if (name) scan.classes.add(name);
    return !name;
  });
  scanned.set(sheet, scan);
  return scan;
}

function gather(rules: CSSRuleList, scan: Scan, relative: boolean): void {
  const count = rules.length;
  scan.lists.push([rules, count, rules[count - 1]]);
  for (let index = 0; index < count && scan.isWhole; index++) {
    const rule = rules.item(index) as CSSStyleRule;
    const { selectorText, cssRules } = rule;
    if (!selectorText && "styleSheet" in rule) scan.imports.push(rule as unknown as CSSImportRule);
    const isPseudo = !!selectorText && PSEUDO.test(selectorText);
    if ((isPseudo || relative) && mayBeWords(rule.style?.content)) {
      // Nested and scoped selectors mean nothing outside their rule.
      scan.isWhole = !relative;
      const list = relative ? [] : /[(["\\]/.test(selectorText) ? [selectorText] : selectorText.split(", ");
      for (const each of list) scan.selectors.push(each.replace(new RegExp(PSEUDO, "g"), ":is(*)"));
    }
    if (cssRules && (cssRules.length > 0 || !selectorText)) {
      gather(cssRules, scan, relative || !!selectorText || "start" in rule);
    }
  }
}

function mayBeWords(content: string | undefined): boolean {
  return !!content && !/^(none|normal|"[^\p{L}\p{N}\p{Sc}*%✓✔✗★]*")$/u.test(content);
}
