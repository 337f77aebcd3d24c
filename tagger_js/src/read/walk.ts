// One pass over the tree that is drawn. It keeps its own stack, since nesting can be deeper than the call stack.

import { explicitRole } from "../aria/roles";
import { Control } from "../controls/control";
import { survivesNesting } from "../controls/duplicates";
import { ShownOnHover } from "../controls/on-hover";
import { hasPointerCursor, isDisabled, MARKS_OF_A_CONTROL, reasonToTag } from "../controls/rules";
import type { Rect } from "../dom/geometry";
import { height, intersection, isEmpty, plain, union, width } from "../dom/geometry";
import type { HiddenField } from "../dom/hidden-fields";
import { hiddenFieldOf, MAY_BE_A_HIDDEN_FIELD } from "../dom/hidden-fields";
import { areasOf } from "../dom/image-maps";
import {
  captionOf,
  GAUGES,
  isField,
  isHeading,
  isRaisedItem,
  isSliver,
  mayBeHost,
  NEVER_DRAWN,
  REPLACED,
  SHAPES,
} from "../dom/kinds";
import * as dom from "../dom/nodes";
import { isOverlay } from "../dom/overlay";
import { mayBeToggle } from "../looks/toggles";
import { linesOfEditor } from "../text/editor-lines";
import { elementsWithGeneratedWords } from "../text/generating-rules";
import { Clipping, isClippedAway } from "../visibility/clipping";
import { FAINTEST_OPACITY, opacityOf, showsItsBack } from "../visibility/contrast";
import type { Options } from "../wire";
import { isRegion } from "./canvases";
import { ClosedRootSuspects } from "./closed-roots";
import type { Content, Phrase } from "./flow";
import { Flow } from "./flow";
import { Flows } from "./flows";
import { isFormula } from "./formulas";
import { group } from "./grouping";
import { Scope } from "./scope";
import { Signs } from "./signs";
import { Tables } from "./tables";
import { Walked } from "./walked";
import { Writer } from "./writer";

const SMALLEST_CONTROL_PX = 3;

/** For a walk that the tagger makes for itself. */
export const PLAIN_READ: Options = {
  viewportOnly: false,
  tagText: false,
  tagWords: [],
  onHover: false,
  weakControls: false,
  pixels: false,
  clearOverlay: false,
  structure: false,
  scope: null,
  placement: null,
  window: null,
  scrolls: true,
  blocked: false,
};

export class Walk {
  readonly clipping: Clipping;
  readonly controls: Control[] = [];
  readonly phrases: Phrase[] = [];
  /** In the order of the walk. */
  readonly allRendered: Walked[] = [];
  readonly positioned: Walked[] = [];
  readonly frames: Walked[] = [];
  readonly regions: Walked[] = [];
  /** Content that floats over the page, and so has no place in its flow. */
  readonly layers: [Walked, Content][] = [];
  readonly suspects = new ClosedRootSuspects();
  readonly tables = new Tables();
  readonly writer: Writer;
  readonly scope: Scope;
  readonly signs: Signs;
  readonly flows: Flows;
  private readonly top = new Flow(this.phrases);
  /** By the box that shows, and by the field. */
  private readonly hiddenFields = new Map<Element, HiddenField>();
  private readonly onHover: ShownOnHover | null;
  private readonly generating: Set<Element> | null;

  constructor(
    private readonly document: Document,
    private readonly options: Options,
  ) {
    const [left, top, right, bottom] = options.window ?? [];
    const window = options.window && ({ left, top, right, bottom } as Rect);
    this.clipping = new Clipping(document, window, options);
    this.generating = elementsWithGeneratedWords(document, options.viewportOnly);
    this.onHover = options.onHover ? new ShownOnHover(document) : null;
    this.findHiddenFields(document);
    this.scope = new Scope(document, options, window ?? this.clipping.viewport);
    this.flows = new Flows(this.phrases, this.layers, options.viewportOnly);
    this.signs = new Signs(this.clipping);
    this.writer = new Writer(document, this.clipping, options, this.controls, this.signs.places, this.allRendered);
  }

  run(): Content | null {
    let rendered = this.enter(dom.rootElement(this.document) as Element, null);
    while (rendered) {
      if (rendered.nextChild === rendered.children.length) {
        this.leave(rendered);
        rendered = rendered.parent;
        continue;
      }
      const child = rendered.children[rendered.nextChild++] as Node;
      const type = dom.nodeType(child);
      if (type === dom.ELEMENT_NODE) rendered = this.enter(child as Element, rendered) ?? rendered;
      else if (rendered.inScope && (type === dom.TEXT_NODE || type === dom.CDATA_NODE))
        this.writer.text(child as Text, rendered);
    }
    this.top.close();
    return this.top.nodes[0] ?? null;
  }

