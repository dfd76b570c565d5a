import { type Fn, origin, parameterOf, type Unit, type Value } from '../../code/index.ts';
import { append, memo, ranked, unique } from '../../core/index.ts';
import type { Link } from '../link/linker.ts';
import type { LiveProgram } from '../link/live.ts';
import type { Effects } from './effects.ts';

/** How much of the graph one project takes up. */
interface Share {
  /** The values that were copied for single calls. */
  copied: number;
  /** How many may be. */
  room: number;
  nodes: number;
}

/** One copy of a unit. A copy made for a single call knows that call. */
export interface Context {
  unit: Unit;
  share: Share;
  caller?: { context: Context; link: Link } | undefined;
  /** The node of each value, by its index; 0 until it has one. */
  nodes: Int32Array;
  late?: Map<Value, number>;
  callees?: Map<Link, Context>;
  /** A call below it leads back to it, with other arguments. */
  isReentered?: boolean;
}

/** The sizes, in values, up to which a wrapper and all that it copies in turn is copied. The first that fits is used. */
const WEIGHTS = [12_000, 4_000, 1_500, 500, 150, 0];
/** How many values may be copied in one project, and in all together. */
const MOST_COPIED = 400_000;
const MOST_COPIED_IN_ALL = 2_400_000;
/** Within that, copies stay in proportion to the code. They are made from the outside in, so the deepest calls share one. */
const [LEAST_ROOM, ROOM_PER_VALUE] = [60_000, 12];
/** A closure that is called from afar is linked in this many copies of its unit. */
const MOST_COPIES_LINKED = 12;
/** In values. */
const SMALL = 80;
const INERT = new Set(['pass', 'opaque', 'path', 'handle']);

const isDirect = ({ how }: Link): boolean =>
  how === 'call' || how === 'construct' || how === 'invoke' || how === 'callback';

/** Copies the wrappers of models and stores for each call, so that one caller's values never reach another. */
export class Contexts {
  readonly all: Context[] = [];
  private readonly byUnit = new Map<Unit, Context[]>();
  private readonly shared = new Map<Unit, Context>();
  private readonly copied: Set<Unit>;

  constructor(
    private readonly live: LiveProgram,
    private readonly effects: Effects,
  ) {
    const units = new Set([...live.functions].map((fn) => fn.unit));
    this.copied = this.choose(units);
    for (const unit of units) this.shareOf(this.projectOf(unit)).room += ROOM_PER_VALUE * unit.values.length;
    for (const unit of units) {
      const links = live.linksTo(unit.root);
      const fromOutside =
        links.length === 0 ||
        !links.every(isDirect) ||
        (live.entries.found.get(unit.root)?.trigger ?? 'library') !== 'library';
      if (!this.copied.has(unit) || fromOutside) this.sharedCopy(unit);
    }
    let done = 0;
    const expand = (): void => {
      for (let context = this.all[done]; context; context = this.all[++done]) this.expand(context);
    };
    expand();
    for (const unit of units) {
      if (!this.byUnit.has(unit)) this.sharedCopy(unit);
      expand();
    }
  }

  of(unit: Unit): readonly Context[] {
    return this.byUnit.get(unit) ?? [];
  }

  /** The copy of `unit` that code in `context` means. */
  nearest(context: Context, unit: Unit): Context {
    if (context.unit === unit) return context;
    return (this.copied.has(unit) ? this.above(context, unit) : undefined) ?? this.of(unit)[0] ?? this.sharedCopy(unit);
  }

  /** The copies in which a link's function runs. */
  targets(context: Context, link: Link): readonly Context[] {
    const own = context.callees?.get(link);
    if (own) return [own];
    if (!this.isPassed(context, link)) return [];
    const { unit } = link.fn;
    const known = this.above(context, unit) ?? (link.fn === unit.root ? this.shared.get(unit) : undefined);
    return known ? [known] : this.of(unit).slice(0, MOST_COPIES_LINKED);
  }

  /** Whether the constants that a copy was called with keep a value's code from running. */
  skips(context: Context, { guard, fn }: Value): boolean {
    if (!guard || !context.caller || fn.unit !== context.unit) return false;
    for (let at: Context | undefined = context; at; at = at.caller?.context) if (at.isReentered) return false;
    return this.live.constants.isDeadFor(context, guard);
  }

  private above(from: Context, unit: Unit): Context | undefined {
    let context: Context | undefined = from;
    while (context && context.unit !== unit) context = context.caller?.context;
    return context;
  }

  /** In the copy of a higher-order function, only the function that this caller passed is called. */
  private isPassed(context: Context, link: Link): boolean {
    if (this.isIdle(link) || this.isOfOtherClass(context, link)) return false;
    let held = link.via;
    for (let at = context; held && at.caller; at = at.caller.context) {
      const param = parameterOf(held);
      if (param?.fn !== at.unit.root) break;
      held = at.caller.link.bindings.find((binding) => binding.param === param && !binding.from)?.value;
      if (held && !this.live.linker.things(held).includes(link.fn)) return false;
    }
    return true;
  }

