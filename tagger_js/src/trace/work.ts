// Runs in the page's own world, where alone it can be seen what the page has put off until later.
import type { PendingWork } from "../dom/timers";
import { ASKS_FOR_WORK, TELLS_OF_WORK } from "../dom/timers";

type Method = (...args: unknown[]) => unknown;

/** Calls whose end cannot be seen from here, by how long to allow for it. Python follows a request once it has begun. */
const HANDED_OFF: [ms: number, names: string[]][] = [
  [20, ["MessagePort.postMessage"]],
  [100, ["fetch", "XMLHttpRequest.send"]],
  [
    400,
    [
      ...["WebSocket.send", "RTCDataChannel.send", "Worker.postMessage", "ServiceWorker.postMessage"],
      ...["BroadcastChannel.postMessage", "IDBFactory.open", "IDBDatabase.transaction", "CacheStorage.open"],
      ...["FileReader.readAsText", "FileReader.readAsDataURL", "FileReader.readAsArrayBuffer", "Blob.text"],
      ...["Blob.arrayBuffer", "HTMLCanvasElement.toBlob", "Geolocation.getCurrentPosition", "Scheduler.postTask"],
      ...["requestIdleCallback", "open", "HTMLElement.click", "HTMLFormElement.submit", "History.back", "History.go"],
      ...["Document.startViewTransition", "Clipboard.write", "Clipboard.writeText", "Clipboard.readText"],
      ...["AbortSignal.timeout", "StorageManager.getDirectory", "FileSystemFileHandle.createWritable", "Cache.put"],
      ...["SubtleCrypto.deriveBits", "SubtleCrypto.deriveKey", "SubtleCrypto.generateKey", "createImageBitmap"],
      ...["HTMLMediaElement.play", "AudioScheduledSourceNode.start", "AudioBufferSourceNode.start"],
      ...["SVGAnimationElement.beginElement", "HTMLImageElement.decode", "FontFace.load", "LockManager.request"],
    ],
  ],
];

/** When each of the timers that actions have started is next due. The ids of frames have a minus. */
const due = new Map<number, number>();
const repeating = new Set<number>();
/** The delays of the page's own quick timers, any of which may pick up what an action has left for it. */
const pollers = new Map<number, number>();
const SLOWEST_POLL_MS = 300;
let [started, handedOffUntil] = [0, 0];
/** False between actions, and within a timer that no action started. */
let isOfAnAction = false;

export function traceWork(): void {
  traceTimers("setTimeout", 1);
  traceTimers("setInterval", 1);
  traceTimers("requestAnimationFrame", -1);
  for (const name of ["clearTimeout", "clearInterval"])
    before(name, (id) => due.delete(Number(id)) || pollers.delete(Number(id)));
  before("cancelAnimationFrame", (id) => due.delete(-Number(id)));
  for (const [ms, names] of HANDED_OFF) {
    for (const name of names) before(name, () => allow(ms));
  }
  for (const type of ["pointerup", "keyup", "input"])
    addEventListener(type, () => pollers.forEach((delay) => void allow(delay)), true);
  addEventListener(ASKS_FOR_WORK, (event) => {
    isOfAnAction = (event as CustomEvent<boolean>).detail;
    // A page may have a timer of the last action serve for the next, but what repeats is now its own business.
    if (!isOfAnAction) for (const id of due.keys()) if (id < 0 || repeating.delete(id)) due.delete(id);
    const now = performance.now();
    const next = [...due.values()].reduce((a, b) => Math.min(a, b), handedOffUntil > now ? now : now + 1e6);
    const work: PendingWork = { started, nextMs: Math.max(1, next - now) };
    dispatchEvent(new CustomEvent(TELLS_OF_WORK, { detail: JSON.stringify(work) }));
  });
}

function allow(ms: number): void {
  if (isOfAnAction) handedOffUntil = Math.max(handedOffUntil, performance.now() + ms);
}

function traceTimers(name: string, sign: number): void {
  replace(name, (start, self, given) => {
    const [work, delay, ...rest] = given;
    // A timer that goes uncounted makes the reader unsure.
    if (typeof work !== "function") return Reflect.apply(start, self, given);
    const arm = () => due.set(id, performance.now() + ((sign > 0 && Number(delay)) || 0));
    function run(this: unknown, ...args: unknown[]) {
      const [wasOfAnAction, isOwn] = [isOfAnAction, due.delete(id)];
      if (name === "setTimeout") pollers.delete(id);
      if (isOwn && repeating.has(id)) arm();
      isOfAnAction &&= isOwn;
      try {
        return Reflect.apply(work as Method, this, args);
      } finally {
        isOfAnAction = wasOfAnAction;
      }
    }
    const own = Reflect.apply(start, self, [run, delay, ...rest]);
    const id = sign * Number(own);
    started++;
    if (isOfAnAction) arm();
    else if (Number(delay) <= SLOWEST_POLL_MS) pollers.set(id, Number(delay));
    if (isOfAnAction && name === "setInterval") repeating.add(id);
    return own;
  });
}

function before(path: string, note: (first: unknown) => void): void {
  replace(path, (method, self, args) => {
    note(args[0]);
    return Reflect.apply(method, self, args);
  });
}

/** `path` names a function of the window, or a class and its method. */
function replace(path: string, apply: (method: Method, self: unknown, args: unknown[]) => unknown): void {
  const [first = "", method] = path.split(".");
  const globals = window as unknown as Record<string, Method | undefined>;
  const owner = method ? [globals[first]?.prototype, globals[first]].find((each) => each && method in each) : globals;
  const original = owner?.[method ?? first];
  if (typeof original === "function") owner[method ?? first] = new Proxy(original, { apply });
}
