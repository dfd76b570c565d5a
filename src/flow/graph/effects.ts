import { type Class, type Fn, receiverOf, type Value } from '../../code/index.ts';
import { append, memo } from '../../core/index.ts';
import type { Builtin, Rule } from '../catalogue/schema.ts';
import { type Match, matchesOf } from '../link/externals.ts';
import type { LiveProgram } from '../link/live.ts';
import { Tables } from '../link/tables.ts';
import type { Effect, Kind } from './effect.ts';
import { asStated } from './hosted.ts';
import { asProgram } from './programs.ts';
import { rulesByShape } from './shapes.ts';
import { ruleByStatement } from './statements.ts';
import { TableEffects } from './table-effects.ts';

export type { Effect };

/** What a call is declared to be, where neither the catalogue nor its shape tells. */
export type Guess = (site: Value) => Rule | undefined;

/** The kinds whose meaning depends on the caller, so that a function around them is analysed once per call. */
const BY_CALLER: Kind[] = ['model', 'read', 'write', 'sql', 'fetch', 'publish', 'subscribe'];

const NONE: readonly Effect[] = [];

const ofKind =
  <Is extends Kind>(kind: Is) =>
  (effect: Effect): effect is Effect & Effect<Is> =>
    effect.rule.is === kind;

/** The effects of all live code. */
export class Effects {
  private readonly bySite = new Map<Value, Effect[]>();
  private readonly byKind = new Map<Kind, Effect[]>();
  /** The functions from which a model, a store or a channel can be reached. */
  readonly wrappers: Set<Fn>;
  readonly tables: Tables;

  constructor(
    readonly live: LiveProgram,
    guess?: Guess,
  ) {
    const { linker } = live;
    this.tables = new Tables(live);
    const ofTables = new TableEffects(live, this.tables);
    const byShape = rulesByShape(live);
    const inherited = (site: Value): Match[] =>
      (linker.constructs.get(site) ?? [])
        .flatMap((made) => linker.classes.externals(made).flatMap((base) => matchesOf(base, 'base')))
        .filter(({ rule }) => rule.is !== 'table')
        .slice(0, 1);
    for (const site of live.values()) {
      const matched: Effect[] = [...linker.matchesAt(site), ...inherited(site)].map((match) =>
        asStated({ site, ...match }),
      );
      const known = ofTables.complete(site, matched).flatMap((one) => asProgram(one, live, linker.catalogue));
      const rule = known.length === 0 ? (ruleByStatement(site, live) ?? byShape(site) ?? guess?.(site)) : undefined;
      for (const effect of rule ? [{ site, rule }] : known) {
        append(this.bySite, site, effect);
        append(this.byKind, effect.rule.is, effect);
      }
    }
    this.wrappers = this.reaching(...BY_CALLER);
  }

  at(site: Value): readonly Effect[] {
    return this.bySite.get(site) ?? NONE;
  }

  of<Is extends Kind>(site: Value, kind: Is): Effect<Is> | undefined {
    return this.bySite.get(site)?.find(ofKind(kind));
  }

  all<Is extends Kind>(kind: Is): Effect<Is>[] {
    return (this.byKind.get(kind) ?? []).filter(ofKind(kind));
  }

  reaching(...kinds: Kind[]): Set<Fn> {
    return this.live.reaching(kinds.flatMap((kind) => this.all(kind).map(({ site }) => site.fn)));
  }

  /** What the call does as a method of a list, a map or a string, if it may be one. */
  builtin(call: Value): Builtin | undefined {
    const receiver = receiverOf(call);
    if (!receiver || this.bySite.has(call)) return undefined;
    const { linker } = this.live;
    if (linker.isInternal(call) && !linker.things(receiver).some(({ kind }) => kind === 'container')) return undefined;
    return linker.builtin(call);
  }

  /**
   * A service has methods with effects, or ones that are called from outside. Its fields are shared places, while
   * the fields of any other class travel with the object, as those of a record do.
   */
  readonly isService = memo((one: Class): boolean => {
    const { linker, entries } = this.live;
    if (this.tables.classes.has(one)) return false;
    const acts = (fn: Fn): boolean =>
      (this.wrappers.has(fn) && fn.def.form !== 'static') ||
      entries.overrides.has(fn) ||
      this.live.linksTo(fn).some(({ how }) => how === 'handler' || how === 'subscriber' || how === 'tool');
    const family = linker.classes.family(linker.classes.instance(one, false));
    return (
      !!one.def.singleton ||
      family.some(({ methods }) => [...methods.values()].some((overloads) => overloads.some(acts)))
    );
  });
}
