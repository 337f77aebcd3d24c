// A switch is a knob at one end of a track, however the two are made.

import type { Rgba } from "../dom/colours";
import { chroma, contrast, rgba } from "../dom/colours";
import type { Rect } from "../dom/geometry";
import { area, centre, height, width } from "../dom/geometry";
import type { Drawings } from "./icon-drawings";
import type { Shape } from "./icon-shape";
import { boundsOf, colourOfFill } from "./icon-shape";

const LEAST_COLOUR = 50;
const LEAST_CONTRAST = 130;

export function isSwitchSized(box: Rect): boolean {
  const [wide, high] = [width(box), height(box)];
  return high >= 10 && high <= 44 && wide >= 1.4 * high && wide <= 3 * high;
}

/** Whether it is on, or null if the shapes are no switch. */
export function switchIn(shapes: Shape[], owner: Element, hasWords: boolean, drawings: Drawings): boolean | null {
  if (shapes.length < 2 || shapes.some(({ figure }) => figure.kind === "image")) return null;
  const parts = shapes.map((shape) => ({ shape, box: boundsOf(shape), fill: colourOfFill(shape) }));
  parts.sort((a, b) => width(b.box) - width(a.box));
  const track = parts[0];
  if (!track || !isSwitchSized(track.box) || !track.shape.figure.data.includes("a")) return null;
  const knobs = parts.filter(({ box, fill }) => fill && isKnobOf(box, track.box));
  const knob = knobs.sort((a, b) => area(b.box) - area(a.box))[0];
  const offsetOf = (box: Rect) => (centre(box)[0] - centre(track.box)[0]) / width(track.box);
  if (!knob?.fill || knobs.some(({ box }) => offsetOf(box) * offsetOf(knob.box) < 0)) return null;
  const { source, pseudo } = knob.shape;
  // Where a generated box lies among other content cannot be measured.
  if (pseudo && source.firstChild && getComputedStyle(source, pseudo).position !== "absolute") return null;
  const offset = offsetOf(knob.box);
  const isRightToLeft = getComputedStyle(owner).direction === "rtl";
  const isOn = offset > 0 !== isRightToLeft;
  const isPale = Math.min(...knob.fill.slice(0, 3)) > 220;
  const isFlush = Math.abs(height(knob.box) - height(track.box)) < 1;
  // A gauge is filled from its start, and a chip has a picture or a coloured dot there.
  const mayBeFilling = !isOn && (chroma(knob.fill) > LEAST_COLOUR || isFlush) && !(isPale && chroma(knob.fill) < 10);
  if (Math.abs(offset) < 0.1 || mayBeFilling || (hasWords && !isPale)) return null;
  if (!isRightToLeft) return isOn;
  // Not every page from right to left mirrors its switches, so the colour must agree.
  const paper = drawings.paperUnder(track.shape.source);
  const paint: Rgba = track.fill ?? rgba(String(track.shape.figure.stroke));
  return (chroma(paint) > LEAST_COLOUR || (contrast(paint, paper) > LEAST_CONTRAST && (isOn || !!track.fill))) === isOn
    ? isOn
    : null;
}

function isKnobOf(knob: Rect, track: Rect): boolean {
  const [wide, high] = [width(knob), height(knob)];
  const isLevel = Math.abs(centre(knob)[1] - centre(track)[1]) <= 2.5;
  const isAtAnEnd =
    Math.min(Math.abs(knob.left - track.left), Math.abs(track.right - knob.right)) < 0.35 * height(track);
  const isSized = high >= 0.45 * height(track) && high <= 1.7 * height(track) && wide < 0.7 * width(track);
  return isLevel && isAtAnEnd && isSized && Math.abs(wide - high) <= 0.15 * high;
}
