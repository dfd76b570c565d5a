import { type Audit, type Cell, routesOf, statementsOf } from '../../audit/index.ts';
import { blocks, code, sentence, table, text } from '../document/markdown.ts';
import { cellUserMark } from '../marks.ts';
import { tellObserved } from '../observed.ts';
import { dagger } from '../panel.ts';
import { distinct, series } from '../text.ts';
import { MISMATCH_TITLE } from '../wording.ts';
import { claimSupport } from './causal.ts';
import { links, refs, saying, sourced } from './cite.ts';
import { creditAfter, judged, withDisputes } from './contributions.ts';
import { ends } from './phrases.ts';
import type { Selection, ShownClaim } from './selection.ts';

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

const STANCE = { claim: 'claims', denial: 'denies', headline: 'has a slogan that needs' };

/** Such as "claims `M->A`", with a mark on each cell for which a model found the sentence. */
export function stance({ kind, cells, modelCells }: ShownClaim): string {
  return `${STANCE[kind]} ${series(cells.map((id) => code(id) + dagger(modelCells.includes(id))))}`;
}

function verdict({ mismatches }: Audit, claim: ShownClaim, wired: string[], open: Cell[]): string {
  if (claim.kind === 'denial') return wired.length > 0 ? 'denied but wired' : 'none';
  if (open.length === 0) return 'none';
  const kind = claim.kind === 'headline' ? 'headline-without-route' : 'claimed-not-wired';
  if (mismatches.some((one) => one.kind === kind && one.claims.includes(claim.passage))) return MISMATCH_TITLE[kind];
  const doubt = open.find((cell) => cell.doubt)?.doubt;
  return doubt ? `not confirmed. ${sentence(doubt.why)}` : 'not confirmed';
}

/** Where the code comes nearest to a claim that has no route. */
function nearest(audit: Audit, cells: Cell[]): string {
  const lead = audit.leads.find(
    ({ cell, by }) => !by && cells.some(({ id, status }) => id === cell && status !== 'wired'),
  );
  return lead ? `. The nearest code stops at ${links(audit, lead.anchors.slice(-1))}: ${sentence(lead.ends)}` : '';
}

function row(selection: Selection, claim: ShownClaim): string[] {
  const { audit, routes } = selection;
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
  const heading = claim.section.at(-1);
  const best = routes.find(
    ({ basis, by, cells: own }) => basis !== 'user' && !by && own.some((id) => claim.cells.includes(id)),
  );
  const conclusions = [
    wired.length > 0 &&
      `${series(wired)} implemented${best ? `, by a route from ${ends(selection, best).join(' to ')}` : ''}`,
    seen.length > 0 && `${series(seen)} observed, implementation uninspected`,
    unseen.length > 0 &&
      (claim.kind === 'claim' ? `${series(unseen)} doctrine only` : `no route traced for ${series(unseen)}`),
  ];
  return [
    refs('CLM', [claim]),
    claim.anchors.map(saying).join(' ') + creditAfter('Found', claim.by),
    `${sourced(audit, claim.anchors)}; ${claim.reportsRun ? 'reported operation' : 'doctrine/design'}`,
    `${heading ? `Under “${text(heading)}”, it` : 'It'} ${stance(claim)}`,
    refs(
      'RTE',
      routes.filter((route) => route.cells.some((id) => claim.cells.includes(id))),
    ),
    tellObserved(audit, claim.cells, code) ??
      (claim.reportsRun ? 'uninspected: the source reports a run, of which no trace was read' : 'uninspected'),
    claimSupport(selection, claim.cells),
    judged(
      audit,
      [claim.passage],
      'supported-conclusion',
      conclusions.filter(Boolean).join('; ') + (claim.kind === 'denial' ? '' : nearest(audit, cells)),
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
  const more = all.length + audit.headlines.length - claims.length;
  const rest = more > 0 ? ` These are the strongest sentences; the JSON holds ${more} more.` : '';
  const rows = claims.map((claim) => row(selection, claim));
  return blocks(
    '## System-claim versus route comparison',
    rows.length === 0
      ? 'No claim, denial or headline was found.'
      : `A claim is compared with the routes of its cell, which need not be the mechanism that it describes.${rest}`,
    rows.length > 0 && table(HEADER, rows),
  );
}
