// Which siblings are alike: by name, then by their first class or by what they hold.
import * as dom from "./nodes";

const CHILDREN_IN_A_SHAPE = 6;

/** The siblings of its own name, within some steps on either side. */
export function namesakesOf(element: Element, steps: number): Element[] {
  const found: Element[] = [];
  for (const step of [dom.previousElement, dom.nextElement]) {
    for (let other = step(element), count = 0; other && count < steps; other = step(other), count++) {
      if (dom.localName(other) === dom.localName(element)) found.push(other);
    }
  }
  return found;
}

/** The first class says what a thing is, and later ones its state. */
export const kindOf = (element: Element) =>
  `${dom.localName(element)} ${dom.attribute(element, "class")?.trim().split(/\s/)[0]}`;

export function hasTwin(element: Element): boolean {
  return namesakesOf(element, 1).some((other) => shapeOf(other) === shapeOf(element));
}

function shapeOf(element: Element): string {
  let shape = "";
  let child = dom.firstElement(element);
  for (let count = 0; child && count < CHILDREN_IN_A_SHAPE; child = dom.nextElement(child), count++) {
    const grandchild = dom.firstElement(child);
    shape += `${dom.localName(child)}>${grandchild ? dom.localName(grandchild) : ""},`;
  }
  return shape;
}
