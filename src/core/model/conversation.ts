import { digest } from '../digest.ts';
import { Failure, rejectsFormat } from './faults.ts';
import type { Models } from './models.ts';
import { callsIn, Misfit, type Reply, readReply, type Step, textOf } from './reply.ts';
import {
  buildRequest,
  buildWithoutTools,
  firstTurn,
  type Manner,
  type Request,
  type Turn,
  withoutThinking,
} from './request.ts';
import { LEAST_OUTPUT, type Sender } from './sender.ts';
import type { Store } from './store.ts';
import { addUsage, noUsage, type Size } from './tokens.ts';
import { runTools, withoutResults } from './tools.ts';
import type { Question, Usage } from './types.ts';

const MOST_PAUSES = 5;
/** The share of the window past which no further tool result is invited. */
const FULL = 0.85;
/** The room kept for an answer when deciding whether the budget allows one more round. */
const USUAL_ANSWER = 8000;

/** One reply, and how it was asked for. */
export interface Exchange extends Manner {
  reply: Reply;
  /** The last tool results were too long to send. */
  trimmed: boolean;
  /** The reply is to a second request, which offered no tools. */
  toolless?: boolean;
  /** The budget that cut the conversation short. A run with a larger one goes on from here. */
  shortenedBy?: number;
}

export interface Services {
  sender: Sender;
  models: Models;
  replies: Store<Exchange>;
  /** The number of questions that share the budget now. */
  active(): number;
}

/** Asks until the model answers. Throws whatever ends the answer; `usage` holds the tokens either way. */
export async function converse<Output>(question: Question<Output>, services: Services, usage: Usage): Promise<Output> {
  let turns = [firstTurn(question)];
  let rounds = 0;
  let pauses = 0;
  let manner: Manner = { fallback: false, mustAnswer: false };
  for (;;) {
    manner.mustAnswer ||= rounds >= question.maxToolRounds || question.tools.length === 0;
    const [exchange, step] = await nextStep(question, turns, manner, services, usage);
    if ('value' in step) return step.value;
    if (exchange.fallback !== manner.fallback) turns = withoutThinking(turns);
    manner = { fallback: exchange.fallback, mustAnswer: exchange.mustAnswer };
    if (exchange.trimmed) turns.push(...turns.splice(-1).map(withoutResults));
    // Thinking blocks go back as they came. A blank text block would be rejected.
    const said = exchange.reply.message.content.filter((block) => block.type !== 'text' || block.text.trim());
    const begun = turns.at(-1)?.role === 'assistant' ? (turns.pop()?.content ?? []) : [];
    if (begun.length + said.length > 0) turns.push({ role: 'assistant', content: [...begun, ...said] });
    if (exchange.toolless) turns = withoutThinking(turns);
    if ('calls' in step) {
      turns.push(runTools(step.calls, question.tools));
      rounds++;
    } else if (++pauses > MOST_PAUSES) throw new Failure(`The model paused ${pauses} times and did not answer.`);
  }
}

