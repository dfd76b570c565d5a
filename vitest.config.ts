import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['test/**/*.test.ts'],
    globalSetup: 'test/support/cache-home.ts',
    // Tests start real processes and load real grammars. The limit catches a hang and measures nothing.
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
});
