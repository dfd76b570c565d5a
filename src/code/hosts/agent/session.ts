import { callOf, declare, evaluate, give, hoisted, lambda, list, literal, member, variable } from '../../build.ts';
import type { Expr, Lines, Stmt } from '../../ir.ts';
import { type Found, fitting } from './found.ts';
import { keyOf } from './instructions.ts';
import { DECISION, decision, MESSAGE, message, onLine, type Turn } from './turn.ts';

/** A file's first line of text stands for the file. */
function openingOf({ sheet }: Turn): Lines {
  const { text } = sheet.file;
  return onLine(text.slice(0, Math.max(0, text.search(/[\p{L}\p{N}]/u))).split('\n').length);
}

/** The host reads the files of each pattern, whether or not the repository has one yet. */
function lowerLoads({ host, isMarked }: Found, turns: Turn[], main: Turn): void {
  const files = turns.map(({ sheet }) => sheet.file);
  for (const { files: patterns, when, reference } of host.loads.filter(
    ({ marked, matter }) => !matter && (isMarked || !marked),
  )) {
    for (const pattern of patterns) {
      const [file] = fitting(files, [pattern]);
      const turn = turns.find(({ sheet }) => sheet.file === file) ?? main;
      const at = openingOf(turn);
      const note = `${host.name} loads \`${pattern}\` ${when === 'always' ? 'in each session' : when} (${reference})`;
      turn.shown.push(turn.sheet.act(at, 'read', pattern, { key: keyOf(at, pattern), medium: 'file', note }));
    }
  }
}

/** Writes out the host's loop in the first of the files: the model gets the message and all that each file shows it. */
export function lowerSession(found: Found, turns: Turn[]): void {
  const [main] = turns;
  if (!main) return;
  const { host, loaded } = found;
  lowerLoads(found, turns, main);
  const { sheet } = main;
  const at = openingOf(main);
  const context = variable(at, 'context');
  const input = { input: context, role: 'deciding' } as const;
  const step: Stmt[] = [declare(at, decision(at), sheet.act(at, 'model', host.name, input))];
  for (const { sheet: own, first, shown, done } of turns) {
    if (shown.length + done.length === 0) continue;
    const body = [...first, ...done.map(evaluate), give(at, list(at, shown))];
    own.body.push(hoisted(at, 'turn', lambda(at, [{ name: MESSAGE }, { name: DECISION }], body)));
    const turn = own === sheet ? variable(at, 'turn') : sheet.use(at, own.file.path, 'turn');
    step.push(evaluate(callOf(at, member(at, context, 'append'), callOf(at, turn, message(at), decision(at)))));
  }
  const loop: Stmt = { kind: 'loop', body: step, ...at };
  sheet.body.push(
    hoisted(at, 'session', lambda(at, [{ name: MESSAGE }], [declare(at, context, list(at, [message(at)])), loop])),
  );

  const start = (said: Expr): Stmt[] => [evaluate(callOf(at, variable(at, 'session'), said))];
  const note = `${host.name} takes the user's message, in a session that this file sets up`;
  sheet.on(at, 'message', host.name, start(sheet.act(at, 'input', host.name, { from: 'user', note })));
  for (const turn of turns) {
    const { file } = turn.sheet;
    // A file of nothing but headings and comments sets no task.
    if (
      loaded.get(file)?.when !== 'on a schedule' ||
      !/^\s*[-*\d]\S*\s+\S|^\p{L}/mu.test(file.text.replace(/^```.*/gm, ''))
    )
      continue;
    const own = openingOf(turn);
    const session = turn === main ? variable(own, 'session') : turn.sheet.use(own, sheet.file.path, 'session');
    turn.sheet.on(own, 'schedule', file.path, [evaluate(callOf(own, session, literal(own, '')))]);
  }
}
