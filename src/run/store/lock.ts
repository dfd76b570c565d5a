import { randomUUID } from 'node:crypto';
import { readdirSync, rmSync, writeFileSync } from 'node:fs';
import { hostname } from 'node:os';
import { join } from 'node:path';
import { InputError, writing } from '../../core/index.ts';

function isAlive(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === 'EPERM';
  }
}

/**
 * Returns the release. Each run writes a file of its own and then looks for others, so two cannot both take over the
 * lock of one that was killed. At worst both give way.
 */
export function lock(folder: string): () => void {
  const host = encodeURIComponent(hostname());
  const own = `.lock@${host}@${process.pid}@${randomUUID()}`;
  const release = (): void => rmSync(join(folder, own), { force: true });
  writing(folder, () => writeFileSync(join(folder, own), ''));
  for (const name of readdirSync(folder).filter((each) => each.startsWith('.lock@') && each !== own)) {
    const [, itsHost, pid] = name.split('@');
    if (itsHost !== host || isAlive(Number(pid))) {
      release();
      throw new InputError(
        `${folder} is in use by process ${pid} on ${itsHost}. Wait, or give another --name. If it has ended, delete ${name} there.`,
      );
    }
    rmSync(join(folder, name), { force: true });
  }
  return release;
}
