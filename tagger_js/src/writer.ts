// Puts what an element draws into its flow: text, generated text, and the places of tags.
import type { Clipping } from "./clipping";
import { Control } from "./control";
import { attribute, parentNode, singleSpaced, squeeze, textContent } from "./dom";
import type { Part, Piece } from "./flow";
import { generatedText, ListNumbers } from "./generated";
import { height, intersection, isEmpty, type Rect, union, width } from "./geometry";
import { Backdrops, inkOf } from "./ink";
import { checkText } from "./limits";
import { clean } from "./names";
import type { TextReplica } from "./replica";
import { gaugeReading } from "./roles";
import { cased, isLigatureIcon, isStruck, type Run, TextMeter, type Trimmed, trimmed } from "./text";
import type { Visit } from "./visit";
import { type Options, STRIKE } from "./wire";

const MOST_OWN_TEXT = 300;
/** A box taller than this is not a line, and its label is taken to lie along its top. */
const TALLEST_LINE_PX = 64;
const NOMINAL_LINE_PX = 18;
/** A picture up to this size stands for a word, as a tick or a rating does, and its short name is shown. */
const LARGEST_ICON = { widthPx: 160, heightPx: 40, characters: 40 };

export class Writer {
  /** The inputs that a visible label names. */
  readonly labelled = new Set<Element>();
  /** Whether the last thing written was plain words, which then name a field that follows them. */
  afterPlainText = false;
  private readonly meter: TextMeter;
  private readonly backdrops: Backdrops;
  private readonly listNumbers = new ListNumbers();
  private characters = 0;
  private marker = "";
  private lastWasTaggedText = false;

  constructor(
    document: Document,
    private readonly clipping: Clipping,
    private readonly options: Options,
    private readonly controls: Control[],
  ) {
    this.meter = new TextMeter(document);
    this.backdrops = new Backdrops();
  }

  private clipOf(visit: Visit): Rect {
    const clip = this.clipping.ofContent(visit);
    return this.options.viewportOnly ? clip.shown : clip.reach;
  }

  text(replica: TextReplica, visit: Visit): void {
    const { node, data, isBlank } = replica;
    const { flow } = visit;
    this.characters += data.length;
    checkText(this.characters);
    if (isBlank && !flow.isOpen && (data.length < 2 || data.includes("\n")) && !isCode(visit)) return;
    if (replica.hasBreaks && keepsBreaks(visit)) this.preformatted(node, visit);
    else if (isBlank) flow.space ||= data ? " " : "";
    else {
      const run = this.meter.run(node, data, 0, this.clipOf(visit), visit);
      if (run) this.words(run, replica.words(run.text), node, visit);
      else if (/^\s|\s$/.test(data)) flow.space ||= " ";
    }
  }

  private preformatted(node: Text, visit: Visit): void {
    const { flow } = visit;
    const lines = node.data.split("\n");
    const keepsSpaces = visit.whiteSpace !== "preserve-breaks";
    this.meter.preformatted(node, lines, this.clipOf(visit), visit).forEach((run, index) => {
      if (index) flow.close();
      const line = run?.text ?? (lines[index] as string);
      const text = keepsSpaces ? line.replace(/\t/g, "    ").replace(/\s/g, " ") : singleSpaced(line);
      flow.verbatim = keepsSpaces;
      if (run) this.words(run, trimmed(text), node, visit);
      else if (!text.trim()) flow.space += text;
    });
  }

  private words(run: Run, { lead, body, trail }: Trimmed, node: Text, visit: Visit): void {
    const { flow } = visit;
    visit.textCount++;
    flow.space = flow.verbatim ? flow.space + lead : flow.space || lead;
    if (!body || !this.shows(visit, run.first) || isLigatureIcon(body, visit.style)) return;
    visit.textTransform ||= visit.style.textTransform;
    this.write(cased(body, visit.textTransform, flow.atWordStart), run, visit, node);
    flow.space = trail;
  }

  private shows(visit: Visit, rect: Rect): boolean {
    visit.ink ??= inkOf(visit);
    if (visit.ink === "camouflaged") {
      visit.ink = this.backdrops.liesBehind(visit, rect) ? "visible" : "invisible";
    }
    return visit.ink === "visible";
  }

  private write(text: string, { first, last, box }: Omit<Run, "text">, visit: Visit, node: Text | null): void {
    const { control, flow } = visit;
    const parts: Part[] = this.marker ? [`${this.marker} `] : [];
    this.marker = "";
    if (control) {
      if (!control.placed) parts.push(control.place());
      if (control.text.length < MOST_OWN_TEXT) control.text += control.text && flow.atWordStart ? ` ${text}` : text;
      control.content = control.content ? union(control.content, box) : box;
    } else if (this.options.tagText && node && !(this.lastWasTaggedText && flow.isOpen)) {
      parts.push(this.textTag(text, box, visit, node).place());
    }
    if (node || control) this.lastWasTaggedText = !control;
    this.afterPlainText = !control;
    if (visit.inLabel) this.noteLabel(visit);
    if (isStruck(visit, text)) parts.push(STRIKE, text, STRIKE);
    else parts.push(text);
    flow.add({ parts, first, last, box, visit, atom: false, space: "" });
  }

