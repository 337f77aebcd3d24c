// The links of an image map, which have no boxes of their own.
import { attribute, findAll, rootOf } from "./dom";
import { intersection, isEmpty, type Rect } from "./geometry";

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
  let numbers = (attribute(area, "coords")?.match(/-?[\d.]+/g) ?? []).map(Number);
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
