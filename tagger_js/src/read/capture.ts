// Reads one document, and the frames in it that share its origin.

import { Names } from "../aria/names";
import { shownValue } from "../aria/roles";
import { backdropOver, backdrops, pointOnBackdrop } from "../controls/backdrop";
import { Control } from "../controls/control";
import { describe, linkTarget } from "../controls/describe";
import { dropTwinLinks, preferInputsOrLabels } from "../controls/duplicates";
import { composed, frameInset, placed, readableDocument, unplaced } from "../dom/frames";
import type { Rect } from "../dom/geometry";
import { height, intersection, isEmpty, overlaps } from "../dom/geometry";
import { isField } from "../dom/kinds";
import { memo } from "../dom/memo";
import { attribute, boundingRect, clientRects, rootElement, titleOf, urlOf, windowOf } from "../dom/nodes";
import type { Rendered } from "../dom/rendered";
import { Paths } from "../identity/paths";
import type { Tagged } from "../identity/registry";
import { keyOf, keysFor, plainKey } from "../identity/registry";
import { Drawings } from "../looks/icon-drawings";
import { Toggles } from "../looks/toggles";
import { Occlusion } from "../visibility/occlusion";
import type {
  Box,
  Capture,
  Options,
  Placement,
  WireControl,
  WireFrame,
  WireLayer,
  WireNode,
  WireRegion,
} from "../wire";
import { wordsOfCanvas } from "./canvases";
import { declaredIn } from "./declared";
import type { Content } from "./flow";
import { Flow } from "./flow";
import { checkSize } from "./limits";
import { looksOf } from "./looks";
import { dropRepeatedWords } from "./see-through";
import { Serialiser } from "./serialise";
import { statesOf } from "./states";
import { structureOf } from "./structure";
import { Walk } from "./walk";
import type { Walked } from "./walked";

/** Elements that only the driver can look into. */
export interface Leads {
  hosts: Element[];
}

const STILL_LOADING = "A document was still loading. Read again for the rest of it.";

export function collect(document: Document, options: Options, leads: Leads | null): Capture {
  return rootElement(document) ? new Collector(document, options, leads).capture() : blank(document);
}

function warningsAbout({ readyState, contentType }: Document): string[] {
  if (/^(image\/(?!svg)|video\/|audio\/|application\/pdf)/.test(contentType)) {
    return [
      `The document is a file of type ${contentType}, which has no text in its DOM. Read it by OCR, or download it.`,
    ];
  }
  return readyState === "loading" ? [STILL_LOADING] : [];
}

function blank(document: Document): Capture {
  const [url, title] = [urlOf(document), titleOf(document)];
  const nothing = {
    content: null,
    layers: [],
    modal: false,
    dialog: [],
    controls: [],
    frames: [],
    regions: [],
    tables: [],
    untaggedLinks: [],
    covered: [],
    pixelRatio: 1,
    lazy: false,
    warnings: [],
  };
  return { url, title, viewport: [0, 0, 0, 0], page: [0, 0, 0, 0], ...nothing };
}

class Collector {
  private readonly walk: Walk;
  private readonly placement: Placement;
  private readonly paths = new Paths();
  private readonly names = new Names();
  private readonly drawings: Drawings;
  private readonly toggles: Toggles;
  private states = new Map<Control, string[]>();

  constructor(
    private readonly document: Document,
    private readonly options: Options,
    private readonly leads: Leads | null,
  ) {
    const view = windowOf(document);
    this.placement = options.placement ?? [view.scrollX, view.scrollY, 1, 1];
    this.walk = new Walk(document, options);
    this.drawings = new Drawings(document);
    this.toggles = new Toggles(this.drawings);
  }

