// Runs in the page's own world once an agent acts. It tells of what the browser shows or keeps outside the document.

import { drawnText } from "../act/basics";
import { traceWork } from "../trace/work";

type Kind = "print" | "copy" | "invalid";
/** Its answer says whether an agent is at work, and not a person. */
type Report = (kind: Kind, text?: string, field?: string) => Promise<boolean>;

const LONGEST_TEXT = 5000;

export function watch(binding: string): void {
  const report: Report = async (kind, text = "", field = "") => {
    const send = (window as unknown as Record<string, Report | undefined>)[binding];
    return !!(await send?.(kind, text.slice(0, LONGEST_TEXT), field.slice(0, LONGEST_TEXT)).catch(() => false));
  };
  watchPrinting(report);
  watchCopying(report);
  watchValidation(report);
  traceWork();
}

/** How the browser presents itself, for a recorded test to do the same. */
export function settings() {
  return {
    width: innerWidth,
    height: innerHeight,
    scale: devicePixelRatio,
    locale: navigator.language,
    timezone: Intl.DateTimeFormat().resolvedOptions().timeZone,
    userAgent: navigator.userAgent,
    hasTouch: navigator.maxTouchPoints > 0,
    isMobile: "orientation" in window || (navigator.maxTouchPoints > 0 && /Mobi|Android/.test(navigator.userAgent)),
  };
}

/** The dialog would hold the page up until a person closed it. */
function watchPrinting(report: Report): void {
  window.print = new Proxy(window.print, {
    apply(print) {
      void report("print").then((isAgent) => {
        if (!isAgent) return print.call(window);
        for (const type of ["beforeprint", "afterprint"]) dispatchEvent(new Event(type));
      });
    },
  });
}

function watchCopying(report: Report): void {
  for (const type of ["copy", "cut"] as const) {
    addEventListener(
      type,
      (event) => {
        if (!event.isTrusted) return;
        const selected = selectedText();
        let own = "";
        // The page may put something else there, which can be read only while the event lasts.
        const noteOwn = () => {
          own = event.clipboardData?.getData("text/plain") ?? "";
        };
        const listening = new AbortController();
        for (const each of event.composedPath()) each.addEventListener(type, noteOwn, { signal: listening.signal });
        setTimeout(() => {
          listening.abort();
          const text = event.defaultPrevented ? own : selected;
          if (text) void report("copy", text);
        });
      },
      true,
    );
  }
  if (!window.Clipboard) return;
  const { prototype } = Clipboard;
  const wrap = <Name extends "write" | "writeText">(name: Name, textOf: (data: never) => Promise<string>) => {
    prototype[name] = new Proxy(prototype[name], {
      async apply(write, clipboard, [data]) {
        const text = textOf(data as never).catch(() => "");
        try {
          await Reflect.apply(write, clipboard, [data]);
        } catch (error) {
          // A browser without a window refuses what any other allows after a click.
          if ((error as Error).name === "NotAllowedError" && copyByCommand(await text)) return;
          throw error;
        }
        void text.then((words) => report("copy", words));
      },
    });
  };
  wrap("writeText", async (text: string) => String(text));
  wrap("write", async ([item]: ClipboardItem[]) => (await item?.getType("text/plain"))?.text() ?? "");
}

function selectedText(): string {
  let active = document.activeElement;
  while (active?.shadowRoot?.activeElement) active = active.shadowRoot.activeElement;
  const { type, value, selectionStart, selectionEnd } = (active ?? {}) as Partial<HTMLInputElement>;
  if (type === "password") return "";
  return value?.slice?.(selectionStart ?? 0, selectionEnd ?? 0) || String(getSelection() ?? "");
}

function copyByCommand(text: string): boolean {
  const { featurePolicy } = document as { featurePolicy?: { allowsFeature(name: string): boolean } };
  if (!text || featurePolicy?.allowsFeature("clipboard-write") === false) return false;
  const put = (event: ClipboardEvent) => {
    event.clipboardData?.setData("text/plain", text);
    event.preventDefault();
  };
  addEventListener("copy", put, true);
  const isCopied = document.execCommand("copy");
  removeEventListener("copy", put, true);
  return isCopied;
}

/** The browser puts the focus and its bubble on the first field that is invalid, unless the page takes over. */
function watchValidation(report: Report): void {
  let isEditing = false;
  const onInvalid = (event: Event) => {
    const field = event.target as HTMLInputElement;
    // A page that checks each key as it comes shows no bubble.
    if (!event.isTrusted || isEditing) return;
    setTimeout(() => {
      if (event.defaultPrevented || !field.validationMessage || !field.matches(":focus")) return;
      const label =
        (field.labels?.[0] && drawnText(field.labels[0]).split("\n")[0]) || field.ariaLabel || field.placeholder;
      void report("invalid", field.validationMessage, label ?? "");
    });
  };
  const noteEditing = () => {
    isEditing = true;
    setTimeout(() => {
      isEditing = false;
    });
  };
  // The event does not leave a shadow root.
  const followIntoRoots = (event: Event) => {
    isEditing = false;
    for (const each of event.composedPath())
      if (each instanceof ShadowRoot) each.addEventListener("invalid", onInvalid, true);
  };
  addEventListener("invalid", onInvalid, true);
  addEventListener("input", noteEditing, true);
  for (const type of ["click", "keydown"]) addEventListener(type, followIntoRoots, true);
}
