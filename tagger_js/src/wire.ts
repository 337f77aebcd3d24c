// What crosses to Python, as one JSON string. tarsier_py/_capture reads it.

/** Left, top, right and bottom in CSS pixels of the top document. */
export type Box = [number, number, number, number];

/** Takes a point of a document's viewport to the top document: x + scaleX * left, y + scaleY * top. */
export type Placement = [x: number, y: number, scaleX: number, scaleY: number];

/** Child indexes from a document down to an element. SHADOW_STEP enters a shadow root. */
export type Address = number[];
export const SHADOW_STEP = -1;

export interface Options {
  viewportOnly: boolean;
  tagText: boolean;
  /** Whether a screenshot will be taken, so that it matters what one would show. */
  pixels: boolean;
  clearOverlay: boolean;
  /** Read only this element. Each address but the last leads to a frame. */
  scope: Address[] | null;
  /** Set for a frame: where its viewport lies. */
  placement: Placement | null;
  /** Set for a frame: the part of its viewport that shows, in its own coordinates. */
  window: Box | null;
  /** False for a frame whose element forbids scrolling. */
  scrolls: boolean;
  /** Set for a frame that no pointer reaches. */
  blocked: boolean;
}

/** Text, the index of a control, or STRIKE, which starts or ends struck-out text. */
export type WirePart = string | number;
export const STRIKE = -1;

/** `undrawn` is set with `pixels`, for a phrase that an inner area has scrolled out of sight. */
export const Flag = { wrapped: 1, heading: 2, item: 4, undrawn: 8, rtl: 16 } as const;

// Nodes are lists, since names would be half of their bytes. Zero stands for nothing.
export type WirePhrase = [
  /** Set where the box is taller than its first line. */
  firstLineBottom: number,
  flags: number,
  box: Box,
  /** The outermost box that holds nothing else. */
  holder: Box | 0,
  parts: WirePart[],
];

export type GroupKind = "block" | "table" | "row" | "area";

export type WireGroup = [
  kind: GroupKind,
  flags: number,
  /** Only rows and areas have a box of their own. A block lies where its content does. */
  box: Box | 0,
  holder: Box,
  children: WireNode[],
  area?: WireArea,
];

export interface WireArea {
  /** The index of the frame that fills it. */
  frame?: number;
  /** The index of the region that fills it. */
  region?: number;
  /** Screens of its content that lie above and below what was read. */
  unread?: [number, number];
}

export type WireNode = WirePhrase | WireGroup;

export interface WireControl {
  /** Absent for a control that shows but cannot be used. */
  key?: number;
  symbol: "#" | "@" | "$" | "";
  role: string;
  name: string;
  /** The control's own visible text. */
  text: string;
  /** Whether a visible label element names it. */
  labelled?: true;
  value?: string;
  placeholder?: string;
  state?: string[];
  href?: string;
  options?: string[];
  box: Box;
  /** With `pixels`: the part of its first box that a screenshot shows, and the box of its words. */
  drawn?: Box;
  words?: Box;
  /** One path for the document and one for each shadow root on the way. */
  path: string[];
  closed?: true;
  html: string;
  reason: string;
  textNodeIndex?: number;
}

export interface WireFrame {
  key: number;
  path: string[];
  closed?: true;
  source: string;
  drawn: Box;
  options: Options;
  /** Null for a frame of another origin, which the driver reads separately. */
  capture: Capture | null;
}

export interface WireRegion {
  key: number;
  kind: string;
  box: Box;
  drawn: Box;
  /** Whether a pointer can reach it. */
  usable: boolean;
}

export interface WireLayer {
  node: WireNode;
  place: "before" | "after";
}

export interface WireTable {
  rows: string[][];
  spans: [row: number, index: number, columns: number, rows: number][];
}

export interface Capture {
  url: string;
  title: string;
  viewport: Box;
  page: Box;
  /** The box of the element that was asked for, if it is in this document. */
  scope?: Box;
  content: WireNode | null;
  layers: WireLayer[];
  /** Whether a modal dialog or a backdrop keeps the pointer from the content and the layers. */
  modal: boolean;
  /** What lies in front of that backdrop. */
  dialog: WireNode[];
  controls: WireControl[];
  frames: WireFrame[];
  regions: WireRegion[];
  /** In the order of the document. A number is the index of a frame, whose tables go there. */
  tables: (WireTable | number)[];
  /** The addresses of links that show but are not among the controls. */
  untaggedLinks: string[];
  pixelRatio: number;
  /** Whether some content is rendered only once it is scrolled to. */
  lazy: boolean;
  warnings: string[];
}