  capture(): Capture {
    const { walk, placement } = this;
    checkSize(this.document, this.options);
    const content = walk.run();
    if (this.leads) for (const host of walk.suspects.take()) this.leads.hosts.push(host);
    const occlusion = new Occlusion(
      walk.allRendered,
      walk.positioned,
      walk.controls.filter((each) => each.placed),
      walk.clipping,
    );
    this.settleControls(occlusion);
    const backdrop = occlusion.modal && this.options.onHover && !this.options.blocked ? this.backdrop() : null;
    for (const phrase of walk.phrases)
      phrase.hidden = occlusion.hides(phrase.rendered, phrase.box, phrase.first, this.options.viewportOnly);
    for (const phrase of this.options.pixels ? walk.phrases : []) {
      phrase.undrawn = !overlaps(phrase.box, walk.clipping.ofContent(phrase.rendered).drawn);
    }
    dropRepeatedWords(walk.controls, walk.phrases, this.names);
    this.states = statesOf(walk.allRendered, walk.phrases, walk.controls);
    const frames = walk.frames.map((rendered) => this.frame(rendered, occlusion));
    const scope = this.options.scope?.length === 1 ? walk.scope.root : null;
    const serialiser = new Serialiser(placement);
    const { modal } = occlusion;
    const inFront = (rendered: Rendered, box: Rect) => modal && !occlusion.barrierOf(rendered, box);
    const inPage = (rendered: Rendered, box: Rect) => !inFront(rendered, box);
    const everything = [...walk.layers.map(([, layer]) => layer), ...(content ? [content] : [])];
    const dialog = modal
      ? everything.map((each) => serialiser.node(each, inFront)).filter((node) => node !== null)
      : [];
    if (backdrop && dialog.length) dialog.push(serialiser.node(backdrop, () => true) as WireNode);
    const layers = walk.layers.flatMap(([rendered, layer]): WireLayer[] => {
      const node = serialiser.node(layer, inPage);
      return node ? [{ node, place: rendered.rect.top < height(walk.clipping.viewport) / 2 ? "before" : "after" }] : [];
    });
    const read: Capture = {
      url: urlOf(this.document),
      title: titleOf(this.document),
      viewport: placed(placement, walk.clipping.viewport),
      page: placed(placement, walk.clipping.page),
      content: content && serialiser.node(content, inPage),
      layers,
      modal,
      dialog,
      controls: this.describeAll(serialiser.controls),
      structure: this.options.structure ? structureOf(walk, this.document, serialiser.controls, placement) : undefined,
      declared:
        this.options.structure && !this.options.placement ? JSON.stringify(declaredIn(this.document)) : undefined,
      frames,
      regions: walk.regions.map((rendered) => this.region(rendered, occlusion)),
      tables: walk.tables.wire(),
      untaggedLinks: serialiser.untaggedLinks,
      covered: this.covered(),
      pixelRatio: devicePixelRatio,
      lazy: walk.flows.lazy,
      scope: scope ? placed(placement, boundingRect(scope)) : undefined,
      warnings: warningsAbout(this.document),
    };
    return {
      ...read,
      looks: looksOf(this.drawings, this.toggles.found, walk.signs, serialiser.controls, read.controls),
    };
  }

  private settleControls(occlusion: Occlusion): void {
    const { controls, writer } = this.walk;
    for (const control of controls) {
      if (!control.placed || control.reason === "text") continue;
      control.labelled = writer.labelled.has(control.subject);
      control.usable &&=
        !this.options.blocked &&
        (control.reason === "hover" ? !occlusion.barrierOf(control.rendered, control.box) : occlusion.reaches(control));
    }
    occlusion.finish();
    preferInputsOrLabels(controls);
    dropTwinLinks(controls);
    for (const control of controls) {
      if (control.usable || showsWithoutATag(control)) continue;
      if (control.slot) control.slot.href = linkTarget(control.subject);
      control.drop();
    }
  }

  private backdrop(): Content | null {
    const element = backdropOver(rootElement(this.document) as Element);
    const rendered = this.walk.allRendered.find((each) => each.element === element);
    const point = element && pointOnBackdrop(element);
    const own = this.walk.controls.find((each) => each.element === element && each.placed);
    if (!rendered?.inScope || !point || (own && !own.weak)) return null;
    // As a listener its tag would stand before the dialog's words, and a click would land on those.
    own?.drop();
    backdrops.add(rendered.element);
    const [control, flow] = [new Control(rendered.element, rendered, "backdrop", null), new Flow([])];
    control.box = { left: point[0] - 8, top: point[1] - 8, right: point[0] + 8, bottom: point[1] + 8 };
    // Its tag comes after all that the dialog holds.
    const line = {
      ...control.box,
      top: this.walk.clipping.viewport.bottom - 1,
      bottom: this.walk.clipping.viewport.bottom,
    };
    flow.add({ parts: [control.place()], first: line, last: line, box: line, rendered, atom: true, space: "" });
    flow.close();
    return flow.nodes[0] ?? null;
  }

  private covered(): (number | string)[] {
    const { controls, phrases } = this.walk;
    const keys = controls.flatMap((each) => (each.usable || each.disabled ? [] : (keyOf(each.element) ?? [])));
    const words = phrases.flatMap((each) => (each.hidden ? each.parts.filter((part) => typeof part === "string") : []));
    return [...keys, ...words];
  }

