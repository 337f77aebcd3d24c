import type { Rect } from "../dom/geometry";
import { isEmpty, union } from "../dom/geometry";
import type { Rendered } from "../dom/rendered";
import type { EditorLines } from "../text/editor-lines";
import type { Span } from "./searched-words";

/** Why an element is tagged. From "hidden-field" on, other controls can lie within it, and weak evidence yields to them. */
export type Reason =
  | "native"
  | "editable"
  | "editor"
  | "role"
  | "label"
  | "area"
  | "text"
  | "hover"
  | "backdrop"
  | "hidden-field"
  | "cursor"
  | "listener"
  | "cross"
  | "toggle"
  | "focusable";

const WEAK = new Set<Reason>(["hidden-field", "cursor", "listener", "cross", "toggle", "focusable"]);

/** A drawn element, with what bears on its being a control. */
export interface Candidate extends Rendered {
  /** The nearest control that holds it, or is it. */
  control: Control | null;
  pointer: boolean;
  /** Whether it has any attribute that could make it one. */
  marked: boolean;
  inLabel: boolean;
}

/** The place in a phrase where a tag goes. It can pass from a dropped control to its wrapper. */
export interface Slot {
  control: Control | null;
  /** The address of a link that has lost its tag because no pointer reaches it. */
  href?: string;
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
  /** Whether it holds something that has the size and the paint of a checkbox or a switch. */
  mayToggle = false;
  followsText = false;
  textNodeIndex?: number;
  /** For plain text: where it starts. */
  node?: Text;
  /** For words that were searched for: their characters in that node. */
  span?: Span;
  lines?: EditorLines;
  /** Which of its element's stretches of plain text it is: its node's index, and a fraction for a later line of a <pre>. */
  stretch = 0;
  /** The element that holds the role, value and state: for a label, its input. */
  subject: Element;
  box: Rect;

  constructor(
    readonly element: Element,
    readonly rendered: Rendered,
    readonly reason: Reason,
    readonly outer: Control | null,
  ) {
    this.subject = element;
    this.box = rendered.rect;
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
    if (this.rendered.level === "inline" && !isEmpty(this.box) && !isEmpty(rect)) this.box = union(this.box, rect);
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
