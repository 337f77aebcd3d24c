// The numbers by which a slider can be steered.

import { asciiDigits, decimalMarkOf, numberIn } from "../dom/locale";
import * as dom from "../dom/nodes";
import { elementOf } from "../identity/registry";
import type { Refusal } from "../wire";
import { nextFrame } from "./scrolling";

const MOST_LEVELS = 4;
const MOST_NUMBERS = 24;

/** Its own value if it declares one. Else each number that shows around it, one of which will follow the handle. */
export async function sliderReadings(key: number): Promise<number[] | Refusal> {
  await nextFrame();
  const handle = elementOf(key);
  if (!handle?.isConnected) return { refused: "gone" };
  const own =
    dom.localName(handle) === "input" ? (handle as HTMLInputElement).value : dom.attribute(handle, "aria-valuenow");
  if (own !== null) return [Number(own)];
  let around: Element | null = handle;
  for (let level = 0; around && level <= MOST_LEVELS; around = dom.drawnParent(around), level++) {
    const values = [...dom.findAll(around, "input:not([type=password])")].map(
      (input) => (input as HTMLInputElement).value,
    );
    // biome-ignore lint/performance/useDomNodeTextContent: numbers in two boxes must not run together.
    const numbers = asciiDigits([(around as HTMLElement).innerText, ...values].join(" "))
      .replaceAll("−", "-")
      .match(/(?:(?<![\d\s]\s?)-)?\d+(?:[.,]\d+|['’\u00A0\u202F]\d{3})*/g);
    if (numbers) return numbers.slice(0, MOST_NUMBERS).map((each) => numberIn(each, decimalMarkOf(handle)));
  }
  return [];
}

export function trackOf(key: number): [length: number, isUpright: boolean] | null {
  const element = elementOf(key);
  for (let at = element, level = 0; at && level <= MOST_LEVELS; at = dom.drawnParent(at), level++) {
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
  const box = element && dom.boundingRect(element);
  return (
    !!box &&
    Math.max(box.width, box.height) <= 48 &&
    getComputedStyle(element).position === "absolute" &&
    !!trackOf(key)
  );
}
