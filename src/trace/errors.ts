import { InputError } from '../core/index.ts';

/** The event is at fault, and not the ledger. Nothing of it was stored, and the message gives the fix. */
export class EventError extends InputError {
  override name = 'EventError';
}
