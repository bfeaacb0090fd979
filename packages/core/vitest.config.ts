import { defineConfig } from 'vitest/config'

export default defineConfig({
  test: { include: ['src/**/*.test.ts'], execArgv: ['--expose-gc'], testTimeout: 60_000 },
})
