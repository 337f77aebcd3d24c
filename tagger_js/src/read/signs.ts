// Small wordless things that are not controls and may still say something: ticks, dots and ratings.
// The walk keeps a place for each, and Python decides which of them speak.
import { iconHint } from "../aria/hints";
import { clean } from "../dom/characters";
import { rgba } from "../dom/colours";
import type { Rect } from "../dom/geometry";
import { centre, height, intersection, isEmpty, onOneLine, union, width } from "../dom/geometry";
import { groupBy, memo } from "../dom/memo";
import * as dom from "../dom/nodes";
import { px, shows } from "../dom/styles";
import type { Drawings } from "../looks/icon-drawings";
import { clipped, GLYPHS, generatedShapes, shapesIn } from "../looks/icon-parts";
import type { Look } from "../looks/icons";
import { arePlain, colourOf, fifthsOf, filesOf, lookOf, STARS } from "../looks/icons";
import { isSwitchSized, switchIn } from "../looks/switches";
import { generatedText } from "../text/generated";
import { isLigatureIcon } from "../text/measure";
import type { Clipping } from "../visibility/clipping";
import type { WireSign } from "../wire";
import type { Marker } from "./flow";
import type { Listed } from "./sign-lists";
import { listed, tellingIcons } from "./sign-lists";
import { holderOf, SignPlaces } from "./sign-places";
import type { Walked } from "./walked";

