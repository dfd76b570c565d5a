import { origin, receiverOf, type Value } from '../../code/index.ts';
import { append, closure, nameTest } from '../../core/index.ts';
import type { Rule } from '../catalogue/schema.ts';
import type { Guess } from '../graph/effects.ts';
import { argumentsOf } from '../link/arguments.ts';
import { foreignTrail } from '../link/foreign.ts';
import type { LiveProgram } from '../link/live.ts';

// Cues that make only a candidate. They are read from the code alone: a proposal can point at one, and cannot make one.

const namesModel = nameTest(/\b(llms?|lm|vlm|gpt|chatgpt|claude|gemini|llama|mistral|qwen|deepseek|genai|chatbot)\b/);
const hintsModel = nameTest(/\b(model|ai|assistant|agent|brain|inference)\b/);
const generates = nameTest(/^a? ?(generate|complete|completions?|infer|predict|chat|respond|think)\b/);
const asks = nameTest(/^a? ?(ask|answer|reply|query|run|call|invoke|send|prompt|request|sample|stream)\b/);
const isPrompt = nameTest(/\b(prompt|messages)$/);
/** What handles a prompt, or sits beside a model, and decides nothing. */
const isAncillary = nameTest(
  /\b(token\w*|encode|decode|embed\w*|count|costs?|usage|log|logs|logger|logging|trac(e|er|ing)|telemetry|metrics?|cache[ds]?|hash|ids?|uuid|format|render|templates?|images?|tts|speech|moderat\w+|mock\w*|fake\w*)\b/,
);

const namesStore = nameTest(
  /\b(memory|memories|history|notes|notebook|journal|diary|archive|vault|knowledge|store|storage|db|database|kv|collection)\b/,
);
const isPassing = nameTest(
  /\b(cache[ds]?|lru|ttl|memoi[sz]e\w*|buffer|queue|te?mp|scratch|settings?|config|mock\w*|fake\w*)\b/,
);
const puts = nameTest(
  /^a? ?(add|put|save|store|insert|upsert|remember|memori[sz]e|write|append|push|set|record|keep|ingest|persist|retain)\b/,
);
const gets = nameTest(
  /^a? ?(search|query|retrieve|recall|load|find|get|read|fetch|look ?up|list|recent|latest|all|relevant)\b/,
);
const empties = nameTest(/^a? ?(clear|reset|wipe|purge|truncate|drop|(delete|remove) all)\b/);

const namesOf = (trail: Value[]): string =>
  trail.map(({ op, name, literal }) => (op === 'import' ? `${name} ${literal}` : name)).join(' ');

/** A call into an uncatalogued package, whose result is used, and which two cues take for a model's. */
export function guessModels({ linker }: LiveProgram): Guess {
  return (call) => {
    const [callee] = call.inputs;
    if (call.op !== 'call' || !callee || call.inputs.length < 2 || call.decorates || linker.isInternal(call))
      return undefined;
    const trail = foreignTrail(callee, linker);
    const names = namesOf(trail ?? []);
    // A capital marks an object being made, except in Go.
    if (!trail || isAncillary(names) || (/^[A-Z]/.test(callee.name) && call.fn.module.ecosystem !== 'go'))
      return undefined;
    const prompted = argumentsOf(call).some(({ value, label }) =>
      [label, value.name, ...origin(value).labels].some((name) => isPrompt(name ?? '')),
    );
    const fits = generates(callee.name)
      ? prompted || namesModel(names) || hintsModel(names)
      : asks(callee.name)
        ? namesModel(names) || (prompted && hintsModel(names))
        : prompted && !receiverOf(call) && namesModel(callee.name);
    return fits && isConsumed(call) ? { is: 'model', match: [] } : undefined;
  };
}

/** Whether more is done with a result than to await it or name it. */
function isConsumed(call: Value): boolean {
  const isAlias = ({ op }: Value): boolean => op === 'bind' || op === 'cast';
  const users = (value: Value): Value[] =>
    isAlias(value) || value === call ? call.fn.unit.values.filter(({ inputs }) => inputs.includes(value)) : [];
  return [...closure(users(call), users)].some((user) => !isAlias(user) || user.variable?.shared);
}

/** An uncatalogued object, named as a store, that outlasts an interaction, is written and read, and is never emptied. */
export function guessStores(live: LiveProgram): Guess {
  const uses = new Map<Value, Value[]>();
  for (const call of live.values()) {
    const receiver = call.op === 'call' && !live.linker.isInternal(call) ? receiverOf(call) : undefined;
    const trail = (receiver && foreignTrail(receiver, live.linker)) ?? [];
    const made = trail.find(({ op }) => op === 'call');
    if (made && namesStore(namesOf(trail)) && !isPassing(namesOf(trail))) append(uses, made, call);
  }
  const rules = new Map<Value, Rule>();
  for (const [made, calls] of uses) {
    const doing = (test: (name: string) => boolean): Value[] =>
      calls.filter(({ inputs }) => test(inputs[0]?.name ?? ''));
    const [writes, reads] = [doing(puts), doing(gets)];
    const located = isLocated(made);
    const shared = !made.fn.parent && !made.loop && reads.some((read) => recurs(live, read));
    if (writes.length === 0 || reads.length === 0 || doing(empties).length > 0 || !(located || shared)) continue;
    const place = { match: [], medium: 'memory-service' as const, key: ['this'] };
    for (const call of writes) rules.set(call, { is: 'write', ...place, value: ['0..'], volatile: !located });
    for (const call of reads) rules.set(call, { is: 'read', ...place });
  }
  return (call) => rules.get(call);
}

/** Whether an object is opened on a path or an address, so that it outlasts the process. */
function isLocated(made: Value): boolean {
  return made.inputs
    .slice(1)
    .map(origin)
    .flatMap((value) => (value.op === 'record' ? value.inputs.map(origin) : [value]))
    .some(
      ({ literal }) =>
        typeof literal === 'string' && /^\S*(\/\S*|\w\.[a-z]{2,7})$/.test(literal) && !isPassing(literal),
    );
}

/** Whether code runs in a handler or in a loop, and so more than once in a process. */
function recurs(live: LiveProgram, site: Value): boolean {
  const links = [...live.reaching([site.fn])].flatMap((fn) => live.linksTo(fn));
  return !!site.loop || links.some(({ how, site: caller }) => how === 'handler' || !!caller.loop);
}
