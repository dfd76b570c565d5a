import { CELLS, type CellId, CHANNELS } from '../core/cells.ts';
import type { Cell, RouteEvidence, Statement } from './schema.ts';

export function isChannel(id: CellId): boolean {
  return CHANNELS.some((channel) => channel === id);
}

export function routesOf(cell: Cell): RouteEvidence[] {
  return cell.evidence.filter((evidence) => evidence.kind === 'route');
}

export function statementsOf(cell: Cell, kind?: Statement['kind']): Statement[] {
  return cell.evidence.filter((evidence): evidence is Statement =>
    kind ? evidence.kind === kind : evidence.kind !== 'route',
  );
}

function judge(id: CellId, evidence: Cell['evidence'], partial: boolean): Cell {
  const has = (kind: string): boolean => evidence.some((item) => item.kind === kind);
  if (has('route') || has('claim')) {
    // Code that would load a revision does not show that a later step ever ran under one.
    const unrun = id === 'later_use' && !evidence.some((item) => item.kind === 'claim' && item.reportsRun);
    const step = unrun ? 'not_stated' : 'stated';
    return { id, status: has('route') ? 'wired' : 'claimed', label: isChannel(id) ? 'reported' : step, evidence };
  }
  const channel = has('denial') ? 'absent' : 'insufficient';
  const open = partial ? 'not-analysed' : 'not-found';
  return {
    id,
    status: 'uninspected',
    label: isChannel(id) ? channel : 'not_stated',
    reason: has('denial') ? 'excluded' : open,
    evidence,
  };
}

/** `partial` says that sources which could decide a cell were not read. */
export function judgeCells(found: { cell: CellId; evidence: RouteEvidence | Statement }[], partial: boolean): Cell[] {
  return CELLS.map((id) => {
    const own = found.filter(({ cell }) => cell === id).map(({ evidence }) => evidence);
    const evidence = ['route', 'claim', 'denial'].flatMap((kind) => own.filter((item) => item.kind === kind));
    return judge(id, evidence, partial);
  });
}