  private enter(element: Element, parent: Walked | null): Walked | null {
    const name = dom.localName(element);
    if (NEVER_DRAWN.has(name) || isOverlay(element)) return null;
    const style = getComputedStyle(element);
    if (name === "br") {
      if (style.display !== "none") parent?.flow.close();
      return null;
    }
    const display = style.display;
    if (display === "none" || display === "") return this.noteHidden(element, parent);
    if (parent?.control?.lines?.blocks.has(element)) return null;
    const isMeasured = this.options.viewportOnly && !parent?.childrenGoUnmeasured;
    const rect = isMeasured ? plain(dom.boundingRect(element)) : null;
    if (parent && !this.scope.admits(element, rect, parent)) return this.skip(element, name, parent);
    const rendered = new Walked(element, name, style, display, rect, parent, this.allRendered.length);
    if (parent) rendered.inheritFrom(parent);
    else rendered.flow = this.top;
    this.allRendered.push(rendered);
    if (rendered.position !== "static" || isRaisedItem(rendered)) this.positioned.push(rendered);
    rendered.opacity *= opacityOf(style);
    // A page that draws its own checkbox or select often lays the real one over it, see-through.
    const transparent = rendered.opacity < FAINTEST_OPACITY;
    const isUnseen = transparent && !isField(name);
    if (isUnseen || isClippedAway(rendered) || showsItsBack(rendered)) {
      if (isUnseen) this.noteHidden(element, parent);
      return this.skip(element, name, parent);
    }
    if (this.onHover && style.visibility === "hidden" && parent?.style.visibility === "visible")
      this.noteHidden(element, parent);
    this.classify(rendered);
    this.tables.enter(rendered);
    this.flows.open(rendered);
    if (rendered.inScope) {
      this.openControl(rendered, transparent);
      this.writeOwnContent(rendered);
    }
    if (!REPLACED.has(name) && !rendered.isPlainIcon && !isFormula(rendered)) rendered.listChildren();
    if (this.options.viewportOnly && rendered.children.length)
      rendered.childrenGoUnmeasured = this.holdsOnlyWhatShows(rendered, rect);
    return rendered;
  }

  private findHiddenFields(root: Document | ShadowRoot): void {
    for (const field of dom.findAll(root, MAY_BE_A_HIDDEN_FIELD)) {
      const hidden = hiddenFieldOf(field);
      if (hidden && !this.hiddenFields.has(hidden.box)) this.hiddenFields.set(hidden.box, hidden).set(field, hidden);
    }
  }

  private noteHidden(element: Element, parent: Walked | null): null {
    const buttons = parent?.inScope ? this.onHover?.buttonsOf(element, parent) : undefined;
    const part = parent && buttons?.length ? this.visiblePart(parent, parent.rect) : null;
    for (const button of parent && part ? (buttons ?? []) : []) {
      const control = new Control(button, parent as Walked, "hover", parent?.control ?? null);
      control.usable = !parent?.inert && !isDisabled(button);
      this.controls.push(control);
      const line = parent?.flow.lastLine ?? (part as Rect);
      this.writer.atom(control, parent as Walked, { ...line, left: line.right - 1 });
    }
    return null;
  }

  /** A wrong guess costs only time, since what is off screen is clipped later. */
  private holdsOnlyWhatShows(rendered: Walked, rect: Rect | null): boolean {
    const isSmallAndWhole = rect ? this.scope.showsWhole(rect) : !rendered.outOfFlow;
    return isSmallAndWhole && rendered.inScope && this.clipping.ofContent(rendered) === this.clipping.ofBox(rendered);
  }

  private skip(element: Element, name: string, parent: Walked | null): null {
    if (parent?.grid) this.tables.skip(element, name, parent);
    return null;
  }

  private mayGenerateWords({ name, element, inShadow }: Walked): boolean {
    if (REPLACED.has(name) || SHAPES.has(name)) return false;
    return !this.generating || inShadow || this.generating.has(element);
  }

  private classify(rendered: Walked): void {
    const { element, name } = rendered;
    rendered.inScope ||= this.scope.startsAt(element);
    const marked = dom.matches(element, MARKS_OF_A_CONTROL);
    rendered.marked = marked;
    rendered.role = marked ? explicitRole(element) : null;
    rendered.ariaDisabled ||= marked && dom.attribute(element, "aria-disabled") === "true";
    rendered.pointer = !(rendered.control && !rendered.control.weak) && hasPointerCursor(rendered.style);
    rendered.shadowRoot = mayBeHost(name) ? dom.shadowRootOf(element) : null;
    rendered.inShadow ||= rendered.shadowRoot !== null;
    if (rendered.shadowRoot) this.findHiddenFields(rendered.shadowRoot);
    rendered.generates = rendered.inScope && this.mayGenerateWords(rendered);
    rendered.heading ||= isHeading(name, rendered.role);
    rendered.inert = (marked && dom.attribute(element, "inert") !== null) || (rendered.inert && name !== "dialog");
    rendered.inLabel ||= name === "label" && (element as HTMLLabelElement).control !== null;
  }

