import { type Fn, guardsOf, type Value } from '../../code/index.ts';
import { CELLS, closure, memo, ranked, unique } from '../../core/index.ts';
import type { Deed, Finding } from '../cells/finding.ts';
import { callsTo } from '../graph/contexts.ts';
import { Edge } from '../graph/graph.ts';
import type { Hop } from '../graph/search.ts';
import { isCall } from '../link/live.ts';
import { FLAGGED_COST, Room } from '../listed.ts';
import type { Parts } from '../parts/index.ts';
import { nameOf } from '../parts/inputs.ts';
import type { Basis, Route, SetAside, Store } from '../types.ts';
import { assumptionsOn } from './assumptions.ts';
import { controlsOn } from './controls.ts';
import { instructedWrite, instructionOf, remarked } from './instructions.ts';
import type { Inventory } from './inventory.ts';
import { code, siteOf, stepsOf } from './steps.ts';
import { surroundingsOf } from './surroundings.ts';

export const READS_STORE = new Set(['M->A', 'M->S', 'later_use']);

const storeEnd = ({ cell, store }: Pick<Finding, 'cell' | 'store'>): 'start' | 'landing' | undefined =>
  store && (READS_STORE.has(cell) ? 'start' : 'landing');

/** From the cell and the two ends alone, so that it stays when lines move or other routes come and go. */
function routeId({ cell, from, to }: Pick<Route, 'cell' | 'from' | 'to'>): string {
  return `${cell.replace('->', '').replace('_', '-').toLowerCase()}-${from}-to-${to}`;
}

interface End {
  id: string;
  basis: Basis;
  note: string;
}

/** Turns the best findings of each cell into routes that a reader can follow. */
export class Routes {
  /** By id, how poor a witness each route that was picked makes. */
  readonly costs = new Map<string, number>();

  constructor(
    private readonly parts: Parts,
    private readonly inventory: Inventory,
    private readonly deeds: Deed[],
    private readonly witnessCost: (finding: Finding) => number,
  ) {}

  best(findings: Finding[], setAside?: SetAside): Route[] {
    this.noteReaders(findings);
    const isAside = ({ store }: Finding): boolean => !!store && !!setAside?.stores.has(this.inventory.store(store).id);
    return CELLS.flatMap((cell) => {
      const own = findings.filter((finding) => finding.cell === cell);
      return [own.filter((finding) => !isAside(finding)), own.filter(isAside)].flatMap((some) =>
        this.pick(some, setAside?.routes),
      );
    });
  }

  /** Every finding counts here, and not only the few that become routes. */
  private noteReaders(findings: Finding[]): void {
    const models = new Map(this.parts.models.all.map((model) => [model.input, model]));
    const readers = memo(({ seenBy }: Store) => new Set(seenBy));
    for (const { cell, store, hops } of findings) {
      const model = models.get(hops.at(-1)?.node ?? 0);
      if (!store || !model || !READS_STORE.has(cell)) continue;
      const kept = this.inventory.store(store);
      const { id } = this.inventory.model(model);
      if (readers(kept).has(id)) continue;
      readers(kept).add(id);
      kept.seenBy ??= [];
      kept.seenBy.push(id);
    }
  }

  private pick(findings: Finding[], rejected?: Set<string>): Route[] {
    const routes = new Map<string, Route>();
    const cost = (finding: Finding): number =>
      this.witnessCost(finding) + (this.flagOf(finding.hops) ? FLAGGED_COST : 0);
    const room = new Room(rejected);
    for (const finding of ranked(findings, cost)) {
      const store = finding.store && this.inventory.store(finding.store).id;
      const route = room.has(store) && this.describe(finding);
      if (!route || routes.has(route.id)) continue;
      routes.set(route.id, route);
      this.costs.set(route.id, cost(finding));
      room.take(route.id, store);
    }
    return [...routes.values()];
  }

