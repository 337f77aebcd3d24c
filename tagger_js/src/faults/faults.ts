// What is wrong with how a page is drawn. Each check reports only what it is sure of.
import { Names } from "../aria/names";
import { placed } from "../dom/frames";
import { height, overlaps, width } from "../dom/geometry";
import * as dom from "../dom/nodes";
import { Paths } from "../identity/paths";
import { keyOf, keysFor } from "../identity/registry";
import type { WireFault } from "../wire";
import { coveredControls, namelessControls, offScreenControls } from "./controls";
import type { Found } from "./survey";
import { Survey, selectorOf } from "./survey";
import { cutText, faintText, overlappingText } from "./text";

/** Tells these keys from those of an element's stretches of text. */
const PART = 2 ** 30;
const LONGEST_WORDS = 60;
const SMALLEST_PICTURE_PX = 8;

export function visualFaults(): WireFault[] {
  const [survey, names, paths] = [new Survey(), new Names(), new Paths()];
  const checks = [sidewaysScrolling, coveredControls, offScreenControls, cutText, overlappingText, faintText];
  let all: Found[];
  try {
    all = [...checks, brokenPictures, namelessControls].flatMap((check) => [...check(survey, names)]);
  } finally {
    survey.scrollBack();
  }
  const untagged = [...new Set(all.map(({ at }) => at))];
  const keys = keysFor(
    untagged.map((at) => ({
      element: at.element,
      shown: at.element,
      rendered: at,
      identifiedByAddress: false,
      part: PART,
    })),
    0,
    names,
  );
  const keyAt = new Map(untagged.map((at, index) => [at, keys[index] as number]));
  return all.map(({ kind, at, box, words, detail }) => ({
    kind,
    detail,
    words: words.slice(0, 4 * LONGEST_WORDS),
    selector: selectorOf(at.element),
    box: placed([scrollX, scrollY, 1, 1], box),
    key: keyAt.get(at) as number,
    controlKey: (at.control && keyOf(at.control.element)) ?? null,
    path: paths.of(at.element),
  }));
}

function* sidewaysScrolling({ walk: { clipping, allRendered } }: Survey): Generator<Found> {
  const { clientWidth } = dom.scrollingElement(document) ?? document.documentElement;
  const { page } = clipping;
  const extra = Math.round(width(page) - Math.max(clientWidth, Math.min(innerWidth, outerWidth || innerWidth)));
  if (extra <= 2) return;
  const isRtl = getComputedStyle(document.documentElement).direction === "rtl";
  const reachesTheEdge = allRendered.filter((at) => {
    const { reach } = clipping.ofBox(at);
    const edge = isRtl
      ? Math.max(at.rect.left, reach.left) - page.left
      : page.right - Math.min(at.rect.right, reach.right);
    return edge < 2 && at.pinned?.position !== "fixed";
  });
  // Words that do not wrap leave their element's box as it was.
  const overflowing = allRendered.findLast((at) => at.textCount && at.element.scrollWidth >= extra + width(at.rect));
  const at = reachesTheEdge[0] ?? overflowing ?? allRendered[0];
  if (at)
    yield { kind: "sideways", at, box: at.rect, words: "", detail: `makes the page scroll sideways by ${extra} px` };
}

function* brokenPictures({ walk }: Survey): Generator<Found> {
  for (const at of walk.allRendered.filter(({ name }) => name === "img")) {
    const { complete, naturalWidth, currentSrc, alt } = at.element as HTMLImageElement;
    const shows = at.style.visibility === "visible" && overlaps(at.rect, walk.clipping.ofBox(at).reach);
    if (!complete || naturalWidth || !currentSrc || !shows) continue;
    // Without its query, which may hold a token.
    const file = /^http/.test(currentSrc) ? ` (${new URL(currentSrc).pathname.slice(-LONGEST_WORDS)})` : "";
    if (Math.min(width(at.rect), height(at.rect)) >= SMALLEST_PICTURE_PX)
      yield { kind: "broken-picture", at, box: at.rect, words: dom.squeeze(alt), detail: `did not load${file}` };
  }
}
