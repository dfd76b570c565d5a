import { type Guard, guardsOf, origin, type Value } from '../../code/index.ts';
import { closure, memo } from '../../core/index.ts';
import type { Search } from '../graph/search.ts';
import type { Parts } from '../parts/index.ts';
import type { Model } from '../parts/models.ts';
import { soundsLikeFailure, soundsLikeSuccess } from '../weigh/purposes.ts';
import { sitesOf } from '../weigh/uses.ts';
import { guardsOn, holdsIn } from './branches.ts';
import type { Deed } from './finding.ts';

/** A handler around more calls than this catches errors of any kind. */
const [MOST_PARSING, MOST_ATTEMPTED] = [4, 12];

/** A value that goes to the model `asked`, in a branch on the decision or the outcome at `start`. */
export interface Branch {
  guard: Guard;
  value: Value;
  start: number;
  asked: Model;
  /** Its words ask for a correction. */
  corrects: boolean;
  /** It holds the decision itself. */
  quotes: boolean;
}

const failure = (name: string): boolean | undefined =>
  soundsLikeFailure(name) || (soundsLikeSuccess(name) ? false : undefined);
const operandsOf = (value: Value): Set<Value> => closure([value], ({ inputs }) => inputs, 30);
const isWord = ({ literal }: Value): boolean => typeof literal === 'string' && literal !== '';

/** What a test asks to be there: the `x` of `if x`, `not x` or `x != nil`. */
function subjectOf(test: Value): Value {
  const [first, second] = origin(test).op === 'operation' ? origin(test).inputs : [];
  return first && (!second || (second.op === 'literal' && !second.literal)) ? subjectOf(first) : origin(test);
}

/**
 * Gives a test of whether a branch is the one for what did not work. `tested` goes forward from decisions and outcomes,
 * and `returning` holds the values that go to a model.
 */
export function faultTest(parts: Parts, deeds: Deed[], tested: Search, returning: Set<Value>) {
  const { graph, live, effects, linker } = parts.network;
  // A tool's result goes back whatever it is, but what the program runs of its own accord is a trial.
  const trials = deeds.flatMap(({ does, asTool, result }) =>
    does === 'execute' && !asTool ? graph.value(result) : [],
  );
  const trying = live.reaching(trials.map(({ fn }) => fn));
  const tools = new Set(deeds.flatMap(({ does, result }) => (does === 'tool' ? graph.value(result) : [])));
  const acting = new Set(deeds.flatMap(({ result }) => guardsOn(graph, result).map(({ guard }) => guard)));
  const isTrial = (call: Value): boolean =>
    trials.includes(call) || linker.linksAt(call).some(({ fn }) => trying.has(fn) && !effects.wrappers.has(fn));
  const examines = (call: Value): boolean =>
    call.op === 'call' &&
    !(effects.builtin(call) || effects.of(call, 'send')) &&
    call.inputs.slice(1).some((given) => graph.nodes(given).some((node) => tested.has(node)));
  const isOwnWork = ({ start, asked }: Branch): boolean => {
    const decision = deeds.find(({ result }) => result === start)?.hops[0]?.node ?? start;
    return parts.models.all.some(({ output, handover }) => output === decision && handover === asked.handover);
  };

  const isCaughtFault = (branch: Branch): boolean => {
    const { test } = branch.guard;
    const calls = test.inputs;
    if (branch.corrects || calls.length > MOST_ATTEMPTED) return calls.length <= MOST_ATTEMPTED;
    const parses = calls.length <= MOST_PARSING && calls.some(examines) && !calls.some((call) => tools.has(call));
    const tells = isWord(branch.value) || operandsOf(branch.value).has(test);
    // An error that goes to some other call, without the decision, only stands in for a result.
    return (parses || calls.some(isTrial)) && tells && (branch.quotes || isOwnWork(branch));
  };

  const otherSideOf = memo(({ test, when }: Guard): Value[] =>
    test.fn.values.filter((one) => [...guardsOf(one)].some((own) => own.test === test && own.when !== when)),
  );

  /**
   * With no word to go by, the shape tells: a verdict is sent back to the model whose work it is about, and the other
   * side of its test is done with that model. The verdict is a trial's, another model's, or a check's complaint.
   */
  const isSentBack = (branch: Branch): boolean => {
    const { guard, value, start, asked } = branch;
    const { test, after } = guard;
    const other = otherSideOf(guard);
    if (acting.has(guard) || (!after && other.length === 0) || other.some((one) => returning.has(one))) return false;
    // A test for some word does not tell on which side the fault lies.
    if (trials.includes(graph.value(start)))
      return isOwnWork(branch) && !origin(test).inputs.some((one) => [one, ...one.inputs].some(isWord));
    const verdict = [...operandsOf(test)].find((one) => examines(one) && !tools.has(one) && operandsOf(value).has(one));
    if (
      !verdict ||
      !test.loop ||
      !sitesOf(asked).some(({ loop, index }) => loop === test.loop && index < verdict.index)
    )
      return false;
    if (parts.models.all.some((model) => model.output === start && sitesOf(model).includes(verdict))) return true;
    return linker.isInternal(verdict) && subjectOf(test) === verdict && holdsIn(guard, () => true) === true;
  };

  /** Whether this is the branch for a trial's bad exit, or undefined where the test is of something else. */
  const exitsBadly = ({ guard: { test, when }, start }: Branch): boolean | undefined => {
    const { name, inputs } = origin(test);
    const [trial, subject] = [graph.value(start), subjectOf(test)];
    if (!trials.includes(trial) || (name !== 'equal' && name !== 'unequal')) return undefined;
    const isCode = inputs[1]?.literal === 0 && linker.spells('exit-code', subject);
    // Go gives a bad exit as an error.
    const isError = inputs[1]?.literal === null && trial.fn.module.ecosystem === 'go' && subject === trial;
    return isCode || isError ? when === (name === 'unequal') : undefined;
  };

  return (branch: Branch): boolean => {
    const { guard, corrects, value } = branch;
    if (guard.test.op === 'caught') return isCaughtFault(branch);
    return (
      holdsIn(guard, failure) ??
      exitsBadly(branch) ??
      ((corrects && !guard.after) || (!isWord(value) && isSentBack(branch)))
    );
  };
}
