import { type Anchor, type Audit, routesOf } from '../../audit/index.ts';
import { blocks, code, sentence, table, text, toMarkdown } from '../document/markdown.ts';
import { isReached } from '../named.ts';
import { dagger } from '../panel.ts';
import { droppedQuotes, sources } from '../sections/sources.ts';
import { distinct, plural, series } from '../text.ts';
import { groupGaps } from '../wording.ts';
import { link, links, refs } from './cite.ts';
import type { Selection } from './selection.ts';

const MAX_ENTRIES = 8;
const MAX_GAPS = 12;

const PREVENTS = {
  code: 'Prevents concluding that no route passes through them.',
  prose: 'Prevents concluding that they claim or deny nothing.',
  anything: 'Prevents any conclusion about them.',
};

function scope({ coverage, panel, trace, run: compared }: Audit): string {
  const files = (kind: string): string => {
    const rows = coverage.analysed.filter((row) => row.kind === kind);
    const total = rows.reduce((sum, row) => sum + row.files, 0);
    const languages = rows.map(({ language, files }) => (rows.length > 1 ? `${files} ` : '') + text(language));
    return total > 0 ? `${plural(total, `${kind} file`)} (${languages.join(', ')})` : `no ${kind}`;
  };
  const unrun = panel ? 'Models were asked to review the sources. The system was not run.' : 'Nothing was run.';
  const run = trace ? `${unrun} A trace of earlier runs was read, as evidence of the layer “observed run”.` : unrun;
  const cut = compared
    ? ' The report of an earlier `halo run` was read, as evidence of the layer “causal experiment”.'
    : '';
  return `Scope: ${files('code')} traced, and ${files('prose')} searched for claims. ${run}${cut}`;
}

function tellVariant({ system: { variant } }: Audit): string | undefined {
  const about = [variant?.label, variant?.configuration, variant?.note].flatMap((words) => (words ? text(words) : []));
  return variant && `Variant: ${[code(variant.id), ...about].join('; ')}`;
}

/** What was found, but lies on no route that has a record. */
function operationRows({ audit, routes }: Selection): string[][] {
  const used = new Set(routes.flatMap(({ from, to, through }) => [from, to, ...through]));
  const row = (title: string, parts: { id: string; name: string; anchor?: Anchor }[], limit: string): string[][] => {
    const rest = parts.filter(({ id }) => !used.has(id));
    const names = series(distinct(rest.map(({ name }) => code(name))), 4);
    const anchors = rest.flatMap(({ anchor }) => anchor ?? []);
    return rest.length > 0 ? [[`${title}: ${names}`, links(audit, anchors), limit]] : [];
  };
  const stores = (use: string) =>
    audit.stores.filter((store) => store.use === use).map((store) => ({ ...store, anchor: store.readers[0] }));
  if (routes.length === 0) return [];
  return [
    ...row('Other model calls', audit.models.filter(isReached), 'Traced; no route record below covers them.'),
    ...row('Other actions', audit.actions, 'On further routes, in the JSON; their controls are not told here.'),
    ...row('Stores read for other ends', stores('unused'), 'Not counted as memory, so they support no cell.'),
  ];
}

function entryRows({ audit, routes }: Selection): string[][] {
  const all = audit.cells.flatMap((cell) =>
    routesOf(cell).map(({ entry, by }) => ({ entry, cell: code(cell.id) + dagger(by) })),
  );
  const entries = audit.entries.map((entry) => ({
    entry,
    cells: distinct(all.filter((route) => route.entry === entry.id).map(({ cell }) => cell)),
    records: routes.filter((route) => route.entry === entry.id),
  }));
  entries.sort((a, b) => b.records.length - a.records.length || b.cells.length - a.cells.length);
  const rows = entries
    .slice(0, MAX_ENTRIES)
    .filter(({ cells }, index) => cells.length > 0 || index < 3)
    .map(({ entry, cells, records }) => [
      `${code(entry.name)} (${entry.trigger})`,
      link(audit, entry.anchor),
      records.length > 0
        ? refs('RTE', records)
        : cells.length > 0
          ? `Further routes of ${series(cells)}, in the JSON.`
          : 'No route is cited from it.',
    ]);
  const rest = entries.slice(rows.length).map(({ entry }) => code(entry.anchor.path));
  const more = [plural(rest.length, 'more entry point'), series(distinct(rest), 2), 'Traced, and listed in the JSON.'];
  return rest.length > 0 ? [...rows, more] : rows;
}

/** A row for each reason that could hide a finding, and one for all the rest. */
function gapRows(audit: Audit): string[][] {
  const groups = groupGaps(audit);
  const grave = groups.filter(({ hides }) => hides).slice(0, MAX_GAPS);
  const rows = grave.map(({ reason, hides, paths }) => [
    `Not analysed: ${sentence(reason)}`,
    series(paths.map(code), 2),
    hides === 'code' ? PREVENTS.code : PREVENTS.prose,
  ]);
  const rest = groups.slice(grave.length);
  if (rest.length === 0) return rows;
  const reasons = rest.map(({ reason, paths }) => `${sentence(reason)} (${paths.length})`);
  const listed = reasons.slice(0, MAX_GAPS).join('; ') + (reasons.length > MAX_GAPS ? '; and others' : '');
  const total = plural(rest.flatMap(({ paths }) => paths).length, 'path');
  return [...rows, [`Skipped: ${listed}`, `${total}, listed in the JSON`, PREVENTS.anything]];
}

export function boundary(selection: Selection): string {
  const { audit } = selection;
  const rows = [...entryRows(selection), ...operationRows(selection), ...gapRows(audit)];
  return blocks(
    '## Source-and-claim boundary',
    `The question is what ${text(audit.system.name)} keeps, what that changes later, and whether its code does what its prose says. ${scope(audit)}`,
    tellVariant(audit),
    toMarkdown(sources(audit)),
    rows.length > 0
      ? table(['Entry point or operation', 'Source path', 'Record, or the limit'], rows)
      : 'No entry point was found, and nothing was skipped.',
    toMarkdown(droppedQuotes(audit)),
  );
}
