// Installs the workspace with its pinned pnpm, then runs one turbo task, so only Node is needed.
import { spawnSync } from 'node:child_process'
import { readFileSync } from 'node:fs'

const root = new URL('..', import.meta.url)
const { packageManager } = JSON.parse(readFileSync(new URL('package.json', root), 'utf8'))
const [task, ...rest] = process.argv.slice(2)

/** @param {string[]} args */
function pnpm(...args) {
  const { status } = spawnSync('npx', ['--yes', '--prefer-offline', packageManager, ...args], {
    cwd: root,
    stdio: 'inherit',
    // On Windows npx is a .cmd file, which only a shell can start.
    shell: process.platform === 'win32',
    env: { ...process.env, TURBO_TELEMETRY_DISABLED: '1' },
  })
  if (status !== 0) process.exit(status ?? 1)
}

pnpm('install', '--frozen-lockfile')
// Browser tests and benchmarks measure real time, so packages take turns.
const limit = task === 'start' ? [] : ['--concurrency=1']
pnpm('exec', 'turbo', 'run', task, ...limit, ...(rest.length > 0 ? ['--', ...rest] : []))
