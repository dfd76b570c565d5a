import type { ModelProxy, ProxyOptions } from './types.ts';

export type { Lane, ModelProxy as Proxy } from './types.ts';

export async function openProxy(_options: ProxyOptions): Promise<ModelProxy> {
  throw new Error('The model proxy is not built yet.');
}
