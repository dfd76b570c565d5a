import { execFile } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync } from 'node:fs';
import { mkdtemp, rename, rm } from 'node:fs/promises';
import { homedir, tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';

const INTERPRETER = 'bin/python';

const python3 = async (...args: string[]): Promise<string> => (await promisify(execFile)('python3', args)).stdout;

/**
 * The interpreter of a virtual environment that has these packages, each pinned as `name==1.2.3`. It is made once, from
 * pip's own index, and kept in the temp folder. Start a package's command with `-m`, as its script names another folder.
 */
export async function python(packages: string[]): Promise<string> {
  const identity = JSON.stringify([homedir(), await python3('-VV'), [...packages].sort()]);
  const folder = join(tmpdir(), `halo-test-python-${createHash('sha256').update(identity).digest('hex').slice(0, 16)}`);
  const interpreter = join(folder, INTERPRETER);
  if (existsSync(interpreter)) return interpreter;
  // Made aside and then moved, so that neither a failed install nor another worker leaves half of one in use.
  const draft = await mkdtemp(`${folder}-`);
  try {
    await python3('-m', 'venv', '--without-pip', draft);
    await python3('-m', 'pip', '--python', join(draft, INTERPRETER), 'install', '--quiet', '--no-compile', ...packages);
    await rename(draft, folder);
  } catch (error) {
    if (!existsSync(interpreter)) throw error;
  } finally {
    await rm(draft, { recursive: true, force: true });
  }
  return interpreter;
}
