import { Failure } from './faults.ts';

export interface Grant {
  /** The `max_tokens` that the request may name. */
  output: number;
  /** Ends the reservation, and charges what the request cost. */
  settle(tokens: number): void;
}

/** Tokens are reserved before a request is sent, so requests in flight cannot together pass the limit. */
export class Budget {
  readonly limit: number;
  private readonly onWait: () => void;
  private spent = 0;
  private reserved = 0;
  private waiters: (() => void)[] = [];

  constructor(limit: number, onWait: () => void) {
    this.limit = limit;
    this.onWait = onWait;
  }

  get left(): number {
    return this.limit - this.spent;
  }

  get waiting(): number {
    return this.waiters.length;
  }

  /** Most of a reservation comes back, so waiting for the others is tried before a lower `max_tokens`. */
  async reserve(input: number, wanted: number, least: number): Promise<Grant> {
    while (this.reserved > 0 && input + wanted > this.left - this.reserved) {
      await new Promise<void>((wake) => {
        this.waiters.push(wake);
        this.onWait();
      });
    }
    const output = Math.min(wanted, this.left - input);
    if (output < least) {
      throw new Failure(
        `The next request needs up to ${input + least} tokens, and --max-tokens ${this.limit} leaves ` +
          `${Math.max(0, this.left)}; raise it and run again.`,
      );
    }
    this.reserved += input + output;
    const settle = (tokens: number): void => {
      this.reserved -= input + output;
      this.spent += tokens;
      for (const wake of this.waiters.splice(0)) wake();
    };
    return { output, settle };
  }
}
