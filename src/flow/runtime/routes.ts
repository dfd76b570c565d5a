import type { Fn, Value } from '../../code/index.ts';
import { ranked, unique } from '../../core/index.ts';
import { RUNTIME } from '../listed.ts';
import type { Way } from './calls.ts';
import { type CallGraph, pathTo, type Walk } from './calls.ts';
import type { Controls } from './controls.ts';
import { namedCall, shortSite } from './names.ts';
import { CHANGING, type Named, OPERATIONS, type ReachedEffect, type RuntimeFacts } from './types.ts';

const MOST_STEPS = 8;

/** A way in, with what it reaches. */
export class Trip {
  readonly walk: Walk;
  /** For each kind of gate, the changes that are reached without passing one. */
  readonly ungated = new Map<string, Set<Value>>();

  constructor(
    private readonly graph: CallGraph,
    readonly way: Way,
    within: Set<Fn>,
    private readonly held: Controls['held'],
  ) {
    this.walk = graph.walk(way.body, within);
    for (const [kind, calls] of held) {
      const open = graph.walk(way.body, graph.changing, calls).operations;
      this.ungated.set(kind, new Set(open.filter((one) => CHANGING.includes(one.kind)).map(({ call }) => call)));
    }
  }

  reaches(value: Value): boolean {
    return value.fn === this.way.fn || this.walk.cameBy.has(value.fn) || this.way.body.includes(value);
  }

  /** Lower for what the code comes to sooner, by the first few calls on the way. */
  private order(call: Value): number {
    const sites = [...pathTo(this.walk, this.way.body, call).map(({ site }) => site), call];
    return sites.slice(0, 3).reduce((sum, { index }, depth) => sum + index / 1e5 ** depth, 0);
  }

  effects(): ReachedEffect[] {
    return OPERATIONS.flatMap((kind) => {
      const calls = this.walk.operations.filter((one) => one.kind === kind).map(({ call }) => call);
      const holds = (gate: string, call: Value): boolean =>
        CHANGING.includes(kind) && !this.ungated.get(gate)?.has(call);
      const gates = [...this.held.keys()];
      // A change that someone put behind a gate is more likely the point of the route than a probe or a log is.
      const gated = calls.filter((call) => gates.some((gate) => holds(gate, call)));
      const [shown = calls[0]] = ranked(gated, (call) => this.order(call));
      if (!shown) return [];
      const via = unique(pathTo(this.walk, this.way.body, shown).map(({ fn }) => fn.symbol)).filter(Boolean);
      const heldBy = gates.filter((gate) => holds(gate, shown));
      const held = heldBy.length > 0 ? calls.filter((call) => heldBy.every((gate) => holds(gate, call))).length : 0;
      return [{ ...namedCall(shown), kind, via: via.slice(0, 2 * MOST_STEPS), places: calls.length, heldBy, held }];
    });
  }

  /** The calls that it makes on the way to an operation, in the order of the code. A lone call is opened up. */
  stages(): Named[] {
    const { graph } = this;
    const leads = (call: Value): boolean => graph.acts(call);
    const { body } = this.way;
    let calls = body.filter((call) => leads(call) && call.fn.unit === body[0]?.fn.unit);
    const opened: Value[] = [];
    for (let [only] = calls; only && calls.length === 1 && !opened.includes(only); [only] = calls) {
      opened.push(only);
      calls = graph.linksAt(only).flatMap(({ fn }) => graph.stepsOf(fn).filter(leads));
    }
    const stages = [...opened, ...calls].map((call) => {
      const handed = graph.linksAt(call).find(({ how, fn }) => how !== 'call' && fn.def.name);
      return handed ? { name: handed.fn.symbol, site: shortSite(call) } : namedCall(call);
    });
    return unique(stages.map(({ name }) => name))
      .slice(0, MOST_STEPS)
      .flatMap((name) => stages.find((stage) => stage.name === name) ?? []);
  }
}

/** Prefers a route that asks a model, then a command to the program around it, then the first that is declared. */
export function ordinaryInvocation(graph: CallGraph, trips: Trip[]): RuntimeFacts['invocation'] {
  const [trip] = ranked(
    trips.filter(({ walk }) => walk.operations.length > 0),
    ({ walk, way }) =>
      walk.operations.some(({ kind }) => kind === 'model')
        ? Number(way.trigger === 'tool') + 1 / (2 + walk.cameBy.size)
        : way.trigger === 'command'
          ? 2
          : 3,
  );
  const [first] = trip?.way.body ?? [];
  if (!trip || !first) return undefined;
  const above = graph.reaching([first.fn]);
  const starts =
    trip.way.trigger === 'program' ? [] : trips.flatMap(({ way }) => (way.trigger === 'program' ? way.body : []));
  const before = pathTo(graph.walk(starts, above), starts, first).map(({ fn, site }) => ({
    name: fn.symbol,
    site: shortSite(site),
  }));
  const stages = trip.stages();
  return { route: trips.indexOf(trip), before: before.slice(0, MOST_STEPS), stages };
}

export function findBypasses(graph: CallGraph, trips: Trip[], { all, held }: Controls): RuntimeFacts['bypasses'] {
  const replacing = new Set(all.filter(({ kind }) => kind === 'atomic-write').map(({ at }) => at.fn));
  const inPlace = [...graph.operations.values()]
    .filter(({ kind, call }) => replacing.size > 0 && kind === 'write' && !replacing.has(call.fn))
    .map(({ call }) => call);
  const ungated = [...held.keys()].map((kind) => ({
    kind,
    calls: unique(trips.flatMap((trip) => [...(trip.ungated.get(kind) ?? [])])),
  }));
  return [...ungated, { kind: 'atomic-write' as const, calls: inPlace }].flatMap(({ kind, calls }) =>
    unique(calls.map(({ fn }) => fn))
      .flatMap((fn) => calls.find((call) => call.fn === fn) ?? [])
      .slice(0, RUNTIME.bypassesOfKind)
      .map((call) => ({ ...namedCall(call), kind })),
  );
}
