// Names what covers an element.

import { clean } from "../dom/characters";
import { rgba } from "../dom/colours";
import { area } from "../dom/geometry";
import * as dom from "../dom/nodes";
import { keyOf } from "../identity/registry";
import type { Refusal } from "../wire";
import { DIALOG, drawnText } from "./basics";

/** A selection is tinted, and still lets what it marks be used. */
const FAINTEST_COVER = 0.35;
const DRAWS_ITSELF = "a[href],button,input,select,textarea,img,iframe,video,dialog,[role$=dialog],[role=menu]";

/** See test_a_tag_follows_its_row_through_a_clear_layer_and_never_hits_another. */
export function isClearOver(hit: Element | null, canvas: Element): boolean {
  if (!hit) return false;
  const isSmall = area(dom.boundingRect(hit)) < area(dom.boundingRect(canvas)) / 2;
  if (dom.localName(hit) !== "canvas" && (dom.hasOwnText(hit) || (isSmall && keyOf(hit) !== undefined))) return false;
  for (let at: Element | null = hit; at && !dom.drawnWithin(canvas, at); at = dom.drawnParent(at)) {
    const { position, backgroundColor } = getComputedStyle(at);
    // A backdrop may be clear too, but it takes the click for itself: test_a_backdrop_still_covers.
    if (position === "fixed" || rgba(backgroundColor)[3] >= FAINTEST_COVER || dom.matches(at, DRAWS_ITSELF))
      return false;
  }
  return true;
}

export function coveredBy(hit: Element | null, target: Element): Refusal {
  if (!hit) return { refused: "hidden" };
  // An ancestor is hit through its ::before or ::after, and its words would be the target's own.
  if (dom.drawnWithin(target, hit)) return { refused: "covered", detail: "a layer that is drawn over its container" };
  const cover = dom.closest(hit, DIALOG) ?? hit;
  const words = clean(dom.attribute(cover, "aria-label") ?? drawnText(cover));
  return { refused: "covered", detail: `<${dom.localName(cover)}>${words ? ` "${words.slice(0, 1000)}"` : ""}` };
}
