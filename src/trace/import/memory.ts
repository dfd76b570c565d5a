import type { TraceEvent } from '../types.ts';
import type { Store } from './linker.ts';

/** Holds events for one reading, where no ledger is wanted. */
export function memoryStore(): Store {
  const events: TraceEvent[] = [];
  const ids = new Map<string, string>();
  return {
    append(event, { key, ts = new Date().toISOString(), ...arrival }) {
      const id = `e${events.length + 1}`;
      events.push({ ...(event as TraceEvent), ...arrival, id, ts });
      if (key) ids.set(`${arrival.agent}\n${key}`, id);
      return { id, agent: arrival.agent, session: arrival.session, note: '' };
    },
    transaction: (work) => work(),
    idOfKey: (agent, key) => ids.get(`${agent}\n${key}`),
    events: ({ agent }) => events.filter((event) => agent === undefined || event.agent === agent),
  };
}
