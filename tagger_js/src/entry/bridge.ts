import { elementAtAddress } from "../identity/paths";
import type { Address } from "../wire";

export { closeFilePicker, pickerTakesMany, replaceFilePicker } from "../dom/files";
export { addressOf } from "../identity/paths";

type Tagger = Record<string, (...args: unknown[]) => unknown>;

/** Calls the tagger as Playwright passes a handle: as the first argument. */
export function callOnHandle(tagger: Tagger, [name, args]: [string, unknown[]]): unknown {
  return tagger[name]?.(...args);
}

export function elementWithAddress(address: Address): Element | null {
  return elementAtAddress(document, address);
}

// WebDriver has no handles, so there the tagger is kept on the window, under a symbol and a token for this document.
const homeOf = (token: string) => Symbol.for(`tarsier ${token}`);

export const kept = (token: string) => (window as unknown as Record<symbol, Tagger | undefined>)[homeOf(token)];

export function keep(token: string, tagger: Tagger): void {
  Object.defineProperty(window, homeOf(token), { value: tagger });
}

/** The result in a list, or null if this is no longer the document that the tagger was kept in. */
export async function callOnKept(token: string, name: string, args: unknown[]): Promise<[unknown] | null> {
  const tagger = kept(token);
  return tagger ? [(await tagger[name]?.(...args)) ?? null] : null;
}

/** The encoding that the browser chose, and whether it cost any letter. */
export function decoding(): [string, boolean] {
  // biome-ignore lint/performance/useDomNodeTextContent: only letters that show matter.
  return [document.characterSet, /\ufffd/.test(document.body?.innerText ?? "")];
}

/** The visual viewport leaves the scroll bars out. */
export function viewportMeasures(): [x: number, y: number, width: number, height: number, scale: number] {
  const { width, height } = visualViewport as VisualViewport;
  return [scrollX, scrollY, width, height, devicePixelRatio];
}

/** Gives the position that it reached. */
export function scrollToPoint(left: number, top: number): [x: number, y: number] {
  scrollTo({ left, top, behavior: "instant" });
  return [scrollX, scrollY];
}

const OWN_ALERT = Symbol.for("tarsier alert");

/** In this window and in the frames that share its origin. */
export function muteAlerts(isMuted: boolean, view: Window = window): void {
  try {
    const own = (view.alert as { [OWN_ALERT]?: Window["alert"] })[OWN_ALERT] ?? view.alert;
    view.alert = isMuted ? Object.assign(() => undefined, { [OWN_ALERT]: own }) : own;
  } catch {
    // A frame of another origin.
  }
  for (let index = 0; index < view.length; index++) muteAlerts(isMuted, view[index]);
}
