import { fileURLToPath } from 'node:url'
import { build, type Rolldown } from 'vite'

const ROOT = fileURLToPath(new URL('..', import.meta.url))
const ENTRY = `${ROOT}entry.js`

/** Bundles and minifies a module for production. Its imports are relative to the bench folder. */
export async function bundle(source: string, external: RegExp[] = []): Promise<string> {
  const built = await build({
    root: ROOT,
    configFile: false,
    logLevel: 'error',
    define: { 'process.env.NODE_ENV': '"production"' },
    plugins: [
      {
        name: 'entry',
        enforce: 'pre',
        resolveId: (id) => (id === ENTRY ? id : undefined),
        load: (id) => (id === ENTRY ? source : undefined),
      },
    ],
    build: {
      write: false,
      target: 'es2022',
      rolldownOptions: { input: ENTRY, external, preserveEntrySignatures: 'strict' },
    },
  })
  return (built as Rolldown.RolldownOutput).output[0].code
}
