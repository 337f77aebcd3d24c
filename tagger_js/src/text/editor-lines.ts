// The text that a code editor draws, line by line and without its line numbers.
import { clean, drawable } from "../dom/characters";
import type { Rect } from "../dom/geometry";
import { height, plain, width } from "../dom/geometry";
import { memo } from "../dom/memo";
import * as dom from "../dom/nodes";

export interface EditorLines {
  readonly text: string;
  /** The boxes that draw the lines and their numbers. */
  readonly blocks: Set<Element>;
  /** About how many more lines the editor has than it draws. */
  readonly undrawn: number;
}

interface Line {
  readonly box: Rect;
  text: string;
}

const POPUPS =
  "textarea,style,[role=listbox],[role=menu],[role=dialog],[role=tooltip],[role=alert],[role=button],button";
/** A taller box is a plane to scroll over, and not the text. */
const TALLEST_TEXT_PX = 900_000;

export function linesOfEditor(editor: Element): EditorLines {
  const blocks = blocksIn(editor);
  const all = [...blocks.values()]
    .filter((line) => clean(line.text))
    .sort((a, b) => Math.round(a.box.top - b.box.top) || a.box.left - b.box.left);
  const isNumber = (line: Line) => /^\s*\d+\s*$/.test(line.text);
  const lefts = all.filter((line) => !isNumber(line)).map((line) => line.box.left);
  // A line that holds only a number starts where the others do, or is as wide as a line.
  const isInGutter = (line: Line) => isNumber(line) && width(line.box) < 80 && line.box.left < Math.min(...lefts) - 2;
  const lines = all.filter((line) => !isInGutter(line));
  const pitch = lines.length ? Math.min(...lines.map((line) => height(line.box))) : 0;
  let text = "";
  lines.forEach((line, index) => {
    const above = lines[index - 1];
    const breaks = above ? Math.max(0, Math.round((line.box.top - above.box.bottom) / pitch) + 1) : 0;
    text += "\n".repeat(Math.min(breaks, 50)) + line.text;
  });
  return {
    text: drawable(text.replaceAll("\u00a0", " ")),
    blocks: new Set(blocks.keys()),
    undrawn: undrawnLines(editor, lines, pitch),
  };
}

function blocksIn(editor: Element): Map<Element, Line> {
  const blocks = new Map<Element, Line>();
  const walker = Document.prototype.createTreeWalker.call(dom.ownerDocument(editor), editor, NodeFilter.SHOW_TEXT);
  const frame = dom.boundingRect(editor);
  while (walker.nextNode()) {
    let block = walker.currentNode.parentElement;
    const popup = block && dom.closest(block, POPUPS);
    if (!block || (popup && editor.contains(popup)) || !dom.isVisible(block)) continue;
    while (block !== editor && block.parentElement && getComputedStyle(block).display.startsWith("inline"))
      block = block.parentElement;
    const box = plain(dom.boundingRect(block));
    const isBeside = box.right <= frame.left || box.left >= frame.right;
    if (height(box) >= 4 && !isBeside)
      memo(blocks, block, () => ({ box, text: "" })).text += (walker.currentNode as Text).data;
  }
  return blocks;
}

/** Test: test_editor_has_one_tag_and_takes_code_as_it_is. */
function undrawnLines(editor: Element, lines: Line[], pitch: number): number {
  const drawnPx = (lines.at(-1)?.box.bottom ?? 0) - (lines[0]?.box.top ?? 0);
  if (!pitch || drawnPx < dom.boundingRect(editor).height - 4 * pitch) return 0;
  const heights = [...dom.findAll(editor, "div")].map((each) => dom.boundingRect(each).height);
  const tallestPx = Math.max(0, ...heights.filter((px) => px < TALLEST_TEXT_PX));
  // An editor pads its text, and hides its own scroll bars with a margin.
  return tallestPx > Math.max(drawnPx, dom.boundingRect(editor).height) + 4 * pitch
    ? Math.round((tallestPx - drawnPx) / pitch)
    : 0;
}
