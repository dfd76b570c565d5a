import { openExchange } from './exchange.ts';
import { openLane } from './lane.ts';
import { scriptSource } from './script.ts';
import type { ModelProxy, ProxyOptions } from './types.ts';
import { upstreamSource } from './upstream.ts';

export type { Lane, ModelProxy as Proxy } from './types.ts';

/** Rejects with `InputError` for an upstream or a key that cannot be used. Only its lanes need closing. */
export async function openProxy(options: ProxyOptions): Promise<ModelProxy> {
  const { answer } = options;
  const source =
    'script' in answer
      ? scriptSource(answer.script, answer.fingerprint)
      : upstreamSource(answer.upstream, answer.key, options.hide);
  const exchange = openExchange(source, options);
  return { lane: (lane) => openLane(exchange, lane) };
}
