// Gathers the shapes that a small element and its content draw, other than words.

import type { Rect } from "../dom/geometry";
import { height, intersection, plain, transformed, width } from "../dom/geometry";
import * as dom from "../dom/nodes";
import { px } from "../dom/styles";
import { literalText } from "../text/generated";
import { isLigatureIcon } from "../text/measure";
import { boxFigures, sizeOf } from "./icon-boxes";
import type { Figure, Shape } from "./icon-shape";
import { matrixOf, transformOf } from "./icon-shape";
import { svgShapes } from "./icon-svg";

const MOST_ELEMENTS = 24;
const LARGEST_FILE_PX = 512;
export const LARGEST_ICON_PX = 96;
/** Text that is a picture: the private glyphs of an icon font, and stars. */
export const GLYPHS = /^\s*[\p{Co}★☆][\p{Co}★☆\s]*$/u;

export function shapesIn(root: Element, rootOpacity = 1): Shape[] {
  const shapes: Shape[] = [];
  let elementsLeft = MOST_ELEMENTS;

  const visit = (element: Element, outerOpacity: number): void => {
    const [name, style] = [dom.localName(element), getComputedStyle(element)];
    const opacity = outerOpacity * Number(style.opacity);
    if (--elementsLeft < 0 || style.display === "none" || !(opacity > 0.05)) return;
    if (name === "svg") return void shapes.push(...svgShapes(element as SVGSVGElement, opacity));
    if (dom.namespace(element) !== dom.HTML_NAMESPACE) return;
    const box = new StyledBox(element as HTMLElement, style, opacity);
    shapes.push(...box.own(), ...box.generated("::before"), ...box.generated("::after"));
    for (const child of dom.drawnChildren(element, name, dom.shadowRootOf(element))) {
      if (dom.nodeType(child) === dom.ELEMENT_NODE) visit(child as Element, opacity);
      else if (dom.nodeType(child) === dom.TEXT_NODE) shapes.push(...box.text(child as Text));
    }
  };

  visit(root, rootOpacity);
  return shapes.filter(({ box }) => Math.min(width(box), height(box)) <= LARGEST_ICON_PX);
}

export function generatedShapes(element: Element, pseudos: string[]): Shape[] {
  const box = new StyledBox(element as HTMLElement, getComputedStyle(element), 1);
  return pseudos.flatMap((pseudo) => box.generated(pseudo));
}

class StyledBox {
  private knownMatrix: DOMMatrix | undefined;
  /** How far down the generated boxes in its flow reach. */
  private flowBottom = 0;

  constructor(
    private readonly element: HTMLElement,
    private readonly style: CSSStyleDeclaration,
    private readonly opacity: number,
  ) {}

  private get matrix(): DOMMatrix {
    this.knownMatrix ??= matrixOf(this.element, this.element.offsetWidth, this.element.offsetHeight);
    return this.knownMatrix;
  }

  own(): Shape[] {
    const { element, style, opacity } = this;
    if (style.visibility !== "visible") return [];
    const size = [element.offsetWidth, element.offsetHeight] as const;
    const image = element as HTMLImageElement;
    const figures: Figure[] =
      dom.localName(element) === "img"
        ? [
            {
              kind: "image",
              data: image.currentSrc,
              opacity,
              image: isReadable(image) ? image : undefined,
              place: [0, 0, ...size],
            },
          ]
        : boxFigures(element, style, [...size], opacity);
    return figures.map((figure) => {
      const box = transformed(this.matrix, 0, 0, ...size);
      return { source: element, matrix: this.matrix, box, clip: figure.image && box, figure };
    });
  }

  text(node: Text): Shape[] {
    if (!GLYPHS.test(node.data) && !isLigatureIcon(node.data, this.style)) return [];
    const range = new Range();
    range.selectNode(node);
    return this.glyph(dom.squeeze(node.data), this.style, this.opacity, this.matrix, range.getBoundingClientRect());
  }

  generated(pseudo: string): Shape[] {
    const { element } = this;
    const style = getComputedStyle(element, pseudo);
    if (style.content.startsWith("no")) return [];
    const opacity = this.opacity * Number(style.opacity);
    if (style.display === "none" || style.visibility !== "visible" || opacity <= 0.05) return [];
    const size = sizeOf(style);
    const text = literalText(style.content, element).trim();
    const figures = text ? [] : boxFigures(element, style, size, opacity);
    const top = this.flowBottom;
    if (style.position !== "absolute" && pseudo === "::before") {
      this.flowBottom += px(style.marginTop) + size[1] + px(style.marginBottom);
      for (const child of element.children) this.flowBottom += dom.boundingRect(child).height;
    }
    // Placing it is the slow part, and most generated boxes draw nothing.
    if (text ? /[\p{L}\p{N}]{2}/u.test(text) && !isLigatureIcon(text, style) : !figures.length) return [];
    const [originX = 0, originY = 0] = style.transformOrigin.split(" ").map(px);
    const matrix = this.cornerOf(style, size[0], top)
      .translate(originX, originY)
      .multiply(transformOf(style) ?? undefined)
      .translate(-originX, -originY);
    const box = transformed(matrix, 0, 0, ...size);
    if (!text) return figures.map((figure) => ({ source: element, pseudo, matrix, box, figure }));
    const line = size[0] && size[1] ? box : dom.boundingRect(element);
    const clip = style.overflowX === "visible" || style.display === "inline" ? undefined : box;
    return this.glyph(text, style, opacity, matrix, line).map((shape) => ({ ...shape, pseudo, clip }));
  }

