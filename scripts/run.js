// Installs the workspace, then runs one turbo task.
import { pnpm } from './programs.js'

const [task, ...rest] = process.argv.slice(2)

pnpm('install', '--frozen-lockfile')
// Browser tests and benchmarks measure real time, so packages take turns.
const limit = task === 'start' ? [] : ['--concurrency=1']
// Benchmarks print Markdown, which a prefix would break.
const prefix = task === 'bench' || task === 'size' ? ['--log-prefix=none'] : []
pnpm('exec', 'turbo', 'run', task, ...limit, ...prefix, ...(rest.length > 0 ? ['--', ...rest] : []))
