// Controls that a person cannot reach, or that nothing names.
import type { Names } from "../aria/names";
import type { Control } from "../controls/control";
import { area, centre, encloses, height, holds, intersection, overlaps, width } from "../dom/geometry";
import * as dom from "../dom/nodes";
import { kindOf } from "../dom/siblings";
import type { Walked } from "../read/walked";
import { serves } from "../visibility/hit-test";
import type { Found, Survey } from "./survey";
import { selectorOf } from "./survey";

const SMALLEST_PX = 8;
const PUT_AWAY = "[aria-hidden=true],[inert],[tabindex='-1']:is(a,button,input)";
const POPUPS = "dialog,:popover-open,[aria-modal=true],[role$=dialog],[role=menu],[role=listbox],[role=tooltip]";

function meantForUse(survey: Survey): Control[] {
  return survey.controls.filter(
    ({ usable, transparent, box, element, reason }) =>
      usable &&
      !transparent &&
      (reason === "native" || reason === "role") &&
      Math.min(width(box), height(box)) >= SMALLEST_PX &&
      !dom.closest(element, PUT_AWAY),
  );
}

function found(kind: Found["kind"], control: Control, names: Names, detail: string): Found {
  const words = control.text || names.given(control.subject) || names.implied(control.element);
  return { kind, at: control.rendered as Walked, box: control.box, words: dom.squeeze(words), detail };
}

export function* coveredControls(survey: Survey, names: Names): Generator<Found> {
  const { positioned, clipping } = survey.walk;
  for (const control of meantForUse(survey).sort((a, b) => a.box.top - b.box.top)) {
    const { element, rendered, content, box, text } = control;
    // A wordless link is often a layer under a card. The middle of one that wraps, or has buttons, may be another's.
    const isWrapped = rendered.level === "inline" && dom.clientRects(element).length !== 1;
    const isWhole = encloses(clipping.ofBox(rendered).drawn, box, SMALLEST_PX);
    if ((!text && rendered.name === "a") || isWrapped || control.inner.length || !isWhole) continue;
    // A hit test costs as much as many boxes, and a bar that is fixed stays over the page's first and last screens.
    const point = centre(content ?? box);
    const isAtAnEnd = point[1] < clipping.page.top + innerHeight || point[1] > clipping.page.bottom - innerHeight;
    const mayCover = (each: Walked) => holds(each.rect, point) && !rendered.within(each) && !each.within(rendered);
    if (!isAtAnEnd && !positioned.some(mayCover)) continue;
    const stack = survey.stackAt(rendered as Walked, point);
    const hit = stack?.[0];
    if (!hit || !stack.includes(element) || serves(hit, element) || isMeantToCover(hit, control)) continue;
    yield found("covered", control, names, `is covered by ${selectorOf(hit)}, which takes its clicks`);
  }
}

function isMeantToCover(hit: Element, { element, text, rendered }: Control): boolean {
  const link = dom.closest(hit, "a[href],button") as HTMLAnchorElement | null;
  const doesTheSame = !!link && (!text || (!!link.href && link.href === (element as HTMLAnchorElement).href));
  if (doesTheSame || dom.closest(hit, POPUPS)) return true;
  let cover = hit;
  for (let at: Element | null = hit; at && !dom.drawnWithin(element, at); at = dom.drawnParent(at)) {
    const { position } = getComputedStyle(at);
    const box = dom.boundingRect(at);
    const isABackdrop = area(box) > 0.5 * innerWidth * innerHeight && !!dom.find(document.documentElement, POPUPS);
    // A bar over the middle of the window stays only until the page scrolls on.
    const canBeScrolledAway = !rendered.pinned && scrollY > 0 && scrollY + innerHeight < document.body.scrollHeight - 1;
    if (/fixed|sticky/.test(position) && (isABackdrop || canBeScrolledAway)) return true;
    cover = at;
  }
  // Slides and tabs lie on one another.
  const parent = dom.drawnParent(cover);
  let branch = element;
  while (dom.drawnParent(branch) && dom.drawnParent(branch) !== parent) branch = dom.drawnParent(branch) as Element;
  const [own, other] = [dom.boundingRect(branch), dom.boundingRect(cover)];
  return kindOf(branch) === kindOf(cover) && area(intersection(own, other)) > 0.8 * Math.max(area(own), area(other));
}

export function* offScreenControls(survey: Survey, names: Names): Generator<Found> {
  const { clipping } = survey.walk;
  for (const control of meantForUse(survey)) {
    const { rendered, box } = control;
    const isFixed = rendered.pinned?.position === "fixed";
    const screen = isFixed ? clipping.viewport : clipping.page;
    const shown = area(intersection(box, screen)) / area(box);
    if (shown > 0.5 || overlaps(clipping.ofBox(rendered).reach, box) !== shown > 0) continue;
    // A drawer or a skip link is put away whole. Here, the box that holds it shows, and it sticks out of that.
    let holder = rendered.parent;
    let isPlaced = rendered.outOfFlow;
    for (; holder && !overlaps(holder.rect, screen); holder = holder.parent)
      isPlaced ||= holder.outOfFlow || holder.style.transform !== "none" || holder.position === "relative";
    let isClipped = false;
    for (let at = rendered.parent; at?.parent?.parent; at = at.parent)
      isClipped ||= at.style.overflow !== "visible" && !(at.position === "fixed" && at.style.overflow === "hidden");
    if (!holder || isClipped || (!shown && (isPlaced || rendered.style.transform !== "none"))) continue;
    // A page behind a dialog is often pinned so that it cannot scroll.
    const hit = survey.stackAt(holder as Walked, centre(intersection(holder.rect, screen)))?.[0];
    if (hit && dom.drawnWithin(hit, holder.element))
      yield found("off-screen", control, names, "lies off the screen, where no scrolling reaches it");
  }
}

export function* namelessControls(survey: Survey, names: Names): Generator<Found> {
  const isNamed = ({ text, subject, element }: Control) =>
    !!(text || names.given(subject) || names.implied(element) || dom.attribute(element, "placeholder")) ||
    dom.matches(element, "input:is([type=submit],[type=reset],[type=button][value]),[role=option],[role$=cell]");
  const address = ({ element }: Control) => (element as HTMLAnchorElement).href;
  const all = meantForUse(survey).filter(({ placed }) => placed);
  const namedAddresses = new Set(survey.controls.filter(isNamed).map(address));
  for (const control of all) {
    const isATwin = /^[^#]+$/.test(address(control) ?? "") && namedAddresses.has(address(control));
    if (!isNamed(control) && !isATwin) yield found("no-name", control, names, "has no name for a screen reader");
  }
}
