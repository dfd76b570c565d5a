import { assign, declare, evaluate, lines, literal, text, variable } from '../../build.ts';
import type { Expr, Lines, Stmt } from '../../ir.ts';
import type { Sheet } from '../sheet.ts';
import type { Callee } from './calls.ts';
import { find } from './data.ts';
import type { Plan } from './plan.ts';
import { type Mention, piecesOf } from './references.ts';
import { type Step, traitsOf } from './rules.ts';
import type { Store, Stores } from './stores.ts';

/** What all runs of a source share. */
export interface Shared {
  stores: Stores;
  callees: Map<Step, Callee>;
}

/** A step as it is run: by itself, or for the step that it is attached to. */
export interface Use {
  step: Step;
  /** The step in the flow, whose incoming data it sees. */
  root: Step;
  /** For a tool, what the model chose. */
  choice?: Expr | undefined;
}

/** Enough of a prompt for its purpose to be weighed. */
const MOST_WORDS = 3000;

export const quoted = ({ name }: Pick<Step, 'name'>): string => `\`${name.replaceAll('`', "'")}\``;

/** The variables and statements of one run of a workflow. */
export class Frame {
  /** What another workflow handed over, where that starts the run. */
  given: Expr | undefined;
  private body: Stmt[] = [];
  private readonly names = new Map<unknown, string>();

  constructor(
    readonly sheet: Sheet,
    readonly plan: Plan,
    readonly shared: Shared,
  ) {}

  /** The variable for a step's result, or for anything else. Its name says nothing, as the tracer judges by names. */
  slot(at: Lines, owner: unknown): Expr {
    const name = this.names.get(owner) ?? `v%${this.names.size}`;
    this.names.set(owner, name);
    return variable(at, name);
  }

  /** What started the run. */
  input(at: Lines): Expr {
    return this.slot(at, this);
  }

  set(target: Expr, value: Expr): Expr {
    this.body.push(assign(value, target, value));
    return target;
  }

  /** Lets a value be used several times while it is computed once. */
  hold(value: Expr): Expr {
    return this.set(this.slot(value, value), value);
  }

  do(value: Expr): void {
    this.body.push(evaluate(value));
  }

  /** Runs what `fill` adds any number of times. */
  repeat(at: Lines, fill: () => void): void {
    const outer = this.body;
    this.body = [];
    fill();
    outer.push({ kind: 'loop', test: variable(at, 'again%'), body: this.body, ...lines(at) });
    this.body = outer;
  }

  statements(at: Lines): Stmt[] {
    return [
      ...[...this.names.values()].map((name) => declare(at, variable(at, name), literal(at, null))),
      ...this.body,
    ];
  }

  store(step: Step, id: string | undefined, name?: string): Store | undefined {
    return id ? this.shared.stores.of(this.plan.workflow, step, id, name) : undefined;
  }

  read({ at, name }: Step, { label, medium }: Store, note: string): Expr {
    return this.sheet.act(at, 'read', name, { key: literal(at, label), medium, note });
  }

  write({ at, name }: Step, { label, medium, holds, volatile }: Store, value: Expr, note: string): void {
    const known = { ...(holds && { holds }), ...(volatile && { volatile }) };
    this.do(this.sheet.act(at, 'write', name, { key: literal(at, label), value, medium, ...known, note }));
  }

  /** Whether any step of the workflow reads the store of this id. */
  isRead(id: string): boolean {
    return this.plan.steps.some(
      (step) =>
        (step.deed?.is === 'read' && step.deed.store === id && this.plan.after(step).length > 0) ||
        traitsOf(step, 'recalls').some(({ store }) => store === id),
    );
  }

  /** What comes in by the edges of the flow, at one port or at `*`. */
  incoming(step: Step, port = '*'): Expr[] {
    const links = this.plan.into(step, 'flow', 'part').filter((link) => port === '*' || link.port === port);
    return links.map(({ from }) => this.resultOf(from, step));
  }

  /** What a step takes by these paths. With `worded`, the parameters' own words stand around it. */
  taken(use: Use, paths = this.plan.workflow.host.takes, worded = false): Expr {
    const { step } = use;
    const { skips } = this.plan.workflow.host;
    const [ports, keys] = [paths.filter((path) => path[0] === '@'), paths.filter((path) => path[0] !== '@')];
    const found = keys.flatMap((path) => find(step.parameters, path.replace('*', '$key')));
    const values = found.flatMap(({ value, bound }) => (skips.includes(bound.$key ?? '') ? [] : [value]));
    // An attached step has no edges of the flow, and asks for those of its root by their port's name.
    const arriving = ports.flatMap((port) => {
      const own = this.incoming(step, port.slice(1));
      return own.length > 0 || port === '@*' || use.choice ? own : this.incoming(use.root, port.slice(1));
    });
    return text(step.at, [...this.filled(use, values, worded), ...arriving]);
  }

  filled(use: Use, values: unknown[], worded = false): Expr[] {
    const { step } = use;
    return piecesOf(values, step, this.plan.workflow).flatMap((piece) => {
      if (typeof piece !== 'string') return this.meant(use, piece);
      return worded ? [literal(step.at, piece.slice(0, MOST_WORDS))] : [];
    });
  }

  private meant({ step, root, choice }: Use, { means, name, store }: Mention): Expr[] {
    const { at } = step;
    if (means === 'incoming') return this.plan.into(root, 'flow').map(({ from }) => this.resultOf(from, root));
    if (means === 'input') return [this.input(at)];
    if (means === 'own') return [this.slot(at, step)];
    if (means === 'choice') return choice ? [choice] : [];
    if (means === 'variable') {
      const kept = this.store(step, store, name);
      const note = `${quoted(step)} reads the variable ${quoted({ name })}, which outlasts the turn`;
      return [this.slot(at, name), ...(kept ? [this.read(step, kept, note)] : [])];
    }
    const source = this.plan.step(means === 'parent' ? step.parent : name);
    return source ? [this.resultOf(source, step)] : [];
  }

  /** A loop gives an item to the steps within it, and their results to the others. */
  private resultOf(source: Step, reader: Step): Expr {
    const isOutside = source.deed?.is === 'each' && reader.parent !== source.id && this.plan.within(source).length > 0;
    return this.slot(reader.at, isOutside ? this.plan.within(source) : source);
  }
}
