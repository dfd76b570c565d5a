import type { Value } from '../../code/index.ts';
import { nameTest, spaced, words } from '../../core/index.ts';
import { callsTo } from '../graph/contexts.ts';
import type { Network } from '../graph/network.ts';
import type { Call } from './requests.ts';

/**
 * What a model call is for. Besides the three that reports show, a `person` stands in for the user in a simulation,
 * and a `grader` scores a run for its authors.
 */
export type Role = 'deciding' | 'sensing' | 'summarising' | 'person' | 'grader';

/** Words that say only that a model is called. A function named with nothing else is a wrapper. */
const PLAIN = new Set(
  `a ai agent and anthropic api ask async attempt azure backoff base batch call chat claude client complete completion completions content create deepseek do execute fetch
  format from func function gemini gen generate get google gpt impl inner invoke json llama llm llms local make message messages mini model o ollama once open openai openrouter
  parallel predict process prompt provider query qwen raw request response responses retries retry run safe send service single stream streaming structured sync text timed to
  try turbo v vlm with wrapped wrapper`.split(/\s+/),
);

const BY_NAME: [Role, RegExp][] = [
  [
    'person',
    /\b(simulat\w+ (user|human)|(user|human) (simulat\w+|sim|response|answer|feedback)|^human( (a|answer|reply))?$|human model)/,
  ],
  ['grader', /\b(judge|grade[rs]?|grading|gpt eval|llm eval|scorer?|metrics?|verify qa)\b/],
  [
    'sensing',
    /\b(caption\w*|transcri\w+|ocr|perceiv\w+|perception|recogni[sz]\w+|asr|stt|diari[sz]\w+|(describe|analy[sz]e|process(?= \w+$)) (\w+ )?(image|scene|screen|screenshot|frame|video|photo|audio|voice)s?|(scene|image|screen|video|context|environment|frame) (description|analysis)|(object|target|bounding) (location|box)|locate|(classify|detect) topics?|topic (classif|detect|monitor|track)\w*)\b/,
  ],
  [
    'summarising',
    /\b(summ|summar\w+|compress\w*|compact\w*|condens\w+|consolidat\w+|extract\w*|distill\w*|merge[rd]?|dedup\w*|duplicate|match$|reflect\w*|curat\w+|title|embed\w*|(update|generate|build|create|save|store|integrate) (\w+ )?(memor(y|ies)|profile|preferences?|facts))\b/,
  ],
];

const BY_PROMPT: [Role, RegExp][] = [
  [
    'sensing',
    /^\W*(please )?(describe|caption|transcribe) (the|this|what|each)\b|\b(task|job|role) is to (describe|caption|transcribe)\b/i,
  ],
  [
    'summarising',
    /^\W*(please )?(summari[sz]e|condense|extract|compress)\b|\b(task|job|role) is to (summari[sz]e|condense|extract|merge)\b|\bplease summari[sz]e\b/i,
  ],
];

const isMedia = nameTest(/^(video (context|clip|frames)|(base )?(frames|images?|screenshots?|audio))$/);

const isConversation = nameTest(/^((conversation|chat) (history|messages)|conversation)$/);

const cue = (text: string): Role | undefined => BY_NAME.find(([, pattern]) => pattern.test(text))?.[0];

export interface Purpose {
  role: Role;
  /** Where the prompt is handed over: the call itself, or the call of its outermost plain wrapper. */
  handover: Value;
  /** The names and the prompt's own words there, for further cues. */
  names: string;
  prompt: string;
}

/** Picks a role from the names where the prompt is handed over, or else from the way the prompt opens. */
export function purposeOf(network: Network, call: Call): Purpose {
  const sites = [call.site, ...callsTo(call.context).map(({ site }) => site)];
  const named = sites.findIndex((site) => !isPlain(site) || cue(spaced(resultName(site))));
  const handover = sites[named] ?? sites.at(-1) ?? call.site;
  const names = spaced(`${handover.fn.symbol} ${resultName(handover)}`);
  const prompts = promptsOf(network, call);
  const own = spaced(handover.fn.symbol.split('.').at(-1) ?? '');

  const byPrompt = BY_PROMPT.find(([, pattern]) =>
    prompts.slice(0, 3).some((text) => pattern.test(text.slice(0, 300))),
  )?.[0];
  // Looking again at what was stored, to answer a question, is part of retrieval.
  const retrieves = /\bretriev/.test(own) && cue(own) === 'sensing';
  const role =
    (retrieves ? 'summarising' : cue(own)) ??
    cue(spaced(handover.fn.unit.root.def.name)) ??
    cue(spaced(handover.fn.method?.owner?.def.name ?? '')) ??
    cue(spaced(resultName(handover))) ??
    (handover.labels.some((label) => cue(spaced(label ?? '')) === 'person') ? 'person' : undefined) ??
    byPrompt ??
    'deciding';
  // Notes that are made from pictures or sound are perception, whatever they are called.
  const perceives = role === 'summarising' && !retrieves && handover.fn.params.some(({ name }) => isMedia(name));
  // A call that is handed the conversation is there to answer, though it may also look.
  const converses = role === 'sensing' && handover.fn.params.some(({ name }) => isConversation(name));
  return { role: perceives ? 'sensing' : converses ? 'deciding' : role, handover, names, prompt: prompts.join('\n') };
}

/** A wrapper has a plain name, or takes the whole prompt from its caller. */
function isPlain({ fn }: Value): boolean {
  const { root } = fn.unit;
  if (!root.parent) return false;
  const name = words(root.def.name);
  const owner = words(root.owner?.def.name ?? '');
  const telling = cue(name.join(' ')) ?? cue(owner.join(' '));
  return (
    !telling &&
    root.params.length > 0 &&
    (name.every((word) => PLAIN.has(word)) ||
      root.params.some((param) => /^((user|system|full)_?)?(prompt|messages)$/i.test(param.name)))
  );
}

function resultName(call: Value): string {
  const { values } = call.fn.unit;
  return (
    values
      .slice(call.index + 1, call.index + 9)
      .find((value) => value.op === 'bind' && value.line <= call.line && value.end >= call.line)?.name ?? ''
  );
}

/** The written texts that reach a call without passing through anything that changes, nearest first. */
function promptsOf(network: Network, call: Call): string[] {
  const { graph } = network;
  const avoid = (node: number): boolean =>
    graph.value(node).op === 'slot' && graph.value(node).variable?.changed === graph.value(node);
  const search = network.search([call.input], { backward: true, budget: { steps: 400, hides: [] }, avoid });
  return [...search.nodes()].flatMap((node) => {
    const { literal } = graph.value(node);
    return typeof literal === 'string' && literal.length > 15 ? [literal] : [];
  });
}