  /** Exact for a box that is placed absolutely, and near enough for the bars of an icon that follow one another. */
  private cornerOf(style: CSSStyleDeclaration, wide: number, top: number): DOMMatrix {
    const { element } = this;
    const [x, y] = [px(style.left) + px(style.marginLeft), px(style.top) + px(style.marginTop)];
    if (style.position !== "absolute") {
      return this.matrix.translate(
        element.clientLeft + px(this.style.paddingLeft) + x + this.indentOf(style, wide),
        px(this.style.paddingTop) + top + y,
      );
    }
    const holds = this.style.position !== "static" || this.style.transform !== "none";
    const holder = holds ? element : ((element.offsetParent as HTMLElement | null) ?? element);
    return matrixOf(holder, holder.offsetWidth, holder.offsetHeight).translate(
      holder.clientLeft + x,
      holder.clientTop + y,
    );
  }

  /** How far to the right a generated box is pushed, if its line holds nothing else. */
  private indentOf(own: CSSStyleDeclaration, wide: number): number {
    const { element, style } = this;
    if (element.firstChild) return 0;
    const margins = px(own.marginLeft) + px(own.marginRight);
    const room = element.clientWidth - px(style.paddingLeft) - px(style.paddingRight) - wide - margins;
    const byText = own.float !== "none" ? own.float : own.display === "block" ? "start" : style.textAlign;
    const side = /flex|grid/.test(style.display) ? style.justifyContent : byText;
    const isAtEnd = side.endsWith("end") !== (style.flexDirection === "row-reverse");
    const isRight = side === "right" || (side !== "left" && isAtEnd !== (style.direction === "rtl"));
    return Math.max(room, 0) * (side === "center" ? 0.5 : Number(isRight));
  }

  /** Its own coordinates start at the middle of its left edge. */
  private glyph(data: string, style: CSSStyleDeclaration, opacity: number, turn: DOMMatrix, line: Rect): Shape[] {
    const isPrivate = /[\p{Co}\p{L}]/u.test(data);
    if (style.visibility !== "visible") return [];
    const size = px(style.fontSize);
    const count = /\p{L}/u.test(data) ? 1 : [...data].length;
    const matrix = new DOMMatrix([turn.a, turn.b, turn.c, turn.d, line.left + size / 2, (line.top + line.bottom) / 2]);
    const box = transformed(matrix, -0.7 * size, -0.7 * size, (1.25 * count + 0.35) * size, 1.4 * size);
    const figure: Figure = {
      kind: "glyph",
      // Without its font it is an empty box.
      data: isPrivate && !hasLoadedFont(this.element, style) ? "" : data,
      opacity,
      fill: style.webkitTextFillColor,
      font: `${style.fontStyle} ${style.fontWeight} ${size}px ${style.fontFamily}`,
      spacing: `${px(style.letterSpacing)}px`,
    };
    return [{ source: this.element, matrix: matrix.translate(-size / 2, 0), box, figure }];
  }
}

/** Another origin's pixels are barred, and a photograph would take long to decode. */
function isReadable({ complete, currentSrc, crossOrigin, naturalWidth, naturalHeight }: HTMLImageElement): boolean {
  const isOwn = crossOrigin !== null || !/^http/.test(currentSrc) || currentSrc.startsWith(`${origin}/`);
  return complete && isOwn && (Math.max(naturalWidth, naturalHeight) <= LARGEST_FILE_PX || currentSrc.includes("svg"));
}

function hasLoadedFont(element: Element, { fontFamily }: CSSStyleDeclaration): boolean {
  const families = fontFamily.toLowerCase();
  const isNamed = (face: FontFace) => families.includes(face.family.replaceAll('"', "").toLowerCase());
  return [...dom.ownerDocument(element).fonts].some((face) => face.status === "loaded" && isNamed(face));
}

export function clipped(shapes: Shape[], clip: Rect): Shape[] {
  return shapes.map((shape) => ({ ...shape, clip: shape.clip ? intersection(shape.clip, clip) : plain(clip) }));
}
