// Reads one document, and the frames in it that share its origin.
import { Control } from "./control";
import { addressOf, describe } from "./describe";
import { attribute, baseOf, boundingRect, clientRects, rootElement, titleOf, urlOf, windowOf } from "./dom";
import { composed, frameInset, placed, readableDocument, unplaced } from "./frames";
import { height, intersection, isEmpty, overlaps, type Rect } from "./geometry";
import { checkSize } from "./limits";
import { type Memory, memoryOf } from "./memory";
import { Names } from "./names";
import { dropTwinLinks, preferInputsOrLabels } from "./nesting";
import { Occlusion } from "./occlusion";
import { frameKey, keysFor, type Tagged } from "./registry";
import { Serialiser } from "./serialise";
import type { Visit } from "./visit";
import { Walk } from "./walk";
import type { Box, Capture, Options, Placement, WireControl, WireFrame, WireLayer, WireRegion } from "./wire";

/** Elements that only the driver can look into. */
export interface Leads {
  hosts: Element[];
}

const STILL_LOADING = "A document was still loading. Read again for the rest of it.";

export function collect(document: Document, options: Options, leads: Leads): Capture {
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
    pixelRatio: 1,
    lazy: false,
    warnings: [],
  };
  return { url, title, viewport: [0, 0, 0, 0], page: [0, 0, 0, 0], ...nothing };
}

class Collector {
  private readonly walk: Walk;
  private readonly placement: Placement;
  private readonly base: string;
  private memory!: Memory;
  private readonly names = new Names();

  constructor(
    private readonly document: Document,
    private readonly options: Options,
    private readonly leads: Leads,
  ) {
    const view = windowOf(document);
    this.placement = options.placement ?? [view.scrollX, view.scrollY, 1, 1];
    this.base = baseOf(document);
    this.walk = new Walk(document, options);
  }

  capture(): Capture {
    const { walk, placement } = this;
    checkSize(this.document, this.options);
    const content = walk.run();
    this.memory = memoryOf(this.document, walk.hasShadowRoots);
    for (const host of walk.hosts.take()) this.leads.hosts.push(host);
    const occlusion = new Occlusion(walk);
    this.settleControls(occlusion);
    for (const phrase of walk.phrases) phrase.hidden = occlusion.hides(phrase, this.options.viewportOnly);
    for (const phrase of this.options.pixels ? walk.phrases : []) {
      phrase.undrawn = !overlaps(phrase.box, walk.clipping.ofContent(phrase.visit).drawn);
    }
    const frames = walk.frames.map((visit) => this.frame(visit, occlusion));
    const scope = this.options.scope?.length === 1 ? walk.selection.root : null;
    const serialiser = new Serialiser(placement);
    const { modal } = occlusion;
    const inFront = (visit: Visit, box: Rect) => modal && !occlusion.barrierOf(visit, box);
    const inPage = (visit: Visit, box: Rect) => !inFront(visit, box);
    const everything = [...walk.layers.map(([, layer]) => layer), ...(content ? [content] : [])];
    const dialog = modal
      ? everything.map((each) => serialiser.node(each, inFront)).filter((node) => node !== null)
      : [];
    const layers = walk.layers.flatMap(([visit, layer]): WireLayer[] => {
      const node = serialiser.node(layer, inPage);
      return node ? [{ node, place: visit.rect.top < height(walk.clipping.viewport) / 2 ? "before" : "after" }] : [];
    });
    return {
      url: urlOf(this.document),
      title: titleOf(this.document),
      viewport: placed(placement, walk.clipping.viewport),
      page: placed(placement, walk.clipping.page),
      content: content && serialiser.node(content, inPage),
      layers,
      modal,
      dialog,
      controls: this.describeAll(serialiser.controls),
      frames,
      regions: walk.regions.map((visit) => this.region(visit, occlusion)),
      tables: walk.tables.wire(),
      untaggedLinks: serialiser.untaggedLinks,
      pixelRatio: devicePixelRatio,
      lazy: walk.lazy,
      scope: scope ? placed(placement, boundingRect(scope)) : undefined,
      warnings: warningsAbout(this.document),
    };
  }

  private settleControls(occlusion: Occlusion): void {
    const { controls, writer } = this.walk;
    for (const control of controls) {
      if (!control.placed || control.reason === "text") continue;
      control.labelled = writer.labelled.has(control.subject);
      control.usable &&= !this.options.blocked && occlusion.reaches(control);
    }
    occlusion.finish();
    preferInputsOrLabels(controls);
    dropTwinLinks(controls);
    for (const control of controls) {
      if (control.usable || saysSomethingUntagged(control)) continue;
      if (control.slot) control.slot.href = addressOf(control.subject);
      control.drop();
    }
  }

