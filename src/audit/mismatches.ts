import { spaced } from '../core/index.ts';
import { HALO } from '../flow/index.ts';
import { doubtAbout } from './absence.ts';
import { routesOf, statementsOf } from './cells.ts';
import { slug, uniqueIds } from './ids.ts';
import type { Audit, Cell, Mismatch, RouteEvidence, Statement } from './schema.ts';

type Facts = Pick<Audit, 'cells' | 'headlines' | 'stores' | 'coverage' | 'doubts'>;
type Finding = Omit<Mismatch, 'id'>;

const MEMORY = /\b(memory|memories|notes|facts|preferences|profiles?|lessons|reflections|knowledge|journal|diary)\b/;
const FOR_OTHERS = /\b(logs?|exports?|reports?|backups?|debug|results?|images?|png|jpe?g|pdf|html)\b/;

function ofCell(kind: Mismatch['kind'], cell: Cell, statements: Statement[], routes: RouteEvidence[]): Finding {
  return {
    kind,
    cells: [cell.id],
    routes: routes.map(({ id }) => id),
    claims: statements.map(({ id }) => id),
    anchors: [...(statements[0]?.anchors ?? []), ...(routes[0]?.anchors.slice(-1) ?? [])],
  };
}

function deniedButWired({ cells }: Facts): Finding[] {
  return cells
    .filter((cell) => cell.status === 'wired' && statementsOf(cell, 'denial').length > 0)
    .map((cell) => ofCell('denied-but-wired', cell, statementsOf(cell, 'denial'), routesOf(cell)));
}

/** A slogan that is repeated is one finding. */
function headlinesWithoutRoute(facts: Facts): Finding[] {
  const { cells, headlines } = facts;
  const findings = new Map<string, Finding>();
  for (const { id, slogan, needs, anchors } of headlines) {
    const missing = cells
      .filter((cell) => needs.includes(cell.id) && cell.status !== 'wired' && cell.reason !== 'overruled')
      .map((cell) => cell.id)
      .filter((cell) => !doubtAbout({ route: cell }, facts));
    if (missing.length === 0) continue;
    const known = findings.get(slug(slogan));
    if (known) known.claims.push(id);
    else {
      const kind = 'headline-without-route';
      findings.set(slug(slogan), { kind, cells: missing, subject: slogan, routes: [], claims: [id], anchors });
    }
  }
  return [...findings.values()];
}

function claimedNotWired(facts: Facts): Finding[] {
  return facts.cells.flatMap((cell) => {
    const claims = statementsOf(cell, 'claim');
    if (cell.status !== 'claimed' || doubtAbout({ route: cell.id, claims }, facts)) return [];
    const firm = claims.filter(({ loose }) => !loose);
    return ofCell('claimed-not-wired', cell, firm, []);
  });
}

/** A log, an export or a report is written for somebody else to read. Only a memory is there to be read back. */
function isPresentedAsMemory(name: string, cells: Cell[]): boolean {
  const own = name.slice(name.lastIndexOf('/') + 1);
  const claims = cells.flatMap((cell) => (cell.id === 'S->A' ? [] : statementsOf(cell, 'claim')));
  const isNamed = /^\w.*\.\w+$/.test(own) && claims.some(({ anchors }) => anchors[0]?.quote.includes(own));
  return isNamed || (MEMORY.test(spaced(name)) && !FOR_OTHERS.test(spaced(name)));
}

/** A store that only others name has just the reads that they gave. */
function writtenNeverRead(facts: Facts): Finding[] {
  return facts.stores
    .filter(({ use, holds, writers }) => use === 'write-only' && holds.length > 0 && writers.length > 0)
    .filter(({ namedBy = [HALO] }) => namedBy.includes(HALO))
    .filter(({ id, name }) => isPresentedAsMemory(name, facts.cells) && !doubtAbout({ reader: id }, facts))
    .map(({ name, writers }) => ({
      kind: 'written-never-read',
      cells: [],
      subject: name,
      routes: [],
      claims: [],
      anchors: writers.slice(0, 1),
    }));
}

function offByDefault({ cells }: Facts): Finding[] {
  const findings = new Map<string, Finding>();
  for (const cell of cells) {
    for (const { id, flag, anchors } of routesOf(cell)) {
      if (!flag) continue;
      const finding = findings.get(flag.name) ?? {
        kind: 'off-by-default',
        cells: [],
        subject: flag.name,
        routes: [],
        claims: [],
        anchors: flag.anchor ? [flag.anchor] : anchors.slice(-1),
      };
      if (!finding.cells.includes(cell.id)) finding.cells.push(cell.id);
      finding.routes.push(id);
      findings.set(flag.name, finding);
    }
  }
  return [...findings.values()];
}

/** That input reaches the model goes without saying, so `S->A` is left out. */
function wiredUndocumented({ cells }: Facts): Finding[] {
  return cells
    .filter((cell) => cell.id !== 'S->A' && cell.status === 'wired' && statementsOf(cell).length === 0)
    .map((cell) => ofCell('wired-undocumented', cell, [], routesOf(cell)));
}

/** Gravest first. */
export function findMismatches(facts: Facts): Mismatch[] {
  const unique = uniqueIds();
  return [
    ...deniedButWired(facts),
    ...headlinesWithoutRoute(facts),
    ...claimedNotWired(facts),
    ...writtenNeverRead(facts),
    ...offByDefault(facts),
    ...(facts.coverage.prose.partial ? [] : wiredUndocumented(facts)),
  ].map((finding) => ({ id: unique(slug(`${finding.kind} ${finding.subject ?? finding.cells[0]}`)), ...finding }));
}
