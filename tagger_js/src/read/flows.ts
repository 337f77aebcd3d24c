// Gives each box a flow of its own as the walk enters it, and hands its content to its parent as the walk leaves.
import { floatsOverPage, isBoxInLine, isLaidOutLazily, unreadScreens } from "../dom/kinds";
import type { Side } from "../visibility/undrawn";
import { undrawnSides } from "../visibility/undrawn";
import { hiddenSides, isWheelArea } from "../visibility/wheel-areas";
import type { Content, Phrase } from "./flow";
import { Flow } from "./flow";
import { asOneLine, restingPlace, wrapUp } from "./grouping";
import type { Walked } from "./walked";

export class Flows {
  /** Whether some content is rendered only once it is scrolled to. */
  lazy = false;

  constructor(
    private readonly phrases: Phrase[],
    private readonly layers: [Walked, Content][],
    private readonly viewportOnly: boolean,
  ) {}

  open(rendered: Walked): void {
    const outer = rendered.flow;
    if (rendered.level !== "inline" || isBoxInLine(rendered) || !rendered.parent)
      rendered.flow = new Flow(this.phrases);
    if (rendered.level === "block" && outer.isOpen && !rendered.outOfFlow && rendered.style.float === "none")
      outer.close();
  }

  close(rendered: Walked, outer: Flow): void {
    rendered.flow.close();
    if (!rendered.flow.nodes.length) return;
    const line = rendered.level !== "block" || isDropCap(rendered) ? asOneLine(rendered.flow.nodes) : null;
    if (line && !rendered.scrolls) {
      for (const phrase of line) {
        const { words, parts, box, first } = phrase;
        outer.add({ words, parts, box, first, last: first, rendered: phrase.rendered, atom: true, space: "" });
      }
      return;
    }
    const resting = this.viewportOnly ? null : restingPlace(rendered);
    const isLazy = isLaidOutLazily(rendered);
    const undrawn = undrawnSidesOf(rendered);
    const nodes = wrapUp(rendered, resting !== null || isLazy || undrawn.length > 0);
    this.lazy ||= isLazy;
    const node = nodes[0] as Content;
    if (resting) node.box = resting;
    if (undrawn.length && node.kind === "area") node.undrawn = undrawn;
    if (rendered.scrolls && this.viewportOnly && node.kind === "area") node.unread = unreadScreens(rendered.element);
    if (rendered.parent && floatsOverPage(rendered) && nodes.length === 1) this.layers.push([rendered, node]);
    else {
      if (rendered.level !== "block") outer.close();
      for (const each of nodes) outer.nodes.push(each);
    }
  }
}

function undrawnSidesOf(rendered: Walked): Side[] {
  const clips = rendered.parent && rendered.contentClip && rendered.contentClip !== rendered.parent.contentClip;
  if (!clips || rendered.control?.lines || rendered.name === "body") return [];
  return !rendered.scrolls && isWheelArea(rendered.element)
    ? hiddenSides(rendered.element)
    : undrawnSides(rendered.element);
}

/** Test: test_rule[isDropCap]. */
function isDropCap(rendered: Walked): boolean {
  const only = rendered.flow.nodes[0];
  const text = rendered.flow.nodes.length === 1 && only?.kind === "phrase" && only.parts.length === 1 && only.parts[0];
  return (
    typeof text === "string" && /^\p{Lu}$/u.test(text) && rendered.name === "span" && rendered.style.float !== "none"
  );
}
