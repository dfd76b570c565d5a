import type { ErrorResponse } from '@anthropic-ai/sdk/resources/shared';

const TYPES = {
  400: 'invalid_request_error',
  401: 'authentication_error',
  404: 'not_found_error',
  429: 'rate_limit_error',
  500: 'api_error',
  529: 'overloaded_error',
} as const;

export class ApiError extends Error {
  readonly status: keyof typeof TYPES;

  constructor(status: keyof typeof TYPES, message: string) {
    super(message);
    this.status = status;
  }

  get body(): ErrorResponse {
    return { type: 'error', error: { type: TYPES[this.status], message: this.message }, request_id: 'req_mock' };
  }
}

/** An error that the script asked for, so no sign of a wrong request. */
export class PlayedError extends ApiError {}

export function invalid(message: string): never {
  throw new ApiError(400, message);
}
