import { availableParallelism } from 'node:os';
import { configDefaults, defineConfig } from 'vitest/config';

const STRESS = 'test/**/*.stress.test.ts';

export default defineConfig(({ mode }) => ({
  test: {
    include: [mode === 'stress' ? STRESS : 'test/**/*.test.ts'],
    exclude: [...configDefaults.exclude, ...(mode === 'stress' ? [] : [STRESS])],
    globalSetup: ['test/support/cache-home.ts', 'test/support/bundle.ts'],
    setupFiles: 'test/support/each-file.ts',
    // A worker loads the sources, the grammars and the catalogue once, for all of its files.
    isolate: false,
    maxWorkers: availableParallelism(),
    // Tests start real processes and load real grammars. The limit catches a hang and measures nothing.
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
}));
