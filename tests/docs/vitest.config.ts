import { defineConfig } from 'vitest/config'

export default defineConfig({
  test: {
    // The examples of docs/testing.md are tests themselves.
    include: ['*.test.{ts,tsx}', 'extracted/testing/*'],
    exclude: ['extracted/testing/a-client-per-test.tsx'],
    // Testing Library registers its clean-up and its act environment through the globals.
    globals: true,
    unstubGlobals: true,
    testTimeout: 60_000,
  },
})
