// Timers are numbered in one series for all script worlds, and so are frames, which shows how many a page has started.

/** The events by which the tagger and trace/work.ts, in the page's own world, talk. */
export const [ASKS_FOR_WORK, TELLS_OF_WORK] = ["tarsier-ask", "tarsier-tell"];

export interface PendingWork {
  /** How many timers and frames the trace has seen started. */
  started: number;
  /** Until the next thing that an action has set off. */
  nextMs: number;
}

let [ownTimers, ownFrames] = [0, 0];

export function ownTimeout(work: () => void, ms: number): number {
  ownTimers++;
  return setTimeout(work, ms);
}

function ownFrame(work: () => void): number {
  ownFrames++;
  return requestAnimationFrame(work);
}

/** A tab in the background has no frames. */
export function nextFrame(): Promise<void> {
  return new Promise((resolve) => {
    ownFrame(resolve);
    ownTimeout(resolve, 50);
  });
}

/** It grows by one with each timer that the page starts. */
export function pageTimerCount(): number {
  const id = ownTimeout(() => {}, 0);
  clearTimeout(id);
  return id - ownTimers;
}

export function pageFrameCount(): number {
  const id = ownFrame(() => {});
  cancelAnimationFrame(id);
  return id - ownFrames;
}
