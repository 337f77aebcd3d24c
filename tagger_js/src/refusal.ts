// Why an action did not happen. Python words it for the model.
import { attribute, closest, drawnWithin, localName } from "./dom";
import { clean } from "./names";

export interface Refusal {
  refused: "gone" | "changed" | "hidden" | "disabled" | "covered" | "readonly" | "unfocused" | "value" | "moved";
  detail?: string;
}

export const isRefusal = (value: unknown): value is Refusal =>
  typeof value === "object" && value !== null && Object.hasOwn(value, "refused") && !("nodeType" in value);

export function coveredBy(hit: Element | null, target: Element): Refusal {
  if (!hit) return { refused: "hidden" };
  // An ancestor is hit through its ::before or ::after, and its words would be the target's own.
  if (drawnWithin(target, hit)) return { refused: "covered", detail: "a layer that is drawn over its container" };
  const cover = closest(hit, "dialog,[role=dialog],[role=alertdialog]") ?? hit;
  // biome-ignore lint/performance/useDomNodeTextContent: hidden text must not reach the model.
  const words = clean(attribute(cover, "aria-label") ?? (cover as HTMLElement).innerText);
  return { refused: "covered", detail: `<${localName(cover)}>${words ? ` "${words.slice(0, 80)}"` : ""}` };
}
