import { CELLS, type CellId } from '../core/index.ts';
import { has, wordCount } from './pattern.ts';
import { claimsThenDenials, type Scored } from './rank.ts';
import { readBest, SURE } from './reader/index.ts';
import { VERDICTS } from './reader/wording.ts';
import { isIntroductory, passageOf, prominence, type Reading } from './reading.ts';
import type { Claim } from './types.ts';

/** The confidence from which a verdict counts. */
const BAR = { claim: 0.3, denial: 0.6 };
/** On the works that training keeps back, these cells need another bar to be as precise as the rest. */
const CLAIM_BAR: Partial<Record<CellId, number>> = { record: 0.25, revision: 0.5 };
/** How far confidence counts beside a sentence's place. */
const CONFIDENCE = 12;
const FEWEST_WORDS = 5;
/** A sentence that points to a paper may be about that paper's system. */
const CITES_WORK = /\bet al\b|arxiv\.org|doi\.org/i;

/** Whether it is the product's own presentation. A prompt orders, and promises nothing. */
const presents = ({ sentence, standing, inPrompt, inExample }: Reading): boolean =>
  !inPrompt && !inExample && standing !== 'weak' && isIntroductory(sentence.path) && !CITES_WORK.test(sentence.quote);

/** A scrap on a page about one part, or about an example, excludes nothing for the whole system. */
const canDeny = ({ sentence, words, inPrompt, inExample }: Reading): boolean =>
  !inPrompt &&
  !inExample &&
  sentence.kind !== 'table-cell' &&
  (!sentence.path.includes('/') || wordCount(words) >= FEWEST_WORDS);

function claimsOf(reading: Reading, confidences: number[]): Scored<Claim>[] {
  const { sentence, words, context, standing } = reading;
  return VERDICTS.flatMap(({ cell, kind }, at) => {
    const confidence = confidences[at] ?? 0;
    // A sentence that may as well deny the cell does not claim it.
    const isDoubtful =
      (confidences[at + CELLS.length] ?? 0) >= BAR.claim || (cell === 'revision' && has(context.unchanging, words));
    const isPlaced = kind === 'claim' ? standing !== 'limits' && !isDoubtful : canDeny(reading);
    if (confidence < ((kind === 'claim' && CLAIM_BAR[cell]) || BAR[kind]) || !isPlaced) return [];
    const reportsRun = kind === 'claim' && has(context.run, words);
    const found: Claim = { ...passageOf(sentence), cell, kind, reportsRun, confidence: Number(confidence.toFixed(2)) };
    if (kind === 'claim' && !(confidence >= SURE && presents(reading))) found.loose = true;
    const score = CONFIDENCE * confidence + prominence(reading) + (reportsRun && cell === 'later_use' ? 3 : 0);
    return { found, words, score };
  });
}

/** Each cell's claims and then its denials, strongest first. */
export async function claimsIn(readings: Reading[]): Promise<Claim[]> {
  const stated = readings.filter(
    ({ sentence, words, context }) => sentence.kind !== 'heading' && !has(context.planned, words),
  );
  const read = await readBest(stated);
  const all = [...read].flatMap(([reading, confidences]) => claimsOf(reading, confidences));
  return CELLS.flatMap((cell) => claimsThenDenials(all.filter(({ found }) => found.cell === cell)));
}
