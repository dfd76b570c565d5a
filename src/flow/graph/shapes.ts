import { type Fn, IS_STANDARD, type Module, origin, receiverOf, type Value } from '../../code/index.ts';
import { append, lazy, memo, words } from '../../core/index.ts';
import type { Rule } from '../catalogue/schema.ts';
import { foreignTrail, packageOf, trailOf } from '../link/foreign.ts';
import type { Linker } from '../link/linker.ts';
import type { LiveProgram } from '../link/live.ts';
import { callFeatures } from '../weigh/calls.ts';
import { confidenceOf, LIKELY, type QUESTIONS } from '../weigh/scorer.ts';
import { soundsLike } from '../weigh/sounds.ts';

type Kind = (typeof QUESTIONS.call)[number];

const RULES: Record<Kind, Rule> = {
  model: { is: 'model', match: [] },
  input: { is: 'input', match: [], from: 'user' },
  write: { is: 'write', match: [], medium: 'memory-service', key: ['this'], value: ['0..'] },
  read: { is: 'read', match: [], medium: 'memory-service', key: ['this'] },
};
const OPEN_FILE: Rule = { is: 'read', match: [], medium: 'file', key: ['this'] };

/** Any program has calls such as `rule.create(context)`, and a large one has some that pass for a model's by chance. */
const SURE = 0.8;

const [soundsLikeLookup, soundsLikeAdding] = [soundsLike('lookup'), soundsLike('adding')];

/** Whether the call is only taken for a read or a write, so that it also does what any unknown call may. */
export const isGuessedAccess = ({ rule }: { rule: Rule }): boolean => rule === RULES.read || rule === RULES.write;

/** What a call that leaves the program's own code could be, as far as its form goes. */
export function candidateKinds(call: Value, linker: Linker, isForeign = foreignTrail): Kind[] {
  const [callee] = call.inputs;
  if (call.op !== 'call' || !callee || call.decorates || linker.isInternal(call) || linker.state.has(call)) return [];
  const receiver = receiverOf(call);
  const library = packageOf(trailOf(receiver ?? callee, linker));
  if (library !== undefined && IS_STANDARD[call.fn.module.ecosystem](library)) return [];
  const isOfPackage = !!isForeign(receiver ?? callee, linker);
  const takes = call.inputs.length > 1;
  const possible: Record<Kind, boolean> = {
    model: takes && (!receiver || linker.spells('streams', call) || !linker.builtin(call)),
    input: isOfPackage && call.used,
    write: isOfPackage && !!receiver && takes,
    read: isOfPackage && !!receiver && call.used,
  };
  return (Object.keys(possible) as Kind[]).filter((kind) => possible[kind]);
}

/** Gives what a call that the catalogue lacks, or the use of an open file, most likely is. */
export function rulesByShape(live: LiveProgram): (value: Value) => Rule | undefined {
  const { linker } = live;
  const accesses = lazy(() => {
    const found = new Map<Value, Kind>();
    const byMaker = new Map<Value, Value[]>();
    for (const call of live.values()) {
      const maker = call.op === 'call' && makerOf(call, linker);
      const kind = maker && accessOf(call, linker);
      if (!kind) continue;
      found.set(call, kind);
      append(byMaker, maker, call);
    }
    // A write with no read to answer it is only a change to its object. A read alone must be more than a likely name.
    for (const calls of byMaker.values())
      if (new Set(calls.map((call) => found.get(call))).size < 2) for (const call of calls) found.delete(call);
    return found;
  });
  const byModule = new Map<Module, Fn[]>();
  for (const fn of live.functions) append(byModule, fn.module, fn);
  const speaksOfModels = memo((module: Module): boolean =>
    (byModule.get(module) ?? []).some(({ values }) => values.some((value) => namesModels(value, linker))),
  );
  return (value) => {
    if (value.op === 'element') return isOpenFile(value.inputs[0], linker) ? OPEN_FILE : undefined;
    const { kind: likely, confidence } = likeliest(value, linker);
    if (likely === 'model' && confidence < SURE && !speaksOfModels(value.fn.module)) return undefined;
    const kind = accesses().get(value) ?? (likely === 'write' ? undefined : likely);
    return kind && RULES[kind];
  };
}

function namesModels(value: Value, linker: Linker): boolean {
  const { name, literal, labels, fn } = value;
  const texts = [name, typeof literal === 'string' ? literal : '', ...labels, fn.def.name];
  return words(texts.join(' ')).some((word) => linker.spells('of-models', value, word));
}

/** The call or the import that gave the unlisted package's object on which a call is made. */
export function makerOf(call: Value, linker: Linker): Value | undefined {
  const receiver = receiverOf(call);
  const trail = (receiver && foreignTrail(receiver, linker)) ?? [];
  return trail.findLast(({ op }) => op === 'call') ?? trail.at(-1);
}

function accessOf(call: Value, linker: Linker): Kind | undefined {
  const likely = likeliest(call, linker).kind;
  if (likely) return likely === 'read' || likely === 'write' ? likely : undefined;
  const [kinds, name] = [candidateKinds(call, linker), call.inputs[0]?.name ?? ''];
  if (kinds.includes('read') && !linker.builtin(call) && soundsLikeLookup(name)) return 'read';
  const keeps = !call.used && call.inputs.slice(1).some((arg) => origin(arg).op !== 'literal');
  return kinds.includes('write') && keeps && soundsLikeAdding(name) ? 'write' : undefined;
}

const NO_GUESS = { kind: undefined, confidence: 0 };

function likeliest(value: Value, linker: Linker): { kind: Kind | undefined; confidence: number } {
  const kinds = candidateKinds(value, linker);
  if (kinds.length === 0) return NO_GUESS;
  const features = callFeatures(value, linker);
  const confidences = kinds.map((kind) => confidenceOf(kind, features));
  const best = Math.max(...confidences);
  return best >= LIKELY ? { kind: kinds[confidences.indexOf(best)], confidence: best } : NO_GUESS;
}

function isOpenFile(value: Value | undefined, linker: Linker): boolean {
  return (
    !!value &&
    linker
      .things(value)
      .some(
        (thing) =>
          thing.kind === 'external' &&
          thing.whole &&
          !thing.spent &&
          linker.spells('opens', value, thing.path.at(-1) ?? ''),
      )
  );
}
