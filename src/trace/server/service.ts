import { InputError } from '../../core/index.ts';
import { judgeAgent } from '../findings/index.ts';
import type { Forwarder } from '../forward/index.ts';
import { renderTrace } from '../report/index.ts';
import type { Ledger } from '../types.ts';
import type { Append } from './commits.ts';

export const DEFAULT_AGENT = 'agent';

/** What every transport and route works with. */
export interface Service {
  ledger: Ledger;
  append: Append;
  forwarder?: Forwarder;
  agent?: string;
  mappings?: string[];
  version: string;
  warn(message: string): void;
}

export interface Endpoint {
  /** The base of every route, with the token. Stdio has none. */
  url?: string;
  publicUrl?: string;
  /** Settles when the other side has gone for good. */
  ended: Promise<void>;
  close(): Promise<void>;
}

export function report({ ledger }: Service, agent: string, session?: string, format: 'md' | 'json' = 'md'): string {
  return renderTrace(judgeAgent(ledger, agent, session), format);
}

/** Tells the operator of a fault that is not the caller's, and returns what the caller may be told. */
export function explainFault({ warn }: Service, error: unknown): string {
  if (error instanceof InputError) {
    warn(error.message);
    return error.message;
  }
  warn(`internal error. ${error instanceof Error ? error.stack : error}`);
  return "halo met an internal error. The server's standard error has the details.";
}
