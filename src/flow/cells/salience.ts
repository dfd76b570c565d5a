import type { Module, Value } from '../../code/index.ts';
import { memo, nameTest } from '../../core/index.ts';
import type { Source } from '../parts/inputs.ts';
import type { Model } from '../parts/models.ts';
import type { Keeper } from '../parts/store.ts';

// What a maintainer would look at first. These cues only order routes that exist: none of them decides a status.

const isSideFolder = nameTest(
  /\b(bench\w*|evals?|evaluation|experiments?|scripts|demos?|legacy|deprecated|migrations?|onboard\w*|install\w*|setup)\b/,
);
const isAddress = nameTest(
  /\b(paths?|dirs?|directory|folder|file ?name|root|workspace|config|cfg|settings|options|opts|env|port|host|mode|version|status|ids?|keys?|headers|provider|kwargs)$/,
);
const isContent = nameTest(
  /\b(messages?|msgs?|prompts?|query|text|question|answer|reply|response|content|history|memor(y|ies)|notes?|summary|feedback|captions?|transcripts?|observations?|turns?|context)\b/,
);
export const isMemory = nameTest(/\b(memor(y|ies)|notes?|profiles?|preferences?|playbook|knowledge)\b/);
const isCentral = nameTest(
  /\b(agent|assistant|chat|reply|respond|answer|turn|loop|decide|decision|plan\w*|act|action)\b/,
);
const isAuxiliary = nameTest(
  /\b(image|vision|vlm|mllm|speech|tts|evaluat\w+|probe|health|ping|translat\w+|label|title|rename|memory|reflect\w*|search|research|extract\w*|analy[sz]\w+|summar\w+|compact\w*|classif\w+)\b/,
);
const makesMedia = nameTest(/\b(image|video|music) gen\w*|\bgenerate (image|video|music)|\btext to (image|speech)\b/);
export const isTranscript = nameTest(
  /\b(history|conversations?|messages?|sessions?|chats?|turns?|threads?|transcripts?|short term)\b/,
);
const isBookkeeping = nameTest(/\b(index|indices|ids?|map|lookup|offsets?)$|\b(stream|tmp|temp)\b/);

/** An example, an experiment or a chore, as opposed to the main program. */
export const isAside = memo((module: Module): boolean => !!module.example || isSideFolder(module.path));

const namesProvider = nameTest(/\b(providers?|llms?|openai|anthropic|gemini|groq|ollama|bedrock|litellm)\b/);

/** A file that only adapts a model's API. */
export const isAdapter = (module: Module): boolean => namesProvider(module.path.split('/').slice(-2).join(' '));

const isNamed = ({ op }: Value): boolean => op === 'bind' || op === 'param' || op === 'member' || op === 'store';

/** The value says where or how, and not what. */
export const holdsAddress = (value: Value): boolean => isNamed(value) && isAddress(value.name);

export const holdsContent = (value: Value): boolean =>
  isNamed(value) && isContent(value.name) && !isAddress(value.name);

/** Lowest for the model call at the heart of the main program. */
export function modelCost({ handover, site, names }: Model): number {
  const auxiliary = isAuxiliary(`${names} ${site.fn.module.path} ${handover.fn.module.path.split('/').at(-1)}`);
  const { module } = handover.fn;
  const aside = (isAside(module) ? 40 : 0) + (makesMedia(`${names} ${site.fn.module.path}`) ? 60 : 0);
  return aside + (auxiliary ? 45 : isAdapter(module) ? 30 : isCentral(names) ? 0 : 15);
}

/** Lowest for a long-term store that is named for what it does, and that the program's own code fills. */
export function storeCost(store: Keeper): number {
  const name = store.location ?? store.name;
  return (
    (store.lifetime === 'durable' ? 0 : 35) +
    (isTranscript(name) ? 0 : isMemory(store.name) ? 10 : isMemory(name) ? 13 : 25) +
    (store.medium === 'variable' && isBookkeeping(name) ? 20 : 0) +
    (store.replaced ? 30 : 0) +
    (store.instruction ? 60 : 0)
  );
}

/** Lowest for what a person or a sensor gives. A parameter or a channel only stands for an input that is not seen. */
export function sourceCost({ cost, from, library }: Source, { op, fn }: Value): number {
  const standsIn =
    op === 'param' ? from === 'caller' : from === 'request' || from === 'event' || (from === 'dataset' && !library);
  return cost + (standsIn ? 25 : 0) + (isAside(fn.module) ? 30 : 0);
}
