// Most of a capture is its controls, and most of those are as they were at the last read. Such a one is sent as its
// key and its boxes. tarsier_py/_drivers/repeats.py restores it.
import type { Capture, WireControl } from "./wire";

/** Keys that the last few reads have not shown are forgotten past this many, on both sides. */
const MOST_REMEMBERED = 100_000;

const sent = new Map<number, WireControl>();
let serial = 0;

/** `received` is the serial of the last capture that the driver got whole. If it missed one, all is sent again. */
export function leaveOutRepeats(capture: Capture, received: number): { serial: number; afresh: boolean } {
  const afresh = received !== serial || sent.size > MOST_REMEMBERED;
  if (afresh) sent.clear();
  const captures = [capture];
  for (const each of captures) {
    each.controls = each.controls.map(shortened);
    for (const frame of each.frames) if (frame.capture) captures.push(frame.capture);
  }
  return { serial: ++serial, afresh };
}

function shortened(wire: WireControl): WireControl {
  if (wire.key === undefined || wire.drawn) return wire;
  const before = sent.get(wire.key);
  if (before && isSame(before, wire)) return [wire.key, wire.box] as unknown as WireControl;
  sent.set(wire.key, wire);
  return wire;
}

function isSame(a: WireControl, b: WireControl): boolean {
  return (
    a.html === b.html &&
    a.text === b.text &&
    a.name === b.name &&
    a.href === b.href &&
    a.role === b.role &&
    a.symbol === b.symbol &&
    a.reason === b.reason &&
    a.labelled === b.labelled &&
    a.value === b.value &&
    a.placeholder === b.placeholder &&
    a.closed === b.closed &&
    a.textNodeIndex === b.textNodeIndex &&
    isSameList(a.path, b.path) &&
    isSameList(a.state, b.state) &&
    isSameList(a.options, b.options)
  );
}

function isSameList(a: string[] | undefined, b: string[] | undefined): boolean {
  return a === b || (!!a && a.length === b?.length && a.every((item, index) => item === b[index]));
}
