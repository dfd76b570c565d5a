import { type Audit, type Cell, routesOf, statementsOf } from '../../audit/index.ts';
import { blocks, code, inline, sentence, table, text } from '../document/markdown.ts';
import { cellUserMark } from '../marks.ts';
import { tellObserved } from '../observed.ts';
import { dagger } from '../panel.ts';
import { distinct, series, shorten } from '../text.ts';
import { MISMATCH_TITLE } from '../wording.ts';
import { claimSupport } from './causal.ts';
import { links, refs, sourced } from './cite.ts';
import { creditAfter, judged, withDisputes } from './contributions.ts';
import { FULL } from './room.ts';
import type { ShownClaim } from './select-claims.ts';
import type { Selection } from './selection.ts';

const HEADER = [
  'Claim ID',
  'Claimed operation or warrant',
  'Claim source ID/anchor and evidence layer',
  'Doctrine/design support',
  'Implemented route IDs',
  'Observed-run support',
  'Causal support and design limits',
  'Supported conclusion',
  'Mismatch/unknown',
];

const LONGEST_QUOTE = 400;
const STANCE = { claim: 'claims', denial: 'denies', headline: 'needs', result: 'reports a result' };

/** Such as "claims `M->A`", with a mark on each cell for which a model found the sentence. */
export function stance({ kind, cells, modelCells, slogan }: ShownClaim): string {
  return `${slogan ? `says “${text(slogan)}”, which needs` : STANCE[kind]} ${series(cells.map((id) => code(id) + dagger(modelCells.includes(id))))}`.trim();
}

function verdict(audit: Audit, claim: ShownClaim, wired: string[], open: Cell[]): string {
  if (claim.kind === 'denial') return wired.length > 0 ? 'denied but wired' : 'none';
  if (open.length === 0) return 'none';
  const kind = claim.kind === 'headline' ? 'headline-without-route' : 'claimed-not-wired';
  if (audit.mismatches.some((one) => one.kind === kind && one.claims.includes(claim.passage)))
    return MISMATCH_TITLE[kind];
  const doubt = open.find((cell) => cell.doubt)?.doubt;
  return doubt?.anchor ? `not confirmed; the trace stops at ${links(audit, [doubt.anchor])}` : 'not confirmed';
}

/** Where the code comes nearest to a claim that has no route. */
function nearest(audit: Audit, cells: Cell[]): string {
  const lead = audit.leads.find(
    ({ cell, by }) => !by && cells.some(({ id, status }) => id === cell && status !== 'wired'),
  );
  return lead ? `. The nearest code stops at ${links(audit, lead.anchors.slice(-1))}: ${sentence(lead.ends)}` : '';
}

/** The first four columns: the sentence, and where and as what it stands. */
function source({ audit, quoted }: Selection, claim: ShownClaim): string[] {
  const heading = claim.section.at(-1);
  return [
    refs('CLM', [claim]),
    claim.anchors.map((anchor) => inline(quoted.say(anchor, LONGEST_QUOTE))).join(' ') + creditAfter('Found', claim.by),
    `${sourced(audit, claim.anchors)}; ${claim.reportsRun ? 'reported operation' : 'doctrine/design'}`,
    `${heading ? `Under “${text(shorten(heading, 60))}”, it` : 'It'} ${stance(claim)}`,
  ];
}

/** What the sources hold that could back a reported result. */
export function backing({ audit, room }: Selection, { passage }: ShownClaim): { made: string; kept: string } {
  const { code: made = [], data = [] } = audit.results?.find(({ id }) => id === passage) ?? {};
  const hasCode = audit.coverage.analysed.some(({ kind }) => kind === 'code');
  return {
    made:
      made.length > 0
        ? `${series(made.map(code), room.items)} may hold its evaluation code`
        : hasCode
          ? 'no evaluation code was found'
          : 'no code was given',
    kept:
      data.length > 0
        ? `${series(data.map(code), room.items)} may hold results, and ${data.length > 1 ? 'were' : 'was'} not checked`
        : 'no file of results was found',
  };
}

function resultRow(selection: Selection, claim: ShownClaim): string[] {
  const { made, kept } = backing(selection, claim);
  return [
    ...source(selection, claim),
    'none',
    kept,
    'no paired runs were inspected',
    `reported only; ${made}`,
    'not reproduced',
  ];
}

function row(selection: Selection, claim: ShownClaim): string[] {
  const { audit, routes, room } = selection;
  const cells = audit.cells.filter(({ id }) => claim.cells.includes(id));
  const proposed = (cell: Cell): boolean => cell.status === 'wired' && routesOf(cell).every(({ by }) => by);
  const name = (cell: Cell): string =>
    code(cell.id) +
    cellUserMark(audit, cell) +
    dagger(proposed(cell) || (cell.status !== 'wired' && claim.modelCells.includes(cell.id)));
  const wired = cells.filter(({ status }) => status === 'wired').map(name);
  const unwired = cells.filter(({ status }) => status !== 'wired');
  const seen = unwired.filter(({ observed }) => observed).map(name);
  const unseen = unwired.filter(({ observed }) => !observed).map(name);
  const conclusions = [
    wired.length > 0 && `${series(wired)} implemented`,
    seen.length > 0 && `${series(seen)} observed, implementation uninspected`,
    unseen.length > 0 &&
      (claim.kind === 'claim' ? `${series(unseen)} doctrine only` : `no route traced for ${series(unseen)}`),
  ];
  return [
    ...source(selection, claim),
    refs('RTE', routes.filter((route) => route.cells.some((id) => claim.cells.includes(id))).slice(0, room.items)),
    tellObserved(audit, claim.cells, code) ??
      (claim.reportsRun ? 'uninspected: the source reports a run, of which no trace was read' : 'uninspected'),
    claimSupport(selection, claim.cells),
    judged(
      audit,
      [claim.passage],
      'supported-conclusion',
      conclusions.filter(Boolean).join('; ') +
        (claim.kind === 'headline' || room === FULL ? nearest(audit, cells) : ''),
    ),
    withDisputes(
      audit,
      verdict(audit, claim, wired, unwired) + dagger(claim.by || cells.some(proposed)),
      claim.cells,
      claim.kind === 'headline' ? [] : [claim.passage],
    ),
  ];
}

export function comparison(selection: Selection): string {
  const { audit, claims } = selection;
  const all = distinct(audit.cells.flatMap((cell) => statementsOf(cell).map(({ id, kind }) => `${kind} ${id}`)));
  const more = all.length + audit.headlines.length + (audit.results?.length ?? 0) - claims.length;
  const rest = more > 0 ? ` \`--full\` adds ${more} more.` : '';
  const rows = claims.map((claim) => (claim.kind === 'result' ? resultRow : row)(selection, claim));
  return blocks(
    '## System-claim versus route comparison',
    rows.length === 0
      ? 'No claim, denial or headline was found.'
      : `A claim is compared with the routes of its cell, which need not be the mechanism that it describes.${rest}`,
    rows.length > 0 && table(HEADER, rows),
  );
}