async function nextStep<Output>(
  question: Question<Output>,
  turns: Turn[],
  manner: Manner,
  services: Services,
  usage: Usage,
): Promise<[Exchange, Step<Output>]> {
  const { sender, models, replies } = services;
  const { endpoint, budget } = sender;
  const last = turns.at(-1);
  const begun = last?.role === 'assistant' ? textOf(last.content) : '';
  const read = ({ reply, fallback, mustAnswer }: Exchange): Step<Output> => {
    const step = readReply(reply, { output: question.output, allowFence: fallback, begun, key: endpoint.key });
    if ('calls' in step && mustAnswer) throw new Failure('The model called a tool when it had to answer.');
    return step;
  };

  // The key is the request as first intended: what the budget or the server made of it is part of the entry.
  const key = digest([endpoint.url, buildRequest(question, turns, manner), question.maxOutputTokens, question.sample]);
  const kept = replies.get(key);
  if (kept && budget.limit <= (kept.shortenedBy ?? budget.limit)) {
    try {
      const step = read(kept);
      usage.replayed += addUsage(noUsage(), kept.reply.message.usage);
      return [kept, step];
    } catch {
      // A refinement of the output type is in no key, and may have changed.
    }
  }

  const offered = (await models.info(question.model))?.capabilities?.structured_outputs?.supported;
  const enforces = offered ?? endpoint.isAnthropic;
  // vLLM holds the whole reply to the schema, which leaves no way to call a tool. llama.cpp and Ollama ignore the schema.
  const mayClash = !enforces && question.tools.length > 0;
  let fallback = manner.fallback || mayClash || offered === false || models.withoutFormat.has(question.model);
  for (;;) {
    try {
      const sent = fallback === manner.fallback ? turns : withoutThinking(turns);
      const exchange = await exchangeOnce(question, sent, { ...manner, fallback }, services, usage);
      const step = read(exchange);
      // An empty pause leaves the key as it was, and would be replayed without end.
      if (!('paused' in step) || textOf(exchange.reply.message.content).trim()) replies.set(key, exchange);
      return [exchange, step];
    } catch (error) {
      if (fallback || !(rejectsFormat(error) || (error instanceof Misfit && !enforces))) throw error;
      models.withoutFormat.add(question.model);
      fallback = true;
    }
  }
}

async function exchangeOnce(
  question: Question<unknown>,
  turns: Turn[],
  { fallback, mustAnswer }: Manner,
  { sender, models, active }: Services,
  usage: Usage,
): Promise<Exchange> {
  const { budget } = sender;
  const info = await models.info(question.model);
  const { tokens: window, isShared } = await models.window(question.model, usage);
  const wanted = Math.min(question.maxOutputTokens, info?.max_tokens || Number.POSITIVE_INFINITY);
  let request = buildRequest(question, turns, { fallback, mustAnswer });
  let size = await sender.measure(request, window);

  const nearWindow = size.likely + Math.min(wanted, window / 4) > window * FULL;
  // One more round sends all of this twice, and the tool results besides.
  const nearBudget = budget.left / active() < size.most * 2.5 + Math.min(wanted, USUAL_ANSWER);
  const pastWindow = size.likely + Math.min(wanted, window / 10) > window;
  const pastBudget = size.most + LEAST_OUTPUT > budget.left;
  const trimmed = (pastWindow || pastBudget) && turns.at(-1)?.content[0]?.type === 'tool_result';
  // A paused turn goes back as it is.
  const forced = !mustAnswer && turns.at(-1)?.role === 'user' && (nearWindow || nearBudget);
  const sent = trimmed ? [...turns.slice(0, -1), ...turns.slice(-1).map(withoutResults)] : turns;
  if (forced || trimmed) {
    request = buildRequest(question, sent, { fallback, mustAnswer: true });
    size = await sender.measure(request, window);
  }

  const send = (request: Request, { likely, most }: Size): Promise<Reply> => {
    // Some servers would drop the start of the conversation, and answer all the same.
    if (likely + Math.min(wanted, LEAST_OUTPUT) > window) {
      throw new Failure(
        `The request has about ${likely} tokens, and the model's context window of ${window} leaves no room for an ` +
          'answer; start the server with a larger one, or choose another model.',
      );
    }
    return sender.send({
      request,
      sample: question.sample,
      input: most,
      output: Math.min(wanted, window - likely),
      prefix: digest([request.model, request.tools, request.system, request.output_config, question.context]),
      alone: isShared,
      usage,
    });
  };
  let reply = await send(request, size);
  const toolless = Boolean(request.tool_choice) && reply.message.stop_reason !== 'refusal' && callsIn(reply).length > 0;
  if (toolless) {
    request = buildWithoutTools(question, sent, fallback);
    reply = await send(request, await sender.measure(request, window));
  }
  const shortened = (forced && !nearWindow) || (trimmed && !pastWindow);
  return {
    reply,
    fallback,
    mustAnswer: mustAnswer || forced || trimmed,
    trimmed,
    toolless,
    ...(shortened && { shortenedBy: budget.limit }),
  };
}
