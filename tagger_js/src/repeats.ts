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
  if (before && isSame(before, wire)) return [wire.key, ...wire.box] as unknown as WireControl;
  sent.set(wire.key, wire);
  return wire;
}

function isSame(a: WireControl, b: WireControl): boolean {
  for (const name in b) {
    const [old, now] = [a[name as keyof WireControl], b[name as keyof WireControl]];
    if (old === now || name === "box") continue;
    if (!Array.isArray(old) || !Array.isArray(now) || old.length !== now.length) return false;
    if (old.some((item, index) => item !== now[index])) return false;
  }
  return true;
}
