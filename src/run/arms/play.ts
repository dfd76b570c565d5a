import { randomBytes } from 'node:crypto';
import { mkdir, mkdtemp } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { InputError, redact } from '../../core/index.ts';
import type { Arm } from '../case/cuts.ts';
import type { RunCase } from '../case/index.ts';
import type { Lane, Proxy as ModelProxy } from '../proxy/index.ts';
import { type ArmRecord, CONTROL, type Hide, type Input, RUN_VERSION } from '../types.ts';
import { makeCopy, removeFolder } from './copy.ts';
import { type Enclosure, SOCKET, variablesOfCase } from './sandbox.ts';
import { type Launch, runSession } from './session.ts';

/** Free in a new network namespace, and below the ports that the kernel hands out. */
const RELAY_PORT = 24_816;
const LONGEST_FAILURE = 500;
const GOOGLE_KEYS = ['GEMINI_API_KEY', 'GOOGLE_API_KEY', 'GOOGLE_GENERATIVE_AI_API_KEY'];

/** What all plays of a run share. */
export interface Stage {
  runCase: RunCase;
  enclosure: Enclosure;
  scratch: string;
  proxy?: ModelProxy;
  hide: Hide;
  signal: AbortSignal;
}

export interface Played {
  record: ArmRecord;
  requests: Lane['requests'];
}

/** A play that the budget or the user ended. Its replies are stored, so its next try will not count their tokens. */
interface CutShort {
  tokens: number;
}

async function inCopy<T>(stage: Stage, files: Arm['files'], work: (root: string) => Promise<T>): Promise<T> {
  const root = await mkdtemp(join(stage.scratch, 'p'));
  try {
    for (const name of ['home', 'tmp', dirname(SOCKET.outside)]) await mkdir(join(root, name));
    await makeCopy(stage.enclosure.tree, files, join(root, 'copy'), stage.signal).catch((error) => {
      if (stage.signal.aborted) return;
      throw new InputError(`Cannot copy the system (${error.message}). Check its files, and the space in TMPDIR.`);
    });
    return await work(root);
  } finally {
    await removeFolder(root);
  }
}

function variablesOf({ runCase, enclosure }: Stage, root: string): Record<string, string> {
  return { ...variablesOfCase(runCase), ...enclosure.variables(root) };
}

function modelVariables(runCase: RunCase, url: string): Record<string, string> {
  const key = 'halo-proxy';
  const openai = `${url}/v1`;
  // A system may call Gemini by itself, beside the model that stands behind the proxy.
  const reachesGoogle = runCase.network && GOOGLE_KEYS.some((name) => name in variablesOfCase(runCase));
  return {
    ...(!reachesGoogle && { GOOGLE_GEMINI_BASE_URL: url, GEMINI_API_KEY: key, GOOGLE_GENERATIVE_AI_API_KEY: key }),
    ANTHROPIC_BASE_URL: url,
    ANTHROPIC_API_KEY: key,
    OPENAI_BASE_URL: openai,
    OPENAI_API_BASE: openai,
    OPENAI_API_KEY: key,
  };
}

/** Looks for the commands from inside a copy, as a play would, and runs none of them. */
export async function checkCommands(stage: Stage): Promise<void> {
  const { runCase, enclosure, signal } = stage;
  await inCopy(stage, new Map(), async (root) => {
    for (const [field, command] of Object.entries({
      command: runCase.command,
      'identity.reset': runCase.identity?.reset,
    })) {
      if (!command) continue;
      const launch = { command, env: variablesOf(stage, root), checkOnly: true };
      const { missing, failure } = await runSession(enclosure, root, launch, [], signal);
      if (signal.aborted) return;
      if (failure)
        throw new InputError(`${runCase.file}: a play cannot start: it ${failure}. Check mounts, or add --no-sandbox.`);
      if (missing !== undefined) {
        throw new InputError(
          `${runCase.file}: ${field}: cannot find or run "${missing}" from ${enclosure.sandboxed ? 'the sandbox' : 'the copy'}. ` +
            'Install it, list a file of the case under add, or list its folder under mounts.',
        );
      }
    }
  });
}

