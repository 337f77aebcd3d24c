// Whether an element still fits its fingerprint. Each answer is the words that it has lost, or null if it fits.
import { takesText } from "../aria/roles";
import { shownBoxOf } from "../dom/hidden-fields";
import * as dom from "../dom/nodes";
import type { Context, Fingerprint, Fingerprinter } from "./fingerprint";
import { viewOf } from "./fingerprint";
import { figuresIn, valuesIn } from "./fragments";
import { headingText } from "./headings";
import { labelOf, meansTheSame } from "./label";
import { echoes, filledSince, firstTitleOf, isAmong } from "./own-changes";

export function lostBy(print: Fingerprint, element: Element, look: Fingerprinter): string | null {
  if (!meansTheSame(print.label, labelOf(element, look.names), print.use, element)) return "";
  if (print.view && viewOf(element).every((part, index) => part !== print.view?.[index])) return "";
  return lostAround(print, element, look, false);
}

/** For two fingerprints of one signature, which leaves out what may change by degrees. */
export function follows(before: Fingerprint, now: Fingerprint, element: Element): boolean {
  const keepsValues = (context: Context, at: number) =>
    lostValue(before, context, now.contexts[at]?.values ?? [], element) === null;
  return meansTheSame(before.label, now.label, before.use, element) && before.contexts.every(keepsValues);
}

/** In the middle of an action the element's own handlers may have relabelled it, or changed its line. */
export function lostAround(print: Fingerprint, element: Element, look: Fingerprinter, isActing: boolean) {
  for (const context of print.contexts) {
    const lost = isActing && context.of === "beside" ? null : lostIn(print, context, element, look, isActing);
    if (lost !== null) return lost;
  }
  const title = print.contexts[0]?.of === "record" ? firstTitleOf : (name: string) => name;
  const now = print.headings.length ? look.headings.over(element) : [];
  if (now.some(({ name }) => echoes(name, element))) return null;
  const lost = print.headings.find(({ element: reference, name }) => {
    const heading = reference.deref();
    const stays = !!heading && dom.isRendered(heading) && headingText(heading) === name;
    return !stays && !now.some((each) => title(each.name) === title(name));
  });
  return lost?.name ?? null;
}

function lostIn(print: Fingerprint, context: Context, element: Element, look: Fingerprinter, isActing: boolean) {
  const { of, required, allWords, figures } = context;
  const holder = context.holder.deref();
  if (!holder || !dom.drawnWithin(element, holder)) return required.at(-1) ?? "";
  const { fragments, names, words } = look.records.read({ ...context, holder });
  if (of !== "record" && fragments.some((each) => each.isWording && echoes(each.raw, element))) return null;
  const shown = shownBoxOf(element);
  const outside = fragments.filter((each) => !dom.contains(shown, each.node));
  const lost = required.find((name) => !names.has(name));
  if (lost !== undefined) return isActing && !outside.some((each) => each.isWording) ? null : lost;
  if (allWords !== undefined && allWords !== words && !dom.matches(holder, ":hover")) return allWords;
  const figure = figures ? lostFrom(figures, figuresIn(outside), typedInto(print, context)) : null;
  return figure ?? (isActing && takesText(element) ? null : lostValue(print, context, valuesIn(fragments), element));
}

/** Test: test_numbered_rows_that_only_a_field_names. */
function lostValue(print: Fingerprint, context: Context, now: string[], element: Element): string | null {
  if (!context.values) return null;
  const typed = typedInto(print, context);
  if (context.values.length) return lostFrom(context.values, now, typed);
  // A page may fill an empty field by itself, but the button of an empty row must not reach a full one.
  return takesText(element) || now.every((value) => isAmong(typed, value)) ? null : "";
}

function typedInto({ label }: Fingerprint, { holder, before, after }: Context): string[] {
  const element = holder.deref();
  return filledSince(label.takenAt, element && before + after ? dom.drawnParent(element) : element);
}

function lostFrom(before: string[], now: string[], typed: string[]): string | null {
  const missing = before.filter((each) => !now.includes(each));
  const overwritten = now.filter((each) => isAmong(typed, each)).length + typed.filter((text) => !text).length;
  const isReordered = !missing.length && now.length === before.length && now.some((each, at) => each !== before[at]);
  return missing.length > overwritten || isReordered ? (missing[0] ?? "") : null;
}
