import { guardsOf, type Value } from '../../code/index.ts';
import { nameTest, spaced } from '../../core/index.ts';
import { Edge } from '../graph/graph.ts';
import type { Search, Start, State } from '../graph/search.ts';
import type { Parts } from '../parts/index.ts';
import { pluginOf } from '../plugins/index.ts';
import { isFailureBranch } from './checks.ts';
import type { Deed } from './finding.ts';
import { type Finding, nearest } from './finding.ts';
import type { Memory } from './memory.ts';
import type { Reach } from './reach.ts';

const FEEDBACK =
  /\b(feedback|rating|rate|thumbs?|upvote|downvote|vote|dislike|verdict|complaint|correction|reward|helpful|satisfied|useful)\b(?! limit)/;
const isEvidence = nameTest(
  /\b(feedback|ground truth|errors?|reward|events|outcome|(test|execution) (results?|output))\b/,
);
const CORRECTS =
  /\b(try (again|a different|another)|retry|fix|mend|correct(ed)? (it|the|this|your)|please (provide|use|re\w+|correct|follow)|invalid|malformed|(could not|cannot) be (parsed|delivered|applied)|not valid|(was|is) (incorrect|wrong)|did not (pass|match|work)|does not match|rejected)\b/i;
/** A test this far from a decision is more likely about something that merely holds it. */
const FARTHEST_CHECK = 70;
const FARTHEST_RETURN = 110;
const MAY_CORRECT = new Set(['text', 'literal', 'operation', 'call']);
/** Words for the user that stand in for a reply, and so end up in the history. */
const APOLOGY =
  /\b(sorry|apologi[sz]e|went wrong|an error (has )?occurred|try again later|report this (bug|issue|problem)|contact (support|the (developer|administrator)))\b|^[^\n]{0,30}[.!] (please )?try again\W*$/i;
const CRITIC =
  /\b(reflect\w*|critic\w*|critiqu\w+|verif\w+|review\w*|repair|fix|debug|amend|correct\w*|revis\w+|rewrite|judge)\b/;

/** Where evidence about an action comes in: the result of a command, a tool or a question, or a user's verdict. */
export function outcomeStarts({ sources, network, models }: Parts, deeds: Deed[]): Start[] {
  // A simulated user's next message is no more an outcome than a real one's.
  const chatting = new Set(
    models.withRole('person').flatMap(({ names, output }) => (/feedback|answer|human/.test(names) ? [] : [output])),
  );
  const results = deeds
    .filter(({ does, asTool, result }) => (asTool || does === 'execute' || does === 'ask') && !chatting.has(result))
    .map(({ result, does }) => ({ node: result, cost: does === 'ask' ? 0 : 5 }));
  const verdicts = sources.filter(({ node, from }) => {
    if (from === 'web' || from === 'file' || from === 'process' || from === 'arguments' || from === 'dataset')
      return false;
    const value = network.graph.value(node);
    const prompt = value.inputs.slice(1).map(({ literal }) => (typeof literal === 'string' ? literal : ''));
    const isView = network.live.linksTo(value.fn).some(({ match }) => pluginOf(match?.library).hasGlobalRequest);
    if (network.effects.of(value, 'input') && value.inputs[0]?.name === 'feedback' && value.op === 'call') return true;
    const named = value.op === 'param' || isView ? value.fn.def.name : '';
    return FEEDBACK.test(spaced(`${named} ${prompt.join(' ')}`));
  });
  // A model that is asked to judge an action, and is told how it went, gives a verdict too.
  const critics = models.all.filter(
    ({ role, names, handover }) =>
      role !== 'grader' && CRITIC.test(names) && handover.fn.params.some(({ name }) => isEvidence(name)),
  );
  return [...results, ...verdicts, ...critics.map(({ output }) => ({ node: output, cost: 30 }))];
}

/** Finds where a decision is checked, and the result of the check goes back to a model. */
export function findAttribution(parts: Parts, reach: Reach, outcomes: Start[], memory: Memory): Finding[] {
  const { network, models } = parts;
  const { graph, live } = network;
  const decisions = models.withRole('deciding').map(({ output }) => output);
  const back = reach.run(
    models.withRole('deciding', 'summarising').map(({ input }) => input),
    { backward: true, farthest: FARTHEST_RETURN },
  );
  const findings: Finding[] = [];
  const add = (check: State, search: Search, onward: State, cost: number): void => {
    findings.push({
      cell: 'attribution',
      hops: [...search.route(check), ...back.route(onward)],
      cost: cost + check.cost + onward.cost,
    });
  };

  const guarded = back.nodes().filter((node) => {
    const value = graph.value(node);
    return !!value.guard && MAY_CORRECT.has(value.op) && live.runs(value);
  });
  const tested = reach.run(guarded.length > 0 ? [...decisions, ...outcomes] : [], { tests: true });
  for (const node of guarded) {
    const value = graph.value(node);
    const context = graph.context(node);
    const checks = [...guardsOf(value)].slice(0, 3).flatMap((guard) => {
      const [check] = tested.at(graph.node(context, guard.test));
      return check && check.cost <= FARTHEST_CHECK ? [{ guard, check }] : [];
    });
    const [onward] = checks.length > 0 ? back.at(node) : [];
    if (!onward || onward.cost > FARTHEST_RETURN) continue;
    // A tool that returns a complaint about its arguments has checked no outcome.
    const isTool = live.linksTo(value.fn).some(({ how }) => how === 'tool' || how === 'escape');
    if (isTool && !value.fn.values.some((one) => one.index < value.index && network.effects.of(one, 'execute')))
      continue;
    if ([value, ...value.inputs].some(({ literal }) => typeof literal === 'string' && APOLOGY.test(literal))) continue;
    const corrective = value.op === 'literal' && CORRECTS.test(String(value.literal));
    for (const { guard, check } of checks) {
      if (!isFailureBranch(guard, corrective)) continue;
      // A result that merely goes on after a failure has been ruled out is not a correction.
      if (guard.after === 'throw' || memory.isRecalled(tested.route(check))) continue;
      const carries =
        value.op !== 'literal' &&
        tested.at(node).some(({ kind }) => kind !== Edge.test) &&
        (guard.test.op !== 'caught' || mentions(value, guard.test));
      const explains =
        typeof value.literal === 'string' && value.literal.length > 30 && guard === value.guard && !guard.after;
      if (corrective || carries || explains) add(check, tested, onward, corrective ? 0 : 10);
    }
  }

  const critics = models
    .withRole('deciding', 'summarising')
    .flatMap(({ names, input }) => (CRITIC.test(names) && reach.verbatim.has(input) ? [input] : []));
  const results = reach.toward(critics, outcomes, {});
  for (const input of critics) {
    const outcome = nearest(results, [input]);
    const [onward] = back.at(input);
    if (outcome && onward) add(outcome, results, onward, 5);
  }
  return findings;
}

function mentions(value: Value, caught: Value, depth = 4): boolean {
  return value === caught || (depth > 0 && value.inputs.some((input) => mentions(input, caught, depth - 1)));
}
