// Computed styles are live, so one object for each element serves every read. Making one costs more than asking it.

function stylesOf(pseudo: string | null): (element: Element) => CSSStyleDeclaration {
  const known = new WeakMap<Element, CSSStyleDeclaration>();
  return (element) => {
    let style = known.get(element);
    if (!style) {
      style = getComputedStyle(element, pseudo);
      known.set(element, style);
    }
    return style;
  };
}

export const styleOf = stylesOf(null);
export const styleBefore = stylesOf("::before");
export const styleAfter = stylesOf("::after");
