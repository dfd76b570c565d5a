import type { Value } from '../../code/index.ts';
import { ranked, unique } from '../../core/index.ts';
import type { Rule } from '../catalogue/schema.ts';
import { callsTo } from '../graph/contexts.ts';
import { Effects, type Guess } from '../graph/effects.ts';
import { isSetting } from '../graph/metadata.ts';
import type { Network } from '../graph/network.ts';
import type { LiveProgram } from '../link/live.ts';
import { type Call, callIn } from '../parts/call.ts';
import { nameOf, type Source } from '../parts/inputs.ts';
import { type Model, type ModelWords, SHOWN_AS } from '../parts/models.ts';
import { inputAt, modelAt } from './calls.ts';
import { cheapest, Lines, LOOSE } from './lines.ts';
import { type Declared, type DeclaredCall, type Fitting, HALO, isVouched, type Mention, USER } from './types.ts';

const MODEL: Rule = { is: 'model', match: [] };
/** It is not known to show the user anything first. */
const INPUT: Rule = { is: 'input', match: [], from: 'user', prompt: [] };

interface Named {
  namedBy?: string[] | undefined;
}

/** A part with no names is halo's own. */
export function credit(part: Named, by: string[]): void {
  part.namedBy = unique([...(part.namedBy ?? [HALO]), ...by]);
}

/** A review cannot overrule the user. */
export const mayChange = ({ namedBy }: Named, by: string[]): boolean => by.includes(USER) || !namedBy?.includes(USER);

/** Fits what is declared of model calls and inputs to the code, and notes what fits nothing. */
export class Declarations implements ModelWords {
  readonly lines: Lines;
  readonly fitting: Fitting = { unplaced: [], struck: [] };
  private readonly models = new Map<DeclaredCall, Value | undefined>();
  private readonly inputs = new Map<DeclaredCall, Value[]>();
  private readonly rules = new Map<Value, Rule>();
  /** The calls that halo would not take for a model's by itself. */
  private readonly added = new Set<Value>();

  constructor(
    live: LiveProgram,
    readonly declared: Declared,
  ) {
    this.lines = new Lines(live);
    const effects = new Effects(live);
    const assume = (site: Value | undefined, rule: Rule): void => {
      if (
        site?.op === 'call' &&
        effects.at(site).length === 0 &&
        !live.linker.isInternal(site) &&
        !this.rules.has(site)
      )
        this.rules.set(site, rule);
    };
    for (const word of this.here(declared.models, false)) this.models.set(word, modelAt(this.lines, effects, word));
    for (const word of this.here(declared.inputs, false)) this.inputs.set(word, inputAt(this.lines, effects, word));
    for (const site of this.models.values()) assume(site, MODEL);
    for (const site of this.rules.keys()) this.added.add(site);
    // What is said to come from elsewhere, such as a dataset or the web, is nothing that the program waits for.
    for (const [{ from = 'user' }, [site]] of this.inputs) if (from === 'user') assume(site, INPUT);
  }

  readonly guess: Guess = (site) => this.rules.get(site);

  miss(mention: Mention, what: string): void {
    this.fitting.unplaced.push({ ...mention, why: `no ${what} is at or near that line, in code that runs` });
  }

  /** The declared calls that lead to none of the model calls that are known. */
  moreModels(network: Network, known: Call[]): Call[] {
    const sites = unique([...this.models.values()].flatMap((site) => site ?? []));
    const unknown = sites.filter((site) => this.callsAt(site, known).length === 0);
    const inner = unknown.filter(
      (site) => !unknown.some(({ fn }) => fn !== site.fn && this.lines.behind(site).has(fn)),
    );
    for (const site of inner) this.added.add(site);
    return inner.flatMap((site) =>
      network.contextsOf(site).map((context) => callIn(network, context, { site, rule: MODEL })),
    );
  }

