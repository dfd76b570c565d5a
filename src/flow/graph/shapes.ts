import { chainOf, origin, receiverOf, type Value } from '../../code/index.ts';
import { nameTest } from '../../core/index.ts';
import type { Rule } from '../catalogue/schema.ts';
import { argumentsOf } from '../link/arguments.ts';
import { builtinNamed } from '../link/builtins.ts';
import type { Linker } from '../link/linker.ts';

const asks = nameTest(
  /\b(a?chat|a?complet(e|ions?)|a?generate|a?create|a?invoke|a?stream|a?predict|infer(ence)?|a?call|ask|send|submit|run|query|respond)\b/,
);
const runsModel = nameTest(
  /^a? ?(invoke|stream|batch|predict|generate|complete|chat|stream chat)( (text|content|response|async|stream|completions?))*$/,
);
const holdsModel = nameTest(/\b(llm|lm|model|chain|runnable)$|^(llm|model|chain)\b/);
const holdsStore = nameTest(/\b(memory|memories|vector ?(store|db)|collection|store|storage|db|database|kv)$/);
const puts = nameTest(
  /^a? ?(add|put|save|store|insert|upsert|remember)( (texts?|documents?|messages?|memory|items?|one|many))?$/,
);
const gets = nameTest(/^a? ?(search|query|retrieve|recall|load|find|get all|similarity search)\b/);
const hears = nameTest(/\b(mic|microphone|stt|asr|speech|voice|recogni[sz]er|transcriber|recorder|ears?)$/);
const takesSpeech = nameTest(/^(listen|hear|transcribe|recogni[sz]e|((get|next|read) )?(text|transcript|utterance))\b/);
const waitsForUser = nameTest(
  /^((get|read|ask|wait for|next) user (input|message|text)|(listen|wait) for (speech|input|utterance))$/,
);

/** What an unknown call, or the use of an unknown object, must be, to judge by its form. */
export function ruleByShape(value: Value, linker: Linker): Rule | undefined {
  if (value.op === 'element')
    return isOpenFile(value.inputs[0], linker) ? { is: 'read', match: [], medium: 'file', key: ['this'] } : undefined;
  const [callee] = value.inputs;
  if (value.op !== 'call' || !callee || value.decorates) return undefined;
  if (linker.isInternal(value) || linker.state.has(value)) return undefined;
  const from = inputOf(value, callee, linker);
  if (from) return { is: 'input', match: [], from };
  if (value.inputs.length < 2) return undefined;
  if (isModelCall(value, callee)) return { is: 'model', match: [] };
  const receiver = receiverOf(value);
  if (!receiver || !holdsStore(receiver.name) || !isForeign(receiver, linker)) return undefined;
  if (puts(callee.name)) return { is: 'write', match: [], medium: 'memory-service', key: ['this'], value: ['0..'] };
  return gets(callee.name) ? { is: 'read', match: [], medium: 'memory-service', key: ['this'] } : undefined;
}

/** A call that is handed no content, and whose names say that it waits for a person, is an input. */
function inputOf(call: Value, callee: Value, linker: Linker): 'microphone' | 'user' | undefined {
  if (!call.used || call.inputs.slice(1).some((input) => origin(input).op !== 'literal')) return undefined;
  const receiver = receiverOf(call);
  const spoken = !!receiver && hears(receiver.name) && takesSpeech(callee.name);
  if (!(spoken || waitsForUser(callee.name)) || !isForeign(receiver ?? callee, linker)) return undefined;
  return spoken ? 'microphone' : 'user';
}

function isOpenFile(value: Value | undefined, linker: Linker): boolean {
  return (
    !!value &&
    linker
      .things(value)
      .some((thing) => thing.kind === 'external' && thing.whole && !thing.spent && thing.path.at(-1) === 'open')
  );
}

function isModelCall(call: Value, callee: Value): boolean {
  const chain = chainOf(callee);
  if (builtinNamed(callee.name) && callee.name !== 'stream') return false;
  if (runsModel(callee.name) && holdsModel(chain.at(-2) ?? '')) return true;
  // A capital marks a request being built, except in Go.
  if (!asks(callee.name) || (/^[A-Z]/.test(callee.name) && call.fn.module.ecosystem !== 'go')) return false;
  const labels = argumentsOf(call).flatMap(({ value, label }) =>
    label ? [label] : origin(value).op === 'record' ? origin(value).labels : [],
  );
  const has = (name: string): boolean => labels.some((label) => label?.toLowerCase() === name);
  return (
    (has('model') && (has('messages') || has('prompt'))) ||
    call.inputs.slice(1).some((input) => holdsChatMessages(input, 3))
  );
}

/** Whether the value is written as a list of role-and-content messages, or as options that hold one. */
function holdsChatMessages(value: Value, depth: number): boolean {
  const { op, inputs, labels } = origin(value);
  if (op === 'list')
    return inputs.some((item) => origin(item).labels.includes('role') && origin(item).labels.includes('content'));
  return (
    op === 'record' &&
    depth > 0 &&
    inputs.some((input, at) => labels[at] === 'messages' && holdsChatMessages(input, depth - 1))
  );
}

/** Whether the object was made by a package that the catalogue lacks. */
const isForeign = (receiver: Value, linker: Linker): boolean => !!foreignTrail(receiver, linker);

/** The values that lead from such an object back to the import of its package. */
export function foreignTrail(receiver: Value, linker: Linker): Value[] | undefined {
  if (linker.things(receiver).length > 0) return undefined;
  const trail: Value[] = [];
  for (let at: Value | undefined = receiver; at && trail.length < 16; ) {
    trail.push(at);
    if (at.op === 'import' && linker.cellsOf(at).length === 0) {
      const resolution = at.fn.module.imports.get(String(at.literal));
      return resolution && 'external' in resolution ? trail : undefined;
    }
    const written: Value | undefined =
      at.op === 'bind'
        ? undefined
        : linker
            .cellsOf(at)
            .flatMap(({ writes }) => writes)
            .at(-1);
    at = written ? (written.op === 'store' ? written.inputs[1] : written.inputs[0]) : at.inputs[0];
  }
  return undefined;
}
