import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { text } from 'node:stream/consumers';
import { fileURLToPath } from 'node:url';
import pLimit from 'p-limit';
import { vi } from 'vitest';

const TSX = import.meta.resolve('tsx');
/** The built command, which `bundle.ts` keeps current. */
export const MAIN = fileURLToPath(new URL('../../dist/cli/main.js', import.meta.url));
const SOURCE = fileURLToPath(new URL('../../src/cli/main.ts', import.meta.url));

interface Launch {
  env?: Record<string, string>;
  cwd?: string;
  /** Another program of this project. */
  script?: string;
}

/** Whatever key or endpoint the developer has set is kept from the command. */
function environment(given: Record<string, string>): NodeJS.ProcessEnv {
  const inherited = Object.entries(process.env).filter(([name]) => !/^(ANTHROPIC|OPENAI|HALO)_/.test(name));
  return { ...Object.fromEntries(inherited), ...given };
}

export function start(args: string[], { env = {}, cwd, script }: Launch = {}) {
  const program = script ? ['--import', TSX, script] : [MAIN];
  return spawn(process.execPath, [...program, ...args], { cwd, env: environment(env) });
}

/** Runs the command to its end. */
export async function run(args: string[], launch: Launch = {}) {
  const child = start(args, launch);
  const [stdout, stderr, [code]] = await Promise.all([text(child.stdout), text(child.stderr), once(child, 'close')]);
  return { stdout, stderr, code };
}

const inTurn = pLimit(1);
let calls = 0;

/** Collects what is written to the stream, and gives the function that ends this and returns the text. */
function capture(stream: NodeJS.WriteStream): () => string {
  const listeners = stream.listeners('error');
  const write = vi.spyOn(stream, 'write').mockReturnValue(true);
  return () => {
    const written = write.mock.calls.map(([chunk]) => Buffer.from(chunk));
    write.mockRestore();
    for (const added of stream.listeners('error').slice(listeners.length)) stream.off('error', added as () => void);
    return Buffer.concat(written).toString();
  };
}

/**
 * Does what `run` does in this process, which has the grammars and libraries loaded already. A test of pipes, signals,
 * threads, Node's options or the end of the process needs `run`.
 */
export function call(args: string[], { env = {}, cwd = '.' }: Omit<Launch, 'script'> = {}) {
  return inTurn(async () => {
    const before = { argv: process.argv, cwd: process.cwd(), env: { ...process.env } };
    const [stdout, stderr] = [capture(process.stdout), capture(process.stderr)];
    const result = { stdout: '', stderr: '', code: 0 };
    try {
      process.argv = [process.execPath, MAIN, ...args];
      process.chdir(cwd);
      setEnvironment(environment(env));
      // The module runs the command as it loads, and loads once for each URL.
      await import(`${SOURCE}?call=${calls++}`);
    } finally {
      Object.assign(result, { stdout: stdout(), stderr: stderr(), code: process.exitCode ?? 0 });
      process.exitCode = undefined;
      process.argv = before.argv;
      process.chdir(before.cwd);
      setEnvironment(before.env);
    }
    return result;
  });
}

function setEnvironment(variables: NodeJS.ProcessEnv): void {
  for (const name of Object.keys(process.env)) if (!(name in variables)) delete process.env[name];
  Object.assign(process.env, variables);
}
