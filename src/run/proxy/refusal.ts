import type { Head } from './types.ts';

const STATUS = {
  /** The play can go on if the same thing is then asked and answered. */
  request: 400,
  upstream: 502,
  /** These fail the play, whatever follows. */
  size: 413,
  fatal: 400,
  budget: 402,
  /** This one did not come from the play. */
  stranger: 403,
};

/** An error of the proxy's own. */
export class Refusal extends Error {
  readonly kind: keyof typeof STATUS;

  constructor(kind: Refusal['kind'], message: string) {
    super(message);
    this.kind = kind;
  }

  get head(): Head {
    const retry = String(this.kind === 'upstream');
    return { status: STATUS[this.kind], headers: { 'content-type': 'application/json', 'x-should-retry': retry } };
  }

  /** The SDKs find the message in this shape. */
  get body(): string {
    const type = this.kind === 'upstream' ? 'api_error' : 'invalid_request_error';
    return JSON.stringify({ type: 'error', error: { type, message: `halo: ${this.message}` } });
  }
}

export function asRefusal(error: unknown): Refusal {
  return error instanceof Refusal ? error : new Refusal('fatal', `The model proxy failed: ${String(error)}`);
}
