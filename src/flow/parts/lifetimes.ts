import { origin, receiverOf, SPREAD_RECORD, type Value } from '../../code/index.ts';
import { memo } from '../../core/index.ts';
import type { Context } from '../graph/contexts.ts';
import type { Effect } from '../graph/effects.ts';
import type { Network } from '../graph/network.ts';
import type { Texts } from '../graph/texts.ts';
import { select, selectWritten } from '../link/arguments.ts';
import { called, type Match, matchesOf } from '../link/externals.ts';
import { fits } from './places.ts';

const MOST_STEPS = 1500;
/** The unknown part with which a path or a URL starts. */
const ROOT = /^(?:[\w+]+:\/*)*⟨([^⟩]*)⟩/;

/** Tells the stores that end with the process from where they were opened. What is not known to end is durable. */
export class Lifetimes {
  private readonly storages = new Map<Value, Match<'storage'>>();
  private readonly temporaries = new Map<Value, Match<'temporary'>>();
  private readonly calls: Value[];

  constructor(
    private readonly network: Network,
    private readonly texts: Texts,
  ) {
    this.calls = [...network.live.values()].filter(({ op }) => op === 'call');
    for (const call of this.calls) {
      const { library, rule } = this.opening(call) ?? {};
      if (library && rule?.is === 'storage') this.storages.set(call, { library, rule });
      if (library && rule?.is === 'temporary') this.temporaries.set(call, { library, rule });
    }
  }

  /** Whether all the storage that a call may write to ends with the process. */
  isVolatile(context: Context, { site, rule, library }: Effect<'write' | 'sql' | 'history'>): boolean {
    if (this.storages.size === 0) return false;
    const { graph, linker, effects } = this.network;
    // A prepared statement belongs to the connection that prepared it.
    if (rule.is === 'sql' && rule.statement.includes('this')) {
      const statements = this.behind([graph.node(context, receiverOf(site) ?? site)]).flatMap((node) => {
        const made = effects.of(graph.value(node), 'sql');
        return made && !made.rule.statement.includes('this') ? [this.isVolatile(graph.context(node), made)] : [];
      });
      if (statements.length > 0) return statements.every(Boolean);
    }
    const holders =
      rule.is === 'history'
        ? site.inputs
        : [receiverOf(site) ?? [], rule.is === 'write' ? selectWritten(site, rule.key) : []].flat();
    const own = this.storages.has(site) ? [graph.node(context, site)] : this.storagesOf(context, holders);
    if (own.length > 0) return own.every(this.ends);
    const ambient = this.ambient(`${library?.id} ${linker.projectOf(site.fn.module)}`);
    return ambient.length > 0 && ambient.every(this.ends);
  }

  /** The call that made a folder for this run, if the path that the node holds lies in one. */
  temporaryOf(path: string | undefined, node: number): Value | undefined {
    const root = this.temporaries.size > 0 ? ROOT.exec(path ?? '')?.[1] : undefined;
    if (root === undefined) return undefined;
    const named = [...this.temporaries].flatMap(([site, { rule }]) =>
      root.endsWith(`@${site.fn.module.path}:${site.line}`) || root === rule.field ? site : [],
    );
    const behind = named.length > 0 ? this.behind([node]) : [];
    return behind.map((found) => this.network.graph.value(found)).find((site) => named.includes(site));
  }

  /** Marks as volatile each history that is kept in such storage. */
  settleHistories(): void {
    for (const effect of this.network.effects.all('history')) {
      const contexts = effect.rule.volatile ? [] : this.network.contextsOf(effect.site);
      if (contexts.length > 0 && contexts.every((context) => this.isVolatile(context, effect)))
        effect.rule = { ...effect.rule, volatile: true };
    }
  }

  private opening(call: Value): Match | undefined {
    for (const thing of call.inputs[0] ? this.network.linker.things(call.inputs[0]) : []) {
      if (thing.kind !== 'external' || thing.spent) continue;
      const callee = called(thing);
      const found = matchesOf(callee, 'opening').find(
        ({ rule }) =>
          (!rule.when || selectWritten(call, rule.when).length > 0) &&
          !(rule.is === 'storage' && rule.top && callee.path.length > 1),
      );
      if (found) return found;
    }
    return undefined;
  }

  private behind(nodes: number[]): number[] {
    return this.network
      .search(nodes, { backward: true, metadata: true, budget: { steps: MOST_STEPS, hides: [] } })
      .nodes();
  }

  /** The nodes of the calls that opened what these values hold. */
  private storagesOf(context: Context, values: readonly Value[]): number[] {
    const { graph } = this.network;
    return this.behind(values.map((value) => graph.node(context, value))).filter((node) => {
      const site = graph.value(node);
      return this.storages.has(site) && graph.node(graph.context(node), site) === node;
    });
  }

  /** By a library's id and a project. */
  private readonly ambient = memo((key: string): number[] =>
    [...this.storages].flatMap(([site, { library, rule }]) =>
      rule.ambient && key === `${library.id} ${this.network.linker.projectOf(site.fn.module)}`
        ? this.network.graph.nodes(site)
        : [],
    ),
  );

  private readonly ends: (node: number) => boolean = memo(
    (node: number): boolean => {
      const { graph } = this.network;
      const site = graph.value(node);
      const rule = this.storages.get(site)?.rule;
      if (!rule) return false;
      const given = locationsIn(site, rule.at);
      const isInMemory =
        given.length > 0
          ? given.every((value) => this.namesMemory(graph.context(node), value, rule.memory))
          : !!rule.volatile && !hidesOptions(site, rule.at);
      return isInMemory && !rule.savedBy.some((name) => this.savedBy(name).has(site));
    },
    () => false,
  );

  private namesMemory(context: Context, value: Value, patterns: string[]): boolean {
    const { graph, effects } = this.network;
    const inner = this.storagesOf(context, [value]);
    if (inner.length > 0) return inner.every(this.ends);
    const node = graph.node(context, value);
    if (this.behind([node]).some((found) => effects.of(graph.value(found), 'setting'))) return false;
    const { op, literal } = this.network.linker.firstOrigin(value);
    const isFixed = op === 'literal' && (literal === '' || typeof literal === 'boolean');
    const texts = isFixed ? [String(literal)] : this.texts.path(context, value);
    return texts.every((text) => patterns.some((pattern) => fits(pattern, text)) || this.temporaryOf(text, node));
  }

  /** The storage that is handed to a call of this name, or on which one is made. */
  private readonly savedBy = memo((name: string): Set<Value> => {
    const saves = this.calls.filter(({ inputs }) => inputs[0]?.name === name);
    const nodes = saves.flatMap((call) =>
      this.network
        .contextsOf(call)
        .flatMap((context) => this.storagesOf(context, [receiverOf(call) ?? [], call.inputs.slice(1, 2)].flat())),
    );
    return new Set(nodes.map((node) => this.network.graph.value(node)));
  });
}

/** The arguments that say where storage lies, also one record deeper in the options. A null says nothing. */
function locationsIn(call: Value, selectors: string[]): Value[] {
  const nested = call.inputs
    .slice(1)
    .map(origin)
    .flatMap(({ op, inputs }) => (op === 'record' ? inputs.map(origin) : []))
    .flatMap(({ op, inputs, labels }) =>
      op === 'record' ? inputs.filter((_, at) => selectors.includes(labels[at] ?? '')) : [],
    );
  return [...selectWritten(call, selectors), ...nested].filter((value) => {
    const { op, literal } = origin(value);
    return op !== 'literal' || literal !== null;
  });
}

/** Whether a location may be among options that were put together elsewhere. */
const hidesOptions = (call: Value, selectors: string[]): boolean =>
  selectors.length > 0 && (call.labels.includes(SPREAD_RECORD) || select(call, selectors).some(({ field }) => field));
