import { type Audit, type Cell, labelOf, type TraceFindings } from '../audit/index.ts';
import type { CellId } from '../core/index.ts';
import { oneLine, plural, series, shorten } from './text.ts';

type Link = TraceFindings['cells'][number]['links'][number];

const NOT_ABSENT = 'Not observed is not absent: the trace may be short, or the agent may not log that step.';

function linksOf({ trace }: Audit, id: CellId): Link[] {
  return trace?.cells.find((cell) => cell.id === id)?.links ?? [];
}

function linkName({ from, to, inferred }: Link): string {
  return oneLine(`${from ? `${from.id}→` : ''}${to.id}${inferred ? ' (inferred)' : ''}`);
}

function tellLink(link: Link): string {
  const steps = [link.from ?? [], link.to]
    .flat()
    .map(({ kind, origin, summary }) => `${kind}${origin ? ` (${origin})` : ''} “${shorten(oneLine(summary), 160)}”`);
  return oneLine(`${linkName(link)}: ${steps.join(', then ')}`);
}

/** What the trace shows of these cells, for a record's observed-run fields. `quote` is given all but our own words. */
export function tellObserved(audit: Audit, ids: CellId[], quote: (words: string) => string): string | undefined {
  const cells = audit.cells.filter(({ id }) => ids.includes(id));
  if (!audit.trace || cells.length === 0) return undefined;
  const tell = ({ id, observed: seen }: Cell): string => {
    const [first] = linksOf(audit, id);
    return `${quote(id)} ${seen ? 'observed' : 'not observed'}${first ? ` at ${quote(linkName(first))}` : ''}`;
  };
  return series(cells.map(tell));
}

/** A route's operation conclusion status. A trace has no word on which route of a cell was taken. */
export function operationStatus(audit: Audit, ids: CellId[], quote: (words: string) => string): string {
  const told = tellObserved(audit, ids, quote);
  if (!told) return 'uninspected';
  return audit.cells.some(({ id, observed: seen }) => seen && ids.includes(id))
    ? `observed for the cell (${told}); the trace does not show which route was taken`
    : `uninspected (${told}, which does not mean absent)`;
}

/** A cell's label from the sources alone. A trace can make `later_use` stated, and changes no other. */
export function labelWithoutTrace({
  id,
  label,
  observed: seen,
  evidence = [],
}: Omit<Cell, 'evidence'> & Partial<Cell>): Cell['label'] {
  return seen && id === 'later_use' ? labelOf(id, evidence) : label;
}

export const observed = {
  id: 'trace',
  heading: 'Observed',
  verdict: (_: Audit, { observed: holds }: Cell) =>
    holds === undefined ? undefined : { words: holds ? 'observed' : 'not observed', holds },
  grounds: (audit: Audit, cell: Cell): string[] =>
    cell.observed ? linksOf(audit, cell.id).map(tellLink) : [NOT_ABSENT],
  isGrounded: (_: Audit, cell: Cell): boolean => cell.observed === true,
  account({ trace, crossCheck }: Audit) {
    if (!trace || !crossCheck) return undefined;
    const { agent, events, sessions, level } = trace;
    const { problems = [] } = crossCheck;
    const size = `${plural(events, 'event')} in ${plural(sessions, 'session')}`;
    const unread = `${plural(problems.length, 'part')} of the file could not be read: ${series(problems, 3)}`;
    return {
      title: 'Trace',
      about: `“${oneLine(agent)}”, ${size}${level === null ? '' : `; by its links at least L${level}`}`,
      lists: [
        { title: 'claimed, never observed', cells: crossCheck.claimedNeverObserved },
        { title: 'observed, undocumented', cells: crossCheck.observedUndocumented },
        { title: 'wired, never observed', cells: crossCheck.wiredNeverObserved },
      ].filter(({ cells }) => cells.length > 0),
      notes: [
        ...(problems.length > 0 ? [oneLine(unread)] : []),
        NOT_ABSENT,
        'HALO checks the links, not whether the steps happened.',
      ],
    };
  },
};
