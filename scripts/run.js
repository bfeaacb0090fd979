// Installs the workspace, then runs one turbo task.
import { pnpm } from './programs.js'

const [task, ...rest] = process.argv.slice(2)

pnpm('install', '--frozen-lockfile')
// Browser tests and benchmarks measure real time, so packages take turns.
const limit = task === 'start' ? [] : ['--concurrency=1']
pnpm('exec', 'turbo', 'run', task, ...limit, ...(rest.length > 0 ? ['--', ...rest] : []))
