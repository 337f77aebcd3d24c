// Small wordless things that are not controls and may still say something: ticks, dots and ratings.
// The walk keeps a place for each, and Python decides which of them speak.
import { iconHint } from "../aria/hints";
import { clean } from "../dom/characters";
import type { Rect } from "../dom/geometry";
import { height, intersection, isEmpty, onOneLine, union, width } from "../dom/geometry";
import { groupBy, memo } from "../dom/memo";
import * as dom from "../dom/nodes";
import { px } from "../dom/styles";
import type { Drawings } from "../looks/icon-drawings";
import { clipped, GLYPHS, generatedShapes, shapesIn } from "../looks/icon-parts";
import type { Look } from "../looks/icons";
import { arePlain, colourOf, fifthsOf, filesOf, lookOf, STARS } from "../looks/icons";
import { generatedText } from "../text/generated";
import { isLigatureIcon } from "../text/measure";
import type { Clipping } from "../visibility/clipping";
import type { WireSign } from "../wire";
import type { Marker } from "./flow";
import { holderOf, SignPlaces } from "./sign-places";
import type { Walked } from "./walked";

const SIGN_PX = { least: 6, most: 40 };
const LARGEST_DOT_PX = 20;
/** The width of five stars, in heights. A line of text is taller than its stars. */
const ROW_OF_STARS = { least: 2.8, most: 9 };
const MOST_KINDS_IN_A_LIST = 4;
const LONGEST_NAME = 40;
const MAY_BE_A_SIGN = /^(svg|img|i|span|div|b|em|li|.*-.*)$/;

/** Signs side by side, or laid over one another. */
interface Run {
  members: Walked[];
  box: Rect;
  hasRating: boolean;
}

interface Sign {
  rendered: Walked;
  run: Run;
  /** A "generated" one is the ::before or ::after of a list item or a cell. */
  kind: "icon" | "dot" | "rating" | "generated";
}

export class Signs {
  readonly places = new SignPlaces();
  readonly all: Sign[] = [];
  private readonly mixedLists = new Map<Element, boolean>();
  private run: Run | null = null;

  constructor(private readonly clipping: Clipping) {}

  /** For an element that the walk leaves. */
  leave(rendered: Walked): void {
    if (rendered.name === "td") this.considerEmptyCell(rendered);
    else if (drawsOnlyAShape(rendered)) this.consider(rendered);
    this.places.leave(rendered);
  }

  private consider(rendered: Walked): void {
    const { rect, control } = rendered;
    const [wide, high] = [width(rect), height(rect)];
    if (Math.min(wide, high) < SIGN_PX.least || high > SIGN_PX.most || wide > ROW_OF_STARS.most * high) return;
    if (control?.rendered === rendered || rendered.style.visibility !== "visible" || isNamedPicture(rendered)) return;
    const line = intersection(rect, this.clipping.windowOf(rendered));
    if (isEmpty(line) || (control && !/[\p{L}\p{N}]/u.test(dom.textContent(control.element) ?? ""))) return;
    const run = this.joinRun(rendered);
    const kind = kindOf(rendered, run);
    if (!kind) return;
    run.hasRating ||= kind === "rating";
    this.places.add({ control: null, sign: this.all.push({ rendered, run, kind }) - 1 }, rendered, line);
  }

  /** A list that mixes ticks and crosses tells its items apart by their classes. */
  bulletOf(item: Walked): Marker[] {
    const own = dom.attribute(item.element, "class");
    const differs = (other: Element) => dom.attribute(other, "class") !== own;
    const list = item.parent?.element;
    const isMixed = !!list && memo(this.mixedLists, list, () => [...list.children].some(differs));
    return isMixed && generatesAShape(item, "::before") ? [this.generated(item)] : [];
  }

  private considerEmptyCell(cell: Walked): void {
    if (cell.children.length || cell.hasWords || !cell.inScope || !dom.attribute(cell.element, "class")) return;
    const line = intersection(cell.rect, this.clipping.windowOf(cell));
    if (isEmpty(line) || !(generatesAShape(cell, "::before") || generatesAShape(cell, "::after"))) return;
    this.places.add(this.generated(cell), cell, line);
  }

