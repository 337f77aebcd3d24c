import { isEmpty, type Rect, union } from "./geometry";
import type { Cell } from "./tables";
import type { Visit } from "./visit";

/** Why an element is tagged. The last four are weak evidence, which yields to the others. */
export type Reason =
  "native" | "editable" | "role" | "label" | "area" | "text" | "cursor" | "listener" | "toggle" | "focusable";

const WEAK = new Set<Reason>(["cursor", "listener", "toggle", "focusable"]);

/** The place in a phrase where a tag goes. It can pass from a dropped control to its wrapper. */
export interface Slot {
  control: Control | null;
  /** The address of a link that has lost its tag because no pointer reaches it. */
  href?: string;
  /** Set for a slot that holds no tag, but marks where the phrase passes into another cell, or out of one. */
  cell?: Cell | null;
}

export class Control {
  slot: Slot | null = null;
  /** The text that it draws itself, outside any control within it. */
  text = "";
  /** The area of its content, which can lie outside its own box. */
  content: Rect | null = null;
  readonly inner: Control[] = [];
  /** False for one that shows but cannot be used. */
  usable = true;
  disabled = false;
  /** A native control that a page has made see-through in order to draw its own. */
  transparent = false;
  labelled = false;
  /** Whether it draws a picture outside any control within it. */
  pictured = false;
  followsText = false;
  textNodeIndex?: number;
  /** The element that holds the role, value and state: for a label, its input. */
  subject: Element;
  box: Rect;

  constructor(
    readonly element: Element,
    readonly visit: Visit,
    readonly reason: Reason,
    readonly outer: Control | null,
  ) {
    this.subject = element;
    this.box = visit.rect;
  }

  get weak(): boolean {
    return this.reason !== "native" && WEAK.has(this.reason);
  }

  get placed(): boolean {
    return this.slot !== null;
  }

  addPicture(rect: Rect): void {
    this.pictured = true;
    // The box of an inline link is only as tall as a line, however tall its picture.
    if (this.visit.level === "inline" && !isEmpty(this.box) && !isEmpty(rect)) this.box = union(this.box, rect);
  }

  place(): Slot {
    this.slot = { control: this };
    return this.slot;
  }

  drop(): void {
    if (this.slot) this.slot.control = null;
    this.slot = null;
  }

  takeOver(other: Control): void {
    this.slot = other.slot;
    if (this.slot) this.slot.control = this;
    this.text = other.text;
    other.slot = null;
  }
}
