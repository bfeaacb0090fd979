import { existsSync } from 'node:fs'
import { delimiter, join } from 'node:path'

/**
 * The path of a program that some tests need: the `setting` variable, or the first of `names` on
 * `PATH`. Without it those tests are skipped with a notice, except in CI, where that is a failure.
 */
export function findProgram(setting: string, ...names: string[]): string | undefined {
  const folders = (process.env.PATH ?? '').split(delimiter)
  const candidates = names.flatMap((name) => folders.map((folder) => join(folder, name)))
  const path = process.env[setting] || candidates.find((candidate) => existsSync(candidate))
  if (path) return path
  const advice = `${names[0]} is not on PATH. Install it, or set ${setting}.`
  if (process.env.CI === 'true') throw new Error(advice)
  process.stderr.write(`Skipping the tests that need ${names[0]}: ${advice}\n`)
  return undefined
}
