// The content tree as plain data, in the coordinates of the top document.
import type { Control } from "./control";
import type { Content, Group, Part, Phrase } from "./flow";
import { placed } from "./frames";
import type { Rect } from "./geometry";
import { harvest } from "./harvest";
import type { Visit } from "./visit";
import { Flag, type Placement, STRIKE, type WireGroup, type WireNode, type WirePart, type WirePhrase } from "./wire";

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
    const { kind, visit, frame, region, unread } = group;
    const children: WireNode[] = [];
    for (let i = 0; i < group.children.length; i++) {
      const node = this.node(group.children[i] as Content, wanted);
      if (node) children.push(node);
    }
    const isFilled = frame !== undefined || region !== undefined;
    if (!children.length && !(isFilled && wanted(visit, visit.rect))) return null;
    const flags = (group.item ? Flag.item : 0) | (visit.style.direction === "rtl" ? Flag.rtl : 0);
    const box = kind === "area" || kind === "row" ? placed(this.placement, group.box ?? visit.rect) : 0;
    const wire: WireGroup = [kind, flags, box, placed(this.placement, group.holder.rect), children];
    if (isFilled || unread) wire.push({ frame, region, unread });
    return wire;
  }

  private phrase(phrase: Phrase, wanted: Test): WirePhrase | null {
    const { box, first, holder } = phrase;
    if (!wanted(phrase.visit, box)) return null;
    harvest(phrase, this.untaggedLinks);
    const parts = this.parts(phrase);
    if (!parts.some(saysSomething)) return null;
    const flags =
      (phrase.wrapped ? Flag.wrapped : 0) |
      (phrase.heading ? Flag.heading : 0) |
      (phrase.item ? Flag.item : 0) |
      (phrase.undrawn ? Flag.undrawn : 0);
    const firstLineBottom = first.bottom < box.bottom - 12 ? placed(this.placement, first)[3] : 0;
    return [
      firstLineBottom,
      flags,
      placed(this.placement, box),
      holder ? placed(this.placement, holder.rect) : 0,
      parts,
    ];
  }

  private parts({ parts, hidden }: Phrase): WirePart[] {
    const wire: WirePart[] = [];
    let dropped = false;
    for (let i = 0; i < parts.length; i++) {
      const part = parts[i] as Part;
      const last = wire.length ? wire[wire.length - 1] : undefined;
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

const saysSomething = (part: WirePart) => (typeof part === "string" ? part.trim() !== "" : part !== STRIKE);
