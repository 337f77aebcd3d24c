// What crosses to Python, as one JSON string. tarsier_py/_drivers/wire.py is its twin.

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
  /** In lower case. Text that holds any of them gets a tag of its own. */
  tagWords: string[];
  /** Whether buttons that show only under the pointer get tags. */
  onHover: boolean;
  /** False leaves out controls that only a cursor or a listener shows, so that each of their words can have a tag. */
  weakControls: boolean;
  /** Whether a screenshot will be taken, so that it matters what one would show. */
  pixels: boolean;
  clearOverlay: boolean;
  /** Whether the caller gets a snapshot, which may be asked for records, fields and references. */
  structure: boolean;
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
export const Flag = { wrapped: 1, heading: 2, item: 4, undrawn: 8, rtl: 16, landmark: 32 } as const;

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
  /** The sides on which it has more content than it draws. */
  undrawn?: string[];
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
  /** The ends of a slider. */
  range?: [least: string, most: string];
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
  /** About how many more lines an editor has than its value shows. */
  undrawnLines?: number;
  /** Set where the page gives it no name. */
  unnamed?: WireUnnamed;
}

export interface WireDrawing {
  /** Rows of hexadecimal digits with a space after each. "f" is full ink. */
  rows: string;
  /** How strongly its left and right halves stand out, by contrast and by colour. */
  weights: [left: number, right: number];
}

export interface WireUnnamed {
  /** The index of its drawing. */
  drawing?: number;
  /** Red, green and blue, if it is a plain disc or square. */
  colour?: number[];
  /** The name of its icon in the markup. */
  hint?: string;
  /** Words from its name in a form, its address or its picture's file. */
  purpose?: string;
  /** Its ids and classes. */
  markup?: string;
}

/** A wordless thing that is not a control. Its place in the text is its index between SIGN_START and SIGN_END. */
export interface WireSign {
  drawing?: number;
  colour?: number[];
  hint?: string;
  /** The author's name for it. */
  name?: string;
  size?: number;
  inCell?: boolean;
  /** Whether its cell or its box has no words. */
  alone?: boolean;
  /** The same for signs that lie side by side. */
  run: number;
  /** For an icon by which the items of a list differ: a number for the list, and whether some items have none. */
  listId?: number;
  rare?: boolean;
  /** Set where nothing but its list makes an icon worth a look. */
  onlyListed?: true;
  /** Set for a colour that is not a plain round dot. It is the same for those that are drawn alike. */
  shape?: string;
  /** The same for icons in one row of headers that cannot be clicked. */
  header?: number;
  /** That of a switch that is no control. */
  state?: string;
  /** For what may be a rating: a drawing of each fifth, and whether they are mere discs or squares. */
  fifths?: number[];
  plain?: boolean;
}

/** Of private use, so never in the text of a page as it is read. */
export const [SIGN_START, SIGN_END] = ["\uE000", "\uE001"];

export interface WireHeader {
  control: number;
  /** The indexes of the small drawings in it. */
  arrows: number[];
}

export interface WireTreeNode {
  control: number;
  /** The indexes of the small drawings before its words. */
  arrows: number[];
  showsChildren: boolean;
  /** Empty if its markup makes it a node. Otherwise it is one only if another of this kind is open. */
  kind: string;
}

export interface WireLooks {
  drawings: WireDrawing[];
  signs: (WireSign | null)[];
  /** By row. */
  headers: WireHeader[][];
  treeNodes: WireTreeNode[];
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
  /** A canvas's label and children, which are not drawn, as lines of cells. */
  fallback?: string[][];
  /** What a traced canvas has written. */
  words?: WireDrawnWords[];
}

export interface WireDrawnWords {
  text: string;
  box: Box;
}

/** The events by which the reader asks a traced canvas for its words. */
export const [TRACE_QUESTION, TRACE_ANSWER] = ["tarsier-canvas-question", "tarsier-canvas-answer"];

export interface WireLayer {
  node: WireNode;
  place: "before" | "after";
}

export interface WireTable {
  rows: string[][];
  spans: [row: number, index: number, columns: number, rows: number][];
  links: [row: number, index: number, address: string][];
}

/** Its id is among its classes, after a "#". An element in a line has no box of its own. */
export type WireElement = [parent: number, box: Box | 0, name: string, classes: string, markup: WireMarkup];

/** `joint` is what parts them from the words before, or null if they start a phrase. `control` is a tag on plain text. */
export type WireWords = [parent: number, box: Box, text: string, joint: string | null, struck: number, control: number];

export interface WireMarkup {
  role?: string;
  href?: string;
  image?: string;
  itemprop?: string;
  /** The header that a cell names for narrow screens. */
  label?: string;
  /** How many rows a cell covers, if several. */
  rowSpan?: number;
  floats?: true;
  /** A time's `datetime`, a list's first number, or a heading's level. */
  value?: string;
  /** A picture's description, or the whole of words that the page has cut short. */
  title?: string;
  /** Of its own words, in CSS pixels. */
  size?: number;
  bold?: true;
  /** The indexes of the controls that it draws. */
  controls?: number[];
  frame?: number;
  sign?: string;
}

/** An item of microdata or RDFa. */
export type WireThing = [type: string, properties: [name: string, value: string | WireThing][]];

