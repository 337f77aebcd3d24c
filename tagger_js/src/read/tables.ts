// Notes the rows and cells that the walk passes. Their text arrives later, once it is known what shows.

import { explicitRole } from "../aria/roles";
import { attribute, isRendered, squeeze } from "../dom/nodes";
import type { Rendered } from "../dom/rendered";
import type { WireTable } from "../wire";
import { SIGN_START } from "../wire";

export const TABLE_ROLES = new Set(["table", "grid", "treegrid"]);
const CELL_ROLES = new Set(["cell", "gridcell", "columnheader", "rowheader"]);
const MOST_SPAN = 65534;

type Row = Cell[];

interface Section {
  rows: Row[];
  /** A head is drawn first and a foot last, wherever they are written. */
  rank: number;
}

interface Table {
  sections: Section[];
  /** False for one whose only words are those of the tables inside it. */
  hasOwnText: boolean;
}

/** A place in a table that is outside its cells. */
export interface Grid {
  table: Table;
  section: Section;
  row: Row | null;
}

/** A drawn element, with its place in a table. */
export interface InTable extends Rendered {
  cell: Cell | null;
  grid: Grid | null;
}

export class Cell {
  text = "";
  readonly links: string[] = [];

  constructor(
    readonly element: Element,
    private readonly table: Table,
    private readonly outer: Cell | null,
  ) {}

  write(text: string): void {
    this.table.hasOwnText ||= /\S/.test(text) && !text.startsWith(SIGN_START);
    for (let cell: Cell | null = this; cell; cell = cell.outer) cell.text += text;
  }

  link(address: string | undefined): void {
    for (let cell: Cell | null = this; cell && address; cell = cell.outer) cell.links.push(address);
  }
}

export class Tables {
  /** Tables, and the indexes of the frames between them. */
  private readonly found: (Table | number)[] = [];

  enter(rendered: InTable): void {
    const { name, role, grid } = rendered;
    if (role ? TABLE_ROLES.has(role) : name === "table") rendered.grid = this.openTable();
    else if (!grid) return;
    else if (grid.row) {
      if (!rendered.parent?.inScope || !isCell(name, role)) return;
      rendered.cell = new Cell(rendered.element, grid.table, rendered.cell);
      rendered.grid = null;
      grid.row.push(rendered.cell);
    } else if (isRow(name, role)) {
      const row: Row = [];
      grid.section.rows.push(row);
      rendered.grid = { ...grid, row };
    } else if (role === "rowgroup" || name === "tbody" || name === "thead" || name === "tfoot") {
      const section = { rows: [], rank: name === "thead" ? -1 : name === "tfoot" ? 1 : 0 };
      grid.table.sections.push(section);
      rendered.grid = { ...grid, section };
    }
  }

  /** A row or a cell that is not read still takes up its place, which keeps the others in their columns. */
  skip(element: Element, name: string, { grid }: InTable): void {
    if (!grid || !isRendered(element)) return;
    const role = explicitRole(element);
    if (grid.row && isCell(name, role)) grid.row.push(new Cell(element, grid.table, null));
    else if (!grid.row && isRow(name, role)) grid.section.rows.push([]);
  }

  addFrame(index: number): void {
    this.found.push(index);
  }

  wire(): (WireTable | number)[] {
    return this.found.flatMap<WireTable | number>((each) => {
      if (typeof each === "number") return each;
      return each.hasOwnText ? serialised(each) : [];
    });
  }

  private openTable(): Grid {
    const section = { rows: [], rank: 0 };
    const table = { sections: [section], hasOwnText: false };
    this.found.push(table);
    return { table, section, row: null };
  }
}

function isRow(name: string, role: string | null): boolean {
  return name === "tr" || role === "row";
}

function isCell(name: string, role: string | null): boolean {
  return name === "td" || name === "th" || (role !== null && CELL_ROLES.has(role));
}

function serialised({ sections }: Table): WireTable {
  const wire: WireTable = { rows: [], spans: [], links: [] };
  for (const { rows } of sections.sort((a, b) => a.rank - b.rank)) {
    rows.forEach((row, at) => {
      const rowsLeft = rows.length - at;
      row.forEach(({ element, links }, index) => {
        for (const address of links) wire.links.push([wire.rows.length, index, address]);
        const across = span(element, "colspan") || 1;
        const down = Math.min(span(element, "rowspan") || rowsLeft, rowsLeft);
        if (across > 1 || down > 1) wire.spans.push([wire.rows.length, index, across, down]);
      });
      wire.rows.push(row.map((cell) => squeeze(cell.text)));
    });
  }
  return wire;
}

/** Zero rows means the rest of the section. */
function span(cell: Element, name: "colspan" | "rowspan"): number {
  const written = attribute(cell, name) ?? attribute(cell, name === "colspan" ? "aria-colspan" : "aria-rowspan");
  const count = written === null ? 1 : Number.parseInt(written, 10);
  return count >= 0 ? Math.min(count, MOST_SPAN) : 1;
}
