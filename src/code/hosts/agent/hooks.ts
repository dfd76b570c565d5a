import type { SourceFile } from '../../../core/index.ts';
import { list, record } from '../../build.ts';
import type { Expr, Lines } from '../../ir.ts';
import { baseName } from '../../paths.ts';
import { lowerCommand } from '../../shell/index.ts';
import type { AgentHost, HookEvent } from './schema.ts';
import { Setting } from './settings.ts';
import { decision, message, resultOf, type Turn } from './turn.ts';

/** Hosts list an event's hooks directly, or in groups that share a matcher. */
const hooksIn = (event: Setting): Setting[] => event.items.flatMap((one) => [one, ...one.at('hooks').items]);

function inputOf(turn: Turn, at: Lines, host: AgentHost, { gets }: HookEvent): Expr {
  const held = {
    message: () => message(at),
    decision: () => decision(at),
    result: () => resultOf(turn, at, host.tools.run[0] ?? host.name),
    transcript: () => list(at, [message(at), decision(at)]),
  };
  const entries = Object.entries(gets).map(([key, what]) => {
    const note = `${host.name} hands it to this hook as \`${key}\` (${host.hooks?.reference})`;
    return { key, value: turn.sheet.act(at, 'step', key, { value: held[what](), note }) };
  });
  return record(at, entries);
}

/** Runs the hooks of one file of settings. `scripts` is the repository's code. */
export async function lowerHooks(turn: Turn, host: AgentHost, scripts: SourceFile[]): Promise<void> {
  const { sheet } = turn;
  const { events = {}, signs = [], reference } = host.hooks ?? {};
  for (const [name, listed] of Setting.of(sheet.file).at('hooks').entries) {
    const event = Object.hasOwn(events, name) ? events[name] : undefined;
    if (!event) continue;
    for (const hook of hooksIn(listed)) {
      const [command, at] = [hook.at('command').value, hook.lines];
      const fault = `This ${name} hook can find fault with it, which ${host.name} tells the model (${reference})`;
      if (typeof hook.at('prompt').value === 'string' && event.checks)
        turn.shown.push(sheet.act(at, 'check', name, { value: decision(at), note: fault }));
      if (typeof command !== 'string') continue;

      const value = await lowerCommand(command, at, { stdin: inputOf(turn, at, host, event) });
      const started = scripts.filter(({ path }) => command.includes(baseName(path))).map(({ text }) => text);
      const has = (some: string[]): boolean =>
        [command, ...started].some((text) => some.some((one) => text.includes(one)));
      const isHeard = event.heard === 'always' || (!!event.heard && has([...signs, ...(host.hooks?.blocks ?? [])]));
      const note = `${host.name} gives the model what this ${name} hook prints (${reference})`;
      if (isHeard) turn.shown.push(sheet.act(at, 'step', name, { value, note }));
      else turn.done.push(value);
      if (event.checks && has(host.hooks?.blocks ?? []))
        turn.shown.push(sheet.act(at, 'check', name, { value: decision(at), note: fault }));
    }
  }
}
