import { once } from 'node:events';
import type { Ask } from '../types.ts';
import { dig } from './events.ts';
import { Refusal } from './refusal.ts';
import { scriptedReply } from './script-reply.ts';
import type { Source } from './types.ts';
import { estimate } from './usage.ts';

export function scriptSource(ask: Ask, fingerprint: string): Source {
  const answer: Source['answer'] = async (request, sample, sink, signal) => {
    const { chat, method, path } = request;
    if (!chat) {
      const why = `A scripted model answers only Messages, Chat Completions, Responses and generateContent, not ${method} ${path}.`;
      throw new Refusal('request', `${why} Give the case a model.upstream.`);
    }
    if (request.kind === 'count') {
      sink.head({ status: 200, headers: { 'content-type': 'application/json' } });
      sink.write(Buffer.from(JSON.stringify({ input_tokens: estimate(request.body) })));
      return { tokens: 0 };
    }
    const asked = ask({ ...chat.prompt, tools: chat.tools, sample });
    const said = await Promise.race([asked, once(signal, 'abort')]).catch((error: unknown) => {
      throw new Refusal('request', `The scripted model failed: ${dig(error, 'message') ?? error}`);
    });
    const text = dig(said, 'text');
    if (typeof text !== 'string') {
      throw new Refusal('request', 'The scripted model gave no text. It must answer each line with {"text": "..."}.');
    }
    sink.head({ status: 200, headers: { 'content-type': chat.stream ? 'text/event-stream' : 'application/json' } });
    sink.write(Buffer.from(scriptedReply(request, chat, text)));
    return { tokens: 0 };
  };
  return { id: `script ${fingerprint}`, costs: false, answer };
}
