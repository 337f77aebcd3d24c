// Buttons that a style sheet shows only while the pointer is on their row.

import { height } from "../dom/geometry";
import * as dom from "../dom/nodes";
import type { Rendered } from "../dom/rendered";

const BUTTONS = "button,a[href],[role=button],[onclick]";
/** More of them are a menu, which its own control opens. */
const MOST_BUTTONS = 5;
const TALLEST_ROW_PX = 400;
const SHOWING = ["visibility", "opacity", "display"];
const HOVERED_ANCESTOR = /:hover[^,]*[ >]/;

export class ShownOnHover {
  private selector: string | undefined;

  constructor(private readonly document: Document) {}

  /** Takes an element that does not show now. */
  buttonsOf(hidden: Element, parent: Rendered): Element[] {
    const buttons = dom.matches(hidden, BUTTONS) ? [hidden] : [...dom.findAll(hidden, BUTTONS)];
    if (
      !buttons.length ||
      buttons.length > MOST_BUTTONS ||
      height(parent.rect) > TALLEST_ROW_PX ||
      dom.find(hidden, "li")
    )
      return [];
    if (dom.matches(hidden, "ul,nav,[role=menu],[role=tooltip]")) return [];
    this.selector ??= this.revealed().join();
    return this.selector && dom.matches(hidden, this.selector) ? buttons : [];
  }

  private revealed(): string[] {
    const selectors: string[] = [];
    const lists = [...this.document.styleSheets, ...this.document.adoptedStyleSheets].flatMap(readableRules);
    for (const rule of lists as CSSStyleRule[]) {
      for (const inner of rule.cssRules ?? []) lists.push(inner);
      if (!SHOWING.some((name) => rule.styleMap?.has(name) ?? rule.style?.getPropertyValue(name))) continue;
      const { selectorText = "", style } = rule;
      if (
        !selectorText.includes(":hover") ||
        style.display === "none" ||
        style.opacity === "0" ||
        style.visibility === "hidden"
      )
        continue;
      const own = selectorText
        .split(/,(?![^(]*\))/)
        .filter((each) => HOVERED_ANCESTOR.test(each) && !each.includes("::") && !each.includes("&"));
      selectors.push(
        ...own.map((each) => each.replaceAll(":hover", ":is(*)")).filter((each) => CSS.supports(`selector(${each})`)),
      );
    }
    return selectors;
  }
}

function readableRules(sheet: CSSStyleSheet): CSSRule[] {
  try {
    return [...sheet.cssRules];
  } catch {
    return []; // It is from another origin.
  }
}
