import { addedId } from './add.ts';
import { ReviewError } from './error.ts';
import { squeeze } from './quotes.ts';
import type { Decision } from './schema.ts';

/** Throws where two decisions are about one thing. `subjects` has a key for each decision, where it is known. */
export function refuseRepeats(file: string, decisions: Decision[], subjects: (string | undefined)[]): void {
  const firsts = new Map<string, number>();
  for (const [at, subject] of subjects.entries()) {
    if (subject === undefined) continue;
    const first = firsts.get(subject);
    if (first !== undefined) {
      const [earlier, later] = [decisions[first]?.verdict, decisions[at]?.verdict];
      const fault =
        earlier === later
          ? `repeats decisions[${first}]`
          : `${later}s the evidence that decisions[${first}] ${earlier}s`;
      throw new ReviewError(`${file}: decisions[${at}]: ${fault}. Keep one of the two.`);
    }
    firsts.set(subject, at);
  }
}

/** Throws where a decision vouches for evidence in a cell that another overrules. */
export function refuseOverruled(file: string, decisions: Decision[]): void {
  for (const [at, decision] of decisions.entries()) {
    if (decision.verdict !== 'accept' && decision.verdict !== 'add') continue;
    const { verdict, cell } = decision;
    const other = decisions.findIndex((one) => one.verdict === 'reject' && one.cell === cell && !one.evidence);
    if (other < 0) continue;
    throw new ReviewError(
      `${file}: decisions[${at}]: ${verdict}s evidence in ${cell}, which decisions[${other}] overrules. ` +
        'Keep one of the two.',
    );
  }
}

/** What a decision is about, as far as the file alone tells. One id with other quotes may be other code. */
export function writtenSubject(decision: Decision): string {
  if (decision.verdict === 'add') return addedId(decision);
  const named = decision.verdict === 'not-memory' ? [decision.store] : [decision.cell, decision.evidence];
  return JSON.stringify([named, decision.quotes?.map(squeeze) ?? []]);
}
