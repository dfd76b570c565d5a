import { redact } from '../../core/index.ts';
import type { Ledger, TraceEvent } from '../types.ts';
import { digest, type Setting } from './steps.ts';

const LONGEST_SUMMARY = 500;
/** How much of a text is searched for secrets on its way into a summary. */
export const LONGEST_READ = 8000;
export const MOST_LINKS = 16;

export type Store = Pick<Ledger, 'append' | 'transaction' | 'idOfKey' | 'events' | 'addClue' | 'clues' | 'addLink'>;
export type Draft = Pick<TraceEvent, 'kind' | 'summary'> & Partial<TraceEvent>;
export interface Links {
  byId: (string | undefined)[];
  byText: string[];
}

/** Secrets go before the cut, which could leave one unrecognisable. */
function shortened(text: string): string {
  const line = redact(text.slice(0, LONGEST_READ)).replace(/\s+/g, ' ').trim();
  return line.length > LONGEST_SUMMARY ? `${line.slice(0, LONGEST_SUMMARY - 1).replace(/\p{Cs}$/u, '')}…` : line;
}

export const keyOf = ({ format, scope }: Setting, role: string, id: string): string => digest(format, scope, role, id);

/** Stores each of an agent's converted events once. */
export class Writer {
  added = 0;
  readonly #store: Store;
  readonly #agent: string;

  constructor(store: Store, agent: string) {
    this.#store = store;
    this.#agent = agent;
  }

  find(at: Setting, role: string, id: string): string | undefined {
    return this.#store.idOfKey(this.#agent, keyOf(at, role, id));
  }

  emit(at: Setting, role: string, id: string, draft: Draft, links: Partial<Links> = {}): string {
    const known = this.find(at, role, id);
    if (known) return known;
    const sure = [...new Set(links.byId)].filter((one) => one !== undefined).slice(-MOST_LINKS);
    const inferred = [...new Set(links.byText)].filter((one) => !sure.includes(one)).slice(-MOST_LINKS);
    const { session, ts, format } = at;
    const receipt = this.#store.append(
      { ...draft, summary: shortened(draft.summary), uses: [...sure, ...inferred] },
      {
        agent: this.#agent,
        session,
        ts,
        key: keyOf(at, role, id),
        origin: 'imported',
        format,
        ...(inferred.length > 0 && { inferred }),
      },
    );
    this.added++;
    return receipt.id;
  }
}
