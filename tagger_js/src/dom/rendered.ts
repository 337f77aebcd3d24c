// What one read knows of an element that is drawn. Nothing here outlives the read.
import type { Rect } from "./geometry";
import { plain } from "./geometry";
import { boundingRect } from "./nodes";

/** Where content can be seen: now, in a screenshot of the whole page, and after any amount of scrolling. */
export interface Clip {
  readonly shown: Rect;
  readonly drawn: Rect;
  readonly reach: Rect;
}

/** A z-index, then a place in the walk. */
export type Layer = readonly [z: number, order: number];

export interface Stacking {
  /** The stacking contexts around an element, outermost first. https://www.w3.org/TR/CSS2/zindex.html */
  readonly contexts: Layer[];
  /** The same, and then the innermost positioned box that makes no context, unless a context lies inside it. */
  readonly layers: Layer[];
}

/** How an element takes part in its parent's lines. An atom is a box that sits in a line. */
export type Level = "inline" | "atom" | "block";

export type Ink = "visible" | "invisible" | "camouflaged";

export class Rendered {
  readonly parent: this | null;
  readonly position: string;
  readonly outOfFlow: boolean;
  readonly level: Level;
  /** The nearest ancestor, or itself, that stays put while the page scrolls. */
  readonly pinned: Rendered | null;
  /** The product of its own opacity and its ancestors'. */
  opacity: number;
  inScope: boolean;
  role: string | null = null;
  contentVisibility = "";
  textCount = 0;
  /** Its ::before or ::after, if that was seen to be a mere box. */
  blankPseudo = "";
  /** The child that was walked last. */
  lastChild: Rendered | null = null;

  // Filled on first use, because each read of a style costs about as much as the rest of the work on an element.
  contentClip: Clip | null = null;
  container: Rendered | null | undefined = undefined;
  scrolls = false;
  ink: Ink | null = null;
  background = "";
  struck: boolean | null = null;
  markup = "";
  whiteSpace = "";
  textTransform = "";
  stacking: Stacking | null = null;

  constructor(
    readonly element: Element,
    readonly name: string,
    readonly style: CSSStyleDeclaration,
    readonly display: string,
    private knownRect: Rect | null,
    parent: Rendered | null,
    /** Its place in the order of the walk. */
    readonly order: number,
  ) {
    this.parent = parent as this | null;
    this.position = style.position;
    this.outOfFlow = this.position === "absolute" || this.position === "fixed";
    this.level = levelOf(display);
    this.pinned = this.position === "fixed" || this.position === "sticky" ? this : (parent?.pinned ?? null);
    this.inScope = parent?.inScope ?? false;
    this.opacity = parent?.opacity ?? 1;
  }

  /** Measured on first use: most inline elements, and wrappers that hold nothing, are never asked. */
  get rect(): Rect {
    this.knownRect ??= plain(boundingRect(this.element));
    return this.knownRect;
  }

  get isDeclaredDialog(): boolean {
    return this.name === "dialog" || this.role === "dialog" || this.role === "alertdialog";
  }

  within(ancestor: Rendered): boolean {
    let at: Rendered | null = this;
    while (at && at.order > ancestor.order) at = at.parent;
    return at === ancestor;
  }
}

function levelOf(display: string): Level {
  if (display === "block" || display === "flex" || display === "list-item") return "block";
  if (display === "inline" || display === "contents" || display.startsWith("ruby")) return "inline";
  return display.includes("inline") || display === "math" ? "atom" : "block";
}
