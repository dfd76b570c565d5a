import { appendAt, emptyText, type Line } from './located.ts';
import type { Located } from './types.ts';

/** A table's cells, and the index of the first line after it. */
interface Table {
  rows: Located[][];
  next: number;
}

function add(cell: Located | undefined, { text, start }: Line, from: number, to = text.length): void {
  if (!cell) return;
  for (let at = from; at < Math.min(to, text.length); at++) {
    if (!/[`*]/.test(text.charAt(at))) appendAt(cell, text.charAt(at), start + at, start + at + 1);
  }
  appendAt(cell, ' ', start + from, start + from);
}

/** Grid and simple tables of reStructuredText, whose top border places the columns. */
function ruledTable(lines: Line[], first: number, isGrid: boolean): Table {
  const edges = Array.from(lines[first]?.text.matchAll(/[-=]+/g) ?? [], (match) => match.index);
  const rows: Located[][] = [];
  let isRuled = true;
  let next = first + 1;
  for (let line = lines[next]; line?.text.trim(); line = lines[++next]) {
    const { text } = line;
    const isRule = /^[\s+=-]+$/.test(text);
    if (!isRule) {
      if (isRuled || (!isGrid && text.slice(0, edges[1]).trim())) rows.push(edges.map(emptyText));
      for (const [at, from] of edges.entries()) {
        add(rows.at(-1)?.[at], line, from, (edges[at + 1] ?? text.trimEnd().length) - Number(isGrid));
      }
    }
    isRuled = isRule;
  }
  return { rows, next };
}

function listTable(lines: Line[], first: number): Table {
  const margin = lines[first]?.text.search(/\S/) ?? 0;
  const rows: Located[][] = [];
  let next = first + 1;
  for (let line = lines[next]; line && !line.text.slice(0, margin + 1).trim(); line = lines[++next]) {
    const marks = /^\s*(\*\s+)?-(?: |$)/.exec(line.text);
    if (marks?.[1]) rows.push([]);
    if (marks) rows.at(-1)?.push(emptyText());
    add(rows.at(-1)?.at(-1), line, marks?.[0].length ?? 0);
  }
  return { rows, next };
}

/** An AsciiDoc table, whose first row, up to a line with several cells or an empty line, sets the width. */
function barredTable(lines: Line[], first: number): Table {
  const cells: Located[] = [];
  let width = 0;
  let next = first + 1;
  for (let line = lines[next]; line && !line.text.startsWith('|==='); line = lines[++next]) {
    const parts = line.text.split('|');
    let from = 0;
    for (const [at, part] of parts.entries()) {
      if (at > 0) cells.push(emptyText());
      add(cells.at(-1), line, from, from + part.length);
      from += part.length + 1;
    }
    if (parts.length > 2 || !line.text.trim()) width ||= cells.length;
  }
  width ||= 1;
  const rows = Array.from({ length: Math.ceil(cells.length / width) }, (_, at) =>
    cells.slice(at * width, (at + 1) * width),
  );
  return { rows, next: next + 1 };
}

/** The table that starts at this line, if one does. */
export function tableAt(lines: Line[], index: number): Table | undefined {
  const text = lines[index]?.text.trim() ?? '';
  if (text.startsWith('|===')) return barredTable(lines, index);
  if (text.startsWith('.. list-table::')) return listTable(lines, index);
  if (text.length > 1000) return undefined;
  if (/^\+(?:-+\+){2,}$/.test(text)) return ruledTable(lines, index, true);
  return /^={2,}(?: +={2,})+$/.test(text) ? ruledTable(lines, index, false) : undefined;
}
