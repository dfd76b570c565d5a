import type { CallToolRequestParams, CallToolResult } from '@modelcontextprotocol/client';
import { redact } from '../../core/index.ts';
import type { Ledger } from '../types.ts';

const MAX_SUMMARY = 500;
/** Secrets are sought in more than is kept, so that the cut cannot leave half of one unrecognised. */
const MAX_SEARCHED = 20_000;

export interface Caller {
  agent: string;
  session: string;
  signal?: AbortSignal;
}

/** The ids of a call's events, and why any is missing. */
export interface Recorded {
  act?: string;
  outcome?: string;
  error?: string;
}

function bounded(words: string): string {
  const safe = redact(words.slice(0, MAX_SEARCHED));
  if (safe.length <= MAX_SUMMARY && words.length <= MAX_SEARCHED) return safe;
  return `${safe.slice(0, MAX_SUMMARY - 1).replace(/[\ud800-\udbff]$/, '')}…`;
}

export function tellResult({ content = [], structuredContent, isError }: CallToolResult): string {
  const parts = content.map((block) => (block.type === 'text' ? block.text : `[${block.type}]`));
  return `${isError ? 'failed' : 'returned'}: ${parts.join(' ').trim() || JSON.stringify(structuredContent) || 'nothing'}`;
}

/** Records a call, and gives the function that records its end. Neither throws: the call matters more than its record. */
export function recordCall(
  ledger: Ledger,
  { name, arguments: given = {} }: CallToolRequestParams,
  { agent, session }: Caller,
): (ending: string) => Recorded {
  const recorded: Recorded = {};
  const append = (kind: 'act' | 'outcome', summary: string, fields: object): void => {
    try {
      const event = { kind, summary: bounded(summary), ...fields };
      recorded[kind] = ledger.append(event, { agent, session, origin: 'forwarded' }).id;
    } catch (error) {
      recorded.error = `halo could not record the ${kind}: ${error instanceof Error ? error.message : error}`;
    }
  };
  // halo cannot see why the agent calls, and `self` would raise its level.
  append('act', `Called ${name} with ${JSON.stringify(given)}`, { form: 'execution', trigger: 'request' });
  return (ending) => {
    const { act } = recorded;
    if (act) append('outcome', `${name} ${ending}`, { about: act, uses: [act] });
    return recorded;
  };
}
