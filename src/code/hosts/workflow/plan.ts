import { append, closure } from '../../../core/index.ts';
import { compareText } from '../../paths.ts';
import { textAt } from './data.ts';
import type { Workflow } from './graph.ts';
import { fitsAny, regExpOf, type Step, stepOf, traitsOf } from './rules.ts';

const ATTACHMENTS = ['tool', 'memory', 'part', 'ignored'] as const;

export interface Link {
  from: Step;
  port: string;
  as: (typeof ATTACHMENTS)[number] | 'flow';
}

/** A way back to a model through one of these is its next piece of work, and no correction. */
const MOVES_ON = new Set(['each', 'fetch', 'read', 'sql', 'execute', 'call', 'ask', 'model']);

/** Which nodes of a workflow run, and in what order. */
export class Plan {
  /** By id, so that the order in the file decides nothing. */
  readonly steps: Step[];
  private readonly named = new Map<string, Step>();
  private readonly links = new Map<Step, Link[]>();
  private readonly followers = new Map<Step, Step[]>();
  private readonly members = new Map<Step, Step[]>();
  private readonly attachments = new Set<Step>();

  constructor(readonly workflow: Workflow) {
    const { nodes, edges, host } = workflow;
    this.steps = nodes.map((node) => stepOf(node, workflow)).sort((a, b) => compareText(a.id, b.id));
    for (const key of ['name', 'id'] as const) for (const step of this.steps) this.named.set(step[key], step);
    const jumps = this.steps.flatMap((step) =>
      traitsOf(step, 'jumps').map(({ to, trim = '$' }) => {
        return { from: step.id, to: textAt(step.parameters, to).replace(regExpOf(trim), ''), port: '' };
      }),
    );
    for (const { port, ...ends } of [...edges, ...jumps]) {
      const [from, to] = [this.step(ends.from), this.step(ends.to)];
      if (!from || !to) continue;
      const as = ATTACHMENTS.find((kind) => fitsAny(host.ports[kind], port)) ?? 'flow';
      if (as === 'flow') append(this.followers, from, to);
      else this.attachments.add(from);
      if (as === 'flow' || !from.disabled) append(this.links, to, { from, port, as });
    }
    for (const step of this.steps) {
      const parent = this.step(step.parent);
      if (parent) append(this.members, parent, step);
    }
  }

  step(name: string): Step | undefined {
    return this.named.get(name);
  }

  into(step: Step, ...kinds: Link['as'][]): Link[] {
    return (this.links.get(step) ?? []).filter(({ as }) => kinds.includes(as));
  }

  after(step: Step): Step[] {
    return this.followers.get(step) ?? [];
  }

  within(step: Step): Step[] {
    return this.members.get(step) ?? [];
  }

  get triggers(): Step[] {
    return this.steps.filter(({ deed }) => deed?.is === 'trigger');
  }

  /** The steps of a workflow that has no trigger. A node with no edge takes no part, unless it is all there is. */
  get connected(): Step[] {
    const takesPart = (step: Step): boolean =>
      this.followers.has(step) || (this.links.has(step) && !this.attachments.has(step));
    return this.steps.length === 1 ? this.steps : this.steps.filter(takesPart);
  }

  /** What runs from these steps on, each before those that follow it unless they form a cycle. */
  order(starts: Step[]): { steps: Step[]; isCyclic: boolean } {
    const [done, open] = [new Set<Step>(), new Set<Step>()];
    const pending = starts.map((step) => ({ step, isLeft: false }));
    let isCyclic = false;
    for (let top = pending.pop(); top; top = pending.pop()) {
      const { step, isLeft } = top;
      if (isLeft) done.add(step);
      if (done.has(step)) continue;
      isCyclic ||= open.has(step) || this.members.has(step);
      if (open.has(step)) continue;
      open.add(step);
      pending.push({ step, isLeft: true });
      for (const next of [...this.within(step), ...this.after(step)]) pending.push({ step: next, isLeft: false });
    }
    return { steps: [...done].reverse(), isCyclic };
  }

  /** These triggers in groups that share steps. A schedule joins no other kind, as only its runs are unasked. */
  groups(triggers: Step[]): Step[][] {
    const isTimed = ({ deed }: Step): boolean => deed?.is === 'trigger' && deed.trigger === 'schedule';
    const reached = new Map(triggers.map((trigger) => [trigger, new Set(this.order([trigger]).steps)]));
    const meets = (one: Step, other: Step): boolean =>
      isTimed(one) === isTimed(other) && [...(reached.get(one) ?? [])].some((step) => reached.get(other)?.has(step));
    const groups: Step[][] = [];
    for (const trigger of triggers)
      if (!groups.some((group) => group.includes(trigger)))
        groups.push([...closure([trigger], (one) => triggers.filter((other) => meets(one, other)))]);
    return groups;
  }

  /** Whether a branch leads straight back to a model that came before it. */
  sendsBack(branch: Step): boolean {
    const onward = (step: Step): Step[] => (MOVES_ON.has(step.deed?.is ?? '') ? [] : this.after(step));
    const sameItem = (step: Step): Step[] =>
      step.deed?.is === 'each' && !this.members.has(step) ? [] : this.after(step);
    const models = [...closure(this.after(branch), onward)].filter(({ deed }) => deed?.is === 'model');
    return [...closure(models, sameItem)].includes(branch);
  }
}
