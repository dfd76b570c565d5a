import { InputError } from '../core/errors.ts';

/** The review file is at fault, and not the sources. */
export class ReviewError extends InputError {}
