import { redact } from '../../core/index.ts';
import { EventError } from '../errors.ts';
import { checkEvent } from '../event.ts';
import { inOrderOfUse, withLateLinks } from '../order.ts';
import type { Clue, TraceEvent } from '../types.ts';
import type { Store } from './writer.ts';

/** Holds events for one reading, where no ledger is wanted. It checks and redacts them as a ledger does. */
export function memoryStore(): Store {
  const events: TraceEvent[] = [];
  const ids = new Map<string, string>();
  const clues = new Map<string, Clue>();
  const late = new Map<string, string[]>();
  const stored = (id: string): TraceEvent | undefined => events[Number(id.slice(1)) - 1];
  return {
    append(input, { key, ts = new Date().toISOString(), ...arrival }) {
      const id = `e${events.length + 1}`;
      const { event: checked } = checkEvent(input);
      const event: TraceEvent = { ...checked, ...arrival, id, ts, uses: checked.uses ?? [] };
      if (event.about && stored(event.about)?.kind !== 'act') {
        throw new EventError('`about` names an event that is no act. Give the id of an act.');
      }
      events.push({ ...event, summary: redact(event.summary), ...(event.target && { target: redact(event.target) }) });
      if (key) ids.set(`${event.agent}\n${key}`, id);
      return { id, agent: event.agent, session: event.session, note: '' };
    },
    transaction: (work) => work(),
    idOfKey: (agent, key) => ids.get(`${agent}\n${key}`),
    events: ({ agent }) =>
      inOrderOfUse(
        events
          .filter((event) => agent === undefined || event.agent === agent)
          .map((event) => withLateLinks(event, late)),
      ),
    addClue: (_, clue) => void clues.set(clue.id, clues.get(clue.id) ?? clue),
    clues: (agent, role) =>
      [...clues.values()].filter((clue) => clue.role === role && stored(clue.id)?.agent === agent),
    addLink(id, used) {
      if (!stored(id)?.uses.includes(used)) late.set(id, [...new Set(late.get(id)).add(used)]);
    },
  };
}
