// The content tree as plain data, in the coordinates of the top document.
import type { Control } from "./control";
import type { Content, Group, Phrase } from "./flow";
import { placed } from "./frames";
import type { Rect } from "./geometry";
import { harvest } from "./harvest";
import type { Visit } from "./visit";
import { type Placement, STRIKE, type WireGroup, type WireNode, type WirePart, type WirePhrase } from "./wire";

type Test = (visit: Visit, box: Rect) => boolean;

export class Serialiser {
  /** The controls that have a place in the content, in the order of their indexes. */
  readonly controls: Control[] = [];
  readonly untaggedLinks: string[] = [];

  constructor(private readonly placement: Placement) {}

  /** The part of the content that is drawn by elements which pass the test. */
  node(content: Content, wanted: Test): WireNode | null {
    return content.kind === "phrase" ? this.phrase(content, wanted) : this.group(content, wanted);
  }

  private group(group: Group, wanted: Test): WireGroup | null {
    const children: WireNode[] = [];
    for (const child of group.children) {
      const node = this.node(child, wanted);
      if (node) children.push(node);
    }
    const filling = group.frame ?? group.region;
    if (!children.length && !(filling && wanted(filling.visit, group.box))) return null;
    return {
      kind: group.kind,
      children,
      box: group.kind === "area" || group.kind === "row" ? placed(this.placement, group.box) : undefined,
      holder: placed(this.placement, group.holder.rect),
      item: group.item || undefined,
      rtl: group.rtl || undefined,
      frame: group.frame?.index,
      region: group.region?.index,
      unread: group.unread,
    };
  }

  private phrase(phrase: Phrase, wanted: Test): WirePhrase | null {
    const { box, first, holder } = phrase;
    if (!wanted(phrase.visit, box)) return null;
    harvest(phrase, this.untaggedLinks);
    const parts = this.parts(phrase);
    if (!parts.some((part) => (typeof part === "string" ? part.trim() : part !== STRIKE))) return null;
    return {
      parts,
      box: placed(this.placement, box),
      holder: holder ? placed(this.placement, holder.rect) : undefined,
      firstLineBottom: first.bottom < box.bottom - 12 ? placed(this.placement, first)[3] : undefined,
      wrapped: phrase.wrapped || undefined,
      undrawn: phrase.undrawn || undefined,
      heading: phrase.heading || undefined,
      item: phrase.item || undefined,
    };
  }

  private parts({ parts, hidden }: Phrase): WirePart[] {
    const wire: WirePart[] = [];
    let dropped = false;
    for (const part of parts) {
      const last = wire.at(-1);
      if (typeof part === "object") {
        if (part.cell !== undefined) continue;
        const { control } = part;
        dropped = !control || (hidden && !control.usable);
        if (control && !dropped) wire.push(this.controls.push(control) - 1);
      } else if (hidden || part === "") continue;
      else if (part === STRIKE) last === STRIKE ? wire.pop() : wire.push(part);
      else {
        // A tag that has gone must not leave its space behind.
        const text = dropped && (last === undefined || String(last).endsWith(" ")) ? part.trimStart() : part;
        dropped = false;
        if (typeof last === "string") wire[wire.length - 1] = last + text;
        else if (text) wire.push(text);
      }
    }
    return wire;
  }
}
