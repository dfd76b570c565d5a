import type { Fn, Module, Value } from '../../code/index.ts';
import { append, closure, memo, ranked } from '../../core/index.ts';
import type { LiveProgram } from '../link/live.ts';
import type { Pointer } from './types.ts';

/** How many lines a place may be off. */
export const SLACK = 2;
/** A call is taken for a wrapper of this many functions at most, the nearest first. */
const MOST_WRAPPED = 12;

/** How loosely a place points at a value, short of being lines off. */
export const LOOSE = { within: 0.5, wrapper: 0.75, signature: 1.5 };

const fileKey = ({ source, path }: Pick<Pointer, 'source' | 'path'>): string => `${source}\n${path}`;

export const isIn = (at: Pointer, { source, path }: Module): boolean => at.path === path && at.source === source;

/** Those with the lowest finite cost. */
export function cheapest<Item>(items: readonly Item[], costOf: (item: Item) => number): Item[] {
  const costs = items.map(costOf);
  const least = costs.reduce((a, b) => Math.min(a, b), Infinity);
  return least === Infinity ? [] : items.filter((_, at) => costs[at] === least);
}

/** Finds the running code at and around a place. */
export class Lines {
  private readonly values = new Map<string, Value[]>();
  private readonly files: Set<string>;

  constructor(readonly live: LiveProgram) {
    for (const value of live.values()) append(this.values, fileKey(value.fn.module), value);
    this.files = new Set(live.linker.modules.all.map(({ fn }) => fileKey(fn.module)));
  }

  /** Whether the place's file is part of this trace. */
  has(at: Pointer): boolean {
    return this.files.has(fileKey(at));
  }

  /** In lines. A call that takes a callback is not on the lines of the callback's body. */
  offset(at: Pointer, value: Value): number {
    if (!isIn(at, value.fn.module)) return Infinity;
    if (value.line === at.line) return 0;
    const holds = ({ line, end }: Pick<Value, 'line' | 'end'>): boolean => line < at.line && at.line <= end;
    const isSpanned = holds(value) && value.op !== 'merge' && !value.definition;
    // Of two expressions around a line, the shorter is meant.
    if (isSpanned && !value.inputs.some((input) => input.definition && holds(input)))
      return LOOSE.within - 0.1 / (value.end - value.line);
    const lines = Math.min(Math.abs(value.line - at.line), Math.abs(value.end - at.line));
    return lines <= SLACK ? Math.max(1, lines) : Infinity;
  }

  readonly near = memo((at: Pointer): Value[] =>
    (this.values.get(fileKey(at)) ?? []).filter((value) => this.offset(at, value) < Infinity),
  );

  /** The nearest fitting value, and the outermost of equals. `misfit` counts as so many lines. */
  pick(at: Pointer, misfit: (value: Value) => number): Value | undefined {
    return cheapest(this.near(at), (value) => this.offset(at, value) + misfit(value)).at(-1);
  }

  /** How loosely a place means a known site: by its line, by a call of its wrapper, or by its function's signature. */
  distance(at: Pointer, site: Value): number {
    const { def, module, parent } = site.fn;
    const signature = parent && isIn(at, module) && def.line === at.line ? LOOSE.signature : Infinity;
    return Math.min(this.offset(at, site), signature, this.wrapped(at).get(site.fn) ?? Infinity);
  }

  /** The functions that a call runs, the nearest first. */
  readonly behind = memo((call: Value): Set<Fn> => {
    const called = (links: readonly { how: string; fn: Fn }[]): Fn[] =>
      links.flatMap(({ how, fn }) => (how === 'call' || how === 'invoke' ? fn.unit.functions : []));
    return closure(called(this.live.linker.linksAt(call)), (fn) => called(this.live.linksFrom(fn)), MOST_WRAPPED);
  });

  private readonly wrapped = memo((at: Pointer): Map<Fn, number> => {
    const costs = new Map<Fn, number>();
    for (const call of ranked(this.near(at), (value) => this.offset(at, value)))
      for (const fn of this.behind(call)) if (!costs.has(fn)) costs.set(fn, this.offset(at, call) + LOOSE.wrapper);
    return costs;
  });
}
