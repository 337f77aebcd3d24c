import type { Control } from "./control";
import { boundingRect } from "./dom";
import type { Flow } from "./flow";
import { plain, type Rect } from "./geometry";
import type { Ink } from "./ink";
import type { Child, Replica } from "./replica";
import type { Stacking } from "./stacking";
import type { Cell, Grid } from "./tables";

/** Where content can be seen: now, in a screenshot of the whole page, and after any amount of scrolling. */
export interface Clip {
  readonly shown: Rect;
  readonly drawn: Rect;
  readonly reach: Rect;
}

/** How an element takes part in its parent's lines. An atom is a box that sits in a line. */
export type Level = "inline" | "atom" | "block";

const NO_CHILDREN: readonly Child[] = [];

/** What one walk knows of one rendered element. */
export class Visit {
  readonly element: Element;
  readonly name: string;
  readonly style: CSSStyleDeclaration;
  readonly position: string;
  readonly outOfFlow: boolean;
  readonly level: Level;
  /** The nearest ancestor, or itself, that stays put while the page scrolls. */
  readonly pinned: Visit | null;
  /** The nearest control that holds it, or is it. */
  control: Control | null;
  /** The nearest table cell that holds it, or is it. */
  cell: Cell | null;
  grid: Grid | null;
  flow: Flow;
  isHost = false;
  /** Whether a ::before or an ::after may give it words. */
  generates = false;
  /** For a read of the viewport: whether its children are taken to be on screen. */
  childrenGoUnmeasured = false;
  pointer = false;
  /** Whether it has any attribute that bears on its being a control. */
  marked = false;
  heading: boolean;
  inert: boolean;
  /** Whether it or an ancestor has `aria-disabled`. */
  ariaDisabled: boolean;
  mayBeEdited: boolean;
  inScope: boolean;
  inLabel: boolean;
  /** Whether the sheets of a shadow root can style it. */
  inShadow: boolean;
  /** The product of its own opacity and its ancestors'. */
  opacity: number;
  role: string | null = null;
  contentVisibility = "";
  textCount = 0;
  /** The child that was walked last. */
  lastChild: Visit | null = null;

  children: readonly Child[] = NO_CHILDREN;
  /** How many of them have been walked. */
  walked = 0;

  // Filled on first use, because each read of a style costs about as much as the rest of a visit.
  contentClip: Clip | null = null;
  container: Visit | null | undefined = undefined;
  scrolls = false;
  ink: Ink | null = null;
  background = "";
  struck: boolean | null = null;
  whiteSpace = "";
  textTransform = "";
  stacking: Stacking | null = null;

  constructor(
    readonly replica: Replica,
    readonly parent: Visit | null,
    readonly display: string,
    private knownRect: Rect | null,
    /** Its place in the order of the walk. */
    readonly order: number,
    outerFlow: Flow,
  ) {
    this.element = replica.element;
    this.name = replica.name;
    this.style = replica.style;
    this.flow = outerFlow;
    this.position = replica.style.position;
    this.outOfFlow = this.position === "absolute" || this.position === "fixed";
    this.level = levelOf(display);
    this.pinned = this.position === "fixed" || this.position === "sticky" ? this : (parent?.pinned ?? null);
    this.control = parent?.control ?? null;
    this.cell = parent?.cell ?? null;
    this.grid = parent?.grid ?? null;
    this.heading = parent?.heading ?? false;
    this.inert = parent?.inert ?? false;
    this.ariaDisabled = parent?.ariaDisabled ?? false;
    this.mayBeEdited = parent?.mayBeEdited ?? (replica.element as HTMLElement).isContentEditable === true;
    this.inScope = parent?.inScope ?? false;
    this.inLabel = parent?.inLabel ?? false;
    this.inShadow = parent?.inShadow ?? false;
    this.opacity = parent?.opacity ?? 1;
  }

  /** Measured on first use: most inline elements, and wrappers that hold nothing, are never asked. */
  get rect(): Rect {
    this.knownRect ??= plain(boundingRect(this.element));
    return this.knownRect;
  }

  within(ancestor: Visit): boolean {
    let at: Visit | null = this;
    while (at && at.order > ancestor.order) at = at.parent;
    return at === ancestor;
  }
}

function levelOf(display: string): Level {
  if (display === "block" || display === "flex" || display === "list-item") return "block";
  if (display === "inline" || display === "contents" || display.startsWith("ruby")) return "inline";
  return display.includes("inline") || display === "math" ? "atom" : "block";
}
