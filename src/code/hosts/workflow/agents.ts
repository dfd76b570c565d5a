import { text } from '../../build.ts';
import type { Expr } from '../../ir.ts';
import { untraced } from './acts.ts';
import { textAt, valuesAt } from './data.ts';
import { type Frame, quoted, type Use } from './frame.ts';
import { type Step, traitsOf, verdicts } from './rules.ts';
import type { Deed } from './schema.ts';
import type { Store } from './stores.ts';

/** The chat memories that are attached to a step. */
export function memoriesOf(frame: Frame, step: Step): { node: Step; store: Store }[] {
  return frame.plan.into(step, 'memory').flatMap(({ from: node }) => {
    const store = node.deed?.is === 'memory' && frame.store(node, node.deed.store);
    return store ? { node, store } : [];
  });
}

/** The tools that a step lists among its parameters. */
function listedTools({ sheet }: Frame, step: Step): Expr[] {
  return traitsOf(step, 'tools').flatMap(({ each, name: paths, except }) =>
    valuesAt(step.parameters, each).flatMap((tool) => {
      const name = textAt(tool, paths);
      if (!name || verdicts(except, (path) => valuesAt(tool, [path])).some(Boolean)) return [];
      const note = `${quoted(step)} can call the tool ${quoted({ name })}`;
      return sheet.act(step.at, 'tool', name, { does: 'fetch', note });
    }),
  );
}

/** A model call, with the tools, memories and checks that are attached to it. Gives its answer. */
export function askModel(
  frame: Frame,
  use: Use,
  { role, hears, said }: Extract<Deed, { is: 'model' }>,
  given: Expr[],
  attach: (tool: Step, choice: Expr) => Expr,
): Expr {
  const { step, choice } = use;
  const { sheet, plan } = frame;
  const { at, name } = step;
  const answer = frame.slot(at, Symbol('answer'));
  const message = [...(hears ? [frame.input(at)] : []), ...(choice ? [choice] : [])];
  const own = traitsOf(step, 'converses').flatMap(({ store: id }) => {
    const store = frame.store(step, id);
    return store ? { node: step, store } : [];
  });
  const memories = [...memoriesOf(frame, step), ...own];
  const history = memories.map(({ node, store }) =>
    frame.hold(
      frame.read(node, store, `${quoted(node)} replays earlier turns to ${node === step ? 'its model' : quoted(step)}`),
    ),
  );
  const tools = plan.into(step, 'tool');
  const checks = plan.into(step, 'part').filter(({ from }) => from.deed?.is === 'check');
  const unknown = plan.into(step, 'memory').filter(({ from }) => !from.deed || from.deed.is === 'code');
  const results: Expr[] = [];

  const ask = (): void => {
    results.push(...tools.map(({ from }) => attach(from, answer)));
    results.push(...listedTools(frame, step).map((tool) => frame.hold(tool)));
    const faults = checks.map(({ from }) => {
      const note = `${quoted(from)} tests the answer, and has a model mend what is wrong`;
      return sheet.act(from.at, 'check', from.name, { value: answer, note });
    });
    const replayed = unknown.map(({ from }) => untraced(frame, from, text(at, [...message, answer])));
    const input = text(at, [...given, ...message, ...history, ...results, ...faults, ...replayed]);
    const cast = role ?? (tools.length + memories.length > 0 ? 'deciding' : undefined);
    frame.set(answer, sheet.act(at, 'model', name, { input, ...(cast && { role: cast }) }));
  };
  if (tools.length + checks.length + unknown.length > 0) frame.repeat(at, ask);
  else ask();

  const kept = traitsOf(step, 'keeps-results').length > 0 ? results : [];
  for (const { node, store } of memories) {
    const turn = text(at, [frame.taken(use, said), ...message, answer, ...kept]);
    const what = kept.length > 0 ? 'the message, the results of tools and the reply' : 'the message and the reply';
    frame.write(node, store, turn, `${quoted(node)} keeps ${what}`);
  }
  return answer;
}