  /** Credits the models and gives them their roles, and leaves out those that are struck. */
  settleModels(all: Model[]): Model[] {
    for (const model of all) if (this.added.has(model.site)) model.namedBy = [];
    // A wrapper's call says more of a role than the library's call within it, and so comes last.
    const isInner = ([, site]: [unknown, Value | undefined]): number => (all.some((one) => one.site === site) ? 0 : 1);
    for (const [word, site] of ranked([...this.models], isInner)) {
      const models = site ? this.callsAt(site, all) : [];
      if (models.length === 0) this.miss({ part: 'model', at: word.at, by: word.by }, 'call that could ask a model');
      castRoles(
        models.filter((model) => mayChange(model, word.by)),
        word,
      );
      for (const model of models) credit(model, word.by);
    }
    return this.without(all, 'model', (model) => [model.site, ...callsTo(model.context).map(({ site }) => site)]);
  }

  /** Credits and adds inputs, and leaves out those that are struck. */
  settleInputs({ graph }: Network, found: Source[]): Source[] {
    const all = [...found];
    for (const source of all) if (this.rules.get(graph.value(source.node)) === INPUT) source.namedBy = [];
    for (const [word, values] of this.inputs) {
      const { at, by, from } = word;
      const exact = all.filter(({ node }) => this.lines.offset(at, graph.value(node)) === 0);
      const known = exact.length > 0 ? exact : all.filter(({ node }) => values.includes(graph.value(node)));
      for (const source of known) credit(source, by);
      if (known.length > 0) continue;
      const given = values.filter(({ op, name }) => op !== 'param' || values.length === 1 || !isSetting(name));
      if (given.length === 0) this.miss({ part: 'input', at, by }, 'expression that could take input');
      for (const value of given) {
        const name = value.op === 'param' ? `${value.fn.symbol || at.path}(${value.name})` : nameOf(value);
        const source = { from: from ?? 'user', name: name.replace(/%\d+/g, ''), cost: 0, namedBy: by };
        for (const node of graph.nodes(value)) all.push({ ...source, node });
      }
    }
    return this.without(all, 'input', ({ node }) => [graph.value(node)]);
  }

  private here(words: DeclaredCall[], struck: boolean): DeclaredCall[] {
    return words.filter(({ at, strike = false }) => strike === struck && this.lines.has(at));
  }

  /** The model calls that are made at a site, or for it by a wrapper. */
  private callsAt<One extends Call>(site: Value, calls: One[]): One[] {
    const own = calls.filter((call) => call.site === site || callsTo(call.context).some((link) => link.site === site));
    if (own.length > 0 || !this.lines.live.linker.linksAt(site).some(({ how }) => how === 'call' || how === 'invoke'))
      return own;
    const behind = this.lines.live.reachedFrom(this.lines.behind(site));
    return calls.filter((call) => behind.has(call.site.fn));
  }

  private without<Part extends Named>(all: Part[], part: 'model' | 'input', sitesOf: (one: Part) => Value[]): Part[] {
    const struck = new Set<Part>();
    for (const { at, by } of this.here(this.declared[`${part}s`], true)) {
      const offset = (one: Part): number => Math.min(...sitesOf(one).map((site) => this.lines.offset(at, site)));
      // A strike that is lines off could hit a part that nobody meant, which only the user may risk.
      const meant = cheapest(all, offset).filter(
        (one) => mayChange(one, by) && (isVouched({ by }) || offset(one) <= LOOSE.within),
      );
      const [site] = meant.flatMap(sitesOf);
      if (site) this.fitting.struck.push({ part, name: nameOf(site), at, by });
      else this.miss({ part, at, by }, `${part} to strike`);
      for (const one of meant) struck.add(one);
    }
    return all.filter((one) => !struck.has(one));
  }
}

/** One call may serve many callers. If it has the first of the roles for some of them, the others keep their own. */
function castRoles(models: Model[], { roles = [] }: DeclaredCall): void {
  const [role, ...rest] = ranked(unique(roles), (one) => (one === 'deciding' ? 0 : 1));
  if (!role) return;
  const holders = models.filter((model) => model.role === role || SHOWN_AS[model.role] === role);
  for (const model of holders.length > 0 ? holders : models) {
    const first = holders.length > 0 ? model.role : role;
    Object.assign(model, { role: first, roles: unique([first, ...rest]), isCast: true });
  }
}
