// What script has learnt of the nodes: names, children, text and attributes. Asking the browser for these again is
// slow, so they are kept until a mutation outdates them. No style value and no box is ever kept.
import * as dom from "./dom";
import { hrefAttribute, MARKS_OF_A_CONTROL } from "./interactable";
import { HOST_NAMES } from "./kinds";
import { explicitRole } from "./roles";
import { type Trimmed, trimmed } from "./text";

export class TextReplica {
  readonly data: string;
  readonly isBlank: boolean;
  /** Whether it has white space that a style could keep. */
  readonly hasBreaks: boolean;
  private whole: Trimmed | null = null;

  constructor(readonly node: Text) {
    this.data = node.data;
    this.isBlank = !/\S/.test(this.data);
    this.hasBreaks = /[\n\t]| {2}/.test(this.data);
  }

  /** Its words, or those of the part of it that shows, with white space collapsed. */
  words(shown: string): Trimmed {
    if (shown !== this.data) return trimmed(dom.singleSpaced(shown));
    this.whole ??= trimmed(dom.singleSpaced(shown));
    return this.whole;
  }
}

export interface Link {
  html: string;
  address: string | undefined;
  base: string;
  hasAria: boolean;
}

/** What follows from one element's attributes alone. */
export class Attributes {
  /** Whether any bears on its being a control. */
  readonly marked: boolean;
  readonly role: string | null;
  readonly isInert: boolean;
  readonly isAriaDisabled: boolean;
  readonly saysEditable: boolean;
  readonly classes: string | null;
  readonly href: string | null;
  /** Filled by `describe`. */
  link: Link | null = null;

  constructor(element: Element, name: string) {
    const marked = dom.matches(element, MARKS_OF_A_CONTROL);
    this.marked = marked;
    this.role = marked ? explicitRole(element) : null;
    this.isInert = marked && dom.attribute(element, "inert") !== null;
    this.isAriaDisabled = marked && dom.attribute(element, "aria-disabled") === "true";
    this.saysEditable = marked && dom.attribute(element, "contenteditable") !== null;
    this.classes = dom.attribute(element, "class");
    this.href = name === "a" ? hrefAttribute(element) : null;
  }
}

export type Child = Replica | TextReplica;

export class Replica {
  /** Computed styles are live, so one object serves every read. */
  readonly style: CSSStyleDeclaration;
  readonly mayBeHost: boolean;
  knownAttributes: Attributes | null = null;
  knownChildren: readonly Child[] | null = null;
  /** The root that the known children are in. */
  shadowRoot: ShadowRoot | null = null;
  private before: CSSStyleDeclaration | null = null;
  private after: CSSStyleDeclaration | null = null;

  constructor(
    readonly element: Element,
    readonly name: string,
    readonly parent: Replica | null,
  ) {
    this.mayBeHost = HOST_NAMES.has(name) || name.includes("-");
    this.style = getComputedStyle(element);
  }

  get attributes(): Attributes {
    this.knownAttributes ??= new Attributes(this.element, this.name);
    return this.knownAttributes;
  }

  get styleBefore(): CSSStyleDeclaration {
    this.before ??= getComputedStyle(this.element, "::before");
    return this.before;
  }

  get styleAfter(): CSSStyleDeclaration {
    this.after ??= getComputedStyle(this.element, "::after");
    return this.after;
  }
}
