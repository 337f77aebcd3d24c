import type { Candidate, Control } from "../controls/control";
import { height, width } from "../dom/geometry";
import { drawnChildren, find } from "../dom/nodes";
import { Rendered } from "../dom/rendered";
import type { Flow, Source } from "./flow";
import type { Cell, Grid } from "./tables";

const LARGEST_ICON_PX = 64;

/** A drawn element, with the state of the walk at it. */
export class Walked extends Rendered implements Candidate, Source {
  control: Control | null = null;
  /** The nearest table cell that holds it, or is it. */
  cell: Cell | null = null;
  grid: Grid | null = null;
  flow!: Flow;
  pointer = false;
  marked = false;
  heading = false;
  inert = false;
  inLabel = false;
  /** Whether it or an ancestor has `aria-disabled`. */
  ariaDisabled = false;
  shadowRoot: ShadowRoot | null = null;
  /** Whether the sheets of a shadow root can style it. */
  inShadow = false;
  /** Whether a ::before or an ::after may give it words. */
  generates = false;
  /** For a read of the viewport: whether its children are taken to be on screen. */
  childrenGoUnmeasured = false;
  /** Whether it has written any text so far, itself or through the children that the walk has left. */
  hasWords = false;
  children: readonly Node[] = NO_CHILDREN;
  nextChild = 0;

  inheritFrom(parent: Walked): void {
    this.control = parent.control;
    this.cell = parent.cell;
    this.grid = parent.grid;
    this.flow = parent.flow;
    this.heading = parent.heading;
    this.inert = parent.inert;
    this.inLabel = parent.inLabel;
    this.ariaDisabled = parent.ariaDisabled;
    this.inShadow = parent.inShadow;
  }

  listChildren(): void {
    const children = drawnChildren(this.element, this.name, this.shadowRoot);
    if (children.length && this.level !== "inline") this.contentVisibility = this.style.contentVisibility;
    if (this.contentVisibility !== "hidden") this.children = children;
  }

  get isListItem(): boolean {
    return this.display === "list-item" || this.name === "li";
  }

  /** A small drawing with no words or links in it, whose shapes are not worth walking. */
  get isPlainIcon(): boolean {
    const { name, element, control } = this;
    if (name !== "svg" || Math.max(width(this.rect), height(this.rect)) > LARGEST_ICON_PX) return false;
    return !!control && !control.weak && !find(element, "text,a,foreignObject");
  }
}

const NO_CHILDREN: readonly Node[] = [];
