import { defineConfig } from 'vite'

// Compiles the runner for Node. Sheaf stays external, so that its built packages are what runs.
export default defineConfig({
  logLevel: 'warn',
  ssr: { external: ['@sheaf/core', '@sheaf/react', 'playwright-core'] },
  build: {
    ssr: true,
    target: 'node20',
    rolldownOptions: { input: { main: 'src/main.ts', worker: 'src/node/worker.ts' } },
  },
})
