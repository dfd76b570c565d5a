import type { Audit } from '../../audit/index.ts';
import { blocks, code, inline, sentence, table, text, toMarkdown } from '../document/markdown.ts';
import { isReached } from '../named.ts';
import { tellProjects } from '../projects.ts';
import { droppedQuotes, sources } from '../sections/sources.ts';
import { distinct, plural, series } from '../text.ts';
import { groupGaps } from '../wording.ts';
import { link, links, refs } from './cite.ts';
import { homeOf } from './phrases.ts';
import { FULL } from './room.ts';
import type { Selection } from './selection.ts';
import { handedOver } from './stores.ts';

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

function entryRows({ audit, routes, room }: Selection): string[][] {
  const entries = audit.entries.map((entry) => ({
    entry,
    records: routes.filter(({ legs }) => legs.some((leg) => leg.entry === entry.id)),
  }));
  return entries
    .filter(({ records }) => room === FULL || records.length > 0)
    .slice(0, 2 * room.items)
    .map(({ entry, records }) => [
      entry.name === entry.anchor.path ? `A run of the ${entry.trigger}` : `${code(entry.name)} (${entry.trigger})`,
      link(audit, entry.anchor),
      refs('RTE', records),
    ]);
}

/** The model calls that have no record, and what the system hands to a person or to another program. */
function operationRows({ audit, objects, room }: Selection): string[][] {
  const rest = audit.models.filter((model) => isReached(model) && !objects.includes(model));
  const names = series(distinct(rest.map(({ anchor }) => homeOf(anchor))), 2 * room.items);
  const calls = [
    `Other model calls, in ${names}`,
    links(
      audit,
      rest.map(({ anchor }) => anchor),
      1,
    ),
    'Traced, with no record here.',
  ];
  const handed = handedOver(audit)
    .slice(0, room.items)
    .map((store) => [
      `Model output leaves as ${code(store.name)}`,
      links(audit, store.writers, 1),
      'What its reader does with it lies outside the boundary.',
    ]);
  return [...(rest.length > 0 ? [calls] : []), ...handed];
}

/** A row for each reason that could hide a finding, and one for all the rest. */
function gapRows({ audit, room }: Selection): string[][] {
  const most = 2 * room.items;
  const groups = groupGaps(audit);
  const grave = groups.filter(({ hides }) => hides).slice(0, most);
  const rows = grave.map(({ reason, hides, paths }) => [
    `Not analysed: ${sentence(reason)}`,
    series(paths.map(code), 2),
    hides === 'code' ? PREVENTS.code : PREVENTS.prose,
  ]);
  const rest = groups.slice(grave.length);
  if (rest.length === 0) return rows;
  const reasons = rest.map(({ reason, paths }) => `${sentence(reason)} (${paths.length})`);
  const listed = reasons.slice(0, most).join('; ') + (reasons.length > most ? '; and others' : '');
  const total = plural(rest.flatMap(({ paths }) => paths).length, 'path');
  return [...rows, [`Skipped: ${listed}`, `${total}, listed in the JSON`, PREVENTS.anything]];
}

export function boundary(selection: Selection): string {
  const { audit } = selection;
  const rows = [...entryRows(selection), ...operationRows(selection), ...gapRows(selection)];
  return blocks(
    '## Source-and-claim boundary',
    `The question is whether ${text(audit.system.name)}'s code does what its prose says. ${scope(audit)}`,
    tellVariant(audit),
    inline(tellProjects(audit)),
    toMarkdown(sources(audit)),
    rows.length > 0
      ? table(['Entry point or operation', 'Source path', 'Record, or the limit'], rows)
      : 'No entry point was found, and nothing was skipped.',
    toMarkdown(droppedQuotes(audit)),
  );
}
