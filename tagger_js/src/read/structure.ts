// The elements that hold what shows, with their words in order. Records, fields and references come from it.
import type { Control } from "../controls/control";
import { linkTarget } from "../controls/describe";
import { clean } from "../dom/characters";
import { placed } from "../dom/frames";
import { height, overlaps, width } from "../dom/geometry";
import { attribute, findAll, firstElement, textContent } from "../dom/nodes";
import type { Placement, WireElement, WireMarkup, WireWords } from "../wire";
import { SIGN_END, SIGN_START } from "../wire";
import type { Words } from "./flow";
import { HAS_A_BACKGROUND, LONGEST_ADDRESS, pictureOf } from "./pictures";
import type { Walk } from "./walk";
import type { Walked } from "./walked";

/** Anything smaller is an icon. */
const SMALLEST_PICTURE_PX = 28;
const LONGEST_CLASSES = 160;
const LONGEST_TITLE = 300;
const HAS_MORE_MARKUP = `[itemprop],[typeof] [property],[data-label],[data-title],[data-th],${HAS_A_BACKGROUND}`;
/** The attribute that gives an element's value, or for a list its first number. */
const VALUE_ATTRIBUTES: Record<string, string> = { time: "datetime", data: "value", ol: "start" };

/** `controls` are those of the capture, in the order of their indexes. */
export function structureOf(walk: Walk, document: Document, controls: Control[], placement: Placement): string {
  const indexes = new Map(controls.map((control, index) => [control, index]));
  const markups = markupsOf(walk, document, controls);
  const allWords = walk.writer.written.filter(({ phrase }) => !phrase?.hidden);
  const holdsContent = new Uint8Array(walk.allRendered.length);
  const keep = (from: Walked | null) => {
    for (let at = from; at && !holdsContent[at.order]; at = at.parent) holdsContent[at.order] = 1;
  };
  for (const { rendered, text } of allWords) {
    keep(rendered as Walked);
    const title = /(…|\.\.\.)$/.test(text) && wholeTitleOf(rendered as Walked, text);
    if (title) markups.set(rendered as Walked, { ...markups.get(rendered as Walked), title });
  }
  for (const [rendered, { itemprop, label, ...content }] of markups) if (Object.keys(content).length) keep(rendered);

  const nodes: (WireElement | WireWords)[] = [];
  const places = new Int32Array(walk.allRendered.length);
  let next = 0;
  const addWordsBefore = (order: number) => {
    for (let words = allWords[next]; words && words.elementsBefore <= order; words = allWords[++next]) {
      const tag = (words.tag && indexes.get(words.tag)) ?? -1;
      nodes.push([places[words.rendered.order] as number, placed(placement, words.box), ...spelt(words), tag]);
    }
  };
  for (const rendered of walk.allRendered) {
    addWordsBefore(rendered.order);
    if (!holdsContent[rendered.order]) continue;
    places[rendered.order] = nodes.length;
    nodes.push(
      elementOf(rendered, rendered.parent ? (places[rendered.parent.order] as number) : -1, markups, placement),
    );
  }
  addWordsBefore(walk.allRendered.length);
  return JSON.stringify(nodes);
}

/** Words that the page has cut short go on in a tooltip, or beyond the edge of their box. */
function wholeTitleOf(rendered: Walked, shown: string): string | undefined {
  const start = shown.replace(/\s*(…|\.\.\.)$/, "").toLowerCase();
  const around = [rendered, rendered.parent, rendered.parent?.parent].flatMap((each) => each?.element ?? []);
  const titles = around.flatMap((each) => [attribute(each, "title"), attribute(each, "aria-label")]);
  const own = firstElement(rendered.element) ? null : textContent(rendered.element);
  return [...titles, own]
    .map((each) => clean(each))
    .find((each) => each.length <= LONGEST_TITLE && each.toLowerCase().startsWith(start) && !/(…|\.\.\.)$/.test(each));
}

