// Which elements can have generated words or dots. Asking each element for its ::before and ::after is a fifth of a read,
// and the style sheets tell it for all of them at once.
import { findAll } from "../dom/nodes";

const PSEUDO = /::?(?:before|after)/g;
/** Asking about one element of a document takes as long as looking at this many rules. */
const RULES_PER_ELEMENT = 4;
const ELEMENTS_ON_A_SCREEN = 400;

/** Null if each element must be asked: a sheet is of another origin or not understood, or asking is quicker. */
export function elementsWithGeneratedWords(document: Document, viewportOnly: boolean): Set<Element> | null {
  const elements = viewportOnly
    ? ELEMENTS_ON_A_SCREEN
    : Document.prototype.getElementsByTagName.call(document, "*").length;
  try {
    const lists = [...document.styleSheets, ...document.adoptedStyleSheets].map((sheet) => sheet.cssRules);
    if (lists.reduce((count, rules) => count + rules.length, 0) > RULES_PER_ELEMENT * elements) return null;
    const selectors: string[] = [];
    if (!lists.every((rules) => gather(rules, selectors, false))) return null;
    return new Set(selectors.length ? findAll(document, selectors.join()) : []);
  } catch {
    return null; // Rules that this origin may not read, or a selector that only a style sheet may use.
  }
}

/** False if a nested or a scoped rule may generate words, since its selector means nothing outside its parent. */
function gather(rules: CSSRuleList, selectors: string[], isRelative: boolean): boolean {
  for (let index = 0, count = rules.length; index < count; index++) {
    const rule = rules[index] as CSSStyleRule & Partial<CSSImportRule>;
    const { styleMap, cssRules = rule.styleSheet?.cssRules } = rule;
    // The map answers several times faster than the style or the selector can be spelt out.
    const mayBeDot = () => !isRelative && rule.style?.content === '""' && !!rule.style.borderRadius;
    if ((styleMap?.has("content") ?? true) && (mayBeWords(rule.style?.content) || mayBeDot())) {
      if (isRelative) return false;
      const owner = rule.selectorText?.replace(PSEUDO, ":is(*)");
      if (owner !== rule.selectorText) selectors.push(owner);
    }
    if (cssRules?.length && !gather(cssRules, selectors, isRelative || "selectorText" in rule || "start" in rule))
      return false;
  }
  return true;
}

function mayBeWords(content: string | undefined): boolean {
  return !!content && !/^(none|normal|"[^\p{L}\p{N}\p{Sc}*%✓✔✗★]*")$/u.test(content);
}
