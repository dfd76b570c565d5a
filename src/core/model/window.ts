import { z } from 'zod';
import type { Endpoint } from './endpoint.ts';

export interface Window {
  /** Infinite where the server does not say. */
  tokens: number;
  /** Requests that run side by side must fit into it together. */
  isShared?: boolean;
}

const size = z.number().positive().optional().catch(undefined);
/** vLLM fills `max_model_len`, and llama.cpp `meta`. */
const Listed = z.object({
  data: z.array(z.object({ id: z.string(), max_model_len: size, meta: z.object({ n_ctx: size }).nullish() })),
});
const Loaded = z.object({ models: z.array(z.object({ name: z.string(), context_length: size })) });

/** Local servers tell the window outside the Messages API, each in its own way. `load` makes one load the model. */
export async function localWindow({ api }: Endpoint, model: string, load: () => Promise<void>): Promise<Window> {
  const get = (path: string): Promise<unknown> => api.get(path, { timeout: 20_000 }).catch(() => undefined);
  const listed = Listed.safeParse(await get('/v1/models')).data?.data ?? [];
  // llama.cpp lists a file's name, and answers to any.
  const entry = listed.find(({ id }) => id === model) ?? (listed.length === 1 ? listed[0] : undefined);
  if (entry?.meta?.n_ctx) return { tokens: entry.meta.n_ctx, isShared: true };
  if (entry?.max_model_len) return { tokens: entry.max_model_len };

  // Ollama chooses the window as it loads a model, and drops without a word what does not fit.
  const loaded = async () => Loaded.safeParse(await get('/api/ps')).data?.models;
  if (!(await loaded())) return { tokens: Number.POSITIVE_INFINITY };
  await load();
  const names = [model, `${model}:latest`].map((name) => name.toLowerCase());
  const running = (await loaded())?.find(({ name }) => names.includes(name.toLowerCase()));
  return { tokens: running?.context_length ?? Number.POSITIVE_INFINITY };
}