  /** In the copy of a base's method, a call on `self` goes only to the class of this caller's object. */
  private isOfOtherClass(context: Context, { fn, how, via, receiver }: Link): boolean {
    const isSelf = (value: Value | undefined): boolean => !!value && ['self', 'super'].includes(origin(value).op);
    if (how !== 'call' || !fn.owner || via?.name !== fn.def.name || !receiver || origin(receiver).op !== 'self')
      return false;
    let object: Value | undefined = receiver;
    for (let at = context; isSelf(object); at = at.caller.context) {
      if (!at.caller || at.isReentered) return false;
      object = at.caller.link.receiver;
    }
    const { dispatch, linker } = this.live;
    const possible = object && dispatch.classesOf(object);
    return !!possible && !possible.some((one) => linker.classes.inherited(one, fn.def.name).includes(fn));
  }

  /** A copy or a log line calls nothing, even where its argument may hold a function. */
  private isIdle({ how, site, via }: Link): boolean {
    if (how !== 'callback' || !via || !parameterOf(via) || site.labels[site.inputs.indexOf(via) - 1]) return false;
    const known = this.effects.at(site);
    return known.length > 0 && known.every(({ rule }) => INERT.has(rule.is));
  }

  private readonly outgoing = memo((unit: Unit): Link[] =>
    unit.functions
      .flatMap((fn) => (this.live.functions.has(fn) ? this.live.linksFrom(fn) : []))
      .filter((link) => isDirect(link) && link.fn === link.fn.unit.root && !this.isIdle(link)),
  );

  /** Each project has a budget of its own. Where all do not fit together, those that ask for most get less. */
  private choose(units: Set<Unit>): Set<Unit> {
    const candidates = new Set([...units].filter((unit) => this.isWrapper(unit)));
    const waiting = new Map<string, Unit[]>();
    for (const unit of units) append(waiting, this.projectOf(unit), unit);
    const chosen = new Set<Unit>();
    let room = MOST_COPIED_IN_ALL;
    for (const most of WEIGHTS) {
      const weight: (unit: Unit) => number = memo(
        (unit: Unit) => this.outgoing(unit).reduce((sum, { fn }) => sum + cost(fn.unit), unit.values.length),
        () => 0,
      );
      const cost = (unit: Unit): number => (candidates.has(unit) && weight(unit) <= most ? weight(unit) : 0);
      const asks = [...waiting].map(([project, own]) => {
        const copied = own.filter((unit) => cost(unit) > 0);
        const roots = own.filter((unit) => cost(unit) === 0 || this.live.linksTo(unit.root).length === 0);
        return { project, copied, size: roots.reduce((sum, unit) => sum + weight(unit) - unit.values.length, 0) };
      });
      for (const { project, copied, size } of ranked(asks, (ask) => ask.size)) {
        if (size > Math.min(MOST_COPIED, room / waiting.size)) break;
        for (const unit of copied) chosen.add(unit);
        room -= size;
        waiting.delete(project);
      }
    }
    return chosen;
  }

  private projectOf({ root }: Unit): string {
    return this.live.linker.projectOf(root.module);
  }

  private isWrapper({ root, functions }: Unit): boolean {
    if (!root.parent || root === root.owner?.initialiser) return false;
    if (root.def.form === 'constructor' && root.owner && this.effects.isService(root.owner)) return true;
    const higherOrder = (fn: Fn): boolean =>
      this.live.linksFrom(fn).some(({ via }) => via && parameterOf(via)?.fn === root);
    return functions.some((fn) => this.effects.wrappers.has(fn) || higherOrder(fn)) || this.isSwitched(root);
  }

  /** Whether a small function does less for some of its callers, by a constant that they pass. */
  private isSwitched(fn: Fn): boolean {
    const links = fn.values.length > SMALL ? [] : this.live.linksTo(fn).filter(isDirect);
    const guards = links.length > 1 ? unique(fn.values.map(({ guard }) => guard)) : [];
    return guards.some((guard) =>
      links.some((link) => this.live.constants.isDeadFor({ caller: { context: {}, link } }, guard)),
    );
  }

  private expand(context: Context): void {
    for (const link of this.outgoing(context.unit)) {
      const { unit } = link.fn;
      const above = this.copied.has(unit) && this.above(context, unit);
      if (above) above.isReentered = true;
      if (!this.copied.has(unit) || above || !this.isPassed(context, link)) continue;
      // Mutual recursion can make the copies outgrow their estimate.
      const share = this.shareOf(this.projectOf(unit));
      if (share.copied > Math.min(share.room, 2 * MOST_COPIED) || this.size > 2 * MOST_COPIED_IN_ALL)
        this.sharedCopy(unit);
      else {
        share.copied += unit.values.length;
        this.size += unit.values.length;
        context.callees ??= new Map();
        context.callees.set(link, this.copy(unit, { context, link }));
      }
    }
  }

  private size = 0;
  private readonly shareOf = memo((_project: string): Share => ({ copied: 0, room: LEAST_ROOM, nodes: 0 }));

  private sharedCopy(unit: Unit): Context {
    const context = this.shared.get(unit) ?? this.copy(unit, undefined);
    this.shared.set(unit, context);
    return context;
  }

  private copy(unit: Unit, caller: Context['caller']): Context {
    const share = this.shareOf(this.projectOf(unit));
    const context = { unit, share, caller, nodes: new Int32Array(unit.values.length) };
    this.all.push(context);
    append(this.byUnit, unit, context);
    return context;
  }
}

/** The calls that led to a copy, innermost first. */
export function callsTo(context: Context): Link[] {
  const links: Link[] = [];
  for (let { caller } = context; caller; caller = caller.context.caller) links.push(caller.link);
  return links;
}
