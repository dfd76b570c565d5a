import { z } from 'zod';
import { describeIssue } from '../../core/index.ts';
import { EventError } from '../errors.ts';
import { EXPORT_VERSION } from '../event.ts';
import { KINDS } from '../types.ts';
import { digest, timeOf } from './steps.ts';
import type { Store } from './writer.ts';

const optional = z.string().nullish();
const stored = z.looseObject({
  id: z.string(),
  ts: z.union([z.string(), z.number()]).nullish(),
  agent: optional,
  session: optional,
  about: optional,
  uses: z.array(z.string()).nullish(),
  origin: z.enum(['forwarded', 'imported']).nullish(),
  format: optional,
  inferred: z.array(z.string()).nullish(),
});
const OWN_FIELDS = ['kind', 'summary', 'trigger', 'form', 'target', 'made_by', 'governance'];

export function isNative(record: unknown): boolean {
  const { kind, summary } = Object(record) as Record<string, unknown>;
  return KINDS.some((one) => one === kind) && summary !== undefined;
}

/** Gives a key to each event. Ids change from ledger to ledger, so equal events are told apart by their order. */
function keyMaker(): (content: string) => string {
  const counts = new Map<string, number>();
  return (content) => {
    const count = (counts.get(content) ?? 0) + 1;
    counts.set(content, count);
    return `${content}.${count}`;
  };
}

/** Copies the events of one exported file, giving them this ledger's ids. */
export class Copier {
  readonly #store: Store;
  readonly #agent: string | undefined;
  readonly #ids = new Map<string, string>();
  readonly #keys = new Map<string, string>();
  readonly #nextKey = keyMaker();
  readonly #present = new Map<string, Map<string, string>>();

  constructor(store: Store, agent: string | undefined) {
    this.#store = store;
    this.#agent = agent;
  }

  /** Returns whether the event is new. */
  copy(record: unknown, report: (problem: string) => void): boolean {
    const version = Number(Reflect.get(Object(record), 'schemaVersion'));
    if (version > EXPORT_VERSION) {
      throw new EventError(
        `is in version ${version} of the export, and this halo reads ${EXPORT_VERSION}. Upgrade halo.`,
      );
    }
    const result = stored.safeParse(record, { reportInput: true });
    if (!result.success) {
      throw new EventError(result.error.issues.map((issue) => describeIssue(issue, 'the event'))[0]);
    }
    const event = result.data;
    const agent = this.#agent ?? (event.agent || 'agent');
    const session = event.session ?? '';
    const ts = timeOf(event.ts?.toString());
    const named = (id: string): string => `${event.agent ?? ''}\n${id}`;
    const content = digest(agent, ts ?? event.id, event.kind, session, event.summary);
    // A line that is repeated with its id is still one event.
    const line = `${content}${named(event.id)}`;
    const key = this.#keys.get(line) ?? this.#nextKey(content);
    this.#keys.set(line, key);
    const known = this.#store.idOfKey(agent, key) ?? this.#held(agent, key);
    if (known) {
      this.#ids.set(named(event.id), known);
      return false;
    }
    const renamed = (ids: string[]): string[] => ids.flatMap((id) => this.#ids.get(named(id)) ?? []);
    const lost = (event.uses ?? []).filter((id) => !this.#ids.has(named(id)));
    const [about] = renamed(event.about ? [event.about] : []);
    if (event.kind === 'outcome' && event.about && !about) {
      throw new EventError(`is about ${event.about}, which no earlier line holds. Put that act before it.`);
    }
    const inferred = renamed(event.inferred ?? []);
    const [origin, format] = [event.origin ?? undefined, event.format ?? undefined];
    const fields = Object.entries(event).filter(([name, value]) => OWN_FIELDS.includes(name) && value !== null);
    const { id } = this.#store.append(
      { ...Object.fromEntries(fields), uses: renamed(event.uses ?? []), ...(about && { about }) },
      { agent, session, ts, key, origin, format, ...(inferred.length > 0 && { inferred }) },
    );
    this.#ids.set(named(event.id), id);
    if (lost.length > 0) {
      report(`names ${lost.slice(0, 5).join(', ')}, which no earlier line holds. That link is left out.`);
    }
    return true;
  }

  /** The file may hold events that were first logged in this very ledger, which has no such keys for them. */
  #held(agent: string, key: string): string | undefined {
    let ids = this.#present.get(agent);
    if (!ids) {
      ids = new Map();
      const nextKey = keyMaker();
      for (const { id, ts, kind, session, summary } of this.#store.events({ agent })) {
        ids.set(nextKey(digest(agent, timeOf(ts), kind, session, summary)), id);
      }
      this.#present.set(agent, ids);
    }
    return ids.get(key);
  }
}
