import type { ErrorResponse } from '@anthropic-ai/sdk/resources/shared';

const TYPES = {
  400: 'invalid_request_error',
  401: 'authentication_error',
  402: 'billing_error',
  404: 'not_found_error',
  429: 'rate_limit_error',
  500: 'api_error',
  504: 'timeout_error',
  529: 'overloaded_error',
} as const;

export interface Extras {
  code?: string;
  headers?: Record<string, string>;
}

export class ApiError extends Error {
  readonly status: keyof typeof TYPES;
  readonly extras: Extras;

  constructor(status: keyof typeof TYPES, message: string, extras: Extras = {}) {
    super(message);
    this.status = status;
    this.extras = extras;
  }

  get body(): ErrorResponse {
    const { code } = this.extras;
    const error = { type: TYPES[this.status], message: this.message, ...(code && { details: { error_code: code } }) };
    return { type: 'error', error, request_id: 'req_mock' } as ErrorResponse;
  }
}

/** An error that the script asked for, so no sign of a wrong request. */
export class PlayedError extends ApiError {}

export function invalid(message: string): never {
  throw new ApiError(400, message);
}
