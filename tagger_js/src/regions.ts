// Boxes whose content exists only as pixels.
import { height, width } from "./geometry";
import type { Visit } from "./visit";

/** Smaller pictures are icons and avatars, and hold no words worth reading. */
const SIZEABLE = { widthPx: 80, heightPx: 24, areaPx: 6000 };

/** A canvas is always reported, so that the text can say that it is unread. Pictures wait for an engine. */
export function isRegion(visit: Visit, pixelsWanted: boolean): boolean {
  const { name, element } = visit;
  if (name !== "canvas" && !(pixelsWanted && /^(img|embed|object)$/.test(name))) return false;
  if (name === "img" && !(element as HTMLImageElement).naturalWidth) return false;
  const [wide, high] = [width(visit.rect), height(visit.rect)];
  return wide >= SIZEABLE.widthPx && high >= SIZEABLE.heightPx && wide * high >= SIZEABLE.areaPx;
}
