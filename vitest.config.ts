import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['tests/**/*.test.ts'],
    exclude: ['tests/browser/**', 'tests/install/**'],
    setupFiles: ['tests/support/step-setup.ts'],
    pool: 'threads',
    isolate: false,
    // Only a backstop: many tests run whole commands, on laptops of every speed.
    testTimeout: 300_000,
    hookTimeout: 300_000,
    watchTriggerPatterns: [
      {
        pattern: /exercises\/(\w+\/[\w-]+)\.ts$/,
        testsToRun: (_file, match) => `tests/${match[1]}.test.ts`,
      },
    ],
  },
});
