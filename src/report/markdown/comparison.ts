import { statementsOf } from '../../audit/cells.ts';
import type { Audit } from '../../audit/schema.ts';
import { distinct, series } from '../text.ts';
import { ref, refs, saying, sourced } from './cite.ts';
import type { Selection, ShownClaim } from './selection.ts';
import { blocks, code, table, text } from './syntax.ts';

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

export const STANCE = { claim: 'claims', denial: 'denies', headline: 'has a slogan that needs' };

function verdict({ coverage: { code: traced } }: Audit, claim: ShownClaim, wired: string[], open: string[]): string {
  if (claim.kind === 'denial') return wired.length > 0 ? 'denied but wired' : 'none';
  if (open.length === 0) return 'none';
  if (traced.analysedBytes === 0) return 'unknown: no code was traced';
  if (traced.partial) return 'unknown: code that could show it was not analysed';
  return claim.kind === 'headline' ? 'headline with no route' : 'claimed but not wired';
}

function row({ audit, routes }: Selection, claim: ShownClaim): string[] {
  const cells = audit.cells.filter(({ id }) => claim.cells.includes(id));
  const wired = cells.filter(({ status }) => status === 'wired').map(({ id }) => code(id));
  const open = cells.filter(({ status }) => status !== 'wired').map(({ id }) => code(id));
  const heading = claim.section.at(-1);
  const conclusions = [
    wired.length > 0 && `${series(wired)} implemented`,
    open.length > 0 && (claim.kind === 'claim' ? `${series(open)} doctrine only` : `no route for ${series(open)}`),
  ];
  return [
    ref('CLM', claim.id),
    claim.anchors.map(saying).join(' '),
    `${sourced(audit, claim.anchors)}; ${claim.reportsRun ? 'reported operation' : 'doctrine/design'}`,
    `${heading ? `Under “${text(heading)}”, it` : 'It'} ${STANCE[claim.kind]} ${series(claim.cells.map(code))}`,
    refs(
      'RTE',
      routes.filter((route) => route.cells.some((id) => claim.cells.includes(id))),
    ),
    'uninspected',
    'uninspected',
    conclusions.filter(Boolean).join('; '),
    verdict(audit, claim, wired, open),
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
