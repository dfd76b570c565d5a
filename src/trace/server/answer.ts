import type { ServerResponse } from 'node:http';
import { JSON_TYPE } from './body.ts';

interface Content {
  type: string;
  body: string | Uint8Array;
}

export type Answer = { status?: number } & ({ json: unknown } | { text: string } | Content);

function contentOf(answer: Answer): Content {
  if ('json' in answer) return { type: JSON_TYPE, body: JSON.stringify(answer.json) };
  return 'text' in answer ? { type: 'text/plain; charset=utf-8', body: answer.text } : answer;
}

export function send(response: ServerResponse, answer: Answer): void {
  const { type, body } = contentOf(answer);
  response.writeHead(answer.status ?? 200, {
    'content-type': type,
    'content-length': Buffer.byteLength(body),
    'cache-control': 'no-store',
    'x-content-type-options': 'nosniff',
  });
  response.end(body);
}
