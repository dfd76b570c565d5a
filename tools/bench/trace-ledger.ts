import { openLedger } from '../../src/trace/ledger/index.ts';

const BATCH = 100_000;

/** Step number `at` of a loop through all six kinds. An outcome is about the first event that it uses. */
export function eventAt(at: number, uses: string[]): object {
  const own = [
    { kind: 'observe' },
    { kind: 'recall' },
    { kind: 'act', trigger: at % 5 ? 'request' : 'self' },
    { kind: 'outcome', about: uses[0] },
    { kind: 'remember' },
    { kind: 'revise', target: 'the reminder rule', made_by: 'agent', governance: 'bounded' },
  ][at % 6];
  const summary = `Step ${at} of a long run, told in a sentence of about the usual length.`;
  return { ...own, uses, summary, agent: 'bench', session: `s${Math.floor(at / 100)}` };
}

/** Each event uses the one before it and one far back, so the longest chain is the whole trace. */
export async function fillLedger(file: string, events: number): Promise<void> {
  const ledger = await openLedger(file, { create: true });
  for (let from = 0; from < events; from += BATCH) {
    ledger.transaction(() => {
      for (let at = from; at < Math.min(from + BATCH, events); at++) {
        const uses = at === 0 ? [] : [`e${at}`, `e${Math.ceil(at / 3)}`];
        ledger.append(eventAt(at, uses), { agent: 'bench', session: '' });
      }
    });
  }
  ledger.close();
}
