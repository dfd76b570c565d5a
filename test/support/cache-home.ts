import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

/** Keeps every test, and every process that one starts, out of the developer's own cache. */
export default function setup() {
  const folder = mkdtempSync(join(tmpdir(), 'halo-test-cache-'));
  process.env.XDG_CACHE_HOME = folder;
  return () => rmSync(folder, { recursive: true, force: true });
}
