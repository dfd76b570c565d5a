import { execFileSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

const REPOMIX = 'repomix@1.14';
const PREFIX = fileURLToPath(new URL('../../node_modules/.cache/repomix', import.meta.url));
const SCRIPT = join(PREFIX, 'node_modules/repomix/bin/repomix.cjs');

/** Node's arguments that pack a folder. repomix is installed on first use, apart from halo's own packages. */
export function packing(folder: string, scratch: string): string[] {
  if (!existsSync(SCRIPT)) execFileSync('npm', ['install', '--prefix', PREFIX, '--no-audit', '--no-fund', REPOMIX]);
  return [SCRIPT, folder, '--quiet', '--output', join(scratch, 'packed.xml')];
}
