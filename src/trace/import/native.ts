import { z } from 'zod';
import { describeIssue } from '../../documents/issues.ts';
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
  origin: z.enum(['forwarded', 'imported']).optional(),
  format: z.string().optional(),
  inferred: z.array(z.string()).optional(),
});
const OWN_FIELDS = ['kind', 'summary', 'trigger', 'form', 'target', 'made_by', 'governance'];

export function isNative(record: unknown): boolean {
  const { kind, summary } = Object(record) as Record<string, unknown>;
  return KINDS.some((one) => one === kind) && summary !== undefined;
}

/** Copies the events of one exported file, giving them this ledger's ids. */
export class Copier {
  readonly #store: Store;
  readonly #agent: string | undefined;
  readonly #ids = new Map<string, string>();
  readonly #present = new Map<string, Set<string>>();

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
    const key = digest(event.id, ts, event.kind, session, event.summary);
    const named = (id: string): string => `${event.agent ?? ''}\n${id}`;
    const known = this.#store.idOfKey(agent, key) ?? (this.#holds(agent, key) ? event.id : undefined);
    if (known) {
      this.#ids.set(named(event.id), known);
      return false;
    }
    const renamed = (ids: string[]): string[] => ids.flatMap((id) => this.#ids.get(named(id)) ?? []);
    const lost = [...(event.uses ?? []), ...(event.about ? [event.about] : [])].filter(
      (id) => !this.#ids.has(named(id)),
    );
    const [about] = renamed(event.about ? [event.about] : []);
    const inferred = renamed(event.inferred ?? []);
    if (lost.length > 0)
      report(`names ${lost.slice(0, 5).join(', ')}, which no earlier line holds. That link is left out.`);
    const fields = Object.entries(event).filter(([name, value]) => OWN_FIELDS.includes(name) && value !== null);
    const { id } = this.#store.append(
      { ...Object.fromEntries(fields), uses: renamed(event.uses ?? []), ...(about && { about }) },
      { agent, session, ts, key, origin: event.origin, format: event.format, ...(inferred.length > 0 && { inferred }) },
    );
    this.#ids.set(named(event.id), id);
    return true;
  }

  /** The file may be an export of this very ledger, whose events have no keys. */
  #holds(agent: string, key: string): boolean {
    let keys = this.#present.get(agent);
    if (!keys) {
      keys = new Set();
      for (const { id, ts, kind, session, summary } of this.#store.events({ agent })) {
        keys.add(digest(id, timeOf(ts), kind, session, summary));
      }
      this.#present.set(agent, keys);
    }
    return keys.has(key);
  }
}
