// What an action did that leaves the words as they were: it selected some, or formatted them in an editor.

import { isSecret } from "../aria/roles";
import { rgba } from "../dom/colours";
import * as dom from "../dom/nodes";
import { px, shows } from "../dom/styles";
import type { WireFormatting } from "../wire";
import { outwardsFrom } from "./basics";
import { innermostFocused } from "./keyboard";

const MOST_TEXTS = 2000;
const MOST_CHANGES = 4;
const MARKUP: [selector: string, format: string][] = [
  ...[1, 2, 3, 4, 5, 6].map((level): [string, string] => [`h${level}`, `a heading of level ${level}`]),
  ["li", "a list item"],
  ["blockquote", "a quotation"],
  ["pre,code", "code"],
  ["a[href]", "a link"],
  ["sub", "subscript"],
  ["sup", "superscript"],
];

/** The editor's characters other than white space, each with its formats and whether a space comes before it. */
type Letter = { letter: string; formats: string[]; spaced: boolean };

/** A click on a toolbar's menu can take the focus away. */
let lastEditor: WeakRef<Element> | undefined;

export class Editing {
  private readonly selected = selectedText();
  private readonly editor: Element | undefined;
  private readonly letters: Letter[];
  private readonly atCaret: string[];

  constructor(target: Element | null) {
    this.editor = editorAround(target) ?? editorAround(innermostFocused()) ?? lastEditor?.deref();
    lastEditor = this.editor && new WeakRef(this.editor);
    this.letters = this.editor ? lettersOf(this.editor) : [];
    this.atCaret = formatsAtCaret(this.editor);
  }

  /** What is selected now, unless it was before. */
  selection(): string {
    const now = selectedText();
    return now === this.selected ? "" : now;
  }

  /** Each stretch whose formats have changed. One without words stands for what will be typed next. */
  formatting(): WireFormatting[] {
    if (!this.editor || !dom.isConnected(this.editor)) return [];
    const [old, now] = [this.letters, lettersOf(this.editor)];
    let [head, tail] = [0, 0];
    const shortest = Math.min(old.length, now.length);
    while (head < shortest && old[head]?.letter === now[head]?.letter) head++;
    while (head + tail < shortest && old.at(-1 - tail)?.letter === now.at(-1 - tail)?.letter) tail++;
    const changes: WireFormatting[] = [];
    let [previous, previousKey] = [now[0], ""];
    let change = difference([], []);
    let compared: string[] | undefined;
    now.forEach((each, at) => {
      const before = (at < head ? old[at] : at >= now.length - tail ? old.at(at - now.length) : undefined)?.formats;
      if (!at || before !== compared || each.formats !== previous?.formats)
        change = difference(before ?? [], each.formats);
      const key = change.gained.length + change.lost.length ? `${change.gained} ${change.lost}` : "";
      const last = changes.at(-1);
      if (key && key === previousKey && last) last.words += (each.spaced ? " " : "") + each.letter;
      else if (key) changes.push({ ...change, words: each.letter });
      [previous, previousKey, compared] = [each, key, before];
    });
    const next = difference(this.atCaret, formatsAtCaret(this.editor));
    const isOnlyChange = !changes.length && head === now.length && head === old.length && !selectedText();
    return isOnlyChange && next.gained.length + next.lost.length ? [next] : changes.slice(0, MOST_CHANGES);
  }
}

const difference = (before: string[], now: string[]): WireFormatting => ({
  words: "",
  gained: now.filter((each) => !before.includes(each)),
  lost: before.filter((each) => !now.includes(each)),
});

function editorAround(element: Element | null): Element | undefined {
  const editor = outwardsFrom(element).findLast((each) => (each as HTMLElement).isContentEditable === true);
  // The colours of code are no formats.
  return editor && !/monospace$/.test(getComputedStyle(editor).fontFamily) ? editor : undefined;
}

function selectedText(): string {
  const active = innermostFocused();
  if (!active || isSecret(active)) return "";
  const { value, selectionStart, selectionEnd } = active as HTMLInputElement;
  const isField = dom.matches(active, "input,textarea");
  const selection = Document.prototype.getSelection.call(dom.ownerDocument(active));
  return dom.squeeze(isField ? value.slice(selectionStart ?? 0, selectionEnd ?? 0) : selection?.toString());
}

function formatsAtCaret(editor: Element | undefined): string[] {
  const isOn = (command: string) =>
    !!editor && Document.prototype.queryCommandState.call(dom.ownerDocument(editor), command);
  return ["bold", "italic", "underline"].filter(isOn).map((command) => command.replace("line", "lined"));
}

function lettersOf(editor: Element): Letter[] {
  const walker = Document.prototype.createTreeWalker.call(dom.ownerDocument(editor), editor, NodeFilter.SHOW_TEXT);
  const letters: Letter[] = [];
  let [spaced, lastBlock]: [boolean, Element | undefined] = [false, undefined];
  for (let count = 0; count < MOST_TEXTS && walker.nextNode(); count++) {
    const node = walker.currentNode as Text;
    const path = outwardsFrom(node.parentElement);
    const within = path.slice(0, path.indexOf(editor));
    const block = within.find((each) => getComputedStyle(each).display !== "inline");
    const formats = formatsOf(within, editor);
    spaced ||= block !== lastBlock;
    lastBlock = block;
    for (const letter of node.data.replaceAll("\u200b", "")) {
      const isSpace = /\s/.test(letter);
      if (!isSpace) letters.push({ letter, formats, spaced });
      spaced = isSpace;
    }
  }
  return letters;
}

/** In what some words differ from the editor's plain ones. `within` are the elements between the two, innermost first. */
function formatsOf(within: Element[], editor: Element): string[] {
  const styles = within.map((each) => getComputedStyle(each));
  const [own, plain] = [styles[0], getComputedStyle(editor)];
  if (!own) return [];
  const marked = MARKUP.filter(([selector]) => within.some((each) => dom.matches(each, selector)));
  const lines = styles.map((style) => style.textDecorationLine).join();
  const highlight = styles.find((style) => shows(style.backgroundColor))?.backgroundColor;
  const indent = styles.reduce((sum, style) => sum + px(style.paddingInlineStart) + px(style.marginInlineStart), 0);
  const formats = [
    ...marked.map(([, format]) => format),
    Number(own.fontWeight) >= 600 && "bold",
    own.fontStyle !== "normal" && "italic",
    lines.includes("underline") && "underlined",
    lines.includes("line-through") && "struck out",
    own.textAlign !== plain.textAlign && `aligned ${own.textAlign.replace("-webkit-", "")}`,
    own.color !== plain.color && `coloured ${hex(own.color)}`,
    highlight && `highlighted in ${hex(highlight)}`,
    own.fontSize !== plain.fontSize && `of size ${Math.round(px(own.fontSize))} px`,
    own.fontFamily !== plain.fontFamily && "in another font",
    indent > 0 && `indented ${Math.round(indent)} px`,
  ];
  return formats.filter((each) => typeof each === "string");
}

const hex = (colour: string) =>
  `#${rgba(colour)
    .slice(0, 3)
    .map((channel) => Math.round(channel).toString(16).padStart(2, "0"))
    .join("")}`;