  private generated(rendered: Walked): Marker {
    const run = { members: [rendered], box: rendered.rect, hasRating: false };
    return { control: null, sign: this.all.push({ rendered, run, kind: "generated" }) - 1 };
  }

  private joinRun(rendered: Walked): Run {
    const { rect, cell } = rendered;
    const { run } = this;
    const gap = run ? Math.max(rect.left - run.box.right, run.box.left - rect.right) : 0;
    if (run && run.members[0]?.cell === cell && onOneLine(run.box, rect) && gap <= height(rect)) {
      run.members.push(rendered);
      run.box = union(run.box, rect);
      return run;
    }
    this.run = { members: [rendered], box: rect, hasRating: false };
    return this.run;
  }

  /** Null for a sign that has nothing to say. Nothing is drawn before this. */
  wire(drawings: Drawings): (WireSign | null)[] {
    const worthDrawing = iconsWorthDrawing(this.all.flatMap(({ kind, rendered }) => (kind === "icon" ? rendered : [])));
    const looks = new Map<string, Look>();
    return this.all.map(({ rendered, run, kind }) => {
      if (kind === "rating") return this.rating(run, drawings);
      if (kind === "generated") return generatedSign(rendered, drawings);
      const look = worthDrawing.has(rendered) ? iconLook(rendered, drawings, looks) : dotLook(rendered);
      const place = { size: Math.round(height(rendered.rect)), inCell: !!rendered.cell, alone: isAlone(rendered) };
      return look && { ...look, ...place, name: nameOf(rendered), run: run.members[0]?.order ?? 0 };
    });
  }

  private rating({ members, box }: Run, drawings: Drawings): WireSign | null {
    // Stars that are written as text already say how many are filled, unless their colours do.
    const isText = members.length === 1 && members[0]?.textCount;
    const places = new Set(members.map(({ rect }) => Math.round(rect.left / 4))).size;
    if (isText || places > STARS || width(box) > ROW_OF_STARS.most * height(box)) return null;
    const shapes = members.flatMap((each) =>
      clipped(shapesIn(each.element, each.parent?.opacity), this.clipping.ofContent(each).reach),
    );
    const fifths = fifthsOf(shapes, drawings);
    return fifths ? { fifths, plain: arePlain(shapes), run: members[0]?.order ?? 0 } : null;
  }
}

function drawsOnlyAShape({ name, children, element, style, inScope, hasWords }: Walked): boolean {
  if (!inScope || (name !== "svg" && children.length > 1) || !MAY_BE_A_SIGN.test(name)) return false;
  const [only] = children;
  if (name === "svg" || !only)
    return !hasWords || (name !== "img" && name !== "svg" && !dom.attribute(element, "role"));
  if (dom.nodeType(only) !== dom.TEXT_NODE) return false;
  const { data } = only as Text;
  return hasWords
    ? GLYPHS.test(data)
    : (!data.trim() && (data === " " || style.display !== "inline")) ||
        GLYPHS.test(data) ||
        isLigatureIcon(data, style);
}

/** The author's name for it has been written. Test: test_rule[isNamedPicture]. */
function isNamedPicture(rendered: Walked): boolean {
  let at = rendered.parent;
  for (let depth = 0; at && depth < 3; depth++, at = at.parent) if (at.role === "img" && at.hasWords) return true;
  return false;
}

function kindOf(rendered: Walked, run: Run): Sign["kind"] | null {
  const { rect, control, cell, name } = rendered;
  if (run.hasRating) return null;
  if (width(rect) > ROW_OF_STARS.least * height(rect) || run.members.length === STARS) {
    const isWide = width(run.box) > ROW_OF_STARS.least * height(run.box);
    return isWide && (run.members.length > 1 || name !== "div") ? "rating" : null;
  }
  if (rendered.hasWords || width(rect) > SIGN_PX.most) return null;
  const isFree = !control || (!!cell && cell.element !== control.element && control.element.contains(cell.element));
  if (isFree && (cell || !holderOf(rendered).hasWords)) return "icon";
  return mayBeADot(rendered) ? "dot" : null;
}

