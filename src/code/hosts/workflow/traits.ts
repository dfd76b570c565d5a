import { text } from '../../build.ts';
import type { Expr } from '../../ir.ts';
import { textAt, valuesAt } from './data.ts';
import { type Frame, quoted, type Use } from './frame.ts';
import { piecesOf } from './references.ts';
import { type Step, traitsOf } from './rules.ts';

/** What a step loads by itself, before it works. */
export function recalled(frame: Frame, step: Step): Expr[] {
  return traitsOf(step, 'recalls').flatMap(({ store: id }) => {
    const store = frame.store(step, id);
    return store ? frame.read(step, store, `${quoted(step)} loads ${quoted({ name: store.label })}`) : [];
  });
}

/** What a step does with its result. */
export function afterwards(frame: Frame, use: Use): void {
  const { step } = use;
  const { sheet, plan } = frame;
  const result = frame.slot(step.at, step);
  for (const { store: id, takes, last } of traitsOf(step, 'keeps')) {
    const store = frame.store(step, id);
    const goesOn = !!step.parent || (plan.after(step).length > 0 && traitsOf(step, 'jumps').length === 0);
    if (!store || (last && goesOn) || (store.implied && !frame.isRead(id))) continue;
    const value = takes ? frame.taken(use, takes) : result;
    if (value.kind !== 'literal')
      frame.write(step, store, value, `From ${quoted(step)} it is kept in ${quoted({ name: store.label })}`);
  }
  assignAll(frame, use);
  if (traitsOf(step, 'branches').length > 0 && plan.sendsBack(step)) {
    const note = `${quoted(step)} tests it, and one branch leads back to the model`;
    frame.set(result, sheet.act(step.at, 'check', step.name, { value: result, note }));
  }
}

function assignAll(frame: Frame, use: Use): void {
  const { step } = use;
  const { plan } = frame;
  for (const { each, to, as, value: paths } of traitsOf(step, 'assigns'))
    for (const item of valuesAt(step.parameters, each)) {
      const targets = as ? [as.replace(/\$$/, () => textAt(item, to))] : valuesAt(item, to);
      for (const target of piecesOf(targets, step, plan.workflow)) {
        if (typeof target === 'string') continue;
        const { means, name, store: id } = target;
        const value = frame.hold(text(step.at, frame.filled(use, valuesAt(item, paths))));
        const slot = frame.slot(step.at, means === 'node' ? plan.step(name) : name);
        // The step may lie on a branch that is not taken, so the old value stays possible.
        frame.set(slot, text(step.at, [slot, value]));
        const store = frame.store(step, id, name);
        if (store) frame.write(step, store, value, `${quoted(step)} keeps it in the variable ${quoted({ name })}`);
      }
    }
}