  private describeAll(controls: Control[]): WireControl[] {
    const wires = controls.map((control) => this.control(control));
    const uses = new Map<string | undefined, number>();
    for (const { href } of wires) uses.set(href, (uses.get(href) ?? 0) + 1);
    const usable: (Tagged & { wire: WireControl })[] = [];
    wires.forEach((wire, index) => {
      const control = controls[index] as Control;
      // What it holds is no part of what it means.
      if (control.reason === "backdrop") wire.key = plainKey(control.element);
      if (!control.usable || control.reason === "backdrop") return;
      const identifiedByAddress = uses.get(wire.href) === 1 && /^(?!javascript:)[^#]+(#.+)?$/.test(wire.href ?? "");
      const { element, rendered, reason, stretch: part, node, span } = control;
      const shown = reason === "hidden-field" || reason === "editor" ? rendered.element : element;
      usable.push({ wire, element, shown, rendered, identifiedByAddress, part, node, span });
    });
    // No key passes from one document to another, not even in a frame that reloads.
    const scope = memo(documentNumbers, this.document, () => ++documentCount);
    keysFor(usable, scope, this.names).forEach((key, index) => {
      (usable[index] as { wire: WireControl }).wire.key = key;
    });
    return wires;
  }

  private control(control: Control): WireControl {
    const { trees, closed } = this.paths.of(control.element);
    const wire = describe(control, this.names, this.toggles, this.states.get(control)) as WireControl;
    wire.box = placed(this.placement, control.box);
    if (this.options.pixels) this.addDrawn(wire, control);
    wire.path = trees;
    wire.closed = closed || undefined;
    return wire;
  }

  private addDrawn(wire: WireControl, { element, rendered, box, content, reason }: Control): void {
    const clip = (reason === "text" ? this.walk.clipping.ofContent(rendered) : this.walk.clipping.ofBox(rendered))
      .drawn;
    // The box around a link that wraps would take in the words of others.
    const lines = rendered.level === "inline" && content && reason !== "text" ? [...clientRects(element)] : [];
    const first = lines.length > 1 ? lines.find((line) => line.width > 2 && overlaps(line, clip)) : undefined;
    const drawn = intersection(first ?? box, clip);
    if (isEmpty(drawn)) return;
    wire.drawn = placed(this.placement, drawn);
    wire.words = content ? placed(this.placement, intersection(content, drawn)) : undefined;
  }

  private drawnPart(rendered: Walked): Box {
    return placed(this.placement, intersection(rendered.rect, this.walk.clipping.ofBox(rendered).drawn));
  }

  private isReachable(rendered: Walked, occlusion: Occlusion): boolean {
    return (
      !this.options.blocked &&
      !rendered.inert &&
      occlusion.reaches(new Control(rendered.element, rendered, "native", null))
    );
  }

  private region(rendered: Walked, occlusion: Occlusion): WireRegion {
    return {
      key: plainKey(rendered.element),
      kind: rendered.name,
      box: placed(this.placement, rendered.rect),
      drawn: this.drawnPart(rendered),
      usable: !occlusion.barrierOf(rendered, rendered.rect) && !this.options.blocked && !rendered.inert,
      ...wordsOfCanvas(rendered, this.placement),
    };
  }

  private frame(rendered: Walked, occlusion: Occlusion): WireFrame {
    const { element, rect } = rendered;
    const inset = frameInset(element, rect);
    const options: Options = {
      ...this.options,
      scope: this.options.scope && this.options.scope.length > 1 ? this.options.scope.slice(1) : null,
      placement: composed(this.placement, inset),
      window: this.options.viewportOnly
        ? unplaced(inset, intersection(rect, this.walk.clipping.ofBox(rendered).shown))
        : null,
      scrolls: !/^(no|off|noscroll)$/i.test(attribute(element, "scrolling") ?? ""),
      blocked: !this.isReachable(rendered, occlusion),
    };
    const { trees, closed } = this.paths.of(element);
    const inner = readableDocument(element);
    return {
      key: plainKey(element),
      path: trees,
      closed: closed || undefined,
      source: (attribute(element, "src") ?? "").slice(0, 200),
      drawn: this.drawnPart(rendered),
      options,
      capture: inner && collect(inner, options, this.leads),
    };
  }
}

const documentNumbers = new WeakMap<Document, number>();
let documentCount = 0;

/** A field that cannot be used still shows its value, and a disabled control that it is there. */
function showsWithoutATag(control: Control): boolean {
  if (control.reason === "hidden-field") return control.disabled || !!shownValue(control.subject);
  if (control.weak || (control.transparent && !control.disabled)) return false;
  return control.disabled || (isField(control.rendered.name) && !control.text);
}