const SIGN_PX = { least: 6, most: 40 };
const LARGEST_DOT_PX = 24;
const WIDEST_CHIP_PX = 48;
const WRITTEN_DOT = /^\s*[●⬤■◼▪]\s*$/;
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
  kind: "icon" | "dot" | "rating" | "generated" | "written dot" | "generated dot" | "listed" | "knob";
  listed?: Listed | null;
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
    if (rendered.blankPseudo && rendered.hasWords) this.considerGeneratedDot(rendered);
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
    const isBeside = kind === "listed" || kind === "icon";
    const sign: Sign = { rendered, run, kind, listed: isBeside ? listed(rendered) : null };
    if (kind !== "listed" || sign.listed)
      this.places.add({ control: null, sign: this.all.push(sign) - 1 }, rendered, line);
  }

  private considerGeneratedDot(rendered: Walked): void {
    const style = getComputedStyle(rendered.element, rendered.blankPseudo);
    const size = px(style.width);
    if (size < SIGN_PX.least || size > LARGEST_DOT_PX || px(style.height) !== size || !px(style.borderRadius)) return;
    const line = rendered.flow.lastLine;
    if (line && rendered.inScope) this.places.add(this.generated(rendered, "generated dot"), rendered, line);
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

  private generated(rendered: Walked, kind: Sign["kind"] = "generated"): Marker {
    const run = { members: [rendered], box: rendered.rect, hasRating: false };
    return { control: null, sign: this.all.push({ rendered, run, kind }) - 1 };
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
  wire(drawings: Drawings, toggles: Set<Element>): (WireSign | null)[] {
    const worthDrawing = iconsWorthDrawing(this.all.flatMap(({ kind, rendered }) => (kind === "icon" ? rendered : [])));
    const looks = new Map<string, Look>();
    const inLists = tellingIcons(this.all.flatMap((sign) => (sign.run.members.length < 3 && sign.listed) || []));
    return this.all.map(({ rendered, run, kind }) => {
      if (rendered.control && toggles.has(rendered.control.element)) return null;
      const rating = kind === "rating" ? this.rating(run, drawings) : null;
      if (rating || (kind === "rating" && run.members.length > 1)) return rating;
      if (kind === "generated") return generatedSign(rendered, drawings);
      if (kind === "knob") return inertSwitch(rendered, drawings);
      const inList = inLists.get(rendered);
      const isDrawn = worthDrawing.has(rendered) || inList;
      const look = isDrawn ? iconLook(rendered, drawings, looks) : dotLook(rendered, kind);
      if (!look) return null;
      const size = Math.round(kind === "generated dot" ? 0 : height(rendered.rect));
      const place = { size, inCell: !!rendered.cell, alone: isAlone(rendered), run: run.members[0]?.order ?? 0 };
      const shape =
        look.colour && !isRoundDot(rendered)
          ? `${kind} ${kind.endsWith(" dot") || Math.round(width(rendered.rect))}`
          : undefined;
      return {
        ...look,
        ...place,
        ...inList,
        name: nameOf(rendered),
        shape,
        header: headerRowOf(rendered),
        onlyListed: !worthDrawing.has(rendered) || undefined,
      };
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
    ? GLYPHS.test(data) || WRITTEN_DOT.test(data)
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
  if (rendered.hasWords && WRITTEN_DOT.test(dom.textContent(rendered.element) ?? "")) return "written dot";
  if (mayBeKnob(rendered)) return control ? null : "knob";
  if (width(rect) > ROW_OF_STARS.least * height(rect) || run.members.length === STARS) {
    const isWide = width(run.box) > ROW_OF_STARS.least * height(run.box);
    return isWide && (run.members.length > 1 || name !== "div") ? "rating" : mayBeADot(rendered) ? "dot" : null;
  }
  if (rendered.hasWords || width(rect) > WIDEST_CHIP_PX) return null;
  const isFree = !control || (!!cell && cell.element !== control.element && control.element.contains(cell.element));
  if (isFree && width(rect) <= SIGN_PX.most && (cell || !holderOf(rendered).hasWords)) return "icon";
  return mayBeADot(rendered) ? "dot" : name === "img" || height(rect) > LARGEST_DOT_PX ? null : "listed";
}

/** Or a chip of colour. Test: test_a_dot_gets_a_colour_word_if_its_colour_means_something. */
function mayBeADot(rendered: Walked): boolean {
  const { rect, name, style, element } = rendered;
  if (height(rect) > LARGEST_DOT_PX || width(rect) > WIDEST_CHIP_PX || width(rect) < height(rect) - 1) return false;
  const isPainted =
    name === "svg"
      ? !!dom.find(element, ":scope > :is(circle,rect):only-child")
      : shows(style.backgroundColor) || px(style.borderRadius) >= 2;
  return isPainted && !liesInARing(rendered);
}

/** Anything else must differ from its like to say something. */
function isRoundDot({ rect, name, style, element, hasWords }: Walked): boolean {
  const isRound = name === "svg" ? !!dom.find(element, "circle") : px(style.borderRadius) >= 2;
  return isRound && !hasWords && Math.abs(width(rect) - height(rect)) < 1;
}

/** As the centre of a radio button does. */
function liesInARing({ parent, rect }: Walked): boolean {
  if (!parent || width(parent.rect) >= 3 * width(rect) || !px(parent.style.borderRadius)) return false;
  const isCentred = Math.abs(centre(parent.rect)[1] - centre(rect)[1]) < 2;
  return isCentred && (px(parent.style.borderWidth) > 0 || rgba(parent.style.backgroundColor)[3] > 0.5);
}

/** Page: cases/drawn-switches.html. */
function mayBeKnob({ parent, rect, style, name }: Walked): boolean {
  if (!parent || name === "svg" || !isSwitchSized(parent.rect) || height(rect) < 0.45 * height(parent.rect))
    return false;
  return shows(style.backgroundColor) && !dom.textContent(parent.element)?.trim() && px(parent.style.borderRadius) > 0;
}

/** One that no click is known to work, as where the page listens further up. */
function inertSwitch({ parent, order }: Walked, drawings: Drawings): WireSign | null {
  const isOn = parent && switchIn(shapesIn(parent.element), parent.element, false, drawings);
  return isOn === null ? null : { state: isOn ? "checked" : "unchecked", run: order };
}

/** For what lies in the header of a column that has no control. */
function headerRowOf({ cell, control }: Walked): number | undefined {
  const row = cell && !control && dom.localName(cell.element) === "th" ? cell.element.parentElement : null;
  const isPlain = row && dom.textContent(cell?.element ?? row)?.trim() && !dom.find(row, "td,a,button,[aria-sort]");
  return isPlain ? Math.round(dom.boundingRect(row).top) : undefined;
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

function dotLook(rendered: Walked, kind: Sign["kind"]): Look | null {
  const { element, blankPseudo, style } = rendered;
  if (kind === "written dot") return { colour: rgba(style.color).slice(0, 3) };
  const shapes =
    kind === "generated dot" ? generatedShapes(element, [blankPseudo]) : mayBeADot(rendered) ? shapesIn(element) : [];
  const colour = colourOf(shapes);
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
