import type { Anchor, Audit, Cell, Doubt, Mismatch } from '../audit/index.ts';
import type { CellId } from '../core/index.ts';
import { distinct, series } from './text.ts';

/** What each cell asks, as words that follow "in which". */
export const MEANING: Record<CellId, string> = {
  'S->A': 'input reaches the decision',
  'S->M': 'input enters memory',
  'M->A': 'memory shapes action',
  'A->S': 'action steers sensing',
  'M->S': 'memory steers sensing',
  'A->M': 'actions enter memory',
  record: 'it keeps its own actions',
  outcome: 'it keeps what came of an action',
  attribution: 'it checks a decision against its outcome',
  revision: 'it changes its own prompt, rules, skills, code or weights',
  later_use: 'later steps run under such a change',
};

export const MISMATCH_TITLE: Record<Mismatch['kind'], string> = {
  'denied-but-wired': 'denied but wired',
  'headline-without-route': 'headline with no route',
  'claimed-not-wired': 'claimed but not wired',
  'written-never-read': 'written but never read',
  'off-by-default': 'off by default',
  'wired-undocumented': 'wired but undocumented',
};

export function cellName(id: CellId): string {
  return id.replace('->', '→').replace('_', ' ');
}

export function statusWords({ status, reason, doubt }: Pick<Cell, 'status' | 'reason' | 'doubt'>): string {
  if (status === 'claimed' && doubt) return 'claimed (not confirmed)';
  return reason ? `${status} (${reason.replace('-', ' ')})` : status;
}

/** The one place to check for a cell: where its best route lands, or else its strongest sentence. */
export function bestAnchor({ evidence: [best] }: Cell): Anchor | undefined {
  return best?.kind === 'route' ? best.anchors.at(-1) : best?.anchors[0];
}

/** The partial routes that are worth showing: beside a whole route, only those that a model proposed. */
export function leadsOf({ leads }: Audit, { id, status, reason }: Cell): Audit['leads'] {
  if (reason === 'overruled') return [];
  return leads.filter(({ cell, by }) => cell === id && (by || status !== 'wired'));
}

/** The mismatches by kind, gravest first. */
export function groupMismatches({ mismatches }: Audit): [Mismatch['kind'], Mismatch[]][] {
  return distinct(mismatches.map(({ kind }) => kind)).map((kind) => [
    kind,
    mismatches.filter((mismatch) => mismatch.kind === kind),
  ]);
}

/** The cells that are not confirmed or not analysed, by what leaves them so. */
export function groupDoubts({ cells }: Audit): { doubt: Doubt; cells: CellId[] }[] {
  const groups = new Map<string, { doubt: Doubt; cells: CellId[] }>();
  for (const { id, doubt } of cells) {
    const key = JSON.stringify(doubt);
    if (doubt) groups.set(key, { doubt, cells: [...(groups.get(key)?.cells ?? []), id] });
  }
  return [...groups.values()];
}

/** "34% of the product's code", where enough went unread to hide a finding. */
export function unreadShare({ coverage }: Audit): string | undefined {
  const shares = (['code', 'prose'] as const)
    .filter((what) => coverage[what].partial)
    .map((what) => {
      const { analysedBytes, missedBytes } = coverage[what];
      return `${Math.round((100 * missedBytes) / (analysedBytes + missedBytes))}% of the product's ${what}`;
    });
  return series(shares) || undefined;
}

interface GapGroup {
  reason: string;
  hides?: 'code' | 'prose';
  paths: string[];
}

/** Skipped paths by reason, first those that could hide a finding. Reasons that differ only in numbers are one. */
export function groupGaps({ coverage }: Audit): GapGroup[] {
  const groups = new Map<string, GapGroup>();
  for (const { reason, hides, path } of coverage.skipped) {
    const general = reason.replace(/\d+([.,]\d+)*/g, 'N');
    const group = groups.get(`${hides} ${general}`) ?? { reason, hides, paths: [] };
    if (group.reason !== reason) group.reason = general;
    group.paths.push(path);
    groups.set(`${hides} ${general}`, group);
  }
  return [...groups.values()].sort((a, b) => Number(!a.hides) - Number(!b.hides) || b.paths.length - a.paths.length);
}
