import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { text } from 'node:stream/consumers';
import { fileURLToPath } from 'node:url';

const TSX = import.meta.resolve('tsx');
/** The built command, which `bundle.ts` keeps current. */
export const MAIN = fileURLToPath(new URL('../../dist/cli/main.js', import.meta.url));

interface Launch {
  env?: Record<string, string>;
  cwd?: string;
  /** Another program of this project. */
  script?: string;
}

/** Starts the command. Whatever key or endpoint the developer has set is kept from it. */
export function start(args: string[], { env = {}, cwd, script }: Launch = {}) {
  const inherited = Object.entries(process.env).filter(([name]) => !/^(ANTHROPIC|OPENAI|HALO)_/.test(name));
  const program = script ? ['--import', TSX, script] : [MAIN];
  return spawn(process.execPath, [...program, ...args], {
    cwd,
    env: { ...Object.fromEntries(inherited), ...env },
  });
}

/** Runs the command to its end. */
export async function run(args: string[], launch: Launch = {}) {
  const child = start(args, launch);
  const [stdout, stderr, [code]] = await Promise.all([text(child.stdout), text(child.stderr), once(child, 'close')]);
  return { stdout, stderr, code };
}
