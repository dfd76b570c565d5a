/** What a crew would do that has these agents and tasks, and no Python that says more. */
import { callOf, declare, evaluate, give, hoisted, lambda, literal, text, variable } from '../../build.ts';
import type { Expr, Lines, Stmt } from '../../ir.ts';
import type { Sheet } from '../sheet.ts';
import { CREW_CHECKS, type Member, placeholdersIn } from './members.ts';

const INPUTS = 'inputs';

export interface Listed extends Member {
  sheet: Sheet;
}

const symbolOf = ({ name }: Member): string => `${name}%agent`;

/** The inputs of a kickoff reach a model only through a placeholder. */
function promptOf({ sheet, name, prompts, settings }: Listed): Expr[] {
  const texts = prompts.map(({ at, values }) => {
    const [said, note] = [values.join('\n'), 'CrewAI fills an input into this placeholder'];
    if (placeholdersIn(said).length === 0) return literal(at, said);
    return sheet.act(at, 'step', name, { value: text(at, [literal(at, said), variable(at, INPUTS)]), note });
  });
  const tools = settings.get('tools');
  return [...texts, ...(tools?.values.map((tool) => sheet.act(tools.at, 'tool', tool, { does: 'fetch' })) ?? [])];
}

/** An agent is a function of a task's prompt and the inputs. */
function define(agent: Listed): void {
  const { sheet, at, name, settings } = agent;
  const [task, answer] = [variable(at, 'task'), variable(at, 'answer')];
  const memory = settings.get('memory')?.at;
  const store = (where: Lines) => ({ key: literal(where, 'crew memory'), medium: 'memory-service' });
  const recalled = memory ? [sheet.act(memory, 'read', 'memory', store(memory))] : [];
  const input = text(at, [...promptOf(agent), ...recalled, task]);
  const body = [declare(at, answer, sheet.act(at, 'model', name, { input, role: 'deciding' }))];
  if (memory) {
    const value = text(memory, [task, answer]);
    body.push(evaluate(sheet.act(memory, 'write', 'memory', { ...store(memory), value, holds: 'content' })));
  }
  const symbol = symbolOf(agent);
  sheet.body.push(hoisted(at, symbol, lambda(at, [{ name: 'task' }, { name: INPUTS }], [...body, give(at, answer)])), {
    kind: 'export',
    name: symbol,
    value: variable(at, symbol),
    ...at,
  });
}

function ask(sheet: Sheet, at: Lines, agent: Listed, prompt: Expr): Expr {
  const symbol = symbolOf(agent);
  const callee =
    sheet === agent.sheet ? variable(at, symbol) : sheet.use(at, agent.sheet.file.path, symbol, agent.name);
  return callOf(at, callee, prompt, variable(at, INPUTS));
}

function perform(task: Listed, agent: Listed, earlier: Expr[]): Stmt[] {
  const { sheet, at, name, settings } = task;
  const [prompt, result] = [variable(at, `${name}%prompt`), variable(at, `${name}%result`)];
  const body = [
    declare(at, prompt, text(at, [...promptOf(task), ...earlier])),
    declare(at, result, ask(sheet, at, agent, prompt)),
  ];
  for (const [key, { at: line, values }] of settings) {
    if (CREW_CHECKS.includes(key)) {
      const fault = sheet.act(line, 'check', key, { value: result });
      body.push(evaluate(ask(sheet, line, agent, text(line, [prompt, fault]))));
    } else if (key === 'output_file') {
      const path = literal(line, values.join(''));
      body.push(evaluate(sheet.act(line, 'write', key, { key: path, value: result, medium: 'file' })));
    }
  }
  earlier.push(result);
  return body;
}

function kickoff({ sheet, at }: Listed, body: Stmt[], answer: Expr): void {
  sheet.on(at, 'command', 'kickoff', [
    declare(at, variable(at, INPUTS), sheet.act(at, 'input', 'kickoff', { from: 'user' })),
    ...body,
    evaluate(sheet.act(at, 'send', 'kickoff', { value: answer })),
  ]);
}

/** `members` are those of one folder. Tasks run in their file's order, and each is given the results before it. */
export function lowerAlone(members: Listed[]): void {
  const agents = members.filter(({ kind }) => kind === 'Agent');
  const tasks = members.filter(({ kind }) => kind === 'Task');
  if (agents.length === 0) return;
  agents.forEach(define);
  for (const sheet of new Set(tasks.map((task) => task.sheet))) {
    const own = tasks.filter((task) => task.sheet === sheet);
    const results: Expr[] = [];
    const body = own.flatMap((task) => {
      const named = agents.find(({ name }) => task.settings.get('agent')?.values.includes(name));
      return (named ? [named] : agents).flatMap((agent) => perform(task, agent, results));
    });
    const [last, answer] = [own.at(-1), results.at(-1)];
    if (last && answer) kickoff(own[0] ?? last, body, answer);
  }
  // With no tasks, an agent is kicked off by itself, with a message.
  for (const agent of tasks.length > 0 ? [] : agents)
    kickoff(agent, [], ask(agent.sheet, agent.at, agent, variable(agent.at, INPUTS)));
}
