import { Edge } from '../graph/graph.ts';
import type { Search, Start, State } from '../graph/search.ts';
import type { Parts } from '../parts/index.ts';
import { chainOf, type Guard, guardsOf, origin, type Value } from '../ssa/values.ts';
import { nameTest, spaced } from '../words.ts';
import type { Deed } from './actions.ts';
import { type Finding, nearest } from './finding.ts';
import type { Reach } from './reach.ts';

const FEEDBACK =
  /\b(feedback|rating|rate|thumbs?|upvote|downvote|vote|dislike|verdict|complaint|correction|reward|helpful|satisfied|useful)\b(?! limit)/;
const isVerdict = nameTest(
  /\b(success(ful)?|succeeded|(in)?valid(ate|ation)?|fail(ed|ure|s)?|pass(ed|es|ing)?|(in)?correct|returncode|(return|exit) code|approved|accepted|rejected|feedback|verif(y|ied)|solved|critique)\b/,
);
const CORRECTS =
  /\b(try (again|a different|another)|retry|fix|mend|correct(ed)? (it|the|this|your)|please (provide|use|respond|return|correct|follow)|invalid|(was|is) (incorrect|wrong)|did not (pass|match|work)|does not match|rejected)\b/i;
const parses = nameTest(/\b(loads?|parse\w*|validat\w+|unmarshal|decode|compile|exec|eval|check)\b/);
const CRITIC =
  /\b(reflect\w*|critic\w*|critiqu\w+|verif\w+|review\w*|repair|fix|debug|amend|correct\w*|revis\w+|rewrite|judge)\b/;

/** Where evidence about an action comes in: the result of a command, a tool or a question, or a user's verdict. */
export function outcomeStarts({ sources, network }: Parts, deeds: Deed[]): Start[] {
  const results = deeds
    .filter(({ does, asTool }) => asTool || does === 'execute' || does === 'ask')
    .map(({ result, does }) => ({ node: result, cost: does === 'ask' ? 0 : 5 }));
  const verdicts = sources.filter(({ node, from }) => {
    if (from === 'web' || from === 'file' || from === 'process' || from === 'arguments' || from === 'dataset')
      return false;
    const value = network.graph.value(node);
    const prompt = value.inputs.slice(1).map(({ literal }) => (typeof literal === 'string' ? literal : ''));
    const named = value.op === 'param' ? value.fn.def.name : '';
    return FEEDBACK.test(spaced(`${named} ${prompt.join(' ')}`));
  });
  return [...results, ...verdicts];
}

/** Finds where a decision is checked, and the result of the check goes back to a model. */
export function findAttribution(parts: Parts, reach: Reach, outcomes: Start[]): Finding[] {
  const { network, models } = parts;
  const { graph, live } = network;
  const decisions = models.withRole('deciding').map(({ output }) => output);
  const tested = reach.run([...decisions, ...outcomes], { tests: true });
  const results = reach.run(outcomes, {});
  const back = reach.run(
    models.withRole('deciding', 'summarising').map(({ input }) => input),
    { backward: true },
  );
  const findings: Finding[] = [];
  const add = (check: State, search: Search, onward: State, cost: number): void => {
    findings.push({
      cell: 'attribution',
      hops: [...search.route(check), ...back.route(onward)],
      cost: cost + check.cost + onward.cost,
    });
  };

  for (const node of back.nodes()) {
    const value = graph.value(node);
    const [onward] = back.at(node);
    if (
      !onward ||
      !value.guard ||
      !live.runs(value) ||
      (value.op !== 'text' && value.op !== 'literal' && value.op !== 'operation' && value.op !== 'call')
    )
      continue;
    const context = graph.context(node);
    const corrective = value.op === 'literal' && CORRECTS.test(String(value.literal));
    for (const guard of [...guardsOf(value)].slice(0, 3)) {
      const [check] = tested.at(graph.node(context, guard.test));
      if (!check || !isCheck(guard, corrective)) continue;
      // A result that merely goes on after a failure has been ruled out is not a correction.
      if (guard.after === 'throw') continue;
      const carries =
        value.op !== 'literal' &&
        tested.at(node).some(({ kind }) => kind !== Edge.test) &&
        (guard.test.op !== 'caught' || mentions(value, guard.test));
      if (corrective || carries) add(check, tested, onward, corrective ? 0 : 10);
    }
  }

  for (const model of models.withRole('deciding', 'summarising')) {
    const outcome = nearest(results, [model.input]);
    const [onward] = back.at(model.input);
    if (outcome && onward && CRITIC.test(model.names) && reach.verbatim.has(model.input))
      add(outcome, results, onward, 5);
  }
  return findings;
}

/** A branch on whether something worked. An error of a tool that merely goes back as its result is none. */
function isCheck({ test, after }: Guard, corrective: boolean): boolean {
  if (test.op === 'caught')
    return (
      (corrective && test.inputs.length <= 12) ||
      test.inputs.some((call) => parses(call.inputs[0]?.name ?? '') && test.inputs.length <= 4)
    );
  const names = operands(test, 3).flatMap((value) => chainOf(value, 2));
  return names.some(isVerdict) || (corrective && !after);
}

function operands(value: Value, depth: number): Value[] {
  const source = origin(value);
  return source.op === 'operation' && depth > 0
    ? source.inputs.flatMap((input) => operands(input, depth - 1))
    : [value, source];
}

function mentions(value: Value, caught: Value, depth = 4): boolean {
  return value === caught || (depth > 0 && value.inputs.some((input) => mentions(input, caught, depth - 1)));
}
