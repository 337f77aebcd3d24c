// One pass over the tree that is drawn. It keeps its own stack, since nesting can be deeper than the call stack.
import { areasOf } from "./areas";
import { Clipping, isClippedAway } from "./clipping";
import { Control } from "./control";
import * as dom from "./dom";
import { type Content, Flow, type Phrase } from "./flow";
import { height, intersection, isEmpty, plain, type Rect, union, width } from "./geometry";
import { asOneLine, group, restingPlace, wrapUp } from "./grouping";
import { HostSuspects } from "./hosts";
import { opacityOf, showsItsBack } from "./ink";
import { hasPointerCursor, isDisabled, isField, reasonToTag } from "./interactable";
import {
  captionOf,
  floatsOverPage,
  GAUGES,
  isBoxInLine,
  isDropCap,
  isLaidOutLazily,
  isPlainIcon,
  isRaisedInGrid,
  isSliver,
  REPLACED,
  SHAPES,
  unreadScreens,
} from "./kinds";
import { survivesNesting } from "./nesting";
import { isOverlay } from "./overlay";
import { isRegion } from "./regions";
import { type Child, Replica } from "./replica";
import { type Replicas, replicasOf } from "./replicas";
import { Selection } from "./selection";
import { testForGeneratedWords } from "./sheets";
import { Tables } from "./tables";
import { Visit } from "./visit";
import type { Options } from "./wire";
import { Writer } from "./writer";

const FAINTEST_OPACITY = 0.03;
const SMALLEST_CONTROL_PX = 3;

export class Walk {
  readonly clipping: Clipping;
  readonly controls: Control[] = [];
  readonly phrases: Phrase[] = [];
  /** In the order of the walk. */
  readonly visits: Visit[] = [];
  readonly positioned: Visit[] = [];
  readonly frames: Visit[] = [];
  readonly regions: Visit[] = [];
  /** Whether some content is rendered only once it is scrolled to. */
  lazy = false;
  hasShadowRoots = false;
  /** Content that floats over the page, and so has no place in its flow. */
  readonly layers: [Visit, Content][] = [];
  readonly hosts = new HostSuspects();
  readonly tables = new Tables();
  readonly writer: Writer;
  readonly selection: Selection;
  private readonly top = new Flow(this.phrases);
  private readonly replicas: Replicas;
  private readonly generating: ((replica: Replica) => boolean) | null;

  constructor(
    document: Document,
    private readonly options: Options,
  ) {
    const [left, top, right, bottom] = options.window ?? [];
    const window = options.window && ({ left, top, right, bottom } as Rect);
    this.clipping = new Clipping(document, window, options);
    this.generating = testForGeneratedWords(document);
    this.replicas = replicasOf(document);
    this.selection = new Selection(document, this.replicas, options, window ?? this.clipping.viewport);
    this.writer = new Writer(document, this.clipping, options, this.controls);
  }

  run(): Content | null {
    let visit = this.enter(this.replicas.root(), null);
    while (visit) {
      if (visit.walked === visit.children.length) {
        this.leave(visit);
        visit = visit.parent;
        continue;
      }
      const child = visit.children[visit.walked++] as Child;
      if (child instanceof Replica) visit = this.enter(child, visit) ?? visit;
      else if (visit.inScope) this.writer.text(child, visit);
    }
    this.top.close();
    return this.top.nodes[0] ?? null;
  }

  private enter(replica: Replica, parent: Visit | null): Visit | null {
    const { element, name, style } = replica;
    if (isOverlay(element)) return null;
    if (name === "br") {
      if (style.display !== "none") parent?.flow.close();
      return null;
    }
    const display = style.display;
    if (display === "none" || display === "") return null;
    const isMeasured = this.options.viewportOnly && !parent?.childrenGoUnmeasured;
    const rect = isMeasured ? plain(dom.boundingRect(element)) : null;
    if (parent && !this.selection.admits(replica, rect, parent)) return this.skip(element, name, parent);
    const visit = new Visit(replica, parent, display, rect, this.visits.length, parent?.flow ?? this.top);
    this.visits.push(visit);
    if (visit.position !== "static" || isRaisedInGrid(visit)) this.positioned.push(visit);
    visit.opacity *= opacityOf(style);
    // A page that draws its own checkbox or select often lays the real one over it, see-through.
    const transparent = visit.opacity < FAINTEST_OPACITY;
    if ((transparent && !isField(name)) || isClippedAway(visit) || showsItsBack(visit))
      return this.skip(element, name, parent);
    this.classify(visit);
    this.tables.enter(visit);
    this.openFlow(visit);
    if (visit.inScope) {
      this.openControl(visit, transparent);
      this.writeOwnContent(visit);
    }
    if (!REPLACED.has(name) && !isPlainIcon(visit)) this.listChildren(visit);
    if (this.options.viewportOnly && visit.children.length)
      visit.childrenGoUnmeasured = this.holdsOnlyWhatShows(visit, rect);
    return visit;
  }

