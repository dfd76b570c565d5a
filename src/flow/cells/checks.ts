import { guardsOf } from '../../code/index.ts';
import { Edge } from '../graph/graph.ts';
import type { Hop, Search, Start, State } from '../graph/search.ts';
import type { Parts } from '../parts/index.ts';
import { apologyIn, correctionIn, soundsLikeSuccess } from '../weigh/purposes.ts';
import { faultTest } from './faults.ts';
import { isCritic } from './feedback.ts';
import { type Deed, type Finding, nearest } from './finding.ts';
import type { Memory } from './memory.ts';
import type { Reach } from './reach.ts';

/** How far a test may be from a decision, and its branch from a model. A farther one is about what merely holds it. */
const NEAR = { check: 70, onward: 110 };
/** The same where the branch's words ask for a correction. */
const FAR = { check: 110, onward: 140 };
const MAY_CORRECT = new Set(['text', 'literal', 'operation', 'call']);
const [CORRECTIVE, APOLOGETIC] = [0.75, 0.6];

/** Finds where a decision or its result is checked, and the result of the check goes back to a model. */
export function findChecks(parts: Parts, reach: Reach, deeds: Deed[], outcomes: Start[], memory: Memory): Finding[] {
  const { graph, live, effects } = parts.network;
  const told = new Map(parts.models.withRole('deciding', 'summarising').map((model) => [model.input, model]));
  const back = reach.run([...told.keys()], { backward: true, farthest: FAR.onward });
  const findings: Finding[] = [];
  const add = (check: State, search: Search, onward: State, cost: number): void => {
    const hops = [...search.route(check), ...back.route(onward)];
    findings.push({ cell: 'attribution', hops, cost: cost + check.cost + onward.cost });
  };
  const guarded = back.nodes().filter((node) => {
    const value = graph.value(node);
    return !!value.guard && MAY_CORRECT.has(value.op) && live.runs(value);
  });
  const starts = guarded.length > 0 ? [...reach.deciding('output'), ...outcomes] : [];
  const tested = reach.run(starts, { tests: true, farthest: FAR.onward });
  const isFault = faultTest(parts, deeds, tested, new Set(guarded.map((node) => graph.value(node))));

  for (const node of guarded) {
    const value = graph.value(node);
    for (const guard of [...guardsOf(value)].slice(0, 3)) {
      const [check] = guard.after === 'throw' ? [] : tested.at(graph.node(graph.context(node), guard.test));
      const [onward] = check ? back.at(node) : [];
      if (!check || !onward) continue;
      // A tool that returns a complaint about its arguments has checked no outcome.
      const isTool = live.linksTo(value.fn).some(({ how }) => how === 'tool' || how === 'escape');
      if (isTool && !value.fn.values.some((one) => one.index < value.index && effects.of(one, 'execute'))) continue;
      const texts = [value, ...value.inputs].flatMap(({ literal }) => (typeof literal === 'string' ? literal : []));
      const correction = Math.max(0, ...texts.map(correctionIn));
      // Words for the user stand in for a reply, and so end up in the history.
      if (texts.some((text) => apologyIn(text) > Math.max(APOLOGETIC, correction - 0.1))) continue;
      const corrects = correction >= CORRECTIVE;
      const carries = tested.at(node).some(({ kind }) => kind !== Edge.test);
      const explains = guard === value.guard && !guard.after && String(value.literal).length > 30;
      const most = corrects ? FAR : NEAR;
      if (check.cost > most.check || onward.cost > most.onward || !(corrects || carries || explains)) continue;
      const [route, asked] = [tested.route(check), told.get(back.route(onward).at(-1)?.node ?? 0)];
      if (!asked || memory.isRecalled(route) || isOfTransport(parts, route)) continue;
      if (isFault({ guard, value, start: route[0]?.node ?? 0, asked, corrects, quotes: reach.verbatim.has(node) }))
        add(check, tested, onward, corrects ? 0 : 80);
    }
  }

  const stated = effects.all('check').flatMap(({ site }) => graph.nodes(site));
  const checked = reach.toward(stated, stated.length > 0 ? [...reach.deciding('output'), ...outcomes] : [], {});
  for (const node of stated) {
    const [[check], [onward]] = [checked.at(node), back.at(node)];
    if (check && onward) add(check, checked, onward, 0);
  }

  const critics = [...told.values()].filter((model) => isCritic(model) && reach.verbatim.has(model.input));
  const inputs = critics.map(({ input }) => input);
  const results = reach.toward(inputs, outcomes, {});
  for (const { input, output } of critics) {
    const [outcome, [onward]] = [nearest(results, [input]), back.at(input)];
    // A verdict that never gets back to a decision may only score a run for its authors.
    if (outcome && onward) add(outcome, results, onward, reach.toDecision.has(output) ? 5 : 200);
  }
  return findings;
}

/** Whether a test only asks if the request to the model got through, or follows from an error that was raised elsewhere. */
function isOfTransport({ network: { graph, effects }, models }: Parts, route: Hop[]): boolean {
  const values = route.map(({ node }) => graph.value(node));
  if (values.some(({ op, fn }) => op === 'caught' && fn !== values.at(-1)?.fn)) return true;
  const isRequest = models.all.some(({ site }) => site === values[0] && effects.of(site, 'fetch'));
  const fields = values.filter((_, at) => route[at]?.kind === Edge.pop);
  return isRequest && fields.length === 1 && fields.some(({ name }) => soundsLikeSuccess(name));
}