  private openControl(rendered: Walked, transparent: boolean): void {
    const hidden = this.hiddenFields.size ? this.hiddenFields.get(rendered.element) : undefined;
    if (hidden && hidden.field === rendered.control?.element) return;
    const standsIn = hidden?.box === rendered.element;
    const reason = standsIn ? (hidden.kind === "editor" ? "editor" : "hidden-field") : reasonToTag(rendered);
    if (!reason) return;
    const control = new Control(standsIn ? hidden.field : rendered.element, rendered, reason, rendered.control);
    if (control.weak && !standsIn && !this.options.weakControls) return;
    if (reason === "editor") control.lines = linesOfEditor(rendered.element);
    if (reason === "label") control.subject = (rendered.element as HTMLLabelElement).control as Element;
    control.transparent = transparent;
    control.disabled = (rendered.ariaDisabled || rendered.name !== "a") && isDisabled(control.subject);
    control.usable = !control.disabled && !rendered.inert;
    rendered.control = control;
    this.controls.push(control);
    // Its tag goes before the choices that it shows, and before their crosses.
    const part = standsIn ? this.visiblePart(rendered, rendered.rect) : null;
    if (part)
      this.writer.atom(control, rendered, hidden?.kind === "combobox" ? { ...part, right: part.left + 1 } : part);
  }

  private writeOwnContent(rendered: Walked): void {
    const { name, element } = rendered;
    if (rendered.isListItem) this.writer.startListItem(rendered, this.signs.bulletOf(rendered));
    if (rendered.control && (name === "img" || name === "svg" || name === "canvas"))
      rendered.control.addPicture(rendered.rect);
    if (isRegion(rendered, this.options.pixels)) this.openRegion(rendered);
    if (name === "embed" || name === "object" || name === "iframe") this.writer.embeddedFile(rendered);
    if (name === "input") this.writer.caption(captionOf(element as HTMLInputElement), rendered);
    else if (name === "img") this.writeImage(rendered);
    else if (name === "iframe" || name === "frame") this.openFrame(rendered);
    else if (GAUGES.has(rendered.role ?? name)) this.writer.gauge(rendered);
    else if (isFormula(rendered)) this.writer.formula(rendered);
    else if (name === "rt") this.writer.aside("(", rendered);
    else if (rendered.role === "img") this.writer.picture(rendered);
    else if (rendered.generates) this.writer.generated(rendered, "::before");
  }

  private writeImage(rendered: Walked): void {
    this.writer.picture(rendered);
    for (const [area, rect] of areasOf(rendered.element, rendered.rect)) {
      const control = new Control(area, rendered, "area", null);
      control.box = rect;
      control.usable = !rendered.inert;
      if (!this.visiblePart(rendered, rect)) continue;
      this.controls.push(control);
      this.writer.atom(control, rendered, rect);
      rendered.flow.close();
    }
  }

  private openFrame(rendered: Walked): void {
    if (!this.visiblePart(rendered, rendered.rect)) return;
    rendered.flow.nodes.push({ ...group(rendered, "area", []), frame: this.frames.length });
    this.tables.addFrame(this.frames.length);
    this.frames.push(rendered);
  }

  private openRegion(rendered: Walked): void {
    if (!this.visiblePart(rendered, rendered.rect)) return;
    rendered.flow.nodes.push({ ...group(rendered, "area", []), region: this.regions.length });
    this.regions.push(rendered);
  }

  private visiblePart(rendered: Walked, rect: Rect): Rect | null {
    const clip = this.clipping.ofBox(rendered);
    const part = intersection(rect, this.options.viewportOnly ? clip.shown : clip.reach);
    const shows = Math.min(width(part), height(part)) >= SMALLEST_CONTROL_PX && rendered.style.visibility === "visible";
    return shows ? part : null;
  }

  private leave(rendered: Walked): void {
    const { parent, control } = rendered;
    if (rendered.generates) this.writer.generated(rendered, "::after");
    if (rendered.isListItem) this.writer.endListItem();
    if (rendered.name === "rt" && rendered.inScope) this.writer.aside(")", rendered);
    this.signs.leave(rendered);
    if (control && !rendered.hasWords) control.mayToggle ||= mayBeToggle(rendered);
    if (parent) parent.hasWords ||= rendered.hasWords;
    if (control?.rendered === rendered) this.closeControl(control, rendered);
    else if (control && !control.placed && isEmpty(control.box) && !isEmpty(rendered.rect)) {
      control.content = control.content ? union(control.content, rendered.rect) : rendered.rect;
    }
    if (rendered.inScope && !rendered.shadowRoot && mayBeHost(rendered.name)) this.suspects.consider(rendered);
    const outer = parent?.flow ?? this.top;
    if (rendered.flow !== outer) this.flows.close(rendered, outer);
    if (parent && (!rendered.outOfFlow || !parent.lastChild)) parent.lastChild = rendered;
  }

  private closeControl(control: Control, rendered: Walked): void {
    const { outer } = control;
    if (isEmpty(control.box) && control.content) control.box = control.content;
    const survives = survivesNesting(control, this.clipping.viewport);
    if (!survives) control.drop();
    else if (!control.placed) {
      const part = this.visiblePart(rendered, control.box);
      if (part && !isSliver(part, control.box)) this.writer.atom(control, rendered, part);
    }
    if (!outer) return;
    if (control.placed) outer.inner.push(control);
    else {
      for (const inner of control.inner) outer.inner.push(inner);
      outer.text += control.text;
    }
  }
}
