import type { CellId } from '../../core/index.ts';
import { oneLine, plural, shorten } from '../../report/index.ts';
import type { Findings, Link, Step } from '../findings/index.ts';

export const LAST_SENTENCE = 'HALO checks the links, not whether the steps happened.';
export const CAVEAT = 'Not observed is not absent, and a level is a lower bound: a trace shows only what was logged.';

const MEANINGS: Record<CellId, string> = {
  'S->A': 'Input reaches a decision',
  'S->M': 'Input enters memory',
  'M->A': 'Memory shapes an action',
  'A->S': 'An action steers what is sensed',
  'M->S': 'Memory steers what is sensed',
  'A->M': 'An action enters memory',
  record: 'It keeps its own actions',
  outcome: 'It keeps what came of them',
  attribution: 'An outcome guides an action or a revision',
  revision: 'It changes how it works',
  later_use: 'A later action rests on that change',
};

const LEVELS = [
  'No state is seen to outlast a session',
  'What it keeps is used in another session',
  'What it keeps guides an action or an observation',
  'It acts unasked',
  'It learns from the outcomes of its actions',
  'It acts on its own approved or bounded revision',
];

const CHAIN = ['action', 'outcome', 'revision', 'later action'];

export interface Grid {
  headings: string[];
  rows: string[][];
}

export const excerpt = (summary: string): string => shorten(oneLine(summary), 200);

export function verdict({ level }: Findings): string {
  return level === null ? 'No level: the trace is empty.' : `Level L${level}. ${LEVELS[level]}.`;
}

export function extent({ events, sessions, session }: Findings): string {
  if (session === undefined) return `${plural(events, 'event')} in ${plural(sessions, 'session')}.`;
  return `${plural(events, 'event')} in the session "${oneLine(session)}". Their links may reach into other sessions.`;
}

function marked(label: string, marks: (string | false | undefined)[]): string {
  const shown = [...new Set(marks.filter(Boolean))];
  return shown.length > 0 ? `${label} (${shown.join(', ')})` : label;
}

function linksOf(links: Link[]): string {
  return links
    .map(({ from, to, inferred }) =>
      marked(from ? `${from.id}→${to.id}` : to.id, [from?.origin, to.origin, inferred && 'inferred']),
    )
    .join(', ');
}

const status = (observed: boolean): string => (observed ? 'observed' : 'not observed');

export function cellGrid({ cells }: Findings): Grid {
  return {
    headings: ['Cell', 'Status', 'Links', 'Meaning'],
    rows: cells.map(({ id, observed, links }) => [id, status(observed), linksOf(links), MEANINGS[id]]),
  };
}

export function levelGrid({ conditions }: Findings): Grid {
  return {
    headings: ['Condition', 'Status', 'Links', 'Meaning'],
    rows: conditions.map(({ level, holds, links }) => [
      `L${level}`,
      status(holds),
      linksOf(links),
      LEVELS[level] ?? '',
    ]),
  };
}

/** Each step of the chain, and a sentence on where it breaks off. */
export function chainOf({ chain }: Findings): { steps: { label: string; summary: string }[]; gap?: string } {
  // An imported outcome may have come without its action.
  const start = chain[0]?.kind === 'outcome' ? 1 : 0;
  const steps = chain.map(({ id, origin, inferred, summary }, at) => ({
    label: marked(`${id}, ${CHAIN[start + at]}`, [origin, inferred && 'inferred']),
    summary: excerpt(summary),
  }));
  if (steps.length === 0) return { steps, gap: 'No chain was observed. One starts with an action and its outcome.' };
  const missing = CHAIN[start + steps.length];
  return { steps, gap: missing && `The chain ends here: no ${missing} by the agent was observed to rest on it.` };
}

export function eventGrid({ cells, conditions }: Findings): Grid {
  const links = [...cells, ...conditions].flatMap(({ links }) => links);
  const steps = links.flatMap(({ from, to }): Step[] => (from ? [from, to] : [to]));
  const distinct = [...new Map(steps.map((step) => [step.id, step])).values()];
  return {
    headings: ['Event', 'Kind', 'Session', 'Summary'],
    rows: distinct
      .sort((a, b) => a.id.localeCompare(b.id, 'en', { numeric: true }))
      .map(({ id, kind, origin, session, summary }) => [
        id,
        marked(kind, [origin]),
        oneLine(session),
        excerpt(summary),
      ]),
  };
}

/** The last paragraphs of every report. */
export function caveats({ origins: { forwarded, imported }, cells, conditions, chain }: Findings): string[] {
  const inferred = [...[...cells, ...conditions].flatMap(({ links }) => links), ...chain].some((it) => it.inferred);
  return [
    forwarded > 0 && `Forwarded: ${plural(forwarded, 'event')} that halo saw itself, as it passed tool calls on.`,
    imported > 0 && `Imported: ${plural(imported, 'event')} converted from a system's own records.`,
    inferred && 'An inferred link rests on matching text or the like, and not on an id.',
    CAVEAT,
    LAST_SENTENCE,
  ].filter((line) => line !== false);
}
