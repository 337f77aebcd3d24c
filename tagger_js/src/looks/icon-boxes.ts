// The shapes that CSS gives a box: its fill and its borders, or the picture in its background or its mask.

import { ownerDocument, windowOf } from "../dom/nodes";
import { bordersOf, px, SIDES, shows } from "../dom/styles";
import type { Figure } from "./icon-shape";
import { roundedPath } from "./icon-shape";

/** The border box of a generated box, which no rectangle tells. */
export function sizeOf(style: CSSStyleDeclaration): [width: number, height: number] {
  const [top = 0, right = 0, bottom = 0, left = 0] = SIDES.map(
    (side) => px(style.getPropertyValue(`border-${side}-width`)) + px(style.getPropertyValue(`padding-${side}`)),
  );
  return style.boxSizing === "border-box"
    ? [Math.max(px(style.width), left + right), Math.max(px(style.height), top + bottom)]
    : [px(style.width) + left + right, px(style.height) + top + bottom];
}

export function boxFigures(owner: Element, style: CSSStyleDeclaration, size: number[], opacity: number): Figure[] {
  const [width = 0, height = 0] = size;
  const mask = style.maskImage || "none";
  const picture = [mask, style.content, style.backgroundImage].find((each) => each.includes("url("));
  if (picture) {
    const image = loadedImage(owner, picture, picture === mask);
    const fill = picture === mask ? style.backgroundColor : undefined;
    const place = image ? placeOf(image, picture === style.backgroundImage ? style : null, width, height) : undefined;
    const under = picture === style.backgroundImage ? plainFigures(style, width, height, opacity) : [];
    return [...under, { kind: "image", data: picture, opacity, fill, image, place }];
  }
  return plainFigures(style, width, height, opacity);
}

/** A gradient that fills a box counts as its first colour. */
function fillOf({ backgroundColor, backgroundImage, backgroundSize }: CSSStyleDeclaration): string {
  const stops = backgroundImage !== "none" && backgroundSize === "auto" && backgroundImage.match(/rgba?\([^)]*\)/g);
  return stops && !backgroundImage.includes("url(") && stops.every(shows) ? stops[0] : backgroundColor;
}

function plainFigures(style: CSSStyleDeclaration, width: number, height: number, opacity: number): Figure[] {
  const fill = fillOf(style);
  const [, ring, spread] = /(rgba?\([^)]*\)) 0px 0px 0px ([1-3][\d.]*)px/.exec(style.boxShadow) ?? [];
  if (!shows(fill) && style.borderWidth === "0px" && !ring) return [];
  const radius = px(style.borderRadius) * (style.borderRadius.endsWith("%") ? width / 100 : 1);
  const outline = clipPathOf(style, width, height) ?? roundedPath(0, 0, width, height, radius);
  const figures: Figure[] = shows(fill) ? [{ kind: "box", data: outline, opacity, fill }] : [];
  const borders = bordersOf(style);
  const [top = 0, right = 0, bottom = 0, left = 0] = borders.map((border) => border.width);
  if (borders.every((border) => border.width && shows(border.colour))) {
    const data = roundedPath(top / 2, top / 2, width - top, height - top, radius);
    const stroke = borders[0]?.colour;
    if (2 * top >= width && borders.every(({ colour }) => colour === stroke))
      return [{ kind: "box", data: outline, opacity, fill: stroke }];
    return [...figures, { kind: "box", data, opacity, stroke, lineWidth: top }];
  }
  if (ring && shows(ring) && style.borderWidth === "0px")
    return [...figures, { kind: "box", data: outline, opacity, stroke: ring, lineWidth: px(spread) }];
  const outer = ["0 0", `${width} 0`, `${width} ${height}`, `0 ${height}`];
  const [x, y] = [width - right, height - bottom];
  const inner = [`${left} ${top}`, `${x} ${top}`, `${x} ${y}`, `${left} ${y}`];
  borders.forEach(({ width: thickness, colour }, side) => {
    const data = `M${outer[side]} ${outer[(side + 1) % 4]} ${inner[(side + 1) % 4]} ${inner[side]}z`;
    if (thickness && shows(colour)) figures.push({ kind: "box", data, opacity, fill: colour });
  });
  return figures;
}

/** Test: test_rule[clipPathOf]. */
function clipPathOf({ clipPath }: CSSStyleDeclaration, width: number, height: number): string | null {
  const lengths = /^polygon\(([^a-z(]|px)*\)$/.test(clipPath) ? clipPath.match(/-?[\d.]+%?/g) : null;
  const inPixels = (length: string, at: number) =>
    px(length) * (length.endsWith("%") ? (at % 2 ? height : width) / 100 : 1);
  return lengths && `M${lengths.map(inPixels).join(" ")}z`;
}

/**
 * Only a data: address is sure to need no request. The browser has it ready if it is asked for as the sheet did.
 * Test: test_an_unnamed_button_is_named_by_its_drawing.
 */
function loadedImage(owner: Element, value: string, isMask: boolean): HTMLImageElement | undefined {
  const address = /^url\("(data:(?:[^"\\]|\\.)*)"\)/.exec(value)?.[1];
  if (!address) return undefined;
  const image = new (windowOf(ownerDocument(owner)) as typeof window).Image();
  if (isMask) image.crossOrigin = "anonymous";
  image.src = address.replace(/\\(?:[\da-f]{1,6} |(.))/g, (_, escaped) => escaped ?? " ");
  return image.complete && image.naturalWidth ? image : undefined;
}

/** Fitted into the box, unless it is a sheet of sprites that is moved behind it. */
function placeOf(image: HTMLImageElement, style: CSSStyleDeclaration | null, width: number, height: number) {
  const { naturalWidth, naturalHeight } = image;
  const isSheet = style && /^(auto|.*px)/.test(style.backgroundSize) && /-\d/.test(style.backgroundPosition);
  const scale = isSheet
    ? px(style.backgroundSize) / naturalWidth || 1
    : Math.min(width / naturalWidth, height / naturalHeight);
  const [wide, high] = [naturalWidth * scale, naturalHeight * scale];
  if (isSheet) return [px(style.backgroundPositionX), px(style.backgroundPositionY), wide, high] as const;
  return [(width - wide) / 2, (height - high) / 2, wide, high] as const;
}
