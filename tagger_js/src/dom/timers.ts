// Timers are numbered in one series for all script worlds, which shows how many a page has started.

let ownCount = 0;

export function ownTimeout(work: () => void, ms: number): number {
  ownCount++;
  return setTimeout(work, ms);
}

/** It grows by one with each timer that the page starts. */
export function pageTimerCount(): number {
  const id = ownTimeout(() => {}, 0);
  clearTimeout(id);
  return id - ownCount;
}