  private describeAll(controls: Control[]): WireControl[] {
    const wires = controls.map((control) => this.control(control));
    const uses = new Map<string | undefined, number>();
    for (const { href } of wires) uses.set(href, (uses.get(href) ?? 0) + 1);
    const usable: (Tagged & { wire: WireControl })[] = [];
    wires.forEach((wire, index) => {
      const control = controls[index] as Control;
      if (!control.usable) return;
      const identifiedByAddress = uses.get(wire.href) === 1 && /^(?!javascript:)[^#]+(#.+)?$/.test(wire.href ?? "");
      usable.push({ wire, element: control.element, identifiedByAddress, part: control.textNodeIndex ?? 0 });
    });
    keysFor(usable, String(documentNumber(this.document)), this.memory.look).forEach((key, index) => {
      (usable[index] as { wire: WireControl }).wire.key = key;
    });
    return wires;
  }

  private control(control: Control): WireControl {
    const { trees, closed } = this.memory.paths.of(control.element);
    const wire = describe(control, this.names, this.base) as WireControl;
    wire.box = placed(this.placement, control.box);
    if (this.options.pixels) this.addDrawn(wire, control);
    wire.path = trees;
    wire.closed = closed || undefined;
    return wire;
  }

  private addDrawn(wire: WireControl, { element, visit, box, content, reason }: Control): void {
    const clip = (reason === "text" ? this.walk.clipping.ofContent(visit) : this.walk.clipping.ofBox(visit)).drawn;
    // The box around a link that wraps would take in the words of others.
    const lines = visit.level === "inline" && content && reason !== "text" ? [...clientRects(element)] : [];
    const first = lines.length > 1 ? lines.find((line) => line.width > 2 && overlaps(line, clip)) : undefined;
    const drawn = intersection(first ?? box, clip);
    if (isEmpty(drawn)) return;
    wire.drawn = placed(this.placement, drawn);
    wire.words = content ? placed(this.placement, intersection(content, drawn)) : undefined;
  }

  private drawnPart(visit: Visit): Box {
    return placed(this.placement, intersection(visit.rect, this.walk.clipping.ofBox(visit).drawn));
  }

  private isReachable(visit: Visit, occlusion: Occlusion): boolean {
    return (
      !this.options.blocked && !visit.inert && occlusion.reaches(new Control(visit.element, visit, "native", null))
    );
  }

  private region(visit: Visit, occlusion: Occlusion): WireRegion {
    return {
      key: frameKey(visit.element),
      kind: visit.name,
      box: placed(this.placement, visit.rect),
      drawn: this.drawnPart(visit),
      usable: this.options.pixels && !occlusion.barrierOf(visit, visit.rect) && !this.options.blocked && !visit.inert,
    };
  }

  private frame(visit: Visit, occlusion: Occlusion): WireFrame {
    const { element, rect } = visit;
    const inset = frameInset(element, rect);
    const options: Options = {
      ...this.options,
      scope: this.options.scope && this.options.scope.length > 1 ? this.options.scope.slice(1) : null,
      placement: composed(this.placement, inset),
      window: this.options.viewportOnly
        ? unplaced(inset, intersection(rect, this.walk.clipping.ofBox(visit).shown))
        : null,
      scrolls: !/^(no|off|noscroll)$/i.test(attribute(element, "scrolling") ?? ""),
      blocked: !this.isReachable(visit, occlusion),
    };
    const { trees, closed } = this.memory.paths.of(element);
    const inner = readableDocument(element);
    return {
      key: frameKey(element),
      path: trees,
      closed: closed || undefined,
      source: (attribute(element, "src") ?? "").slice(0, 200),
      drawn: this.drawnPart(visit),
      options,
      capture: inner && collect(inner, options, this.leads),
    };
  }
}

const documentNumbers = new WeakMap<Document, number>();
let documentCount = 0;

/** No key passes from one document to another, not even in a frame that reloads. */
function documentNumber(document: Document): number {
  if (!documentNumbers.has(document)) documentNumbers.set(document, ++documentCount);
  return documentNumbers.get(document) as number;
}

/** A field that cannot be used still shows its value, and a disabled control that it is there. */
function saysSomethingUntagged(control: Control): boolean {
  if (control.weak || (control.transparent && !control.disabled)) return false;
  return control.disabled || (/^(input|select|textarea)$/.test(control.visit.name) && !control.text);
}
