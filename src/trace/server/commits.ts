import { EventError } from '../errors.ts';
import type { Arrival, Ledger, Receipt } from '../types.ts';

export type Append = (event: unknown, arrival: Arrival) => Promise<Receipt>;

interface Waiting {
  event: unknown;
  arrival: Arrival;
  resolve(receipt: Receipt): void;
  reject(error: unknown): void;
}

/** Events that arrive in one turn of the event loop share a commit. None is acknowledged before that commit. */
export function groupCommits(ledger: Ledger): Append {
  const queue: Waiting[] = [];

  function store({ event, arrival, resolve, reject }: Waiting): () => void {
    try {
      const receipt = ledger.append(event, arrival);
      return () => resolve(receipt);
    } catch (error) {
      if (!(error instanceof EventError)) throw error;
      return () => reject(error);
    }
  }

  function commit(): void {
    const group = queue.splice(0);
    try {
      for (const answer of ledger.transaction(() => group.map(store))) answer();
    } catch (error) {
      for (const { reject } of group) reject(error);
    }
  }

  return (event, arrival) =>
    new Promise((resolve, reject) => {
      if (queue.push({ event, arrival, resolve, reject }) === 1) setImmediate(commit);
    });
}
