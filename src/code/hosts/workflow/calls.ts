import { append } from '../../../core/index.ts';
import { choiceOf, valuesAt } from './data.ts';
import type { Plan } from './plan.ts';
import type { Step } from './rules.ts';

/** Where one workflow enters another. */
export interface Entrance {
  plan: Plan;
  trigger: Step;
  /** The name of its function. */
  symbol: string;
}

export interface Callee extends Entrance {
  isAssumed: boolean;
}

/** The workflow that each calling step runs, where that is in the source. */
export function findCallees(plans: Plan[]): Map<Step, Callee> {
  const entrances = plans.flatMap((plan, at): Entrance | [] => {
    const trigger = plan.triggers.find(({ deed }) => deed?.is === 'trigger' && deed.called);
    return trigger ? { plan, trigger, symbol: `workflow%${at}` } : [];
  });
  const byName = new Map<string, Entrance[]>();
  for (const one of entrances)
    for (const name of [one.plan.workflow.id, one.plan.workflow.title]) if (name) append(byName, name, one);

  const callees = new Map<Step, Callee>();
  for (const plan of plans)
    for (const step of plan.steps) {
      if (step.deed?.is !== 'call') continue;
      const names = valuesAt(step.parameters, step.deed.workflow).flatMap((one) => Object.values(choiceOf(one)));
      const named = names.flatMap((name) => byName.get(name) ?? []);
      // A template holds its own helper, under an id that changes with each import.
      const own = entrances.find((one) => one.plan === plan && !plan.order([one.trigger]).steps.includes(step));
      const callee = named.find((one) => one.plan === plan) ?? named[0] ?? own;
      if (callee) callees.set(step, { ...callee, isAssumed: named.length === 0 });
    }
  return callees;
}
