import { defineConfig } from 'vitest/config'

export default defineConfig({
  // Each file starts its own Chromium, and several at once would starve a small machine.
  test: {
    include: ['*.test.ts'],
    fileParallelism: false,
    testTimeout: 60_000,
    hookTimeout: 60_000,
  },
})
