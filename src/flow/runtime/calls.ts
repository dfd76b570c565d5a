import type { Fn, Value } from '../../code/index.ts';
import { append, closure, memo } from '../../core/index.ts';
import type { Effects } from '../graph/effects.ts';
import type { Link } from '../link/linker.ts';
import { isCall, type LiveProgram } from '../link/live.ts';
import type { Site } from '../site.ts';
import { type Operation, operationAt } from './operations.ts';
import type { Named, WayIn } from './types.ts';
import { CHANGING } from './types.ts';

/** By Cargo's convention, `xtask` holds a workspace's build chores. */
export const isProduct = ({ module }: Fn): boolean => !module.example && !/(^|\/)xtask\//.test(module.path);

/** A link that rests on a guess at the receiver's class proves no path. */
const isFirm = (link: Link): boolean => isCall(link.how) && link.how !== 'tool' && !link.inferred;

const matters = ({ op, name }: Value): boolean =>
  op === 'call' || op === 'return' || op === 'throw' || (op === 'operation' && name === 'equal');

/** What some code can reach: each function with the call that first leads to it, and the operations, nearest first. */
export interface Walk {
  cameBy: Map<Fn, Link>;
  operations: Operation[];
}

/** The live product code, as its calls and the operations at their ends. */
export class CallGraph {
  readonly functions: Fn[];
  /** Their calls, exits and tests of equality. */
  readonly values: Value[];
  readonly operations = new Map<Value, Operation>();
  /** The functions from which a change can be reached. */
  readonly changing: Set<Fn>;
  private readonly acting: Set<Fn>;
  private readonly asking: Set<Fn>;
  private readonly steps = new Map<Fn, Value[]>();
  private readonly links = new Map<Value, Link[]>();

  constructor(
    readonly live: LiveProgram,
    readonly effects: Effects,
    models: Set<Value>,
  ) {
    this.functions = [...live.functions].filter(isProduct);
    for (const fn of this.functions)
      for (const link of live.linksFrom(fn)) if (isFirm(link)) append(this.links, link.site, link);
    this.values = this.functions.flatMap((fn) =>
      fn.values.filter((value) => (matters(value) || this.links.has(value)) && !live.constants.isDead(value.guard)),
    );
    for (const value of this.values) {
      const operation = value.op === 'call' ? operationAt(value, live, effects, models) : undefined;
      if (operation) this.operations.set(value, operation);
      if (operation || this.links.has(value)) append(this.steps, value.fn, value);
    }
    this.acting = this.reaching([...this.operations.keys()].map(({ fn }) => fn));
    const asks = [...this.operations.values()].filter(({ kind }) => kind === 'model');
    this.asking = this.reaching(asks.map(({ call }) => call.fn));
    const changes = [...this.operations.values()].filter(({ kind }) => CHANGING.includes(kind));
    this.changing = this.reaching(changes.map(({ call }) => call.fn));
  }

  private readonly callers = memo((fn: Fn) =>
    this.live
      .linksTo(fn)
      .filter(isFirm)
      .map(({ site }) => site.fn),
  );

  reaching(targets: Fn[]): Set<Fn> {
    return closure(targets, this.callers);
  }

  /** The function's operations and its calls of the program's own code. */
  stepsOf(fn: Fn): Value[] {
    return this.steps.get(fn) ?? [];
  }

  linksAt(call: Value): Link[] {
    return this.links.get(call) ?? [];
  }

  acts(call: Value): boolean {
    return this.operations.has(call) || this.linksAt(call).some(({ fn }) => this.acting.has(fn));
  }

  /** Whether it is a model call, or leads to one. */
  asks(call: Value): boolean {
    return this.operations.get(call)?.kind === 'model' || this.linksAt(call).some(({ fn }) => this.asking.has(fn));
  }

  changes(call: Value): boolean {
    const kind = this.operations.get(call)?.kind;
    return kind ? CHANGING.includes(kind) : this.linksAt(call).some(({ fn }) => this.changing.has(fn));
  }

  /** Most calls go to helpers that do nothing beyond the process, and every walk would pass over them again. */
  private readonly stepsWithin = memo((within: Set<Fn>) =>
    memo((fn: Fn) =>
      this.stepsOf(fn).filter(
        (step) => this.operations.has(step) || this.linksAt(step).some((link) => within.has(link.fn)),
      ),
    ),
  );

  /** Visits each function once, staying `within` some, and makes none of the `barred` calls. */
  walk(body: Value[], within: Set<Fn>, barred?: Set<Value>): Walk {
    const walk: Walk = { cameBy: new Map(), operations: [] };
    const first = new Set(body);
    const queue = [...first];
    for (const call of queue) {
      if (barred?.has(call)) continue;
      const operation = this.operations.get(call);
      if (operation) walk.operations.push(operation);
      for (const link of this.linksAt(call)) {
        if (walk.cameBy.has(link.fn) || !within.has(link.fn)) continue;
        walk.cameBy.set(link.fn, link);
        for (const step of this.stepsWithin(within)(link.fn)) if (!first.has(step)) queue.push(step);
      }
    }
    return walk;
  }
}

/** The calls by which a walk from `body` came to `end`, first to last. */
export function pathTo({ cameBy }: Walk, body: Value[], end: Value): Link[] {
  const path: Link[] = [];
  for (let at = end; !body.includes(at); ) {
    const link = cameBy.get(at.fn);
    if (!link) break;
    path.unshift(link);
    at = link.site;
  }
  return path;
}

/** A way into the program, with the calls that it makes itself. */
export interface Way extends Named {
  trigger: WayIn;
  body: Value[];
  fn?: Fn;
  hosted?: boolean;
  help?: Site | undefined;
}
