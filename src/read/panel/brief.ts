import { type Anchor, type Audit, routesOf, statementsOf } from '../../audit/index.ts';
import { clip, ranked } from '../../core/index.ts';
import { isOwnProse } from '../../sources/index.ts';
import type { Hide, Shelf } from './shelf.ts';
import { listFiles, readLines } from './tools.ts';

// The brief has the same bound whatever the size of the target. The tools reach the rest.
const MOST = { routes: 2, passages: 4, leads: 8, stores: 20, models: 15, gaps: 10, files: 120 };
const QUOTE_WIDTH = 240;
const PASSAGE_WIDTH = 500;
const OPENING = 5000;

/** One JSON value a line, in which no text can close the tag around it. */
function writeSection(tag: string, rows: unknown[], hide: Hide): string {
  const safe = (_: string, value: unknown): unknown => (typeof value === 'string' ? hide(value) : value);
  const lines = rows.map((row) => JSON.stringify(row, safe).replaceAll('</', '<\\/'));
  return `<${tag}>\n${lines.join('\n') || 'none'}\n</${tag}>`;
}

/** What every reviewer is shown of the target. It holds no status, so that each reaches its own. */
export function writeBrief(audit: Audit, shelf: Shelf): string {
  const { hide } = shelf;
  const section = (tag: string, rows: unknown[]): string => writeSection(tag, rows, hide);
  // An id is made from the words of a name or a sentence, where a secret can no longer be found. Such records stay out.
  const isSafe = (text: string): boolean => hide(text) === text;
  const parts = [...audit.inputs, ...audit.models, ...audit.stores, ...audit.actions];
  const withheld = new Set(parts.filter(({ name }) => !isSafe(name)).map(({ id }) => id));
  const cite = (anchor: Anchor, width = QUOTE_WIDTH): object => ({
    path: shelf.nameOf(anchor),
    line: anchor.startLine,
    text: clip(hide(anchor.quote), width),
    note: anchor.note,
  });
  const citeAll = (anchors: Anchor[]): object[] => anchors.map((anchor) => cite(anchor));
  const routes = audit.cells.flatMap((cell) =>
    routesOf(cell)
      .filter(({ from, to }) => !withheld.has(from) && !withheld.has(to))
      .slice(0, MOST.routes)
      .map(({ id, from, to, basis, anchors }) => ({ id, cell: cell.id, from, to, basis, steps: citeAll(anchors) })),
  );
  const passages = audit.cells.flatMap((cell) =>
    (['claim', 'denial'] as const)
      .flatMap((kind) => statementsOf(cell, kind).slice(0, MOST.passages))
      .filter(({ anchors }) => anchors.every(({ quote }) => isSafe(quote)))
      .map(({ id, kind, section, anchors }) => ({
        id,
        cell: cell.id,
        kind,
        section: section.map((heading) => clip(hide(heading), QUOTE_WIDTH)),
        quotes: anchors.map((anchor) => cite(anchor, PASSAGE_WIDTH)),
      })),
  );
  const onRoutes = new Set(routes.flatMap(({ from, to }) => [from, to]));
  const best = <Part extends { id: string }>(all: Part[], most: number): Part[] =>
    all
      .filter(({ id }) => !withheld.has(id))
      .sort((a, b) => Number(onRoutes.has(b.id)) - Number(onRoutes.has(a.id)))
      .slice(0, most);
  const opening = shelf.all.find(({ file }) => /^readme(\.\w+)?$/i.test(file.path)) ?? shelf.all[0];

  return [
    section('system', [{ name: audit.system.name, sources: audit.sources.map(({ id, kind }) => ({ id, kind })) }]),
    section(
      'stores',
      best(
        ranked(audit.stores, ({ use }) => (use === 'memory' ? 0 : 1)),
        MOST.stores,
      ).map(({ writers, readers, evidence: _, ...store }) => ({
        ...store,
        writers: citeAll(writers.slice(0, 2)),
        readers: citeAll(readers.slice(0, 2)),
      })),
    ),
    section(
      'model-calls',
      best(audit.models, MOST.models).map(({ id, name, role, reached, anchor }) => ({
        id,
        name,
        role,
        reached,
        at: cite(anchor),
      })),
    ),
    section(
      'inputs',
      best(audit.inputs, MOST.models).map(({ id, name, from, anchor }) => ({ id, name, from, at: cite(anchor) })),
    ),
    section('routes', routes),
    section(
      'partial-routes',
      audit.leads.slice(0, MOST.leads).map(({ cell, ends, anchors }) => ({ cell, ends, steps: citeAll(anchors) })),
    ),
    section('passages', passages),
    section(
      'not-analysed',
      audit.coverage.skipped
        .filter(({ hides }) => hides)
        .slice(0, MOST.gaps)
        .map((gap) => ({ path: shelf.nameOf(gap), reason: gap.reason })),
    ),
    `<files>\n${listFiles(shelf.all, MOST.files).join('\n').replaceAll('</', '<\\/')}\n</files>`,
    section(
      'opening',
      opening && isOwnProse(opening.file) ? [{ path: opening.name, lines: readLines(opening, 1, OPENING) }] : [],
    ),
  ].join('\n\n');
}