  private textTag(text: string, box: Rect, visit: Visit, node: Text): Control {
    const parent = parentNode(node) as Element & Partial<ShadowRoot>;
    const control = new Control(parent.host?.nodeType === 1 ? parent.host : parent, visit, "text", null);
    control.text = text;
    control.box = box;
    control.textNodeIndex = 1;
    for (let at = node.previousSibling; at; at = at.previousSibling) if (at.nodeType === 3) control.textNodeIndex++;
    this.controls.push(control);
    return control;
  }

  private noteLabel(visit: Visit): void {
    let label: Visit | null = visit;
    while (label && label.name !== "label") label = label.parent;
    const input = (label?.element as HTMLLabelElement | undefined)?.control;
    if (input) this.labelled.add(input);
  }

  generated(visit: Visit, which: "::before" | "::after"): void {
    const generated = generatedText(visit, which);
    const clipped = generated && intersection(visit.rect, this.clipOf(visit));
    if (!generated || !clipped || isEmpty(clipped)) return;
    const { flow } = visit;
    if (generated.apart || /^\s/.test(generated.text)) flow.space ||= " ";
    const line = which === "::after" ? (flow.lastLine ?? topLine(clipped)) : topLine(clipped);
    this.write(squeeze(generated.text), { first: line, last: line, box: line }, visit, null);
    if (generated.apart || /\s$/.test(generated.text)) flow.space = " ";
  }

  /** The number of a list item waits for the item's first words. */
  startListItem(visit: Visit): void {
    this.marker = this.listNumbers.markerOf(visit);
  }

  endListItem(): void {
    this.marker = "";
  }

  /** The caption of an input that is a button. */
  caption(text: string, visit: Visit): void {
    const line = intersection(visit.rect, this.clipOf(visit));
    if (!text || isEmpty(line) || !this.shows(visit, line)) return;
    visit.flow.space ||= " ";
    this.write(cased(text, visit.style.textTransform, true), { first: line, last: line, box: line }, visit, null);
  }

  picture(visit: Visit): void {
    const { element, rect } = visit;
    const small = width(rect) <= LARGEST_ICON.widthPx && height(rect) <= LARGEST_ICON.heightPx;
    if (visit.control || !small || Math.min(width(rect), height(rect)) < 8) return;
    const name = clean(attribute(element, "aria-label") ?? attribute(element, "alt"));
    const line = intersection(rect, this.clipOf(visit));
    if (!name || name.length > LARGEST_ICON.characters || isEmpty(line) || visit.style.visibility !== "visible") return;
    visit.flow.space ||= " ";
    this.write(/[\p{L}\p{N}]/u.test(name) ? `(${name})` : name, { first: line, last: line, box: line }, visit, null);
    visit.flow.space = " ";
  }

  gauge(visit: Visit): void {
    const line = intersection(visit.rect, this.clipOf(visit));
    const reading = gaugeReading(visit.element);
    // One with a caption of its own says it already.
    const captioned = visit.role !== null && /\d/.test(textContent(visit.element) ?? "");
    if (!reading || captioned || isEmpty(line) || visit.style.visibility !== "visible") return;
    visit.flow.space ||= " ";
    this.write(`(${reading})`, { first: line, last: line, box: line }, visit, null);
  }

  /** Sets a ruby annotation off from the word that it explains. */
  aside(bracket: string, visit: Visit): void {
    const line = visit.flow.lastLine;
    if (line) this.write(bracket, { first: line, last: line, box: line }, visit, null);
  }

  /** Gives a control that has drawn no text a place of its own. */
  atom(control: Control, visit: Visit, rect: Rect): void {
    const first = height(rect) > TALLEST_LINE_PX ? topLine(rect) : rect;
    // A link that is stretched over a card must not take up the card's room.
    const box = visit.outOfFlow ? first : rect;
    const piece: Piece = { parts: [control.place()], first, last: first, box, visit, atom: true, space: "" };
    control.followsText = this.afterPlainText;
    this.lastWasTaggedText = false;
    this.afterPlainText = false;
    // Controls within it are already there, and its own tag goes before theirs.
    const leads = control.inner.length > 0 && visit.flow !== visit.parent?.flow;
    if (!leads || !visit.flow.prepend(piece.parts)) visit.flow.add(piece);
  }
}

function topLine(rect: Rect): Rect {
  return height(rect) > 2 * NOMINAL_LINE_PX ? { ...rect, bottom: rect.top + NOMINAL_LINE_PX } : rect;
}

const isCode = (visit: Visit) => visit.name === "pre" || visit.name === "code";

function keepsBreaks(visit: Visit): boolean {
  visit.whiteSpace ||= visit.style.whiteSpaceCollapse;
  return visit.whiteSpace !== "collapse";
}
