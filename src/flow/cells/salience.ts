import type { Module } from '../../parse/code/ir.ts';
import { memo } from '../collections.ts';
import type { Model } from '../parts/models.ts';
import type { Keeper } from '../parts/store.ts';
import type { Value } from '../ssa/values.ts';
import { nameTest } from '../words.ts';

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
const isMemory = nameTest(
  /\b(memor(y|ies)|history|conversations?|messages?|sessions?|chats?|notes?|turns?|profiles?|preferences?|playbook|knowledge)\b/,
);
const isCentral = nameTest(
  /\b(agent|assistant|chat|reply|respond|answer|turn|loop|decide|decision|plan\w*|act|action)\b/,
);
const isAuxiliary = nameTest(/\b(image|speech|tts|evaluat\w+|probe|health|ping|translat\w+|label|title|rename)\b/);

/** An example, an experiment or a chore, as opposed to the main program. */
export const isAside = memo((module: Module): boolean => !!module.example || isSideFolder(module.path));

const isNamed = ({ op }: Value): boolean => op === 'bind' || op === 'param' || op === 'member' || op === 'store';

/** The value says where or how, and not what. */
export const holdsAddress = (value: Value): boolean => isNamed(value) && isAddress(value.name);

export const holdsContent = (value: Value): boolean =>
  isNamed(value) && isContent(value.name) && !isAddress(value.name);

/** Lowest for the model call at the heart of the main program. */
export function modelCost({ handover, site, names }: Model): number {
  const auxiliary = isAuxiliary(`${names} ${site.fn.module.path}`);
  return (isAside(handover.fn.module) ? 40 : 0) + (auxiliary ? 40 : isCentral(names) ? 0 : 15);
}

/** Lowest for a long-term store that is named for what it does, and that the program's own code fills. */
export function storeCost(store: Keeper): number {
  return (
    (store.lifetime === 'durable' ? 0 : 25) +
    (isMemory(store.location ?? store.name) ? 0 : 25) +
    (store.replaced ? 30 : 0) +
    (store.field ? 15 : 0) +
    (store.instruction ? 60 : 0)
  );
}
