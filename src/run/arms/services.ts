import { within } from '../case/field.ts';
import { programHash } from '../case/fingerprint.ts';
import type { RunCase } from '../case/index.ts';
import { type Judge, openJudge } from '../judge/index.ts';
import { type Proxy as ModelProxy, openProxy } from '../proxy/index.ts';
import type { Ask, Hide } from '../types.ts';
import { openProgram } from './program.ts';
import type { Enclosure } from './sandbox.ts';
import type { Schedule } from './schedule.ts';

interface Settings {
  enclosure: Enclosure;
  /** The folder of stored replies. */
  replies: string;
  replayOnly: boolean;
  budget: Schedule['budget'];
  hide: Hide;
  /** Ends the case's programs. */
  signal: AbortSignal;
}

/** The proxy and the judge. Neither starts a process or writes a file before it is first asked. */
export async function openServices(
  runCase: RunCase,
  settings: Settings,
): Promise<{ proxy?: ModelProxy; judge: Judge }> {
  const { enclosure, replies, replayOnly, budget, hide, signal } = settings;
  const { file, folder, model, judge: spec, rubric, compare, inputs, timeout } = runCase;
  const start = (command: string[]): Ask => {
    const program = openProgram(command, folder, timeout, enclosure);
    signal.addEventListener('abort', program.close);
    return async (question) => hide(await program.ask(hide(question)));
  };
  const unasked: Ask = () => Promise.reject(new Error('A replay asks no model.'));
  const proxy = await within(`${file}: model`, () => {
    if (!model) return undefined;
    const answer =
      'script' in model
        ? { script: replayOnly ? unasked : start(model.script), fingerprint: programHash(model.script, folder) }
        : { upstream: model.upstream, key: model.keyEnv && process.env[model.keyEnv] };
    return openProxy({ answer, store: replies, replayOnly, budget, hide });
  });
  const judge = await within(`${file}: judge`, () => {
    const ask = spec.kind === 'command' ? start(spec.command) : undefined;
    return openJudge(spec, { rubric, compare, inputs, ask, cacheDir: replies, replayOnly });
  });
  return { proxy, judge };
}