/** Plays one input in a fresh copy. */
export function play(stage: Stage, arm: Arm, input: Input, sample: number): Promise<Played | CutShort> {
  const { runCase, enclosure, hide } = stage;
  const drawn = arm.name === CONTROL ? runCase.samples + sample : sample;
  return inCopy(stage, arm.files, async (root) => {
    const isRelayed = enclosure.sandboxed && !runCase.network;
    const socket = isRelayed ? join(root, SOCKET.outside) : undefined;
    const lane = await stage.proxy?.lane({ sample: drawn, cuts: arm.removals, socket });
    const { identity } = runCase;
    const env = {
      ...variablesOf(stage, root),
      ...(lane && modelVariables(runCase, isRelayed ? `http://127.0.0.1:${RELAY_PORT}` : (lane.url ?? ''))),
      // A name that was used before, by a play that failed or by an earlier run, is no longer blank.
      ...(identity && { HALO_IDENTITY: identity.name + (identity.perArm ? `-${randomBytes(6).toString('hex')}` : '') }),
      HALO_SAMPLE: String(drawn),
    };
    const relay = lane && isRelayed ? { port: RELAY_PORT, socket: SOCKET.inside } : undefined;
    const result = await playSessions(stage, root, { env, relay }, arm, input).finally(() => lane?.close());
    // A system may swallow the model's error and answer all the same.
    const failure = [lane?.failure, result.failure].filter(Boolean).join(' ');
    if (lane?.overBudget || (stage.signal.aborted && failure)) return { tokens: lane?.tokens ?? 0 };
    const record: ArmRecord = {
      schemaVersion: RUN_VERSION,
      arm: arm.name,
      input: input.id,
      sample,
      outputs: hide(result.outputs),
      ...(failure && { failure: redact(hide(failure.replaceAll(root, '…'))).slice(0, LONGEST_FAILURE) }),
      fired: arm.cuts.filter((name) =>
        arm.removals.some((cut) => cut.name === name) ? lane?.fired.has(name) : result.fired.has(name),
      ),
      tokens: lane?.tokens ?? 0,
    };
    return { record, requests: hide(lane?.requests ?? []) };
  });
}

interface Sessions {
  outputs: string[][];
  fired: Set<string>;
  failure?: string;
}

async function playSessions(
  stage: Stage,
  root: string,
  launch: Omit<Launch, 'command'>,
  arm: Arm,
  input: Input,
): Promise<Sessions> {
  const { command, identity, timeout } = stage.runCase;
  const limit = new AbortController();
  const stop = (): void => limit.abort();
  const timer = setTimeout(stop, timeout * 1000);
  stage.signal.addEventListener('abort', stop);
  if (stage.signal.aborted) stop();
  const played: Sessions = { outputs: [], fired: new Set() };
  const failed = (who: string, failure: string): Sessions => ({
    ...played,
    failure: `${who} ${limit.signal.aborted ? `did not finish in ${timeout} s` : failure}`,
  });
  try {
    if (identity?.reset) {
      const { failure } = await runSession(
        stage.enclosure,
        root,
        { ...launch, command: identity.reset },
        [],
        limit.signal,
      );
      if (failure) return failed('The reset', failure);
    }
    const own = { ...launch, command, env: { ...launch.env, ...arm.switches } };
    for (const [session, texts] of input.sessions.entries()) {
      const turns = texts.map((text, turn) => ({ input: input.id, session, turn, text }));
      const { outputs, fired, failure } = await runSession(stage.enclosure, root, own, turns, limit.signal);
      played.outputs.push(outputs);
      for (const name of fired) played.fired.add(name);
      if (failure) return failed('The command', failure);
    }
    return played;
  } finally {
    clearTimeout(timer);
    stage.signal.removeEventListener('abort', stop);
  }
}
