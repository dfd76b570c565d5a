import type { Audit } from '../../audit/index.ts';
import { InputError, type Question, readPrompt } from '../../core/index.ts';
import { writeBrief } from './brief.ts';
import { type Reply, replySchema } from './reply.ts';
import type { Shelf } from './shelf.ts';
import { readingTools } from './tools.ts';

const DEFAULT_REVIEWERS = 3;
const MOST_REVIEWERS = 25;
const MOST_TOOL_ROUNDS = 24;
const MOST_OUTPUT_TOKENS = 16_000;

/** One reviewer: a model, and which of that model's samples it is. */
export interface Seat {
  id: string;
  model: string;
  sample: number;
}

/** Three reviewers of one model, or one of each of several. A given number is dealt out among the models in turn. */
export function seatPanel(model: string | string[], reviewers?: number): Seat[] {
  const models = [model].flat().map((id) => id.trim());
  if (models.length === 0 || models.includes('')) throw new InputError('--model needs the id of a model.');
  const size = reviewers ?? (models.length > 1 ? models.length : DEFAULT_REVIEWERS);
  if (!Number.isInteger(size) || size < models.length || size > MOST_REVIEWERS) {
    throw new InputError(`--reviewers must be from ${models.length} (one for each --model) to ${MOST_REVIEWERS}.`);
  }
  const dealt = Array.from({ length: size }, (_, index) => models[index % models.length] ?? '');
  return dealt.map((id, index) => {
    const sample = dealt.slice(0, index + 1).filter((earlier) => earlier === id).length;
    return { id: `${id}#${sample}`, model: id, sample };
  });
}

export interface Sitting {
  seat: Seat;
  question: Question<Reply>;
  /** The names of the files that the reviewer has read so far. */
  opened: Set<string>;
}

/** Every reviewer is asked the same, and sees nothing of the others. */
export function writeQuestions(seats: Seat[], audit: Audit, shelf: Shelf): Sitting[] {
  const shared = {
    system: `${readPrompt('reviewer')}\n\n${readPrompt('review-rubric')}`,
    context: writeBrief(audit, shelf),
    ask: readPrompt('review-task'),
    output: replySchema,
    maxToolRounds: MOST_TOOL_ROUNDS,
    maxOutputTokens: MOST_OUTPUT_TOKENS,
  };
  return seats.map((seat) => {
    const opened = new Set<string>();
    const question = { ...shared, model: seat.model, sample: seat.sample, tools: readingTools(shelf, opened) };
    return { seat, question, opened };
  });
}
