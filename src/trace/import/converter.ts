import { Linker } from './linker.ts';
import type { Span } from './otlp.ts';
import { holds, label, whole } from './paths.ts';
import { Recent } from './recent.ts';
import type { Mapping } from './schema.ts';
import { settingOf, stepsOf } from './steps.ts';
import { rulesFor } from './tools.ts';
import type { Store } from './writer.ts';

export interface Choice {
  mappings: Mapping[];
  agent?: string;
  format?: string;
}

export function mappingFor(record: unknown, { mappings, format }: Choice): Mapping | undefined {
  if (format && format !== 'otlp') return mappings.find(({ name }) => name === format);
  return mappings.find(({ recognise }) => holds(whole(record), recognise));
}

/** Applies mappings to records, and holds what links a record to those of earlier files or requests. */
export class Converter {
  readonly #store: Store;
  readonly #linkers = new Map<string, Linker>();
  readonly #sessions = new Recent<string>(50_000);

  constructor(store: Store) {
    this.#store = store;
  }

  get added(): number {
    return [...this.#linkers.values()].reduce((sum, linker) => sum + linker.writer.added, 0);
  }

  /** Ends a file or a request. */
  settle(): void {
    this.#store.transaction(() => {
      for (const { late } of this.#linkers.values()) late.settle();
    });
  }

  /** Often only one span of a trace names the session. */
  learnSessions(spans: Span[], { mappings }: Choice): void {
    const paths = mappings.flatMap(({ fields }) => fields.session ?? []).filter((path) => /^attributes\./.test(path));
    for (const span of spans) {
      const session = label(whole(span), paths);
      if (session) this.#sessions.set(span.traceId, session);
    }
  }

  convert(record: unknown, mapping: Mapping, choice: Choice, seen: Map<string, number>): void {
    const agent = choice.agent ?? label(whole(record), mapping.fields.agent) ?? mapping.agent ?? 'agent';
    const linker = this.#linkers.get(agent) ?? new Linker(this.#store, agent);
    this.#linkers.set(agent, linker);
    const session = this.#sessions.get(label(whole(record), 'traceId') ?? '');
    linker.add(settingOf(record, mapping, session), stepsOf(record, mapping, seen), rulesFor(mapping, choice.mappings));
  }
}
