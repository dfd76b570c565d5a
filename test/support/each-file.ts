import { afterAll, vi } from 'vitest';
import { finishFile } from './after-file.ts';

// Vitest runs this module again for every test file.
afterAll(async () => {
  vi.unstubAllEnvs();
  vi.unstubAllGlobals();
  vi.restoreAllMocks();
  await finishFile();
});
