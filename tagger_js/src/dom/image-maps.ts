// The links of an image map, which have no boxes of their own.

import type { Point, Rect } from "./geometry";
import { holds, intersection, isEmpty } from "./geometry";
import { attribute, boundingRect, closest, findAll, isRendered, rootOf } from "./nodes";

export function areasOf(image: Element, imageRect: Rect): [Element, Rect][] {
  const name = attribute(image, "usemap")?.replace(/^#/, "");
  if (!name) return [];
  const isNamed = (map: Element) => attribute(map, "name") === name || attribute(map, "id") === name;
  const map = [...findAll(rootOf(image), "map")].find(isNamed);
  const areas = map ? [...findAll(map, "area[href],area[onclick]")] : [];
  return areas.map((area): [Element, Rect] => [area, areaRect(area, imageRect)]).filter(([, rect]) => !isEmpty(rect));
}

export function areaRect(area: Element, image: Rect): Rect {
  const shape = attribute(area, "shape")?.toLowerCase() ?? "rect";
  if (shape === "default") return image;
  let numbers = coordinatesOf(area);
  if (shape.startsWith("circ")) {
    const [x = 0, y = 0, radius = 0] = numbers;
    numbers = [x - radius, y - radius, x + radius, y + radius];
  }
  const xs = numbers.filter((_, index) => index % 2 === 0);
  const ys = numbers.filter((_, index) => index % 2 === 1);
  return intersection(image, {
    left: image.left + Math.min(...xs),
    top: image.top + Math.min(...ys),
    right: image.left + Math.max(...xs),
    bottom: image.top + Math.max(...ys),
  });
}

export function imageOf(area: Element): Element | undefined {
  const map = closest(area, "map");
  const names = map ? [attribute(map, "name"), attribute(map, "id")] : [];
  const uses = (image: Element) => names.includes(attribute(image, "usemap")?.replace(/^#/, "") ?? "");
  return [...findAll(rootOf(area), "img[usemap]")].find((image) => uses(image) && isRendered(image));
}

export function areaAt(image: Element, point: Point): Element | undefined {
  const imageRect = boundingRect(image);
  const local: Point = [point[0] - imageRect.left, point[1] - imageRect.top];
  return areasOf(image, imageRect).find(([area, rect]) => holds(rect, point) && isInShape(area, local))?.[0];
}

function isInShape(area: Element, [x, y]: Point): boolean {
  const shape = attribute(area, "shape")?.toLowerCase() ?? "";
  const numbers = coordinatesOf(area);
  const at = (index: number) => numbers[index % numbers.length] as number;
  if (shape.startsWith("circ")) return Math.hypot(x - at(0), y - at(1)) <= at(2);
  if (!shape.startsWith("poly")) return true;
  // A ray from a point inside crosses the outline an odd number of times.
  let inside = false;
  for (let i = 0; i + 1 < numbers.length; i += 2) {
    const [x1, y1, x2, y2] = [at(i), at(i + 1), at(i + 2), at(i + 3)];
    if (y1 > y !== y2 > y && x < x1 + ((y - y1) * (x2 - x1)) / (y2 - y1)) inside = !inside;
  }
  return inside;
}

const coordinatesOf = (area: Element) => (attribute(area, "coords")?.match(/-?[\d.]+/g) ?? []).map(Number);
