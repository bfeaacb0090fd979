import { WithSignal } from '../base/abort.js'
import type { Pool } from '../pool/pool.js'
import { run as submit } from '../pool/run.js'
import type { JobTask, Run } from './job.js'

/** Gives a job's run to a pool. It makes no signal unless the task reads one: that costs most of a run. */
export function runInPool(pool: Pool, task: JobTask, run: Run): Promise<unknown> {
  const { scheduledAt } = run
  let result: unknown
  let cancelled = false
  return (
    submit(
      pool.admit(),
      (attempt) => (result = task(Object.assign(new WithSignal(attempt), { scheduledAt }))),
      (queued) => {
        run.onAbort = (reason) => {
          cancelled = true
          queued.cancel(reason)
        }
      },
    )
      // The pool lets go of an aborted task at once, but the run lasts as long as the task.
      .catch((error: unknown) => (cancelled ? result : Promise.reject(error)))
  )
}
