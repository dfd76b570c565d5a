import type { Value } from '../../code/index.ts';
import { callsTo } from '../graph/contexts.ts';
import type { Network } from '../graph/network.ts';
import type { Call } from '../parts/call.ts';
import { fieldName, resultName } from './calls.ts';
import { FeatureSet, stems } from './features.ts';

const NEAR_STEPS = 400;
const PROMPTS_READ = 3;
/** A prompt says what it is for in its opening words. */
const OPENING_WORDS = 14;
const PROMPT_LENGTH = 15;

/** A model's call, then each call by which its function was reached. */
export const sitesOf = (call: Call): Value[] => [call.site, ...callsTo(call.context).map(({ site }) => site)];

const isText = ({ literal }: Value): boolean =>
  typeof literal === 'string' && literal.length > PROMPT_LENGTH && literal.includes(' ');

/** What shows whether the function around this site only hands on its caller's prompt. */
export function wrapperFeatures(site: Value): FeatureSet {
  const { root, values } = site.fn.unit;
  return new FeatureSet()
    .around(site.fn)
    .words('parameter', ...root.params.map(({ name }) => name))
    .words('result', resultName(site))
    .add(`function is: ${fieldName(root.def.name)}`)
    .when(!root.parent, 'at the top of a file')
    .when(root.params.length === 0, 'no parameters')
    .under('texts', values.filter((value) => value.used && isText(value)).length, [1, 3]);
}

/** What is written into a call without passing through anything that changes, nearest first. */
export function writtenInto(network: Network, call: Call): Value[] {
  const { graph } = network;
  const avoid = (node: number): boolean =>
    graph.value(node).op === 'slot' && graph.value(node).variable?.changed === graph.value(node);
  const search = network.search([call.input], { backward: true, budget: { steps: NEAR_STEPS, hides: [] }, avoid });
  return search.nodes().map((node) => graph.value(node));
}

export const promptsIn = (written: Value[]): string[] =>
  written.flatMap(({ literal }) => (typeof literal === 'string' && literal.length > PROMPT_LENGTH ? literal : []));

/** What shows the purpose of a model call, at the place where its prompt is handed over. */
export function useFeatures(handover: Value, written: Value[]): FeatureSet {
  const openings = promptsIn(written)
    .slice(0, PROMPTS_READ)
    .map((text) => stems(text.slice(0, 300)).slice(0, OPENING_WORDS));
  return new FeatureSet()
    .around(handover.fn)
    .words('callee', handover.inputs[0]?.name)
    .words('result', resultName(handover))
    .words('label', ...handover.labels)
    .words('parameter', ...handover.fn.params.map(({ name }) => name))
    .words('prompt', ...openings.flat())
    .words('prompt opens', ...openings.map(([first]) => first));
}
