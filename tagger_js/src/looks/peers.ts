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
  private knownMarkup: string | undefined;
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
  get markup(): string {
    this.knownMarkup ??= this.chain.map(markupOf).join(" ");
    return this.knownMarkup;
  }

  get tokens(): string[] {
    this.knownList ??= this.markup.split(/\s+/).filter(Boolean);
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

/** The items in sets that agree in their markup. */
export function kindsOf(peers: readonly Peer[]): Peer[][] {
  return groupBy(peers, (peer) => peer.markup);
}

function markupOf(part: Part): string {
  if (part.markup) return part.markup;
  const { element, name } = part;
  let markup = `<${name}>`;
  for (const key of attributeNames(element)) {
    if (IDENTIFYING.test(key)) continue;
    const value = attribute(element, key) ?? "";
    if (key === "class") markup += ` ${value}`;
    else if (key === "style") markup += ` style:${value.replaceAll(" ", "")}`;
    else
      markup += /^(true|false|active|inactive|on|off|selected|current|page|step)$/.test(value)
        ? ` ${key}=${value}`
        : ` ${key}`;
  }
  part.markup = markup.replace(SERIAL_NUMBER, "");
  return part.markup;
}

/** For each drawn element, by its order: what draws its first words, or else its first control. */
export function firstWordsOf(all: readonly Part[]): (Part | undefined)[] {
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
  const lists: Peer[][] = [];
  const labelled = all.filter((part) => part.parent && labels[part.order]);
  for (const items of groupBy(labelled, (part) => part.parent)) {
    // What lies between words is prose, and two plain things are a label and its value.
    if (items.length < 2 || (items.length === 2 && !items.every((item) => labels[item.order]?.control))) continue;
    if (
      items[0]?.parent?.name === "p" ||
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
