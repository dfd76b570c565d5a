import { InputError } from '../../core/index.ts';

/** The review file is at fault, and not the sources. */
export class ReviewError extends InputError {}
