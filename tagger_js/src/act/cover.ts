// Names what covers an element.

import { clean } from "../dom/characters";
import { rgba } from "../dom/colours";
import { area } from "../dom/geometry";
import {
  attribute,
  boundingRect,
  closest,
  drawnParent,
  drawnWithin,
  hasOwnText,
  localName,
  matches,
} from "../dom/nodes";
import { keyOf } from "../identity/registry";
import type { Refusal } from "../wire";

/** A selection is tinted, and still lets what it marks be used. */
const FAINTEST_COVER = 0.35;
const DRAWS_ITSELF = "a[href],button,input,select,textarea,img,iframe,video,dialog,[role$=dialog],[role=menu]";

/** Most canvas libraries take their events on a clear layer, or on the topmost of several canvases. */
export function isClearOver(hit: Element | null, canvas: Element): boolean {
  if (!hit) return false;
  const isSmall = area(boundingRect(hit)) < area(boundingRect(canvas)) / 2;
  if (localName(hit) !== "canvas" && (hasOwnText(hit) || (isSmall && keyOf(hit) !== undefined))) return false;
  for (let at: Element | null = hit; at && !drawnWithin(canvas, at); at = drawnParent(at)) {
    const { position, backgroundColor } = getComputedStyle(at);
    // A backdrop may be clear too, but it takes the click for itself.
    if (position === "fixed" || rgba(backgroundColor)[3] >= FAINTEST_COVER || matches(at, DRAWS_ITSELF)) return false;
  }
  return true;
}

export function coveredBy(hit: Element | null, target: Element): Refusal {
  if (!hit) return { refused: "hidden" };
  // An ancestor is hit through its ::before or ::after, and its words would be the target's own.
  if (drawnWithin(target, hit)) return { refused: "covered", detail: "a layer that is drawn over its container" };
  const cover = closest(hit, "dialog,[role=dialog],[role=alertdialog]") ?? hit;
  // biome-ignore lint/performance/useDomNodeTextContent: hidden text must not reach the model.
  const words = clean(attribute(cover, "aria-label") ?? (cover as HTMLElement).innerText);
  return { refused: "covered", detail: `<${localName(cover)}>${words ? ` "${words.slice(0, 1000)}"` : ""}` };
}