export interface WireDeclared {
  language: string;
  meta: [name: string, content: string][];
  jsonLd: string[];
  microdata: WireThing[];
  rdfa: WireThing[];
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
  looks?: WireLooks;
  /** A list of WireElement and WireWords in the order of the page, as JSON that is parsed only if it is needed. */
  structure?: string;
  /** A WireDeclared, likewise. Only the top document has it. */
  declared?: string;
  frames: WireFrame[];
  regions: WireRegion[];
  /** In the order of the document. A number is the index of a frame, whose tables go there. */
  tables: (WireTable | number)[];
  /** The addresses of links that show but are not among the controls. */
  untaggedLinks: string[];
  /** The keys of controls, and the words, that something lies over. */
  covered: (number | string)[];
  pixelRatio: number;
  /** Whether some content is rendered only once it is scrolled to. */
  lazy: boolean;
  warnings: string[];
}

/** Why an action did not happen. Python words it for the model. */
export interface Refusal {
  refused: "gone" | "changed" | "hidden" | "disabled" | "covered" | "readonly" | "unfocused" | "value";
  detail?: string;
  /** The key that a changed element has now. */
  keyNow?: number;
}

/** A point in the viewport of the world's own document. */
export interface Aimed {
  point: readonly [x: number, y: number];
}

export type Aim = Aimed | Refusal;

/** "press" is a button that stays down, "keyboard" one key or chord, and "typing" a run of keys. */
export type GuardedInput = "pointer" | "press" | "keyboard" | "typing";

/**
 * "blocked": no click or key arrived, so try again. "broken": the press landed, and then its record changed.
 * "vanished": the press landed, and the element went before the release, which may or may not be its way to act.
 * "interrupted": some keys arrived, and then the focus or the record changed.
 */
export type Verdict = "passed" | "blocked" | "broken" | "vanished" | "interrupted";

export type DropPlace = "onto" | "before" | "after";
export type Reply = [url: string, status: number, retryAfter: string, isPage: boolean];

/** Click the day, click an arrow, or give a list or a field of the head another value. */
export interface CalendarStep {
  key: number;
  does: "day" | "turn" | "choose" | "type";
  value?: string;
}

export type ClockPart = "hour" | "minute" | "half";

export interface GroupChoice {
  key: number;
  label: string;
  isChecked: boolean;
  /** Whether it is drawn as a small picture, such as a star. */
  isSign: boolean;
}

export interface WireSlider {
  /** The value that it declares, on a scale with these ends. */
  own: number | null;
  ends: number[];
  /** What it, or its output, says that this value is, and the numbers in that. */
  words: string;
  named: number[];
  /** The numbers that show around it, one of which may follow the handle. */
  around: number[];
  decimalMark: string;
}

export interface OptionFault {
  /** Null if the list takes exactly one option. */
  missing: string | null;
  options: string[];
}

export interface WirePath {
  trees: string[];
  closed: boolean;
}

export type FaultKind =
  "sideways" | "covered" | "off-screen" | "cut-off" | "overlap" | "contrast" | "broken-picture" | "no-name";

export interface WireFault {
  kind: FaultKind;
  /** What follows the element in a sentence. */
  detail: string;
  words: string;
  selector: string;
  box: Box;
  key: number;
  /** Of the control that holds the element. */
  controlKey: number | null;
  path: WirePath;
}

export interface OverlayMark {
  text: string;
  colour: string;
  ink: string;
  outline: Box;
  label: Box;
}

export const isRefusal = (value: unknown): value is Refusal =>
  typeof value === "object" && value !== null && Object.hasOwn(value, "refused") && !("nodeType" in value);

export interface WireFormatting {
  words: string;
  gained: string[];
  lost: string[];
}

/** What an action did that changes no words. */
export interface WireEffects {
  /** How far its target went. */
  shift: [right: number, down: number];
  /** Each box by its words, which are null for the target, with its width and height. */
  resized: [words: string | null, before: number[], now: number[]][];
  selection: string;
  formatting: WireFormatting[];
}

export interface WireActivity {
  /** False in a document that no action has touched since it was last asked, such as a new one. */
  isAfterAction: boolean;
  /** Whether a spinner or the like shows that did not before the action. */
  isBusy: boolean;
  /** Whether the page has started a timer since the action. */
  hasTimers: boolean;
  /** Whether it has since changed any text, taken input or scrolled. */
  hasReacted: boolean;
  /** Until the next thing that the action has set off. Zero where that cannot be told. */
  nextMs: number;
  /** Whether it has scripts, and no picture that could be all that it has to show. */
  mayFill: boolean;
  /** What the parts that change by themselves say, and have lately said. */
  tickerWords: string[];
  /** The text that has changed beyond the screen since the action. It may be hidden, so it is only compared. */
  offScreen: string;
  /** What toasts and live regions have shown. */
  notices: string[];
  /** Those of them that no longer show where they did. */
  goneNotices: string[];
  effects?: WireEffects;
}

export interface WireScroller {
  key: number;
  /** Whether the page moves it by script, so that only the wheel is sure to. */
  takesWheel: boolean;
  point: readonly [x: number, y: number];
  /** How much of its content shows at once. */
  screen: readonly [wide: number, high: number];
}

export interface WireScrollerState {
  position: readonly [left: number, top: number];
  content: string;
  hasWords: boolean;
}

export interface WireField {
  /** How it takes text. "boxes" pass the focus on after a few characters, and a "picker" takes a whole value. */
  kind: "line" | "lines" | "boxes" | "picker" | "rich" | "code";
  text: string;
  /** Whether the text is only the part that an editor draws. */
  isPart: boolean;
  /** Whether it passes its keys on, as a terminal does. */
  isRelay: boolean;
  isSecret: boolean;
  isReadOnly: boolean;
  /** Its placeholder, or for a date in parts their order, such as "mmddyyyy". */
  format: string;
  /** That of the page's language. */
  decimalMark: string;
  mostCharacters: number;
}
