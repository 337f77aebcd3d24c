// Puts what an element draws into its flow: text, generated text, and the places of tags.

import { gaugeReading } from "../aria/roles";
import { Control } from "../controls/control";
import { HOLDERS } from "../controls/rules";
import { placesOf, rangeOf } from "../controls/searched-words";
import type { Trimmed } from "../dom/characters";
import { clean, startOf, trimmed } from "../dom/characters";
import type { Rect } from "../dom/geometry";
import { height, intersection, isEmpty, plain, union, width } from "../dom/geometry";
import { attribute, parentNode, singleSpaced, squeeze, textContent } from "../dom/nodes";
import { generatedText, ListNumbers } from "../text/generated";
import type { Run } from "../text/measure";
import { cased, isLigatureIcon, isStruck, TextMeter } from "../text/measure";
import type { Clipping } from "../visibility/clipping";
import { Backdrops, inkOf } from "../visibility/contrast";
import type { Options } from "../wire";
import { STRIKE } from "../wire";
import type { Part, Piece, Words } from "./flow";
import { formulaText } from "./formulas";
import { checkText } from "./limits";
import { LONGEST_ADDRESS } from "./pictures";
import type { SignPlaces } from "./sign-places";
import type { Walked } from "./walked";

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
  /** Filled only if the structure is wanted. */
  readonly written: Words[] = [];
  private readonly meter: TextMeter;
  private readonly backdrops = new Backdrops();
  private readonly listNumbers = new ListNumbers();
  private readonly linesTagged = new Map<Text, number>();
  /** The lines of a <pre> share a node, and may read alike. */
  private readonly spansEnd = new Map<Text, number>();
  private characters = 0;
  private marker: Part[] = [];
  /** The text tag that the next words belong to, if they follow on. */
  private taggedText: Control | null = null;

  constructor(
    document: Document,
    private readonly clipping: Clipping,
    private readonly options: Options,
    private readonly controls: Control[],
    private readonly signs: SignPlaces,
    private readonly entered: readonly Walked[],
  ) {
    this.meter = new TextMeter(document);
  }

  /** The part of its own box that is read, unless that is nothing. */
  private lineOf(rendered: Walked): Rect | null {
    const line = intersection(rendered.rect, this.clipping.windowOf(rendered));
    return isEmpty(line) ? null : line;
  }

  text(node: Text, rendered: Walked): void {
    const { data } = node;
    const isBlank = !/\S/.test(data);
    const { flow } = rendered;
    this.characters += data.length;
    checkText(this.characters);
    if (isBlank && !flow.isOpen && (data.length < 2 || data.includes("\n")) && !isCode(rendered)) return;
    if (/[\n\t]| {2}/.test(data) && keepsBreaks(rendered)) this.preformatted(node, rendered);
    else if (isBlank) flow.space ||= data ? " " : "";
    else {
      const run = this.meter.run(node, data, 0, this.clipping.windowOf(rendered), rendered);
      if (run) this.words(run, trimmed(singleSpaced(run.text)), node, rendered);
      else if (/^\s|\s$/.test(data)) flow.space ||= " ";
    }
  }

  private preformatted(node: Text, rendered: Walked): void {
    const { flow } = rendered;
    const lines = node.data.split("\n");
    const keepsSpaces = rendered.whiteSpace !== "preserve-breaks";
    this.meter.preformatted(node, lines, this.clipping.windowOf(rendered), rendered).forEach((run, index) => {
      if (index) flow.close();
      const line = run?.text ?? (lines[index] as string);
      const text = keepsSpaces ? line.replace(/\t/g, "    ").replace(/\s/g, " ") : singleSpaced(line);
      flow.verbatim = keepsSpaces;
      if (run) this.words(run, trimmed(text), node, rendered);
      else if (!text.trim()) flow.space += text;
    });
  }

  private words(run: Run, { lead, body, trail }: Trimmed, node: Text, rendered: Walked): void {
    const { flow } = rendered;
    rendered.textCount++;
    flow.space = flow.verbatim ? flow.space + lead : flow.space || lead;
    if (!body || !this.shows(rendered, run.first) || isLigatureIcon(body, rendered.style)) return;
    rendered.textTransform ||= rendered.style.textTransform;
    this.write(cased(body, rendered.textTransform, flow.atWordStart), run, rendered, node);
    flow.space = trail;
  }

  private shows(rendered: Walked, rect: Rect): boolean {
    rendered.ink ??= inkOf(rendered);
    if (rendered.ink === "camouflaged") {
      rendered.ink = this.backdrops.liesBehind(rendered, rect) ? "visible" : "invisible";
    }
    return rendered.ink === "visible";
  }

  private write(text: string, { first, last, box }: Omit<Run, "text">, rendered: Walked, node: Text | null): void {
    const { control, flow } = rendered;
    const parts = [...this.marker, ...this.signs.take()];
    this.marker = [];
    rendered.hasWords = true;
    const struck = isStruck(rendered, text);
    const found =
      node && this.isWanted(text, node, control) ? this.withTagsOnWords(text, box, rendered, node, struck) : null;
    if (control) {
      if (!control.placed) parts.push(control.place());
      if (control.text.length < MOST_OWN_TEXT) control.text += control.text && flow.atWordStart ? ` ${text}` : text;
      control.content = control.content ? union(control.content, box) : box;
    } else if (this.options.tagText && node && !(this.taggedText && flow.isOpen)) {
      this.taggedText = this.textTag(text, box, rendered, node);
      parts.push(this.taggedText.place());
    } else if (this.taggedText) {
      this.taggedText.text += flow.atWordStart ? ` ${text}` : text;
      this.taggedText.box = union(this.taggedText.box, box);
    }
    if (control) this.taggedText = null;
    this.afterPlainText = !control;
    if (rendered.inLabel) this.noteLabel(rendered);
    if (found) parts.push(...found.parts);
    else if (struck) parts.push(STRIKE, text, STRIKE);
    else parts.push(text);
    const piece: Piece = { words: undefined, parts, first, last, box, rendered, atom: false, space: "" };
    if (this.options.structure) {
      const [tag, elementsBefore] = [found?.first ?? this.taggedText, this.entered.length];
      piece.words = { text, rendered, box, isStruck: struck, elementsBefore, tag, joint: null, phrase: null };
      this.written.push(piece.words);
    }
    flow.add(piece);
  }

  /** For words that no text node holds. */
  private writeLine(text: string, line: Rect, rendered: Walked, space = " "): void {
    rendered.flow.space ||= space;
    this.write(text, { first: line, last: line, box: line }, rendered, null);
  }

  /** Whether the words that were searched for start here, and no tag leads to these very words. */
  private isWanted(text: string, node: Text, control: Control | null): boolean {
    if (!this.options.tagWords.length || (this.options.tagText && !control)) return false;
    const isBox = control?.weak || HOLDERS.has(control?.rendered.role ?? "");
    if (control && control.reason !== "editable" && (!control.placed || !isBox)) return false;
    const own = text.toLowerCase();
    const around = () => squeeze(textContent(node.parentElement?.parentElement ?? node)).toLowerCase();
    const runsOn = (words: string) =>
      own.split(" ").some((_, at, all) => words.startsWith(all.slice(at).join(" "))) && around().includes(words);
    return this.options.tagWords.some((words) => startOf(words, own) >= 0 || runsOn(words));
  }

  private withTagsOnWords(text: string, box: Rect, rendered: Walked, node: Text, struck: boolean) {
    const found = struck ? [] : placesOf(this.options.tagWords, text, node, this.spansEnd.get(node) ?? 0);
    const places = found.length ? found : [{ at: 0 }];
    const parts: Part[] = [text.slice(0, places[0]?.at)];
    const tags = places.map(({ at, span }, index) => {
      const [words, range] = [text.slice(at, places[index + 1]?.at), span && rangeOf(node, span)];
      const tag = this.textTag(
        words,
        range && words !== text ? plain(range.getBoundingClientRect()) : box,
        rendered,
        node,
      );
      if (span) {
        tag.span = span;
        tag.stretch = (tag.textNodeIndex as number) + span.start / (span.start + 1);
        this.spansEnd.set(node, span.start + 1);
      }
      parts.push(tag.place(), ...(struck ? ([STRIKE, words, STRIKE] as const) : [words]));
      return tag;
    });
    return { parts, first: tags[0] };
  }

  private textTag(text: string, box: Rect, rendered: Walked, node: Text): Control {
    const parent = parentNode(node) as Element & Partial<ShadowRoot>;
    const control = new Control(parent.host?.nodeType === 1 ? parent.host : parent, rendered, "text", null);
    control.text = text;
    control.node = node;
    control.box = box;
    control.textNodeIndex = 1;
    for (let at = node.previousSibling; at; at = at.previousSibling) if (at.nodeType === 3) control.textNodeIndex++;
    const line = this.linesTagged.get(node) ?? 0;
    this.linesTagged.set(node, line + 1);
    control.stretch = control.textNodeIndex + line / (line + 1);
    this.controls.push(control);
    return control;
  }

  private noteLabel(rendered: Walked): void {
    let label: Walked | null = rendered;
    while (label && label.name !== "label") label = label.parent;
    const input = (label?.element as HTMLLabelElement | undefined)?.control;
    if (input) this.labelled.add(input);
  }

  generated(rendered: Walked, which: "::before" | "::after"): void {
    const generated = generatedText(rendered, which);
    const clipped = generated && this.lineOf(rendered);
    if (!generated || !clipped) return;
    const { flow } = rendered;
    const line = (which === "::after" && flow.lastLine) || topLine(clipped);
    this.writeLine(squeeze(generated.text), line, rendered, generated.apart || /^\s/.test(generated.text) ? " " : "");
    if (generated.apart || /\s$/.test(generated.text)) flow.space = " ";
  }

  /** The number of a list item waits for the item's first words, and so does the sign that is its bullet. */
  startListItem(rendered: Walked, bullet: Part[]): void {
    const number = this.listNumbers.markerOf(rendered);
    this.marker = number ? [`${number} `] : bullet;
  }

  endListItem(): void {
    this.marker = [];
  }

  /** The caption of an input that is a button. */
  caption(text: string, rendered: Walked): void {
    const line = text && this.lineOf(rendered);
    if (line && this.shows(rendered, line))
      this.writeLine(cased(text, rendered.style.textTransform, true), line, rendered);
  }

  picture(rendered: Walked): void {
    const { element, rect } = rendered;
    const small = width(rect) <= LARGEST_ICON.widthPx && height(rect) <= LARGEST_ICON.heightPx;
    if (rendered.control || !small || Math.min(width(rect), height(rect)) < 8) return;
    const name = clean(attribute(element, "aria-label") ?? attribute(element, "alt"));
    const line = name && name.length <= LARGEST_ICON.characters && this.lineOf(rendered);
    if (!line || rendered.style.visibility !== "visible") return;
    this.writeLine(/[\p{L}\p{N}]/u.test(name) ? `(${name})` : name, line, rendered);
    rendered.flow.space = " ";
  }

  /** The browser draws such a file itself, and the page has none of its words. */
  embeddedFile(rendered: Walked): void {
    const { src, data, type, contentDocument } = rendered.element as Partial<HTMLEmbedElement & HTMLObjectElement>;
    const address = src || data || "";
    const isPdf =
      /pdf/i.test(`${type} ${contentDocument?.contentType}`) || /^data:application\/pdf|\.pdf([?#]|$)/i.test(address);
    const isUnknown = rendered.name !== "iframe" && !type && /\/[^./]*$/.test(address.replace(/[?#].*/, ""));
    const line = (isPdf || isUnknown) && rendered.style.visibility === "visible" && this.lineOf(rendered);
    if (!line || Math.min(width(line), height(line)) < NOMINAL_LINE_PX) return;
    const where = /^https?:|^file:/.test(address) ? `: ${address.slice(0, LONGEST_ADDRESS)}` : "";
    this.writeLine(`(embedded ${isPdf ? "PDF" : "file"}${where})`, topLine(line), rendered);
  }

  formula(rendered: Walked): void {
    let box: Rect | null = null;
    let start: Text | null = null;
    const text = formulaText(rendered, (node, parent) => {
      this.characters += node.length;
      checkText(this.characters);
      const run = this.meter.run(node, node.data, 0, this.clipping.windowOf(parent), parent);
      if (!run || !this.shows(parent, run.first)) return "";
      box = box ? union(box, run.box) : run.box;
      start ??= node;
      return clean(run.text);
    });
    if (box && text) this.write(text, { first: box, last: box, box }, rendered, start);
  }

  gauge(rendered: Walked): void {
    const line = this.lineOf(rendered);
    const reading = gaugeReading(rendered.element);
    // One with a caption of its own says it already.
    const captioned = rendered.role !== null && /\d/.test(textContent(rendered.element) ?? "");
    if (reading && !captioned && line && rendered.style.visibility === "visible")
      this.writeLine(`(${reading})`, line, rendered);
  }

  /** Sets a ruby annotation off from the word that it explains. */
  aside(bracket: string, rendered: Walked): void {
    const line = rendered.flow.lastLine;
    if (line) this.writeLine(bracket, line, rendered, "");
  }

  /** Gives a control that has drawn no text a place of its own. */
  atom(control: Control, rendered: Walked, rect: Rect): void {
    const first = height(rect) > TALLEST_LINE_PX ? topLine(rect) : rect;
    // A link that is stretched over a card must not take up the card's room.
    const box = rendered.outOfFlow ? first : rect;
    const piece: Piece = { parts: [control.place()], first, last: first, box, rendered, atom: true, space: "" };
    control.followsText = this.afterPlainText;
    this.taggedText = null;
    this.afterPlainText = false;
    // Controls within it are already there, and its own tag goes before theirs.
    const leads = control.inner.length > 0 && rendered.flow !== rendered.parent?.flow;
    if (!leads || !rendered.flow.prepend(piece.parts)) rendered.flow.add(piece);
  }
}

function topLine(rect: Rect): Rect {
  return height(rect) > 2 * NOMINAL_LINE_PX ? { ...rect, bottom: rect.top + NOMINAL_LINE_PX } : rect;
}

const isCode = (rendered: Walked) => rendered.name === "pre" || rendered.name === "code";

function keepsBreaks(rendered: Walked): boolean {
  rendered.whiteSpace ||= rendered.style.whiteSpaceCollapse;
  return rendered.whiteSpace !== "collapse";
}
