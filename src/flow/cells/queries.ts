import { chainOf, type Guard, guardsOf, origin, type Value } from '../../code/index.ts';
import { nameTest } from '../../core/index.ts';
import { select } from '../link/arguments.ts';
import type { Call } from '../parts/call.ts';
import { rowsOf } from '../parts/cursors.ts';
import type { Parts } from '../parts/index.ts';

type Query = Pick<Call, 'input' | 'output' | 'library'>;

const needsAnswer = nameTest(
  /^(?!.*\b(no|not|skip)\b).*\b(clarif(y|ying|ications?)|needs? (more )?info\w*|ask (the )?user)\b/,
);

/** The names and the texts in a test. */
function wordsOf(test: Value, depth = 2): string[] {
  const source = origin(test);
  const own = [test.name, ...chainOf(source, 1), typeof source.literal === 'string' ? source.literal : ''];
  const inner = depth > 0 && (source.op === 'operation' || source.op === 'call') ? source.inputs : [];
  return [...own, ...inner.flatMap((input) => wordsOf(input, depth - 1))];
}

/** Whether the branch is the one in which the thing that its test names is so. */
function affirms({ test, when }: Guard): boolean {
  const { op, name } = origin(test);
  return when !== (op === 'operation' && (name === 'not' || name === 'unequal'));
}

/** Whether the value is the arguments of a reply's block that was tested to be a call of a tool. */
export function isToolBlock(value: Value): boolean {
  if (value.op !== 'member' || !/^(input|arguments)$/.test(value.name)) return false;
  return [...guardsOf(value)].some(
    (guard) => affirms(guard) && wordsOf(guard.test).some((word) => /^(tool_use|function_call)$/.test(word)),
  );
}

/** SQL that the code does not spell out. Where the program writes to a database, it may be a search of memory. */
export function openQueries({ network, durable }: Parts): Query[] {
  const { graph, effects } = network;
  if (durable.writes.some(({ place }) => place.medium === 'database')) return [];
  const spelt = new Set(durable.reads.map(({ node }) => node));
  return effects.all('sql').flatMap(({ site, rule, library }) =>
    network.contextsOf(site).flatMap((context) => {
      if (spelt.has(graph.node(context, site))) return [];
      const input = network.gather(context, site, select(site, rule.statement));
      return [site, ...rowsOf(site, effects)].map((rows) => ({ input, output: graph.node(context, rows), library }));
    }),
  );
}

/** A branch for when more must be known, which shows the user something and then waits for the answer. */
export function shownQuestions({ network }: Parts): Query[] {
  const { graph, effects } = network;
  return effects.all('input').flatMap(({ site, rule, library }) => {
    const { guard } = site;
    if (rule.from !== 'user' || !guard || guard.after || !affirms(guard) || !wordsOf(guard.test).some(needsAnswer))
      return [];
    const shown = effects.all('send').filter((send) => send.site.guard === guard && send.site.index < site.index);
    return shown.flatMap((send) =>
      network.contextsOf(site).map((context) => ({
        input: network.gather(context, send.site, select(send.site, send.rule.value ?? ['0'])),
        output: graph.node(context, site),
        library,
      })),
    );
  });
}
