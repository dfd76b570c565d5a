import { callOf, evaluate, give, hoisted, lambda, lines, named, text, variable } from '../../build.ts';
import type { Lines, Stmt } from '../../ir.ts';
import type { Sheet } from '../sheet.ts';
import { heard } from './acts.ts';
import { Frame, type Shared } from './frame.ts';
import type { Plan } from './plan.ts';
import type { Step } from './rules.ts';
import { runStep } from './steps.ts';

/** Adds what runs from these steps on, and gives the steps at which it ends. */
function runFrom(frame: Frame, at: Lines, starts: Step[]): Step[] {
  const { plan } = frame;
  const { steps, isCyclic } = plan.order(starts);
  const runAll = (): void => {
    for (const step of steps) {
      runStep(frame, { step, root: step });
      const loop = plan.step(step.parent);
      if (loop?.deed?.is !== 'each') continue;
      const { gives } = loop.deed;
      const collected = frame.slot(loop.at, plan.within(loop));
      const item = gives ? frame.taken({ step: loop, root: loop }, gives) : frame.slot(loop.at, step);
      frame.set(collected, gives ? item : text(loop.at, [collected, item]));
    }
  };
  if (isCyclic) frame.repeat(at, runAll);
  else runAll();
  return steps.filter((step) => plan.after(step).length === 0);
}

/** A workflow that others call is a function of what they hand it. */
function callable(frame: Frame, trigger: Step, symbol: string): Stmt[] {
  const { at } = trigger;
  frame.given = variable(at, 'given%');
  const results = runFrom(frame, at, [trigger]).map((step) => frame.slot(step.at, step));
  const run = lambda(at, [{ name: 'given%' }], [...frame.statements(at), give(at, text(at, results))]);
  return [
    hoisted(at, symbol, named(run, frame.plan.workflow.title)),
    { kind: 'export', name: symbol, value: variable(at, symbol), ...lines(at) },
  ];
}

/** Triggers that share steps call one function, so that each step is one part. */
function triggered(frame: Frame, triggers: Step[]): void {
  const { sheet, plan } = frame;
  const at = triggers[0]?.at;
  if (!at) return;
  runFrom(frame, at, triggers);
  const symbol = `run%${sheet.body.length}`;
  sheet.body.push(hoisted(at, symbol, named(lambda(at, [], frame.statements(at)), plan.workflow.title)));
  for (const { at: own, deed, name } of triggers)
    if (deed?.is === 'trigger') sheet.on(own, deed.trigger, name, [evaluate(callOf(own, variable(own, symbol)))]);
}

/** Adds a workflow to its sheet. `symbols` names the triggers that other workflows call. */
export function lowerRuns(sheet: Sheet, plan: Plan, shared: Shared, symbols: Map<Step, string>): void {
  const { host, title } = plan.workflow;
  for (const trigger of plan.triggers) {
    const symbol = symbols.get(trigger);
    if (symbol) sheet.body.push(...callable(new Frame(sheet, plan, shared), trigger, symbol));
  }
  for (const group of plan.groups(plan.triggers.filter((trigger) => !symbols.has(trigger))))
    triggered(new Frame(sheet, plan, shared), group);
  const steps = host.whole && plan.triggers.length === 0 ? plan.connected : [];
  const at = steps[0]?.at;
  if (!at) return;
  const frame = new Frame(sheet, plan, shared);
  const listener = steps.find(({ deed }) => deed?.is === 'model' && deed.hears);
  if (listener) frame.set(frame.input(listener.at), heard(frame, listener, 'user'));
  runFrom(frame, at, steps);
  sheet.on(listener?.at ?? at, 'message', title, frame.statements(at));
}
