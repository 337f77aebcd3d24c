// What collecting a list must know of a page beyond its text.

import { area, centre } from "../dom/geometry";
import * as dom from "../dom/nodes";
import { elementOf } from "../identity/registry";
import type { Reply } from "../wire";
import { all, isFixed, outwardsFrom } from "./basics";

/** By its form, or by a method that it names for a script to use: test_a_form_is_never_sent_on. */
export function sendsChanges(key: number): boolean {
  const element = elementOf(key);
  const control = element && (dom.closest(element, "button,input,a") as HTMLButtonElement | null);
  if (!control) return false;
  const form = /^(submit|image)$/.test(control.type) ? control.form : null;
  const own = dom.attributeNames(control).find((name) => name.endsWith(form ? "formmethod" : "-method"));
  const method = own ? dom.attribute(control, own) : form && dom.attribute(form, "method");
  return /^(post|put|patch|delete)$/i.test(method ?? "");
}

let replies: Reply[] | undefined;

/** The answers since the last call, for a driver that sees no requests. A document's first call gives its own. */
export function newReplies(): Reply[] {
  if (replies) return replies.splice(0);
  const seen: Reply[] = [];
  replies = seen;
  new PerformanceObserver((list) => {
    for (const { name, initiatorType, responseStatus } of list.getEntries() as PerformanceResourceTiming[]) {
      // Another origin hides its status.
      if (responseStatus && /^(fetch|xmlhttprequest)$/.test(initiatorType))
        seen.push([name, responseStatus, "", false]);
    }
  }).observe({ type: "resource" });
  return [[location.href, pageStatus(), "", true]];
}

export function pageStatus(): number {
  const [own] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  return own?.responseStatus || 200;
}

/** A reload could send a form again, but nothing else loads an address that has a fragment. */
export function askForPageAgain(): void {
  if (location.hash) location.reload();
  else location.replace(location.href);
}

/** The labels of the controls on the screen that something fixed lies over, such as a bar about cookies. */
export function coveredLabels(): string[] {
  return all(document, "a[href],button:enabled,[role=button]")
    .filter(isCovered)
    .map((each) => dom.squeeze(dom.attribute(each, "aria-label") ?? dom.textContent(each)));
}

function isCovered(element: Element): boolean {
  const box = dom.boundingRect(element);
  const shows = area(box) > 0 && getComputedStyle(element).visibility === "visible";
  const overlay = shows && outwardsFrom(dom.elementAt(document, ...centre(box))).find(isFixed);
  return !!overlay && !dom.drawnWithin(element, overlay);
}