const spelt = ({ text, joint, indent, isStruck }: Words) =>
  [joint === null && indent ? indent + text : text, joint, Number(isStruck)] as const;

function elementOf(rendered: Walked, parent: number, markups: Map<Walked, WireMarkup>, place: Placement): WireElement {
  const { element, name, role, level, position } = rendered;
  const markup = markups.get(rendered) ?? {};
  const href = name === "a" ? linkTarget(element) : undefined;
  if (href && href.length <= LONGEST_ADDRESS) markup.href = href;
  if (role) markup.role = role;
  if (position === "fixed") markup.floats = true;
  const { rowSpan } = element as HTMLTableCellElement;
  if ((name === "td" || name === "th") && rowSpan > 1) markup.rowSpan = rowSpan;
  const valued = role === "heading" ? "aria-level" : Object.hasOwn(VALUE_ATTRIBUTES, name) && VALUE_ATTRIBUTES[name];
  markup.value = (valued && attribute(element, valued)?.slice(0, LONGEST_TITLE)) || undefined;
  if (markup.image) markup.title = clean(attribute(element, "alt")).slice(0, LONGEST_TITLE) || undefined;
  if (rendered.textCount) {
    markup.size = Number.parseFloat(rendered.style.fontSize);
    markup.bold = Number(rendered.style.fontWeight) > 500 || undefined;
  }
  const id = attribute(element, "id");
  const classes = (attribute(element, "class") ?? "").slice(0, LONGEST_CLASSES) + (id ? ` #${id}` : "");
  const box = level !== "inline" || !rendered.hasWords ? placed(place, rendered.rect) : 0;
  return [parent, box, name, classes, markup];
}

function markupsOf(walk: Walk, document: Document, controls: Control[]): Map<Walked, WireMarkup> {
  const markups = new Map<Walked, WireMarkup>();
  const add = (rendered: Walked, more: WireMarkup) => markups.set(rendered, { ...markups.get(rendered), ...more });
  const marked = new Set(findAll(document, HAS_MORE_MARKUP));
  controls.forEach(({ rendered, reason }, control) => {
    if (reason !== "text")
      add(rendered as Walked, { controls: [...(markups.get(rendered as Walked)?.controls ?? []), control] });
  });
  walk.frames.forEach((rendered, frame) => void add(rendered, { frame }));
  walk.signs.all.forEach(({ rendered, kind }, index) => {
    // A mark beside words is no field of a record.
    if (kind !== "listed" && kind !== "generated dot" && kind !== "written dot")
      add(rendered, { sign: SIGN_START + index + SIGN_END });
  });
  for (const rendered of walk.allRendered) {
    const isMarked = marked.size > 0 && marked.has(rendered.element);
    if (!rendered.inScope || (!isMarked && rendered.name !== "img")) continue;
    const { element } = rendered;
    const image = showsPicture(rendered, walk) ? pictureOf(rendered) : "";
    if (image) add(rendered, { image });
    if (!isMarked) continue;
    const label = attribute(element, "data-label") ?? attribute(element, "data-title") ?? attribute(element, "data-th");
    const itemprop = attribute(element, "itemprop") ?? attribute(element, "property") ?? undefined;
    add(rendered, { itemprop, label: label ?? undefined });
  }
  return markups;
}

/** One that waits to be scrolled to may have no size yet. */
function showsPicture(rendered: Walked, { clipping }: Walk): boolean {
  const { rect, element, style } = rendered;
  const isAwaited = rendered.name === "img" && !(element as HTMLImageElement).naturalWidth;
  const size = isAwaited ? Math.max(width(rect), height(rect)) || Infinity : Math.min(width(rect), height(rect));
  const around = { ...rect, right: rect.right + 1, bottom: rect.bottom + 1 };
  return (
    size >= SMALLEST_PICTURE_PX && style.visibility === "visible" && overlaps(around, clipping.ofBox(rendered).reach)
  );
}
