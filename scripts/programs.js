// How the scripts start other programs.
import { spawnSync } from 'node:child_process'
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'

/** The checkout's folder. */
export const root = fileURLToPath(new URL('..', import.meta.url))

/**
 * Runs a program to its end, and exits with its status if it fails.
 * @param {string} cwd
 * @param {string} program
 * @param {string[]} args
 * @returns {void}
 */
export function run(cwd, program, ...args) {
  // On Windows npm and npx are .cmd files, which only a shell can start.
  const shell = process.platform === 'win32' && /^np[mx]$/.test(program)
  const { status, error } = spawnSync(program, shell ? args.map((arg) => `"${arg}"`) : args, {
    cwd,
    stdio: 'inherit',
    shell,
    env: { ...process.env, TURBO_TELEMETRY_DISABLED: '1' },
  })
  if (error) throw error
  if (status !== 0) process.exit(status ?? 1)
}

/**
 * Runs the workspace's pinned pnpm, so that only Node is needed.
 * @param {string[]} args
 * @returns {void}
 */
export function pnpm(...args) {
  const { packageManager } = JSON.parse(readFileSync(join(root, 'package.json'), 'utf8'))
  run(root, 'npx', '--yes', '--prefer-offline', packageManager, ...args)
}
