import type Anthropic from '@anthropic-ai/sdk';
import { APIConnectionError } from '@anthropic-ai/sdk';
import { InputError } from '../errors.ts';
import { explain, isPassing, lacksRoute, quote, retrying, serverText, statusOf } from './faults.ts';
import type { Sender } from './sender.ts';
import { addUsage } from './tokens.ts';
import type { Usage } from './types.ts';
import { localWindow, type Window } from './window.ts';

const QUICK = { timeout: 20_000 };
const MOST_NAMED = 8;
/** A chat template around one letter. */
const PROBE_TOKENS = 200;

/** What the server says of its models. A local one may say little or nothing. */
export class Models {
  /** Models that turned out to have no structured output. */
  readonly withoutFormat = new Set<string>();
  private readonly sender: Sender;
  private readonly known = new Map<string, Promise<Anthropic.ModelInfo | undefined>>();
  private readonly windows = new Map<string, Promise<Window>>();
  private readonly givenWindow: number | undefined;

  constructor(sender: Sender, givenWindow: number | undefined) {
    this.sender = sender;
    this.givenWindow = givenWindow;
  }

  info(model: string): Promise<Anthropic.ModelInfo | undefined> {
    const info = this.known.get(model) ?? this.retrieve(model).catch(() => undefined);
    this.known.set(model, info);
    return info;
  }

  /** `usage` takes the tokens of a probe. */
  window(model: string, usage: Usage): Promise<Window> {
    const window = this.windows.get(model) ?? this.findWindow(model, usage);
    this.windows.set(model, window);
    // The next question tries again.
    window.catch(() => this.windows.delete(model));
    return window;
  }

  /** `usage` takes the tokens of a probe. */
  async check(model: string, batch: boolean, usage: Usage): Promise<void> {
    if (!model.trim()) throw new InputError('--model needs the id of a model.');
    try {
      const info = await this.retrieve(model);
      this.known.set(model, Promise.resolve(info));
      if (!info) await this.checkUnlisted(model, usage);
      else if (info.lifecycle === 'retired') throw this.unknown(model, await this.list(), 'has retired the');
      else if (batch && info.capabilities?.batch?.supported === false) {
        throw new InputError(`The model ${model} takes no batches. Leave out --batch.`);
      }
    } catch (error) {
      // A busy server is no fault of the input, and the requests themselves wait for it.
      if ([429, 529].includes(statusOf(error) ?? 0) && isPassing(error)) return;
      throw new InputError(explain(error, this.sender.endpoint));
    }
  }

  private async findWindow(model: string, usage: Usage): Promise<Window> {
    const { endpoint } = this.sender;
    const stated = (await this.info(model))?.max_input_tokens;
    const found =
      stated || endpoint.isAnthropic
        ? { tokens: stated || Number.POSITIVE_INFINITY }
        : await localWindow(endpoint, model, () => this.probe(model, usage));
    return { ...found, tokens: this.givenWindow ?? found.tokens };
  }

  private async retrieve(model: string): Promise<Anthropic.ModelInfo | undefined> {
    const { endpoint, patience } = this.sender;
    try {
      const info = await retrying(() => endpoint.api.models.retrieve(model, {}, QUICK), { ...patience, retries: 1 });
      return typeof info?.id === 'string' ? info : undefined;
    } catch (error) {
      const isFinal = endpoint.isAnthropic ? !lacksRoute(error) : error instanceof APIConnectionError;
      if (isFinal || statusOf(error) === 401) throw error;
      return undefined;
    }
  }

  private async list(): Promise<Anthropic.ModelInfo[]> {
    try {
      const { data } = await this.sender.endpoint.api.models.list({ limit: 1000 }, QUICK);
      return data.filter(({ id, lifecycle }) => typeof id === 'string' && lifecycle !== 'retired');
    } catch {
      return [];
    }
  }

  private async checkUnlisted(model: string, usage: Usage): Promise<void> {
    const { endpoint } = this.sender;
    const listed = await this.list();
    // A list in another form proves nothing: llama.cpp lists a file's name, and answers to any.
    const isWhole = listed.some(({ type }) => type === 'model');
    if (isWhole && listed.some(({ id }) => id === model)) return;
    if (isWhole || endpoint.isAnthropic) throw this.unknown(model, listed);
    await this.probe(model, usage, listed);
  }

  /** Asks for one token. */
  private async probe(model: string, usage: Usage, listed: Anthropic.ModelInfo[] = []): Promise<void> {
    const { endpoint, budget, patience } = this.sender;
    const noApi = new InputError(`${endpoint.url} does not serve the Messages API at /v1/messages. Check --base-url.`);
    const grant = await budget.reserve(PROBE_TOKENS, 1, 1);
    let cost = 0;
    try {
      const probe = (): Promise<Anthropic.Message> =>
        endpoint.api.messages.create(
          { model, max_tokens: 1, messages: [{ role: 'user', content: '.' }] },
          { timeout: endpoint.silenceMs },
        );
      const when = (error: unknown): boolean => statusOf(error) !== undefined && isPassing(error);
      const message = await retrying(probe, { ...patience, retries: 1, when });
      if (!Array.isArray(message?.content)) throw noApi;
      cost = addUsage(usage, message.usage);
    } catch (error) {
      const aboutModel = [400, 404].includes(statusOf(error) ?? 0) && /\bmodel\b/i.test(serverText(error));
      if (aboutModel) throw this.unknown(model, listed);
      throw lacksRoute(error) ? noApi : error;
    } finally {
      grant.settle(cost);
    }
  }

  private unknown(model: string, listed: Anthropic.ModelInfo[], verb = 'has no'): InputError {
    const { url, key } = this.sender.endpoint;
    const pairs = (id: string): string[] => [...id.toLowerCase().matchAll(/(?=(..))/g)].map((match) => match[1] ?? '');
    const typed = new Set(pairs(model));
    const likeness = (id: string): number =>
      pairs(id).filter((pair) => typed.has(pair)).length / (id.length + typed.size);
    const ids = listed.map(({ id }) => id).sort((a, b) => likeness(b) - likeness(a));
    const named = ids.slice(0, MOST_NAMED).map((id) => quote(id, key));
    const fix = named.length > 0 ? `Give --model one of these, closest first: ${named.join(', ')}.` : 'Check --model.';
    return new InputError(`${url} ${verb} model "${quote(model, key)}". ${fix}`);
  }
}
