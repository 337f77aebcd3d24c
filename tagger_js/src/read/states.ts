// Gives the states that a whole list, row or header shows to the control or the words that stand for it.

import { Control } from "../controls/control";
import { overlaps } from "../dom/geometry";
import { attribute, squeeze, textContent } from "../dom/nodes";
import { bolderOf } from "../looks/bold";
import { chosenOf } from "../looks/current";
import { pageNumber, unlinkedPages } from "../looks/pager";
import { firstWordsOf, listsOf } from "../looks/peers";
import type { Phrase } from "./flow";
import type { Walked } from "./walked";

export function statesOf(
  all: readonly Walked[],
  phrases: readonly Phrase[],
  controls: readonly Control[],
): Map<Control, string[]> {
  const states = new Map<Control, string[]>();
  const notes = new Map<Walked, Control>();
  const add = (label: Walked, state: string, control: Control | null) => {
    const holder = control ?? notes.get(label) ?? noteBefore(label, phrases);
    if (!control) notes.set(label, holder);
    states.set(holder, [...(states.get(holder) ?? []), state]);
  };
  const labels = firstWordsOf(all) as (Walked | undefined)[];
  for (const peers of listsOf(all, labels)) {
    const chosen = chosenOf(peers);
    for (const [{ label, control }, state] of chosen) add(label as Walked, state, control as Control | null);
    for (const part of bolderOf(peers)) {
      if (!chosen.some(([peer]) => part.within(peer.root))) add(part as Walked, "bold", null);
    }
  }
  const links = controls.filter(({ text, placed, rendered }) => placed && rendered.name === "a" && pageNumber(text));
  for (const [label, words] of unlinkedPages(
    links.map(({ rendered }) => rendered as Walked),
    all,
  )) {
    const isTold = [...states.keys()].some(
      ({ rendered }) => rendered.within(label.parent ?? label) || label.within(rendered),
    );
    if (!isTold) states.set(noteBefore(label as Walked, phrases, words), ["current"]);
  }
  for (const header of all) {
    const order = header.marked ? attribute(header.element, "aria-sort") : null;
    const label = labels[header.order];
    if (!label || (order !== "ascending" && order !== "descending")) continue;
    add(label, order, label.control?.placed && label.control.rendered.within(header) ? label.control : null);
  }
  return states;
}

/** A place for a note that has no tag. The cells of tables keep only their words. */
function noteBefore(label: Walked, phrases: readonly Phrase[], words = textContent(label.element)): Control {
  const note = new Control(label.element, label, "text", null);
  note.usable = false;
  const slot = note.place();
  const own = squeeze(words).toLowerCase();
  const startsIt = (part: unknown) =>
    typeof part === "string" &&
    !!part.trim() &&
    (`${own} `.startsWith(`${part.toLowerCase()} `) || part.replace(/[^\p{L}\p{N}]/gu, "") === own);
  // Words in a box that joined a line are in two phrases, and the later one is written.
  const phrase = phrases.findLast(({ box, parts }) => overlaps(box, label.rect) && parts.some(startsIt));
  const at = phrase?.parts.findIndex(startsIt) ?? -1;
  // A bar or a bracket before a number stays before its note.
  const [, lead = "", rest] = /^([|·•,[]\s*)(.+)$/s.exec(String(phrase?.parts[at])) ?? [];
  if (rest) phrase?.parts.splice(at, 1, lead, slot, rest);
  else phrase?.parts.splice(at, 0, slot);
  return note;
}
