import { execFile } from 'node:child_process'
import { fileURLToPath } from 'node:url'
import { promisify } from 'node:util'
import type { Jobs } from './node/worker.js'

const WORKER = fileURLToPath(new URL('../dist/worker.js', import.meta.url))

/** Runs a job in a new Node process. After a minute it is killed, and the error has `killed`. */
export async function inProcess<Job extends keyof Jobs>(
  job: Job,
  ...args: Parameters<Jobs[Job]>
): Promise<Awaited<ReturnType<Jobs[Job]>>> {
  const { stdout } = await promisify(execFile)(
    process.execPath,
    ['--expose-gc', WORKER, JSON.stringify([job, ...args])],
    { timeout: 60_000 },
  )
  return JSON.parse(stdout)
}
