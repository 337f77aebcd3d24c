// Which elements can have generated words. Asking each element for its ::before and ::after is a fifth of a read,
// and the style sheets tell it for all of them at once.
import { findAll } from "./dom";

/** Null where a sheet cannot be read or understood, so that every element must be asked. */
type Selectors = string[] | null;

const PSEUDO = /::?(?:before|after)/;
const scanned = new WeakMap<CSSStyleSheet, { ruleCount: number; selectors: Selectors }>();

export function elementsWithGeneratedWords(document: Document): Set<Element> | null {
  const selectors = [...document.styleSheets, ...document.adoptedStyleSheets].map(selectorsIn);
  if (selectors.includes(null)) return null;
  const list = selectors.flat().join();
  try {
    return new Set(list ? findAll(document, list) : []);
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
  if (known?.ruleCount === rules.length) return known.selectors;
  const selectors: string[] = [];
  const result = gather(rules, selectors, false) ? selectors : null;
  // An imported sheet can arrive later, without changing the count.
  if (!(rules[0] && "styleSheet" in rules[0])) scanned.set(sheet, { ruleCount: rules.length, selectors: result });
  return result;
}

function gather(rules: CSSRuleList, selectors: string[], relative: boolean): boolean {
  for (const rule of rules) {
    const { selectorText, cssRules, styleSheet } = rule as CSSStyleRule & CSSImportRule;
    const imported = styleSheet ? selectorsIn(styleSheet) : [];
    if (!imported) return false;
    selectors.push(...imported);
    const isPseudo = !!selectorText && PSEUDO.test(selectorText);
    if ((isPseudo || relative) && mayBeWords((rule as CSSStyleRule).style?.content)) {
      if (relative) return false;
      selectors.push(selectorText.replace(new RegExp(PSEUDO, "g"), ":is(*)"));
    }
    // Nested and scoped selectors mean nothing outside their rule.
    if (cssRules?.length && !gather(cssRules, selectors, relative || !!selectorText || "start" in rule)) return false;
  }
  return true;
}

function mayBeWords(content: string | undefined): boolean {
  return !!content && !/^(none|normal|"[^\p{L}\p{N}\p{Sc}*%✓✔✗★]*")$/u.test(content);
}
