// The address of the picture that an element shows, or will show once it is scrolled to.
import { attribute, attributeNames, findAll, localName } from "../dom/nodes";
import type { Walked } from "./walked";

export const LONGEST_ADDRESS = 2000;
export const HAS_A_BACKGROUND = '[style*="url("],[data-bg],[data-background],[data-background-image],[data-src]';
const WAITING_ADDRESS = /^data-(?:(?:lazy|original)(?:-src)?|src|bg|background(?:-image)?)$/;
const WAITING_SET = /^data-(?:lazy-)?srcset$/;

/** A lazy picture keeps its address in another attribute, and shows a placeholder until it loads. */
export function pictureOf({ element, name, style }: Walked): string {
  const parent = element.parentElement;
  const sources = name === "img" && parent && localName(parent) === "picture" ? [...findAll(parent, "source")] : [];
  const waiting = [element, ...sources].flatMap((each) =>
    attributeNames(each).flatMap((key) => {
      const value = attribute(each, key) ?? "";
      return WAITING_SET.test(key) ? largestOf(value) : WAITING_ADDRESS.test(key) ? (inUrl(value) ?? value) : [];
    }),
  );
  const shown =
    name === "img"
      ? [(element as HTMLImageElement).currentSrc, attribute(element, "src")]
      : [inUrl(style.backgroundImage)];
  const address = [...waiting.filter((each) => /[./]/.test(each)), ...shown].find(
    (each) => each && !each.startsWith("data:") && each.length <= LONGEST_ADDRESS,
  );
  return address && URL.canParse(address, element.baseURI) ? new URL(address, element.baseURI).href : "";
}

const inUrl = (css: string) => /url\(["']?([^"')]+)/.exec(css)?.[1];

function largestOf(set: string): string {
  const choices = [...set.matchAll(/([^\s,]\S*?)(?:\s+([\d.]+)[wx])?\s*(?:,\s|,?$|(?<=[wx]),)/g)];
  return choices.sort((a, b) => Number(b[2] ?? 1) - Number(a[2] ?? 1))[0]?.[1] ?? "";
}
