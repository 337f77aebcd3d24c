// Some fields are a speck or see-through, and a box around them is what a person sees and clicks.
import * as dom from "./nodes";

export interface HiddenField {
  readonly field: Element;
  readonly box: Element;
  readonly kind: "combobox" | "editor" | "slider";
}

const COMBOBOX = "input:is([role=combobox],[aria-autocomplete],[aria-haspopup=listbox]),[role=combobox] input";
const KEY_CATCHER = "textarea,[role=textbox]:empty:not(input,[contenteditable])";
export const MAY_BE_A_HIDDEN_FIELD = `${COMBOBOX},${KEY_CATCHER},input[type=range]`;
const MOST_LEVELS = 5;
const TALLEST_COMBOBOX_PX = 160;
const LEAST_EDITOR_PX = { width: 80, height: 14 };

export function hiddenFieldOf(field: Element): HiddenField | null {
  if (!dom.matches(field, MAY_BE_A_HIDDEN_FIELD) || !dom.isRendered(field)) return null;
  const isRange = dom.matches(field, "input[type=range]");
  const kind = isRange ? "slider" : dom.localName(field) === "input" ? "combobox" : "editor";
  const box = kind === "slider" ? handleAround(field) : kind === "editor" ? editorAround(field) : frameAround(field);
  return box && { field, box, kind };
}

function* ancestorsOf(field: Element): Generator<Element> {
  let at = dom.drawnParent(field);
  for (let level = 0; at && level < MOST_LEVELS && dom.localName(at) !== "body"; at = dom.drawnParent(at), level++)
    yield at;
}

/** Test: test_rule[handleAround]. */
function handleAround(field: Element): Element | null {
  const { clip, clipPath } = getComputedStyle(field);
  const parent = dom.drawnParent(field);
  return (clip !== "auto" || clipPath !== "none") && parent && dom.boundingRect(parent).width <= 48 ? parent : null;
}

/** The box with a border, where the field has none of its own. */
function frameAround(field: Element): Element | null {
  if (hasFrame(field) && getComputedStyle(field).opacity !== "0") return null;
  for (const at of ancestorsOf(field)) {
    const fields = [...dom.findAll(at, "input:not([type=hidden],[aria-hidden=true],[tabindex='-1']),textarea")];
    if (
      dom.boundingRect(at).height > TALLEST_COMBOBOX_PX ||
      fields.some((other) => other !== field && dom.isRendered(other))
    )
      break;
    if (hasFrame(at)) return at;
  }
  const parent =
    dom.boundingRect(field).width < 12 ? [...ancestorsOf(field)].find((at) => dom.boundingRect(at).width > 40) : null;
  return parent ?? null;
}

function hasFrame(element: Element): boolean {
  const { borderBottomWidth, boxShadow } = getComputedStyle(element);
  return Number.parseFloat(borderBottomWidth) > 0 || boxShadow !== "none";
}

/**
 * An editor keeps its text in a model, draws that in plain boxes, and takes the keys through a field that hides.
 * Test: test_editor_has_one_tag_and_takes_code_as_it_is.
 */
function editorAround(field: Element): Element | null {
  if (dom.matches(field, "[aria-hidden=true],[tabindex='-1'],[readonly]:not([aria-label])") || !hides(field))
    return null;
  for (const at of ancestorsOf(field)) {
    const { width, height } = dom.boundingRect(at);
    if (width < LEAST_EDITOR_PX.width || height < LEAST_EDITOR_PX.height) continue;
    const drawsText = (each: Element) =>
      each !== field && (isMonospaced(each) || getComputedStyle(each).cursor === "text");
    const isFrame = getComputedStyle(at).position !== "static";
    return isFrame && [at, ...dom.findAll(at, ":scope > *, :scope > * > *")].some(drawsText) ? at : null;
  }
  return null;
}

/** A terminal's hidden field keeps nothing, and what is typed shows on a canvas or among earlier output. */
export function passesKeysOn(field: Element): boolean {
  if (dom.localName(field) !== "textarea" || !hides(field)) return false;
  const holder = [...ancestorsOf(field)].find((at) => dom.boundingRect(at).height >= LEAST_EDITOR_PX.height);
  return dom.attribute(field, "aria-multiline") === "false" || (!!holder && !!dom.find(holder, ":scope > canvas"));
}

function hides(field: Element): boolean {
  const { opacity, zIndex, position, color } = getComputedStyle(field);
  const isSpeck = ({ width, height }: DOMRect) => width < 12 || height < 4;
  const isUnseen = opacity === "0" || zIndex.startsWith("-") || color === "rgba(0, 0, 0, 0)";
  const [own, parent] = [dom.boundingRect(field), dom.boundingRect(dom.drawnParent(field) ?? field)];
  // One that is as large as its editor holds the text itself, under a coloured copy.
  return (
    position !== "static" &&
    (isSpeck(own) ||
      isSpeck(parent) ||
      (isUnseen && own.height < 40 && !(field as HTMLTextAreaElement).value?.includes("\n")))
  );
}

/** The box that shows for an element. */
export const shownBoxOf = (element: Element) => hiddenFieldOf(element)?.box ?? element;

export const isMonospaced = (element: Element) =>
  /mono|courier|consolas|menlo/i.test(getComputedStyle(element).fontFamily);
