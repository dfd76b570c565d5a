import { CELLS, type CellId, CHANNELS } from '../core/index.ts';
import { doubtAbout, type Limits } from './absence.ts';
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

export function labelOf(id: CellId, evidence: Cell['evidence']): Cell['label'] {
  const isSupported = evidence.some(({ kind }) => kind !== 'denial');
  if (isChannel(id)) return isSupported ? 'reported' : evidence.length > 0 ? 'absent' : 'insufficient';
  // Code that would load a revision does not show that a later step ever ran under one.
  const isUnrun = id === 'later_use' && !evidence.some((item) => item.kind === 'claim' && item.reportsRun);
  return isSupported && !isUnrun ? 'stated' : 'not_stated';
}

function judge(id: CellId, evidence: Cell['evidence'], limits: Limits): Cell {
  const label = labelOf(id, evidence);
  const claims = evidence.filter((item): item is Statement => item.kind === 'claim');
  if (evidence.some(({ kind }) => kind === 'route')) return { id, status: 'wired', label, evidence };
  if (claims.length === 0 && evidence.length > 0)
    return { id, status: 'uninspected', label, reason: 'excluded', evidence };
  const doubt = doubtAbout({ route: id, claims }, limits);
  if (claims.length > 0) return { id, status: 'claimed', label, ...(doubt && { doubt }), evidence };
  const open = doubt ? ({ reason: 'not-analysed', doubt } as const) : ({ reason: 'not-found' } as const);
  return { id, status: 'uninspected', label, ...open, evidence };
}

export function judgeCells(found: { cell: CellId; evidence: RouteEvidence | Statement }[], limits: Limits): Cell[] {
  return CELLS.map((id) => {
    const own = found.filter(({ cell }) => cell === id).map(({ evidence }) => evidence);
    const evidence = ['route', 'claim', 'denial'].flatMap((kind) => own.filter((item) => item.kind === kind));
    return judge(id, evidence, limits);
  });
}
