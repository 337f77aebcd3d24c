// Siblings that a person compares: the links of a menu, tabs, page numbers, steps, rows.

import { groupBy } from "../dom/memo";
import { attribute, attributeNames } from "../dom/nodes";
import type { Rendered } from "../dom/rendered";

/** A drawn element, with the nearest control that holds it or is it. */
export interface Part extends Rendered {
  readonly heading: boolean;
  readonly control: { readonly rendered: Rendered; readonly placed: boolean; readonly element: Element } | null;
}

/** A label that lies deeper than this belongs to something within the item. */
const LONGEST_CHAIN = 7;
const MOST_TEXTS = 4;
/** Attributes that tell one item from the next whatever its state. */
const IDENTIFYING =
  /^(id|href|title|for|name|value|type|target|rel|tabindex|lang|aria-(?!current|selected|checked|pressed).*)$/;

const SERIAL_NUMBER = /(?<![a-z\d])\d+(?![a-z\d])|\d+(?=px|%)/g;

export class Peer {
  /** From the item down to what draws its first words, or to its control if it has no words. */
  readonly chain: Part[] = [];
  private knownMarks: string | undefined;
  private knownList: string[] | undefined;

  constructor(
    readonly root: Part,
    readonly label: Part,
    private readonly all: readonly Part[],
  ) {
    for (let at: Part | null = label; at && at !== root.parent; at = at.parent) this.chain.unshift(at);
  }

  /** The control that its label lies in, unless that holds its peers too. */
  get control(): Part["control"] {
    const { control } = this.label;
    return control?.placed && control.rendered.order >= this.root.order ? control : null;
  }

  /**
   * Its names, classes and short attributes, less serial numbers. A page shows a state by changing one of these, so
   * items that agree in them need no look at their styles. That also rules out stripes, hovering and visited links.
   */
  get marks(): string {
    this.knownMarks ??= this.chain.map(marksOf).join(" ").replace(SERIAL_NUMBER, "");
    return this.knownMarks;
  }

  get eachMark(): string[] {
    this.knownList ??= this.marks.split(/\s+/).filter(Boolean);
    return this.knownList;
  }

  byLastText(): Peer {
    return new Peer(this.root, this.texts().at(-1) ?? this.label, this.all);
  }

  /** The first few elements in it that draw words. */
  texts(): Part[] {
    const texts: Part[] = [];
    for (let at = this.root.order; texts.length < MOST_TEXTS && this.all[at]?.within(this.root); at++) {
      if (this.all[at]?.textCount) texts.push(this.all[at] as Part);
    }
    return texts;
  }
}

/** The items in sets that agree in their marks. */
export function kindsOf(peers: readonly Peer[]): Peer[][] {
  return groupBy(peers, (peer) => peer.marks);
}

function marksOf({ element, name }: Part): string {
  let marks = `<${name}>`;
  for (const key of attributeNames(element)) {
    if (IDENTIFYING.test(key)) continue;
    const value = attribute(element, key) ?? "";
    if (key === "class") marks += ` ${value}`;
    else if (key === "style") marks += ` style:${value.replaceAll(" ", "")}`;
    else
      marks += /^(true|false|active|inactive|on|off|selected|current|page|step)$/.test(value)
        ? ` ${key}=${value}`
        : ` ${key}`;
  }
  return marks;
}

/** For each drawn element, by its order: what draws its first words, or else its first control. */
export function labelsOf(all: readonly Part[]): (Part | undefined)[] {
  const labels = new Array<Part | undefined>(all.length);
  const spread = (label: Part) => {
    for (let at: Part | null = label; at && !labels[at.order]; at = at.parent) labels[at.order] = label;
  };
  for (const part of all) if (part.textCount) spread(part);
  for (const part of all) if (part.control?.rendered === part && part.control.placed) spread(part);
  return labels;
}

/** Each run of siblings of which at least two are elements of one name. */
export function listsOf(all: readonly Part[], labels: readonly (Part | undefined)[]): Peer[][] {
  const children = new Map<Part, Part[]>();
  for (const part of all) {
    if (!part.parent || !labels[part.order]) continue;
    const siblings = children.get(part.parent);
    if (siblings) siblings.push(part);
    else children.set(part.parent, [part]);
  }
  const lists: Peer[][] = [];
  for (const [parent, items] of children) {
    // What lies between words is prose, and two plain things are a label and its value.
    if (items.length < 2 || (items.length === 2 && !items.every((item) => labels[item.order]?.control))) continue;
    if (
      parent.name === "p" ||
      !items.some((item, index) => item.name === items[index + 1]?.name || item.name === items[index + 2]?.name)
    )
      continue;
    const peers = items
      .map((item) => new Peer(item, labels[item.order] as Part, all))
      .filter((peer) => peer.chain.length <= LONGEST_CHAIN);
    if (peers.length > 1) lists.push(peers);
  }
  return lists;
}
