import { spawn } from 'node:child_process';
import type { Socket } from 'node:net';
import { join } from 'node:path';
import { FIRED } from '../types.ts';
import { complaintOf, killGroup, objectOn, onLines } from './lines.ts';
import type { Enclosure } from './sandbox.ts';

const MB = 1024 * 1024;
const MOST_OUTPUT = 16 * MB;
const LONGEST_REPLY = MB;

/** What assets/run-launch.mjs is told. */
export interface Launch {
  command: string[];
  env: Record<string, string>;
  relay?: { port: number; socket: string };
  checkOnly?: boolean;
}

/** What it answers. */
export interface Ending {
  code?: number | null;
  signal?: string | null;
  /** How many processes outlived the command. */
  left?: number;
  error?: string;
  missing?: string;
}

export interface Session {
  outputs: string[];
  fired: Set<string>;
  failure?: string;
  missing?: string;
}

/** Starts a command once and gives it the turns one by one. When this resolves, all of its processes have ended. */
export async function runSession(
  enclosure: Enclosure,
  root: string,
  launch: Launch,
  turns: object[],
  signal: AbortSignal,
): Promise<Session> {
  const session: Session = { outputs: [], fired: new Set() };
  if (signal.aborted) return { ...session, failure: 'was stopped' };
  const [program = '', ...args] = enclosure.launcher(root);
  const command = launch.command.map((word) => enclosure.inCopy(word, root));
  const env = Object.fromEntries(
    Object.entries(launch.env).map(([name, text]) => [name, enclosure.inCopy(text, root)]),
  );
  const child = spawn(program, args, {
    cwd: join(root, 'copy'),
    // The case's variables go to the command alone: NODE_OPTIONS or LD_PRELOAD must not act outside the sandbox.
    env: { HALO_LAUNCH: JSON.stringify({ ...launch, command, env, sandboxed: enclosure.sandboxed }) },
    stdio: ['pipe', 'pipe', 'pipe', 'pipe'],
    // With no terminal of its own, it neither hears Ctrl-C before halo nor types into the user's shell.
    detached: true,
  });
  const control = child.stdio[3] as Socket;
  const timers: NodeJS.Timeout[] = [];
  const fail = (cause: string): void => {
    if (session.failure !== undefined) return;
    session.failure = cause;
    for (const stream of [control, child.stdout, child.stderr]) stream.destroy();
    if (enclosure.sandboxed) killGroup(child.pid);
    else timers.push(setTimeout(() => killGroup(child.pid), 2000));
  };
  const stop = (): void => fail('was stopped');
  const ask = (): void => {
    const turn = turns[session.outputs.length];
    if (turn) child.stdin.write(`${JSON.stringify(turn)}\n`);
    else child.stdin.end();
  };

  let bytes = 0;
  let told = '';
  const complaints: string[] = [];
  for (const stream of [child.stdin, control]) stream.on('error', () => {});
  control.on('data', (chunk) => {
    told += chunk;
  });
  onLines(child.stdout, (line) => {
    const { output, error } = objectOn(line) ?? {};
    if (turns.length === 0 || session.failure !== undefined) return;
    if (typeof error === 'string') fail(`reported an error: ${error}`);
    else if (typeof output !== 'string') return;
    else if (output.length > LONGEST_REPLY) fail('gave a reply of more than 1 MB');
    else if (session.outputs.length === turns.length) fail('gave more replies than it got turns');
    else {
      session.outputs.push(output);
      ask();
    }
  });
  onLines(child.stderr, (line) => {
    // A progress bar may have left its line open.
    const at = line.lastIndexOf(FIRED);
    if (at >= 0 && /^[\w.-]+\s*$/.test(line.slice(at + FIRED.length)))
      session.fired.add(line.slice(at + FIRED.length).trim());
    else if (line.trim() && complaints.push(line.trim()) > 50) complaints.shift();
  });
  for (const stream of [child.stdout, child.stderr]) {
    stream.on('data', (chunk: string) => {
      bytes += chunk.length;
      if (bytes > MOST_OUTPUT) fail(`wrote more than ${MOST_OUTPUT / MB} MB`);
    });
  }
  signal.addEventListener('abort', stop);
  child.on('error', (error) => fail(`could not start: ${error.message}`));
  child.on('exit', () => {
    killGroup(child.pid);
    // Without a sandbox, a process that the launcher could not find may hold the pipes for ever.
    timers.push(setTimeout(() => fail('left a process running'), 10_000));
  });
  ask();
  await new Promise((resolve) => child.on('close', resolve));
  signal.removeEventListener('abort', stop);
  for (const timer of timers) clearTimeout(timer);

  const ending: Ending | undefined = objectOn(told);
  if (launch.checkOnly && ending) return { ...session, missing: ending.missing };
  const fault = faultOf(ending, session.outputs.length < turns.length);
  const complaint = complaintOf(complaints);
  session.failure ??= fault && (complaint ? `${fault}: ${complaint}` : fault);
  return session;
}

function faultOf(ending: Ending | undefined, isUnanswered: boolean): string | undefined {
  if (!ending) return 'ended with its sandbox or launcher';
  if (ending.error) return `could not start: ${ending.error}`;
  if (ending.signal) return `was ended by ${ending.signal}`;
  if (ending.code !== 0) return `exited with ${ending.code}`;
  if (isUnanswered) return 'exited before it had answered every turn';
  return ending.left ? 'left a process running' : undefined;
}
