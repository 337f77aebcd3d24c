// The fields that have received a secret. Each shows what was written for it, whatever the page makes of the value.

import { findAll, localName, ownerDocument, rootOf } from "../dom/nodes";
import { ownTimeout } from "../dom/timers";

type Field = HTMLInputElement | HTMLTextAreaElement;

/** Boxes of one character hand the text on to their neighbours, some only after a render. */
const HANDING_ON_MS = 3000;

const placeholders = new WeakMap<Element, string>();
let typing: { before: Map<Field, string>; secret: string; written: string } | null = null;

/** `written` is the text with its placeholders, or null if it holds no secret. */
export function noteTyping(field: Element, text: string, written: string | null, isAdded: boolean): void {
  markReceivers();
  typing = null;
  if (!isAdded) placeholders.delete(field);
  if (written === null) return;
  if (/^(input|textarea)$/.test(localName(field))) placeholders.set(field, written);
  const fields = [rootOf(field), ownerDocument(field)].flatMap((root) => [...findAll(root, "input,textarea")]);
  const own = { before: new Map((fields as Field[]).map((each) => [each, each.value])), secret: bare(text), written };
  typing = own;
  ownTimeout(() => {
    if (typing !== own) return;
    markReceivers();
    typing = null;
  }, HANDING_ON_MS);
}

function markReceivers(): void {
  if (!typing) return;
  for (const [field, before] of typing.before) {
    const part = field.value === before ? "" : bare(field.value);
    if (part && typing.secret.includes(part)) placeholders.set(field, typing.written);
  }
}

const bare = (text: string) => text.replace(/[^\p{L}\p{N}]/gu, "").toLowerCase();

export function placeholderIn(field: Element): string | undefined {
  if (typing?.before.has(field as Field)) markReceivers();
  return (field as Field).value ? placeholders.get(field) : undefined;
}