/** Test: test_a_dot_gets_a_colour_word_if_its_colour_means_something. */
function mayBeADot(rendered: Walked): boolean {
  const { rect, name, style } = rendered;
  const isSmall = Math.abs(width(rect) - height(rect)) < 1 && width(rect) <= LARGEST_DOT_PX;
  if (!isSmall) return false;
  const isRound =
    name === "svg" ? !!dom.find(rendered.element, ":scope > circle:only-child") : px(style.borderRadius) >= 2;
  return isRound && !liesOnAPlate(rendered);
}

/** As the knob of a switch does, and the centre of a radio button. Page: cases/drawn-switches.html. */
function liesOnAPlate({ parent, rect }: Walked): boolean {
  return !!parent && width(parent.rect) < 3 * width(rect) && px(parent.style.borderRadius) > 0;
}

const isAlone = (rendered: Walked) => !holderOf(rendered).hasWords;

/** Outside a table, ticks and crosses stand in a column. Before words, one icon is a bullet and many are ornaments. */
function iconsWorthDrawing(icons: Walked[]): Set<Walked> {
  const columnOf = ({ rect }: Walked) => `${Math.round((rect.left + rect.right) / 8)} ${Math.round(height(rect) / 8)}`;
  const free = icons.filter((icon) => !icon.cell);
  const markupOf = ({ element, parent }: Walked) => element.outerHTML + parent?.element.className;
  const lists = groupBy(free, columnOf).filter((column) => column.length > 1);
  const mixed = lists
    .map((column) => new Set(column.map(markupOf)))
    .filter(({ size }) => size > 1 && size <= MOST_KINDS_IN_A_LIST);
  const speaks = (icon: Walked) => isAlone(icon) || mixed.some((markups) => markups.has(markupOf(icon)));
  return new Set([...icons.filter((icon) => icon.cell), ...lists.flat().filter(speaks)]);
}

function iconLook(rendered: Walked, drawings: Drawings, known: Map<string, Look>): Look {
  const find = () => {
    const shapes = shapesIn(rendered.element);
    return { ...lookOf(shapes, drawings), hint: shapes.length ? iconHint(rendered.element) || filesOf(shapes) : "" };
  };
  return rendered.name === "svg" ? memo(known, keyOfSvg(rendered), find) : find();
}

function generatedSign(rendered: Walked, drawings: Drawings): WireSign {
  const { element, name, cell, order } = rendered;
  const alone = name === "td";
  const shapes = generatedShapes(element, alone ? ["::before", "::after"] : ["::before"]);
  // The bullet of the current item often has a colour of its own.
  const look = alone || !colourOf(shapes) ? lookOf(shapes, drawings) : {};
  return { ...look, hint: filesOf(shapes), size: 0, inCell: !!cell, alone, run: order };
}

/** Test: test_generated_ticks_and_crosses_speak_in_lists_and_cells. */
function generatesAShape(rendered: Walked, which: "::before" | "::after"): boolean {
  return !getComputedStyle(rendered.element, which).content.startsWith("no") && !generatedText(rendered, which);
}

function dotLook(rendered: Walked): Look | null {
  const colour = mayBeADot(rendered) ? colourOf(shapesIn(rendered.element)) : undefined;
  return colour ? { colour } : null;
}

/** A table repeats a few icons many times, and asking each of their shapes for its style is slow. */
function keyOfSvg({ element, style, parent }: Walked): string {
  return [element.outerHTML, style.color, style.fill, style.stroke, style.transform, parent?.style.transform].join();
}

function nameOf({ element, name }: Walked): string | undefined {
  const title = name === "svg" ? dom.find(element, "title") : null;
  const given = clean(dom.attribute(element, "aria-label") ?? dom.attribute(element, "title") ?? title?.textContent);
  return given && given.length <= LONGEST_NAME ? given : undefined;
}
