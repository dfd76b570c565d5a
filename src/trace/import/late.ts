import type { Clue } from '../types.ts';
import type { Texts } from './texts.ts';
import { MOST_LINKS, type Store } from './writer.ts';

/** Links what was read from memory to a write that was imported after it. */
export class LateLinker {
  readonly #store: Store;
  readonly #agent: string;
  readonly #texts: Texts;
  /** The events of the present file or request, whose order there already counts. */
  readonly #present = new Set<string>();
  /** Those of them that put something new into memory. */
  readonly #written = new Set<string>();
  /** The earliest of their times, where '' stands for a record with none. */
  #since: string | undefined;

  constructor(store: Store, agent: string, texts: Texts) {
    this.#store = store;
    this.#agent = agent;
    this.#texts = texts;
  }

  /** A write that `repeats` what its session recalled may be later than any reader of that text. */
  note(clue: Clue, repeats = false): void {
    if (clue.session === '' || clue.phrases.length === 0) return;
    this.#store.addClue(this.#agent, clue);
    this.#present.add(clue.id);
    if (clue.role === 'kept' && !repeats) this.#written.add(clue.id);
    const ts = clue.ts ?? '';
    if (this.#since === undefined || ts < this.#since) this.#since = ts;
  }

  settle(): void {
    if (this.#since === undefined) return;
    for (const reader of this.#store.clues(this.#agent, 'sought', this.#since)) {
      const writes = this.#texts
        .writers(reader, reader)
        .filter(({ id, ts }) =>
          ts && reader.ts ? ts < reader.ts : this.#written.has(id) && !this.#present.has(reader.id),
        );
      for (const { id } of writes.slice(-MOST_LINKS)) if (id !== reader.id) this.#store.addLink(reader.id, id);
    }
    this.#present.clear();
    this.#written.clear();
    this.#since = undefined;
  }
}
