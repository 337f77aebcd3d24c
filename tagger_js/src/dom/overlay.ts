// Tags that stay on the page. They lie in one closed root outside the body, and are styled through the object model,
// which no content security policy forbids.

import type { Box, OverlayMark } from "../wire";
import { HTML_NAMESPACE, rootElement } from "./nodes";

const HOST_STYLE = Object.entries({
  all: "initial",
  display: "block",
  position: "absolute",
  left: "0",
  top: "0",
  "z-index": "2147483647",
  "pointer-events": "none",
});

let overlay: HTMLElement | null = null;

export const isOverlay = (element: Element) => element === overlay;

export function showOverlay(marks: OverlayMark[], fontPx: number, outlinePx: number): void {
  removeOverlay();
  const host = box("");
  for (const [name, value] of HOST_STYLE) host.style.setProperty(name, value, "important");
  host.setAttribute("aria-hidden", "true");
  const root = host.attachShadow({ mode: "closed" });
  for (const { outline, colour } of marks) root.append(box(`${at(outline)};border:${outlinePx}px solid ${colour}`));
  for (const { label, colour, ink, text } of marks) {
    const font = `font:${fontPx}px/${label[3] - label[1]}px sans-serif;text-align:center;white-space:nowrap`;
    root.appendChild(box(`${at(label)};${font};overflow:hidden;background:${colour};color:${ink}`)).append(text);
  }
  overlay = host;
  rootElement(document)?.append(host);
  // Only the top layer shows above a modal dialog.
  host.popover = "manual";
  host.showPopover?.();
}

export function removeOverlay(): void {
  overlay?.remove();
  overlay = null;
}

function box(style: string): HTMLElement {
  const element = Document.prototype.createElementNS.call(document, HTML_NAMESPACE, "tarsier-tags") as HTMLElement;
  element.style.cssText = style;
  return element;
}

function at([left, top, right, bottom]: Box): string {
  const size = `width:${right - left}px;height:${bottom - top}px`;
  return `position:absolute;box-sizing:border-box;left:${left}px;top:${top}px;${size}`;
}
