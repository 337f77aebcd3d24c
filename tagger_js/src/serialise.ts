// The content tree as plain data, in the coordinates of the top document.
import type { Control } from "./control";
import type { Content, Group, Phrase } from "./flow";
import { placed } from "./frames";
import type { Rect } from "./geometry";
import { type Placement, STRIKE, type WireGroup, type WireNode, type WirePart, type WirePhrase } from "./wire";

export class Serialiser {
  /** The controls that have a place in the content, in the order of their indexes. */
  readonly controls: Control[] = [];

  constructor(private readonly placement: Placement) {}

  node(content: Content, rtl = false): WireNode | null {
    return content.kind === "phrase" ? this.phrase(content, rtl) : this.group(content, rtl);
  }

  private edge(holder: Rect, rtl: boolean): number {
    const [x, , scaleX] = this.placement;
    return Math.round(x + scaleX * (rtl ? holder.right : holder.left));
  }

  private group(group: Group, inRtl: boolean): WireGroup | null {
    const children: WireNode[] = [];
    for (const child of group.children) {
      const node = this.node(child, group.rtl);
      if (node) children.push(node);
    }
    if (!children.length && group.frame === undefined) return null;
    return {
      kind: group.kind,
      children,
      box: group.kind === "area" || group.kind === "row" ? placed(this.placement, group.box) : undefined,
      edge: this.edge(group.holder, inRtl),
      item: group.item || undefined,
      rtl: group.rtl || undefined,
      frame: group.frame,
      unread: group.unread,
    };
  }

  private phrase(phrase: Phrase, rtl: boolean): WirePhrase | null {
    const parts = this.parts(phrase);
    if (!parts.some((part) => (typeof part === "string" ? part.trim() : part !== STRIKE))) return null;
    return {
      parts,
      box: placed(this.placement, phrase.box),
      edge: phrase.holder ? this.edge(phrase.holder, rtl) : undefined,
      firstLineBottom:
        phrase.first.bottom < phrase.box.bottom - 12 ? placed(this.placement, phrase.first)[3] : undefined,
      wrapped: phrase.wrapped || undefined,
      heading: phrase.heading || undefined,
      item: phrase.item || undefined,
    };
  }

  private parts({ parts, hidden }: Phrase): WirePart[] {
    const wire: WirePart[] = [];
    for (const part of parts) {
      const last = wire.at(-1);
      if (typeof part === "object") {
        const { control } = part;
        if (control && (control.usable || !hidden)) wire.push(this.controls.push(control) - 1);
      } else if (hidden || part === "") continue;
      else if (part === STRIKE && last === STRIKE) wire.pop();
      else if (typeof part === "string" && typeof last === "string") wire[wire.length - 1] = last + part;
      else wire.push(part);
    }
    return wire;
  }
}
