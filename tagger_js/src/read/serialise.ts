// The content tree as plain data, in the coordinates of the top document.
import { shownValue } from "../aria/roles";
import type { Control } from "../controls/control";
import { linkTarget } from "../controls/describe";
import { drawable } from "../dom/characters";
import { placed } from "../dom/frames";
import type { Rect } from "../dom/geometry";
import type { Placement, WireGroup, WireNode, WirePart, WirePhrase } from "../wire";
import { Flag, SIGN_END, SIGN_START, STRIKE } from "../wire";
import type { Content, Group, Part, Phrase, Source } from "./flow";

type Test = (rendered: Source, box: Rect) => boolean;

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
    const { kind, rendered, frame, region, unread, undrawn } = group;
    const children: WireNode[] = [];
    for (let i = 0; i < group.children.length; i++) {
      const node = this.node(group.children[i] as Content, wanted);
      if (node) children.push(node);
    }
    const isFilled = frame !== undefined || region !== undefined;
    if (!children.length && !(isFilled && wanted(rendered, rendered.rect))) return null;
    const flags =
      (group.item ? Flag.item : 0) |
      (group.landmark ? Flag.landmark : 0) |
      (rendered.style.direction === "rtl" ? Flag.rtl : 0);
    const box = kind === "area" || kind === "row" ? placed(this.placement, group.box ?? rendered.rect) : 0;
    const wire: WireGroup = [kind, flags, box, placed(this.placement, group.holder.rect), children];
    if (isFilled || unread || undrawn) wire.push({ frame, region, unread, undrawn });
    return wire;
  }

  private phrase(phrase: Phrase, wanted: Test): WirePhrase | null {
    const { box, first, holder } = phrase;
    if (!wanted(phrase.rendered, box)) return null;
    noteCellsAndLinks(phrase, this.untaggedLinks);
    const parts = this.parts(phrase);
    if (!parts.some(hasContent)) return null;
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
      const part = spelt(parts[i] as Part);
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

const spelt = (part: Part) =>
  typeof part === "object" && part.sign !== undefined ? SIGN_START + part.sign + SIGN_END : part;

const hasContent = (part: WirePart) => (typeof part === "string" ? part.trim() !== "" : part !== STRIKE);

/** Takes from a phrase that shows what the tree does not carry: the text of cells, and untagged links. */
function noteCellsAndLinks({ parts, rendered, hidden }: Phrase, untaggedLinks: string[]): void {
  if (hidden) return;
  let { cell } = rendered;
  cell?.write(" ");
  for (let i = 0; i < parts.length; i++) {
    const part = spelt(parts[i] as Part);
    if (typeof part === "string") cell?.write(part);
    else if (typeof part !== "object") continue;
    else if (part.cell !== undefined) {
      cell = part.cell;
      cell?.write(" ");
    } else if (part.href) {
      untaggedLinks.push(part.href);
      cell?.link(part.href);
    } else if (cell && part.control) {
      cell.write(fieldText(part.control));
      if (part.control.reason !== "text") cell.link(linkTarget(part.control.subject));
    }
  }
}

function fieldText({ reason, subject, text }: Control): string {
  const value = reason === "text" || reason === "editable" || text ? "" : shownValue(subject);
  return value ? ` ${drawable(value)} ` : "";
}