  private listChildren(visit: Visit): void {
    const children = this.replicas.childrenOf(visit.replica);
    if (children.length && visit.level !== "inline") visit.contentVisibility = visit.style.contentVisibility;
    if (visit.contentVisibility !== "hidden") visit.children = children;
  }

  /** A wrong guess costs only time, since what is off screen is clipped later. */
  private holdsOnlyWhatShows(visit: Visit, rect: Rect | null): boolean {
    const isSmallAndWhole = rect ? this.selection.showsWhole(rect) : !visit.outOfFlow;
    return isSmallAndWhole && visit.inScope && this.clipping.ofContent(visit) === this.clipping.ofBox(visit);
  }

  private skip(element: Element, name: string, parent: Visit | null): null {
    if (parent?.grid) this.tables.skip(element, name, parent);
    return null;
  }

  private mayGenerateWords({ name, replica, inShadow }: Visit): boolean {
    if (REPLACED.has(name) || SHAPES.has(name)) return false;
    return !this.generating || inShadow || this.generating(replica);
  }

  private classify(visit: Visit): void {
    const { element, name } = visit;
    visit.inScope ||= this.selection.startsAt(element);
    const { marked, role, isInert, isAriaDisabled, saysEditable } = visit.replica.attributes;
    visit.marked = marked;
    visit.role = role;
    visit.mayBeEdited ||= saysEditable;
    visit.ariaDisabled ||= isAriaDisabled;
    visit.pointer = !(visit.control && !visit.control.weak) && hasPointerCursor(visit.style);
    visit.isHost = visit.replica.mayBeHost && dom.shadowRootOf(element) !== null;
    visit.inShadow ||= visit.isHost;
    visit.generates = visit.inScope && this.mayGenerateWords(visit);
    this.hasShadowRoots ||= visit.inShadow;
    visit.heading ||= visit.role === "heading" || (name.length === 2 && /h[1-6]/.test(name));
    visit.inert = isInert || (visit.inert && name !== "dialog");
    visit.inLabel ||= name === "label" && (element as HTMLLabelElement).control !== null;
  }

  private openFlow(visit: Visit): void {
    const outer = visit.flow;
    if (visit.level !== "inline" || isBoxInLine(visit) || !visit.parent) visit.flow = new Flow(this.phrases);
    if (visit.level === "block" && outer.isOpen && !visit.outOfFlow && visit.style.float === "none") outer.close();
  }

  private openControl(visit: Visit, transparent: boolean): void {
    const reason = reasonToTag(visit);
    if (!reason) return;
    const control = new Control(visit.element, visit, reason, visit.control);
    if (reason === "label") control.subject = (visit.element as HTMLLabelElement).control as Element;
    control.transparent = transparent;
    control.disabled = (visit.ariaDisabled || visit.name !== "a") && isDisabled(control.subject);
    control.usable = !control.disabled && !visit.inert;
    visit.control = control;
    this.controls.push(control);
  }

  private writeOwnContent(visit: Visit): void {
    const { name, element } = visit;
    if (visit.display === "list-item") this.writer.startListItem(visit);
    if (visit.control && (name === "img" || name === "svg" || name === "canvas")) visit.control.addPicture(visit.rect);
    if (isRegion(visit, this.options.pixels)) this.openRegion(visit);
    if (name === "input") this.writer.caption(captionOf(element as HTMLInputElement), visit);
    else if (name === "img") this.writeImage(visit);
    else if (name === "iframe" || name === "frame") this.openFrame(visit);
    else if (GAUGES.has(visit.role ?? name)) this.writer.gauge(visit);
    else if (name === "rt") this.writer.aside("(", visit);
    else if (visit.role === "img") this.writer.picture(visit);
    else if (visit.generates) this.writer.generated(visit, "::before");
  }

