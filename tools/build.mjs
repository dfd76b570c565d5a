import { spawnSync } from 'node:child_process';
import { rmSync } from 'node:fs';
import { createRequire } from 'node:module';
import { bundle } from './build/bundle.mjs';

function declareTypes() {
  // The output of deleted sources would stay behind, and be packed.
  rmSync('dist', { recursive: true, force: true });
  const tsc = createRequire(import.meta.url).resolve('typescript/bin/tsc');
  const args = [tsc, '-p', 'tsconfig.json', '--emitDeclarationOnly'];
  return spawnSync(process.execPath, args, { stdio: 'inherit' }).status ?? 1;
}

// The declarations take most of the time, and the tests need none.
process.exitCode = process.argv.includes('--bundle-only') ? 0 : declareTypes();
if (process.exitCode === 0) await bundle();
