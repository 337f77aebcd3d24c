// What computed styles say, as numbers and lists.
import { rgba } from "./colours";

export const px = (length: string | undefined) => Number.parseFloat(length ?? "") || 0;

export const shows = (colour: string) => rgba(colour)[3] > 0.1;

export const SIDES = ["top", "right", "bottom", "left"] as const;

export function bordersOf(style: CSSStyleDeclaration) {
  const of = (side: string, part: string) => style.getPropertyValue(`border-${side}-${part}`);
  return SIDES.map((side) => ({ side, width: px(of(side, "width")), colour: of(side, "color") }));
}

/** Those of its ::before and its ::after, where it has them. */
export function generatedStyles(element: Element): CSSStyleDeclaration[] {
  return ["::before", "::after"]
    .map((which) => getComputedStyle(element, which))
    .filter((style) => style.content !== "none");
}
