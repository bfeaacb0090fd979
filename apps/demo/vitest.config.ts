import { defineConfig } from 'vitest/config'

export default defineConfig({
  test: {
    include: ['{server,src,test}/**/*.test.ts'],
    // One browser at a time: the scenes run on real time.
    fileParallelism: false,
    testTimeout: 60_000,
    hookTimeout: 60_000,
    expect: { poll: { timeout: 20_000 } },
  },
})
