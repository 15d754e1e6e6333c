import { defineConfig } from 'vitest/config';

// These tests install packages, so they need the registry and are not part of `npm test`.
export default defineConfig({
  test: {
    include: ['tests/install/**/*.test.ts'],
    fileParallelism: false,
    testTimeout: 900_000,
    hookTimeout: 900_000,
  },
});
