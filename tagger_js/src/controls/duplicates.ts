// One tag for one thing to do: which of several candidates for the same action keeps the tag.

import { takesText } from "../aria/roles";
import type { Rect } from "../dom/geometry";
import { area, centre, height, holds } from "../dom/geometry";
import { SHAPES } from "../dom/kinds";
import { memo } from "../dom/memo";
import type { Control } from "./control";

/** A listener on anything taller that holds controls is taken to be delegated, not a row's own. */
const TALLEST_ROW_PX = 130;
/** A listener on more of the viewport than this belongs to the page as a whole. */
const LARGEST_TARGET_SHARE = 0.4;
/** How many controls apart a picture and a title that link to one address can be. */
const TWIN_LINK_DISTANCE = 4;

/** Decides, once its content has been walked, whether a control stays. It may displace the one inside it. */
export function survivesNesting(control: Control, viewport: Rect): boolean {
  if (
    control.reason === "hidden-field" ||
    control.reason === "editor" ||
    (!control.inner.length && control.reason !== "listener")
  )
    return true;
  if (control.weak) for (const each of control.inner) if (isPlateUnder(each, control)) each.drop();
  const inner = control.inner.filter((each) => each.placed && each.reason !== "hover");
  const ownText = /[\p{L}\p{N}]/u.test(control.text);
  const only = inner.length === 1 ? inner[0] : undefined;
  if (control.reason === "label" || control.reason === "editable") return true;
  // The pointer goes through such a field, to the drop-down around it.
  if (control.rendered.role === "combobox" && only?.rendered.style.pointerEvents === "none") {
    only.drop();
    return true;
  }
  if (only && !ownText && outranks(control, only)) {
    control.drop();
    control.takeOver(only);
    return true;
  }
  if (control.pictured && only && !only.weak && only.rendered.name !== "a" && !fills(only, control)) return true;
  if (inner.length && !ownText && (control.weak || control.reason === "role" || only)) {
    return control.reason === "native" && !fills(only as Control, control);
  }
  if (control.reason === "role" && only && takesText(only.subject) && control.rendered.role === "combobox")
    return false;
  if (control.reason === "cursor") return !inner.length || area(control.box) < 0.9 * area(viewport);
  if (control.reason === "cross") return false;
  if (control.reason === "toggle" || control.reason === "focusable") return !inner.length;
  if (control.reason !== "listener") return true;
  if (inner.length) return isRowWithButtons(control, inner);
  return control.rendered.name === "canvas" || area(control.box) <= LARGEST_TARGET_SHARE * area(viewport);
}

/** In a diagram, a node's words lie on a bare shape that takes its clicks. Test: test_rule[isPlateUnder]. */
function isPlateUnder(shape: Control, { content }: Control): boolean {
  return shape.weak && !shape.text && SHAPES.has(shape.rendered.name) && !!content && holds(shape.box, centre(content));
}

/** Test: test_rule[isRowWithButtons]. */
function isRowWithButtons({ box, content }: Control, inner: Control[]): boolean {
  const isBeside = (each: Control) => !!content && each.box.top < content.bottom && content.top < each.box.bottom;
  return height(box) <= TALLEST_ROW_PX && inner.length <= 8 && inner.some(isBeside);
}

/** Test: test_rule[outranks]. */
function outranks(outer: Control, inner: Control): boolean {
  if (inner.weak) return !outer.weak;
  return outer.reason === "native" && !takesText(inner.subject) && fills(inner, outer) && inner.reason === "role";
}

function fills(inner: Control, outer: Control): boolean {
  return area(outer.box) <= 4 * area(inner.box);
}

/** Of an input and its labels, the input keeps the tag if it shows, and else the most telling label does. */
export function preferInputsOrLabels(controls: readonly Control[]): void {
  const labels = new Map<Element, Control[]>();
  for (const control of controls) {
    if (control.reason === "label" && control.placed) memo(labels, control.subject, () => []).push(control);
  }
  for (const input of controls) {
    const own = input.reason === "native" && input.placed ? labels.get(input.element) : undefined;
    if (!own) continue;
    const labelServes = own.some((label) => label.usable);
    if (input.transparent ? labelServes || !input.usable : labelServes && !input.usable) input.drop();
    else {
      for (const label of own) label.drop();
      labels.delete(input.element);
    }
  }
  for (const own of labels.values()) {
    const usable = own.filter((label) => label.usable);
    const best = usable.find((label) => label.text) ?? usable[0] ?? own[0];
    for (const label of own) if (label !== best) label.drop();
  }
}

/** Drops a link without text where a neighbour with text goes to the same address. */
export function dropTwinLinks(controls: readonly Control[]): void {
  const links = controls.filter((control) => control.usable && control.placed);
  const linkTarget = ({ element, rendered }: Control) =>
    rendered.name === "a" ? (element as HTMLAnchorElement).href : "";
  links.forEach((link, index) => {
    const address = link.text ? "" : linkTarget(link);
    if (typeof address !== "string" || !/^https?:[^#]*$/.test(address)) return;
    const near = links.slice(Math.max(0, index - TWIN_LINK_DISTANCE), index + TWIN_LINK_DISTANCE + 1);
    const isButton =
      link.rendered.role !== null && link.rendered.role !== "link" && link.rendered.role !== "presentation";
    if (!isButton && near.some((other) => /\p{L}/u.test(other.text) && linkTarget(other) === address)) link.drop();
  });
}
