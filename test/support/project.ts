import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { afterFile } from './after-file.ts';

/** Writes the files into a new folder, which is removed after the test file has run, and returns its path. */
export function project(files: Record<string, string | Buffer>): string {
  const parent = realpathSync(mkdtempSync(join(tmpdir(), 'halo-test-')));
  afterFile(() => rmSync(parent, { recursive: true, force: true }));
  // The folder's name becomes the system's name, so it must not be random.
  const root = join(parent, 'project');
  mkdirSync(root);
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(root, path)), { recursive: true });
    writeFileSync(join(root, path), content);
  }
  return root;
}
