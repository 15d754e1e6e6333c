import { defineConfig } from 'vitest/config';

/** Step tests load an exercise, which locks their thread's built-in objects for good. */
const SANDBOXED = [
  'tests/{*,hidden/*}/[0-9]*.test.ts',
  'tests/games/*/kit/*.test.ts',
  'tests/sandbox/*.test.ts',
];

export default defineConfig({
  test: {
    pool: 'threads',
    isolate: false,
    // Only a backstop: many tests run whole commands, on laptops of every speed.
    testTimeout: 300_000,
    hookTimeout: 300_000,
    projects: [
      {
        extends: true,
        test: { name: 'steps', include: SANDBOXED, setupFiles: ['tests/support/step-setup.ts'] },
      },
      {
        extends: true,
        test: {
          name: 'workshop',
          include: ['tests/**/*.test.ts'],
          exclude: [...SANDBOXED, 'tests/browser/**', 'tests/install/**'],
        },
      },
    ],
    watchTriggerPatterns: [
      {
        pattern: /exercises\/(\w+\/[\w-]+)\.ts$/,
        testsToRun: (_file, match) => `tests/${match[1]}.test.ts`,
      },
    ],
  },
});