  describe({ cell, hops, store, changes }: Finding): Route | undefined {
    const { graph } = this.parts.network;
    const [first, last] = [hops[0], hops.at(-1)];
    if (!first || !last) return undefined;
    const kept = store && this.inventory.store(store);
    const reads = READS_STORE.has(cell);
    const from =
      kept && reads ? { ...kept, note: `${code(kept.name)} is read` } : this.start(first.node, cell === 'outcome');
    const to =
      kept && !reads ? { ...kept, note: `It is written to ${code(kept.name)}` } : this.landing(last.node, hops);
    if (!from || !to) return undefined;
    if (kept && cell === 'outcome' && !kept.holds.includes('outcome')) kept.holds.push('outcome');
    // What a host reads back rests on the instruction that had it written.
    const writing = reads && store ? instructedWrite(graph, store, cell === 'later_use') : [];
    const told = instructionOf(reads ? undefined : store) ?? writing.map((hop) => remarked(graph.value(hop.node)))[0];
    const steps = stepsOf(this.parts, hops, {
      start: from.note,
      landing: to.note,
      store: storeEnd({ cell, store }),
      spare: told ? 1 : 0,
    });
    if (told) steps.unshift(told);
    const passed = hops
      .flatMap(({ kind, label }) => (kind === Edge.model ? (this.parts.models.all[label] ?? []) : []))
      .map((model) => this.inventory.model(model));
    const assumptions = assumptionsOn(graph, [...writing, ...hops]);
    const landed = graph.value(last.node);
    const flag = this.flagOf(hops);
    const entry = this.entryOf(landed.fn);
    return {
      id: routeId({ cell, from: from.id, to: to.id }),
      cell,
      from: from.id,
      to: to.id,
      through: unique(passed.map(({ id }) => id)),
      steps,
      basis:
        assumptions.length > 0 || [from, to, ...passed].some(({ basis }) => basis === 'shape') ? 'shape' : 'catalogue',
      guards: [...guardsOf(landed)]
        .filter(({ after }) => !after)
        .slice(0, 3)
        .map(({ test }) => siteOf(test)),
      facts: [...controlsOn(this.parts.network, hops, reads), ...surroundingsOf(this.parts, hops)],
      ...(assumptions.length > 0 && { assumptions }),
      ...(entry && { entry }),
      ...(flag && {
        flag: {
          name: String(
            flag.literal ?? flag.inputs.find(({ literal }) => String(literal).startsWith('--'))?.literal ?? flag.name,
          ),
          site: siteOf(flag),
        },
      }),
      ...(changes && { changes }),
    };
  }

  private start(node: number, isOutcome: boolean): End | undefined {
    const { inventory, parts } = this;
    const deed = this.deeds.find(({ result }) => result === node);
    const model = parts.models.all.find(({ output }) => output === node);
    const source = parts.sources.find((one) => one.node === node);
    if (model) return { ...inventory.model(model), note: `The model answers at ${code(nameOf(model.site))}` };
    if (source && !(deed && isOutcome))
      return { ...inventory.input(source), note: `Input comes in at ${code(source.name)}` };
    return deed && { ...inventory.action(deed), note: `${code(inventory.action(deed).name)} gives its result` };
  }

  private landing(node: number, hops: Hop[]): End | undefined {
    const { inventory, parts } = this;
    const command = parts.commands.find(({ input, output }) => input === node || output === node);
    const deed =
      this.deeds.find((one) => one.hops === hops) ??
      (command && { does: 'execute' as const, result: command.output, library: command.library });
    if (deed)
      return {
        ...inventory.action(deed),
        note: `It decides what ${code(inventory.action(deed).name)} ${deed.does === 'ask' ? 'asks' : deed.does === 'fetch' ? 'looks at' : 'runs'}`,
      };
    const sensor = parts.sources.find((one) => one.node === node);
    if (sensor) return { ...inventory.input(sensor), note: `It decides whether ${code(sensor.name)} is sampled` };
    const model = parts.models.all.find(({ input }) => input === node);
    return model && { ...inventory.model(model), note: `It reaches the model at ${code(nameOf(model.site))}` };
  }

  /** A setting, off by default, under which some step of the route lies. */
  private flagOf(hops: Hop[]): Value | undefined {
    const { graph, live } = this.parts.network;
    const last = hops.at(-1);
    const values = [
      ...hops.map(({ node }) => graph.value(node)),
      ...(last ? callsTo(graph.context(last.node)).map(({ site }) => site) : []),
    ];
    for (const guard of unique(values.map((value) => value.guard))) {
      const flag = live.constants.flagOf(guard);
      if (flag) return flag;
    }
    return undefined;
  }

  private entryOf(start: Fn): string | undefined {
    const { live } = this.parts.network;
    const callers = [
      ...closure([start], (fn) => live.linksTo(fn).flatMap(({ site, how }) => (isCall(how) ? [site.fn] : [])), 400),
    ];
    const found = callers.flatMap((fn) => {
      const declared = live.entries.found.get(fn);
      const rule = live.linksTo(fn).find(({ how }) => how === 'handler')?.match?.rule;
      if (rule?.is === 'handler') return [{ fn, name: fn.symbol || fn.module.path, trigger: rule.trigger }];
      return declared ? [declared] : fn.parent ? [] : [{ fn, name: fn.module.path, trigger: 'program' as const }];
    });
    const [entry] = ranked(found, ({ fn, trigger }) => (fn.module.example ? 2 : 0) + (trigger === 'library' ? 1 : 0));
    return entry && this.inventory.entry(entry.fn, entry.name, entry.trigger).id;
  }
}
