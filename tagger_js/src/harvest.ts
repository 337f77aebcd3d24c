// Takes from the phrases that show what the content tree does not carry: the text of cells, and untagged links.
import type { Control } from "./control";
import type { Phrase } from "./flow";
import { shownValue } from "./roles";
import { drawable } from "./text";

export function harvest({ parts, visit, hidden }: Phrase, untaggedLinks: string[]): void {
  if (hidden) return;
  let { cell } = visit;
  cell?.write(" ");
  for (let i = 0; i < parts.length; i++) {
    const part = parts[i];
    if (typeof part === "string") cell?.write(part);
    else if (typeof part !== "object") continue;
    else if (part.cell !== undefined) {
      cell = part.cell;
      cell?.write(" ");
    } else if (part.href) untaggedLinks.push(part.href);
    else if (cell && part.control) cell.write(fieldText(part.control));
  }
}

function fieldText({ reason, subject, text }: Control): string {
  const value = reason === "text" || reason === "editable" || text ? "" : shownValue(subject);
  return value ? ` ${drawable(value)} ` : "";
}
