import { AsyncLocalStorage } from 'node:async_hooks';
import { InputError } from './errors.ts';

export const DEFAULT_NESTING = 500;

/** Every parser needs the limit, deep inside, so it is kept with the audit that is under way. */
const limit = new AsyncLocalStorage<number>();

export function withNesting<Result>(most: number | undefined, work: () => Result): Result {
  if (most === undefined) return work();
  if (!(most >= 1)) throw new InputError(`maxNesting must be a number of at least 1, not ${most}.`);
  return limit.run(most, work);
}

/** Code or markup that is nested deeper than this is not read. */
export const maxNesting = (): number => limit.getStore() ?? DEFAULT_NESTING;

export const tooDeep = (): string => `nested too deeply to parse (more than ${maxNesting()} levels)`;
