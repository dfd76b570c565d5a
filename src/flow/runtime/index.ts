import { ranked, type SourceFile } from '../../core/index.ts';
import type { Analysis } from '../analysis.ts';
import { RUNTIME } from '../listed.ts';
import type { Site } from '../types.ts';
import { CallGraph, type Way } from './calls.ts';
import { findComponents } from './components.ts';
import { refuses } from './conditions.ts';
import { type Control, findControls } from './controls.ts';
import { keptWays } from './kept.ts';
import { namedCall, plain, shortSite } from './names.ts';
import { findGuidance, findObjects } from './objects.ts';
import { findBypasses, ordinaryInvocation, Trip } from './routes.ts';
import { CONTROLS, type RuntimeControl, type RuntimeFacts } from './types.ts';
import { findWays } from './ways.ts';

function tally<Kind extends string>(items: Iterable<{ kind: Kind }>): Partial<Record<Kind, number>> {
  const counts: Partial<Record<Kind, number>> = {};
  for (const { kind } of items) counts[kind] = (counts[kind] ?? 0) + 1;
  return counts;
}

const positions = <Item>(items: Item[], fits: (item: Item) => boolean): number[] =>
  items.flatMap((item, at) => (fits(item) ? [at] : []));

/** A test of a bare variable has the line on which that was set, so the branch is looked for above its outcome. */
function testSite({ at, outcome }: Control, files: SourceFile[]): Site {
  if (!outcome || (at.op !== 'param' && at.op !== 'bind')) return shortSite(at);
  const { source, path } = at.fn.module;
  const lines = files.find((file) => file.source === source && file.path === path)?.text.split('\n') ?? [];
  const isTest = (text: string): boolean =>
    /^[\s}]*(\w+ )?(if|elif|guard)\b/.test(text) && text.includes(plain(at.name));
  const line = lines.slice(0, outcome.line).findLastIndex(isTest) + 1;
  return shortSite(line >= at.line ? { fn: at.fn, line, end: line } : at);
}

function describeControl(control: Control, files: SourceFile[]): RuntimeControl {
  const { kind, at, outcome, lead = false } = control;
  const ending = outcome && { name: refuses(outcome) ? 'throw' : 'return', site: shortSite(outcome) };
  return {
    kind,
    name: at.fn.symbol || at.fn.module.path,
    site: testSite(control, files),
    lead,
    outcome: outcome?.op === 'call' ? namedCall(outcome) : ending,
  };
}

/** How the program is entered, what each way in can do, and what checks it. It follows calls, never values. */
export function describeRuntime({ parts }: Analysis, files: SourceFile[]): RuntimeFacts | undefined {
  const { live, effects } = parts.network;
  const graph = new CallGraph(live, effects, new Set(parts.models.all.map(({ site }) => site)));
  if (graph.functions.length === 0) return undefined;
  const ways = findWays(graph, files);
  const asksModel = ({ body }: Way): boolean => body.some((step) => graph.asks(step));
  const found = findControls(graph);
  const within = graph.reaching([...graph.operations.keys(), ...found.all.map(({ at }) => at)].map(({ fn }) => fn));
  const kept = keptWays(ways, asksModel, ({ body }) => body.some((step) => graph.acts(step)));
  const trips = kept.map((way) => new Trip(graph, way, within, found.held));
  const passes = (trip: Trip, { at, outcome, lead }: Control): boolean => !lead && trip.reaches(outcome ?? at);
  const controls = CONTROLS.flatMap((wanted) =>
    ranked(
      found.all.filter(({ kind }) => kind === wanted),
      (control) => -trips.filter((trip) => passes(trip, control)).length,
    ).slice(0, RUNTIME.controlsOfKind),
  );
  const touched = findObjects(graph);
  const guidance = findGuidance(files, touched);
  const named = touched.filter(({ name }) => !guidance.some((one) => one.name === name));
  const objects = named.slice(0, RUNTIME.objects);

  return {
    functions: graph.functions.length,
    components: findComponents(graph),
    routes: trips.map((trip) => {
      const { name, site, trigger, help, hosted = false } = trip.way;
      return {
        name,
        site,
        trigger,
        help,
        hosted,
        effects: trip.effects(),
        checks: CONTROLS.filter((kind) => found.all.some((one) => one.kind === kind && passes(trip, one))),
        controls: positions(controls, (control) => passes(trip, control)),
        objects: positions(objects, ({ namers }) => namers.some((call) => trip.reaches(call))),
      };
    }),
    invocation: ordinaryInvocation(graph, trips),
    controls: controls.map((control) => describeControl(control, files)),
    bypasses: findBypasses(graph, trips, found),
    objects: objects.map(({ namers: _, ...object }) => object),
    guidance: guidance.slice(0, RUNTIME.guidance),
    found: {
      routes: ways.length,
      modelRoutes: ways.filter(asksModel).length,
      objects: named.length,
      guidance: guidance.length,
      operations: tally(graph.operations.values()),
      controls: tally(found.all),
    },
  };
}
