import type { TraceEvent } from './types.ts';

/** By the id of an event, those that were stored after it and that it is inferred to use. */
export type LateLinks = ReadonlyMap<string, string[]>;

export function withLateLinks(event: TraceEvent, late: LateLinks): TraceEvent {
  const used = late.get(event.id);
  if (!used) return event;
  return { ...event, uses: [...event.uses, ...used], inferred: [...(event.inferred ?? []), ...used] };
}

const numberOf = (id: string): number => Number(id.slice(1));

/** Holds back each event until all that it names has come. The events must come in the order of their ids. */
export function* inOrderOfUse(events: Iterable<TraceEvent>): Generator<TraceEvent> {
  const held = new Map<string, TraceEvent>();
  const waiting = new Map<string, TraceEvent[]>();
  for (const event of events) {
    const reached = numberOf(event.id);
    const isMissing = (id: string | undefined): boolean => !!id && (numberOf(id) > reached || held.has(id));
    const queue = [event];
    for (const next of queue) {
      const missing = next.uses.find(isMissing) ?? (isMissing(next.about) ? next.about : undefined);
      if (missing) {
        held.set(next.id, next);
        const others = waiting.get(missing) ?? [];
        others.push(next);
        waiting.set(missing, others);
        continue;
      }
      held.delete(next.id);
      yield next;
      for (const freed of waiting.get(next.id) ?? []) queue.push(freed);
      waiting.delete(next.id);
    }
  }
  // Records with no times can use each other in a circle.
  yield* held.values();
}
