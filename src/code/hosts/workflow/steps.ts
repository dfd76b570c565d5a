import { callOf, literal, text, variable } from '../../build.ts';
import type { Expr } from '../../ir.ts';
import { heard, untraced } from './acts.ts';
import { askModel, memoriesOf } from './agents.ts';
import { type Frame, quoted, type Use } from './frame.ts';
import type { Step } from './rules.ts';
import { afterwards, recalled } from './traits.ts';

/** How deep nodes may be attached to each other. It also ends a cycle of attachments. */
const MOST_ATTACHED = 6;
/** What a workflow must do for a call of it to be a look at the world. */
const LOOKS = new Set(['fetch', 'read', 'sql', 'execute', 'code', 'call', undefined]);
const CHANGES_ROWS = /^\W*(insert|update|delete|create|alter|drop)\b/i;

/** Adds a step, and those attached to it, to a run. Gives the variable of its result. */
export function runStep(frame: Frame, use: Use, above: Step[] = []): Expr {
  const { step, root } = use;
  const slot = frame.slot(step.at, step);
  if (above.length > MOST_ATTACHED || above.includes(step)) return slot;
  const attach = (part: Step, choice?: Expr): Expr => runStep(frame, { step: part, root, choice }, [...above, step]);
  for (const { from } of frame.plan.into(step, 'part')) attach(from);

  const given = [frame.taken(use, step.deed?.takes, step.deed?.is === 'model'), ...recalled(frame, step)];
  const result =
    step.deed?.is === 'model'
      ? askModel(frame, use, step.deed, given, attach)
      : perform(frame, use, frame.hold(text(step.at, given)));
  frame.set(slot, result);
  if (step.deed?.passes) frame.set(slot, text(step.at, frame.incoming(step)));
  afterwards(frame, use);
  return slot;
}

function perform(frame: Frame, use: Use, given: Expr): Expr {
  const { step, choice } = use;
  const { sheet } = frame;
  const { at, name, deed } = step;
  const nothing = literal(at, null);
  const value = choice ? text(at, [given, choice]) : given;
  const who = quoted(step);
  /** As a tool, a step is the model's choice whatever its parameters say. */
  const offered = (does: 'fetch' | 'execute', ...results: Expr[]): Expr =>
    text(at, [...results, sheet.act(at, 'tool', name, { does, note: `The model can call the tool ${who}` })]);

  switch (deed?.is) {
    case 'trigger':
      return frame.set(frame.input(at), frame.given ?? (deed.from ? heard(frame, step, deed.from) : nothing));
    case 'input':
      return frame.set(frame.input(at), heard(frame, step, deed.from));
    case 'ask': {
      const note = `${who} asks a person, and waits for the answer`;
      return text(at, [
        sheet.act(at, 'input', name, { from: 'user', prompt: value, note }),
        ...(choice ? [] : [given]),
      ]);
    }
    case 'read':
    case 'write': {
      const store = memoriesOf(frame, step)[0]?.store ?? frame.store(step, deed.store);
      if (!store) return nothing;
      const place = quoted({ name: store.label });
      if (deed.is === 'write') frame.write(step, store, value, `${who} writes it to ${place}`);
      if (deed.is === 'write') return choice ? nothing : given;
      const read = frame.read(step, store, `${who} reads ${place}`);
      // A search of memory is no look at the world.
      return choice && !store.holds ? offered('fetch', read) : read;
    }
    case 'sql': {
      const statement = frame.taken(use, deed.statement, true);
      const rows = sheet.act(at, 'sql', name, { statement, value, note: `${who} runs its SQL` });
      const opening = statement.kind === 'text' ? statement.parts[0] : statement;
      const changes = opening?.kind === 'literal' && CHANGES_ROWS.test(String(opening.value));
      return choice && !changes ? offered('fetch', rows) : rows;
    }
    case 'fetch': {
      if (choice) return offered('fetch', text(at, frame.incoming(step)));
      const url = deed.url ? frame.taken(use, deed.url, true) : given;
      return sheet.act(at, 'fetch', name, { url, body: given, note: `${who} makes a request` });
    }
    case 'execute':
      return choice ? offered('execute') : sheet.act(at, 'execute', name, { code: given, note: `${who} runs it` });
    case 'send':
      frame.do(sheet.act(at, 'send', name, { value, note: `${who} sends it` }));
      return choice ? nothing : given;
    case 'call':
      return callWorkflow(frame, use, value, offered);
    case 'each':
    case 'pass':
      return sheet.act(at, 'step', name, { value: given, note: `It passes through ${who}` });
    case 'memory':
    case 'check':
    case 'ignore':
      return nothing;
    default: {
      const result = untraced(frame, step, value);
      return choice ? offered('fetch', result) : result;
    }
  }
}

function callWorkflow(
  frame: Frame,
  { step, choice }: Use,
  given: Expr,
  offer: (does: 'fetch', result: Expr) => Expr,
): Expr {
  const { sheet, shared } = frame;
  const { at, name } = step;
  const callee = shared.callees.get(step);
  if (!callee) return choice ? offer('fetch', untraced(frame, step, given)) : untraced(frame, step, given);
  const { plan, trigger, symbol, isAssumed } = callee;
  const { file, title } = plan.workflow;
  const value = sheet.act(at, 'step', name, {
    value: given,
    note: `${quoted(step)} hands it to the workflow ${quoted({ name: title })}`,
    assumes: isAssumed ? `${quoted(step)} is taken to call the workflow that holds it` : undefined,
  });
  const result = callOf(at, file === sheet.file ? variable(at, symbol) : sheet.use(at, file.path, symbol), value);
  return choice && plan.order([trigger]).steps.some(({ deed }) => LOOKS.has(deed?.is))
    ? offer('fetch', result)
    : result;
}
