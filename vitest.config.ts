import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vitest/config';

const MINUTE = 60_000;

export default defineConfig({
  resolve: {
    alias: [
      { find: '@', replacement: fileURLToPath(new URL('.', import.meta.url)).replace(/[\\/]$/, '') },
      // Vite would give our code graphql's ES build, while libraries get the CommonJS one from Node.
      { find: /^graphql$/, replacement: 'graphql/index.js' },
    ],
  },
  test: {
    // By default one core stays idle, which on a machine of two is half of it.
    maxWorkers: '100%',
    // Generous, as no test measures speed and a database can take a while to start on a busy machine.
    testTimeout: MINUTE,
    hookTimeout: 3 * MINUTE,
    projects: [
      { extends: true, test: { name: 'unit', include: ['tests/unit/**/*.test.ts'] } },
      { extends: true, test: { name: 'commands', include: ['tests/{cli,server}/**/*.test.ts'] } },
      {
        extends: true,
        test: {
          name: 'components',
          include: ['tests/components/**/*.test.tsx'],
          environment: 'jsdom',
          setupFiles: ['tests/support/setupComponents.ts'],
        },
      },
      {
        extends: true,
        test: {
          name: 'e2e',
          include: ['tests/e2e/**/*.test.ts'],
          testTimeout: 2 * MINUTE,
          expect: { poll: { timeout: 20_000 } },
        },
      },
      {
        extends: true,
        test: {
          name: 'backends',
          include: ['tests/backends/**/*.test.ts'],
          testTimeout: 2 * MINUTE,
          expect: { poll: { timeout: 20_000 } },
        },
      },
      {
        extends: true,
        test: {
          name: 'packages',
          include: ['tests/packages/**/*.test.ts'],
          testTimeout: 15 * MINUTE,
        },
      },
    ],
  },
});
