// MathML on one line, as a person would type it, since its places carry its value: √49, 3/4, 10^−3.
import * as dom from "../dom/nodes";
import { FAINTEST_OPACITY, opacityOf } from "../visibility/contrast";
import { Walked } from "./walked";

/** The words of a text node, if they can be seen. */
type Reader = (node: Text, parent: Walked) => string;

const MOST_LEVELS = 60;
const ONE_TERM = /^(?:[\p{Nd}.,]+|\p{L}\p{M}*|\([^()]*\)|.)$/u;
const RELATION = /^[=≠≈<>≤≥]$/;

/** One that holds controls is read as any other content is, so that they get their tags. */
export const isFormula = ({ name, element }: Walked) => name === "math" && !dom.find(element, "a,input,button,select");

export function formulaText(rendered: Walked, read: Reader, level = 0): string {
  const names: string[] = [];
  const parts: string[] = [];
  for (let node = dom.firstChild(rendered.element); node && level < MOST_LEVELS; node = dom.nextSibling(node)) {
    if (dom.nodeType(node) === dom.TEXT_NODE && /\S/.test((node as Text).data)) {
      names.push("");
      parts.push(read(node as Text, rendered));
    } else if (dom.nodeType(node) === dom.ELEMENT_NODE) {
      const [name, style] = [dom.localName(node as Element), getComputedStyle(node as Element)];
      const child = new Walked(node as Element, name, style, style.display, null, rendered, rendered.order);
      child.opacity *= opacityOf(style);
      names.push(name);
      parts.push(
        style.display === "none" || child.opacity < FAINTEST_OPACITY ? "" : formulaText(child, read, level + 1),
      );
    }
  }
  return parts.some(Boolean) ? arranged(rendered, parts, names) : "";
}

const term = (text: string) => (ONE_TERM.test(text) ? text : `(${text})`);
const script = (mark: string, text = "") =>
  !text || /^[′″‴°]$/.test(text) ? text : mark + (/^[-−+][\p{Nd}.]+$/u.test(text) ? text : term(text));

function arranged({ name, element }: Walked, parts: string[], names: string[]): string {
  const [first = "", second = "", third = ""] = parts;
  const base = names[0] === "mi" || names[0] === "mo" || !first ? first : term(first);
  switch (name) {
    case "mfrac":
      // Without its line it is a binomial coefficient.
      return Number.parseFloat(dom.attribute(element, "linethickness") ?? "") === 0
        ? `${first}; ${second}`
        : `${term(first)}/${term(second)}`;
    case "msqrt":
      return `√${term(inARow(parts, names))}`;
    case "mroot":
      return `${term(first)}^(1/${term(second)})`;
    case "msup":
    case "mover":
      return base + script("^", second);
    case "msub":
    case "munder":
      return base + script("_", second);
    case "msubsup":
    case "munderover":
      return base + script("_", second) + script("^", third);
    case "mmultiscripts": {
      const split = names.includes("mprescripts") ? names.indexOf("mprescripts") : parts.length;
      const scripts = (pairs: string[]) => pairs.map((each, at) => script(at % 2 ? "^" : "_", each)).join("");
      return `${scripts(parts.slice(split + 1))} ${base}${scripts(parts.slice(1, split))}`.trim();
    }
    case "mtable":
      return parts.join("; ");
    case "mtr":
      return parts.filter(Boolean).reduce((row, cell) => row + (RELATION.test(cell[0] as string) ? " " : ", ") + cell);
    default:
      return inARow(parts, names);
  }
}

function inARow(parts: string[], names: string[]): string {
  let [row, isOpen] = ["", false];
  parts.forEach((part, at) => {
    if (!part) return;
    const isWord = names[at] === "mtext" || /^\p{L}{2,}/u.test(part) || RELATION.test(part);
    const isFactor = names[at] === "mfrac" && (/[/÷]$/.test(row) || /^[\p{L}\p{N}(√]/u.test(parts[at + 1] ?? ""));
    const runsIn = /[\p{L}\p{N})]$/u.test(row) && /^[\p{L}\p{N}(√]/u.test(part);
    const isApart = runsIn && (isOpen || isWord || /^\p{N}/u.test(part));
    const isSpaced = row && (isApart || RELATION.test(part) || RELATION.test(row.at(-1) as string));
    row += (isSpaced ? " " : "") + (isFactor ? `(${part})` : part);
    // What follows a script or a root must not seem to be a part of it.
    isOpen = isWord || /[_^√/]/.test(part);
  });
  return row;
}