  private writeImage(visit: Visit): void {
    this.writer.picture(visit);
    for (const [area, rect] of areasOf(visit.element, visit.rect)) {
      const control = new Control(area, visit, "area", null);
      control.box = rect;
      control.usable = !visit.inert;
      if (!this.visiblePart(visit, rect)) continue;
      this.controls.push(control);
      this.writer.atom(control, visit, rect);
      visit.flow.close();
    }
  }

  private openFrame(visit: Visit): void {
    if (!this.visiblePart(visit, visit.rect)) return;
    visit.flow.nodes.push({ ...group(visit, "area", []), frame: this.frames.length });
    this.tables.addFrame(this.frames.length);
    this.frames.push(visit);
  }

  private openRegion(visit: Visit): void {
    if (!this.visiblePart(visit, visit.rect)) return;
    visit.flow.nodes.push({ ...group(visit, "area", []), region: this.regions.length });
    this.regions.push(visit);
  }

  private visiblePart(visit: Visit, rect: Rect): Rect | null {
    const clip = this.clipping.ofBox(visit);
    const part = intersection(rect, this.options.viewportOnly ? clip.shown : clip.reach);
    const shows = Math.min(width(part), height(part)) >= SMALLEST_CONTROL_PX && visit.style.visibility === "visible";
    return shows ? part : null;
  }

  private leave(visit: Visit): void {
    const { parent, control } = visit;
    if (visit.generates) this.writer.generated(visit, "::after");
    if (visit.display === "list-item") this.writer.endListItem();
    if (visit.name === "rt" && visit.inScope) this.writer.aside(")", visit);
    if (control?.visit === visit) this.closeControl(control);
    else if (control && !control.placed && isEmpty(control.box) && !isEmpty(visit.rect)) {
      control.content = control.content ? union(control.content, visit.rect) : visit.rect;
    }
    if (visit.inScope && visit.replica.mayBeHost && !visit.isHost) this.hosts.consider(visit);
    const outer = parent?.flow ?? this.top;
    if (visit.flow !== outer) this.closeFlow(visit, outer);
    if (parent && (!visit.outOfFlow || !parent.lastChild)) parent.lastChild = visit;
  }

  private closeControl(control: Control): void {
    const { visit, outer } = control;
    if (isEmpty(control.box) && control.content) control.box = control.content;
    const survives = survivesNesting(control, this.clipping.viewport);
    if (!survives) control.drop();
    else if (!control.placed) {
      const part = this.visiblePart(visit, control.box);
      if (part && !isSliver(part, control.box)) this.writer.atom(control, visit, part);
    }
    if (!outer) return;
    if (control.placed) outer.inner.push(control);
    else {
      for (const inner of control.inner) outer.inner.push(inner);
      outer.text += control.text;
    }
  }

  private closeFlow(visit: Visit, outer: Flow): void {
    visit.flow.close();
    if (!visit.flow.nodes.length) return;
    const line = visit.level !== "block" || isDropCap(visit) ? asOneLine(visit.flow.nodes) : null;
    if (line && !visit.scrolls) {
      for (const phrase of line) {
        const { parts, box, first } = phrase;
        outer.add({ parts, box, first, last: first, visit: phrase.visit, atom: true, space: "" });
      }
      return;
    }
    const resting = this.options.viewportOnly ? null : restingPlace(visit);
    const isLazy = isLaidOutLazily(visit);
    const nodes = wrapUp(visit, resting !== null || isLazy);
    this.lazy ||= isLazy;
    const node = nodes[0] as Content;
    if (resting) node.box = resting;
    if (visit.scrolls && this.options.viewportOnly && node.kind === "area") node.unread = unreadScreens(visit.element);
    if (visit.parent && floatsOverPage(visit) && nodes.length === 1) this.layers.push([visit, node]);
    else {
      if (visit.level !== "block") outer.close();
      for (const each of nodes) outer.nodes.push(each);
    }
  }
}
