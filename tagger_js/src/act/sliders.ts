// The numbers by which a slider can be steered.
// test_drawn_slider_is_steered_by_the_value_that_it_shows needs each rule here.

import { asciiDigits, decimalMarkOf, numberIn } from "../dom/locale";
import * as dom from "../dom/nodes";
import { elementOf } from "../identity/registry";
import type { Refusal } from "../wire";
import { all, drawnText, outwardsFrom } from "./basics";
import { nextFrame } from "./wheel";

const MOST_LEVELS = 5;
const MOST_NUMBERS = 24;

/** Its own value if it declares one. Else each number that shows around it, one of which will follow the handle. */
export async function sliderReadings(key: number): Promise<number[] | Refusal> {
  await nextFrame();
  const handle = elementOf(key);
  if (!handle?.isConnected) return { refused: "gone" };
  const own =
    dom.localName(handle) === "input" ? (handle as HTMLInputElement).value : dom.attribute(handle, "aria-valuenow");
  if (own !== null) return [Number(own)];
  for (const around of outwardsFrom(handle, MOST_LEVELS)) {
    const values = all(around, "input:not([type=password])").map((input) => (input as HTMLInputElement).value);
    const numbers = asciiDigits([drawnText(around), ...values].join(" "))
      .replaceAll("−", "-")
      .match(/(?:(?<![\d\s]\s?)-)?\d+(?:[.,]\d+|['’\u00A0\u202F]\d{3})*/g);
    if (numbers) return numbers.slice(0, MOST_NUMBERS).map((each) => numberIn(each, decimalMarkOf(handle)));
  }
  return [];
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
