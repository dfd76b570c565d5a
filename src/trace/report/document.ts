import type { CellId } from '../../core/index.ts';
import {
  type Block,
  grid,
  type Inline,
  list,
  note,
  oneLine,
  paragraph,
  plural,
  type Report,
  section,
  shorten,
  strong,
  styled,
} from '../../report/index.ts';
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

export const excerpt = (summary: string): string => shorten(oneLine(summary), 200);

function verdict({ level }: Findings): string {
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

function statusRow(name: string, holds: boolean, links: Link[], meaning?: string): Inline[] {
  return [name, holds ? styled('seen', 'observed') : styled('unseen', 'not observed'), linksOf(links), meaning];
}

/** Each step of the chain, and a sentence on where it breaks off. */
function chainOf({ chain }: Findings): Block {
  if (chain.length === 0) return note('No chain was observed. One starts with an action and its outcome.');
  // An imported outcome may have come without its action.
  const start = chain[0]?.kind === 'outcome' ? 1 : 0;
  const steps = chain.map(({ id, origin, inferred, summary }, at) => [
    strong([marked(`${id}, ${CHAIN[start + at]}`, [origin, inferred && 'inferred']), ':']),
    ' ',
    excerpt(summary),
  ]);
  const missing = CHAIN[start + steps.length];
  return [
    list(steps, { ordered: true, look: 'chain' }),
    !!missing && note(`The chain ends here: no ${missing} by the agent was observed to rest on it.`),
  ];
}

function citedEvents({ cells, conditions }: Findings): Block {
  const links = [...cells, ...conditions].flatMap(({ links }) => links);
  const steps = links.flatMap(({ from, to }): Step[] => (from ? [from, to] : [to]));
  const rows = [...new Map(steps.map((step) => [step.id, step])).values()]
    .sort((a, b) => a.id.localeCompare(b.id, 'en', { numeric: true }))
    .map(({ id, kind, origin, session, summary }) => [id, marked(kind, [origin]), session, excerpt(summary)]);
  return rows.length > 0 && section('Events cited', grid(['Event', 'Kind', 'Session', 'Summary'], rows));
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

export function traceDocument(findings: Findings): Report {
  const cells = findings.cells.map(({ id, observed, links }) => statusRow(id, observed, links, MEANINGS[id]));
  const levels = findings.conditions.map(({ level, holds, links }) =>
    statusRow(`L${level}`, holds, links, LEVELS[level]),
  );
  return {
    of: 'trace',
    name: findings.agent,
    lead: [
      paragraph([styled('verdict', strong(verdict(findings))), ' ', styled('note', extent(findings))]),
      !!findings.next && note(findings.next),
    ],
    body: [
      section('One connected chain', chainOf(findings)),
      section('Cells', grid(['Cell', 'Status', 'Links', 'Meaning'], cells)),
      section('Levels', grid(['Condition', 'Status', 'Links', 'Meaning'], levels)),
      citedEvents(findings),
      section('Limits', caveats(findings).map(note)),
    ],
  };
}
