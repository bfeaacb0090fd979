import { transformAsync } from '@babel/core'
import { defineConfig } from 'vitest/config'

export default defineConfig({
  plugins: [
    {
      name: 'react-compiler',
      enforce: 'pre',
      async transform(source, filename) {
        if (!filename.endsWith('/app.tsx')) return undefined
        const result = await transformAsync(source, {
          filename,
          parserOpts: { plugins: ['jsx', 'typescript'] },
          // A component that can't be compiled would otherwise be skipped in silence.
          plugins: [['babel-plugin-react-compiler', { panicThreshold: 'all_errors' }]],
        })
        return result!.code
      },
    },
  ],
  test: { environment: 'jsdom', globals: true, testTimeout: 60_000 },
})
