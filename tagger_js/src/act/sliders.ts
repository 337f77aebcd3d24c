// The numbers by which a slider can be steered.
// test_drawn_slider_is_steered_by_the_value_that_it_shows needs each rule here.

import { endsOf } from "../aria/roles";
import { asciiDigits, decimalMarkOf, numberIn } from "../dom/locale";
import * as dom from "../dom/nodes";
import { nextFrame } from "../dom/timers";
import { elementOf } from "../identity/registry";
import type { Refusal, WireSlider } from "../wire";
import { all, drawnText, outwardsFrom } from "./basics";

const MOST_LEVELS = 5;
const MOST_NUMBERS = 24;

/** What a slider declares, and what it shows, which may be another scale. */
export async function sliderState(key: number): Promise<WireSlider | Refusal> {
  await nextFrame();
  const handle = elementOf(key);
  if (!handle?.isConnected) return { refused: "gone" };
  const own =
    dom.localName(handle) === "input" ? (handle as HTMLInputElement).value : dom.attribute(handle, "aria-valuenow");
  const outputs = outwardsFrom(handle, 3).map((at) => all(at, "output").filter((each) => isOutputOf(each, handle, at)));
  const words = dom.attribute(handle, "aria-valuetext") ?? outputs.flat().map(drawnText)[0] ?? "";
  const around = outwardsFrom(handle, MOST_LEVELS).map((at) => numbersIn(textsIn(at, handle), handle));
  return {
    own: own === null ? null : Number(own),
    ends: endsOf(handle)?.map(Number) ?? [],
    words,
    named: numbersIn(words, handle),
    around: around.find((numbers) => numbers.length) ?? [],
    decimalMark: decimalMarkOf(handle),
  };
}

/** An output that names several fields is their sum or the like. */
function isOutputOf(output: Element, handle: Element, around: Element): boolean {
  const owner = dom.attribute(output, "for");
  return owner ? owner === dom.attribute(handle, "id") : all(around, "input,[role=slider]").length === 1;
}

function textsIn(around: Element, handle: Element): string {
  const fields = all(around, "input:not([type=password],[type=range])").filter((each) => each !== handle);
  return [drawnText(around), ...fields.map((input) => (input as HTMLInputElement).value)].join("\n");
}

function numbersIn(text: string, near: Element): number[] {
  const written = asciiDigits(text)
    .replaceAll("−", "-")
    .match(/(?:(?<![\d\s]\s?)-)?\d+(?:[.,]\d+|['’\u00A0\u202F]\d{3}| 000(?!\d))*/g);
  return written?.slice(0, MOST_NUMBERS).map((each) => numberIn(each, decimalMarkOf(near))) ?? [];
}

export function trackOf(key: number): [length: number, isUpright: boolean] | null {
  for (const at of outwardsFrom(elementOf(key), MOST_LEVELS)) {
    const box = dom.boundingRect(at);
    const isUpright = box.height > box.width;
    const [length, thickness] = isUpright ? [box.height, box.width] : [box.width, box.height];
    if (length >= 50 && thickness <= 70 && length >= 2.5 * thickness) return [length, isUpright];
  }
  return null;
}

/** Whether a plain control is a knob on a track. */
export function isSliderHandle(key: number): boolean {
  const element = elementOf(key);
  if (!element || getComputedStyle(element).position !== "absolute") return false;
  const { width, height } = dom.boundingRect(element);
  return Math.max(width, height) <= 48 && !!trackOf(key);
}
