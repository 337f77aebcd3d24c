// Checkboxes and switches that a page draws. Where the evidence is weak, there is no state.

import { chroma, rgba } from "../dom/colours";
import { height, width } from "../dom/geometry";
import { memo } from "../dom/memo";
import * as dom from "../dom/nodes";
import type { Rendered } from "../dom/rendered";
import { namesakesOf } from "../dom/siblings";
import type { BoxLook } from "./boxes";
import { boxLookOf, isBoxSized } from "./boxes";
import type { Drawings } from "./icon-drawings";
import { generatedShapes, shapesIn } from "./icon-parts";
import { isSwitchSized, switchIn } from "./switches";

export interface Toggle {
  readonly role: "checkbox" | "switch";
  readonly isOn: boolean;
}

const MOST_PARTS = 12;
const TALLEST_OPTION_PX = 130;
const MOST_LEVELS = 3;
const TWINS_ON_A_SIDE = 3;
const PSEUDOS = ["::before", "::after"];

/** For one read, or one check of an action. */
export class Toggles {
  /** The controls that have turned out to be toggles. */
  readonly found = new Set<Element>();
  private readonly boxes = new Map<Element, BoxLook | null>();

  constructor(private readonly drawings: Drawings) {}

  of(control: Element): Toggle | null {
    const toggle = this.switchOf(control) ?? this.checkboxOf(control);
    if (toggle) this.found.add(control);
    return toggle;
  }

  private switchOf(control: Element): Toggle | null {
    const track = partsOf(control).find((part) => isSwitchSized(dom.boundingRect(part)) && mayBeTrack(part));
    const shapes = track ? shapesIn(track) : isNative(control) ? [] : generatedShapes(control, PSEUDOS);
    const isOn = switchIn(shapes, track ?? control, !!track && !isWordless(track), this.drawings);
    return isOn === null ? null : { role: "switch", isOn };
  }

  /** A box that could be something else, such as a swatch, a bullet or an icon, needs its twins to say which. */
  private checkboxOf(control: Element): Toggle | null {
    const box = this.boxOf(control);
    if (!box) return null;
    const twins = twinsOf(control).flatMap((twin) => this.boxOf(twin) ?? []);
    const all = [box, ...twins.filter(({ size }) => Math.abs(size - box.size) <= 2)];
    const has = (content: BoxLook["content"]) => all.some((each) => each.content === content);
    const fills = new Set(all.flatMap(({ fill }) => (fill && chroma(rgba(fill)) > 40 ? fill : [])));
    if (has("filled") && fills.size > 1) return null;
    const isSquare = !box.isRound && !box.isPicture;
    const isEvident = isSquare && (!isNative(control) || (all.length > 1 && box.content === "empty"));
    const isOn = box.content !== "empty";
    const isSure =
      box.content === "filled"
        ? isSquare && has("empty") && !has("ticked")
        : isEvident || has(isOn ? "empty" : "ticked");
    return isSure ? { role: "checkbox", isOn } : null;
  }

  private boxOf(control: Element): BoxLook | null {
    return memo(this.boxes, control, () => {
      for (const part of partsOf(control)) {
        if (!isBoxSized(dom.boundingRect(part)) || !isWordless(part) || !mayBeBox(part)) continue;
        const look = boxLookOf(shapesIn(part), dom.textContent(part)?.trim() ? part : null, this.drawings);
        if (look) return look;
      }
      return isNative(control) ? null : boxLookOf(generatedShapes(control, PSEUDOS), null, this.drawings);
    });
  }
}

/** Spares the links and buttons that hold nothing of the kind any closer look. */
export function mayBeToggle(part: Rendered): boolean {
  const mayBe = /^(span|div|i|b|em|a|button|svg)$/.test(part.name);
  return mayBe && (isBoxSized(part.rect) || isSwitchSized(part.rect)) && mayBeBox(part.element);
}

const isNative = (control: Element) => /^(a|button)$/.test(dom.localName(control));
const isWordless = (part: Element) => !/[^\s✓✔]/.test(dom.textContent(part) ?? "");

/** The many icons of links and buttons are ruled out before their shapes are gathered. */
function mayBeBox(part: Element): boolean {
  if (dom.localName(part) === "svg") return dom.localName(dom.firstElement(part) ?? part) === "rect";
  const { borderTopWidth, backgroundColor, boxShadow } = getComputedStyle(part);
  return borderTopWidth !== "0px" || rgba(backgroundColor)[3] > 0 || boxShadow !== "none";
}

/** Some have "On" or "Yes" written on them, or a name that only a screen reader gets. */
function mayBeTrack(part: Element): boolean {
  if (isWordless(part)) return true;
  return !!dom.firstElement(part) && !/\p{N}/u.test(dom.textContent(part) ?? "") && mayBeBox(part);
}

function partsOf(control: Element): Element[] {
  const parts = Element.prototype.getElementsByTagName.call(control, "*");
  if (parts.length > MOST_PARTS || (!parts.length && !isWordless(control))) return [];
  const box = dom.boundingRect(control);
  if (height(box) > TALLEST_OPTION_PX || !width(box)) return [];
  const isPart = (part: Element) =>
    dom.localName(part) === "svg" || (dom.namespace(part) === dom.HTML_NAMESPACE && !dom.matches(part, "img,input"));
  return [control, ...parts].filter(isPart);
}

/** What stands in its place in the rows around its own. */
function twinsOf(control: Element): Element[] {
  const steps: number[] = [];
  for (let at = control; at.parentElement && steps.length <= MOST_LEVELS; at = at.parentElement) {
    const inPlace = (row: Element) => steps.reduce<Element | undefined>((part, step) => part?.children[step], row);
    const isTwin = (other?: Element): other is Element =>
      !!other && dom.localName(other) === dom.localName(control) && isWordless(other) === isWordless(control);
    const twins = namesakesOf(at, TWINS_ON_A_SIDE).map(inPlace).filter(isTwin);
    if (twins.length) return twins;
    let step = 0;
    for (let before = dom.previousElement(at); before; before = dom.previousElement(before)) step++;
    steps.unshift(step);
  }
  return [];
}
