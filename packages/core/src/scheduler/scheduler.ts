import { onAbort } from '../base/abort.js'
import type { Cancel } from '../base/clock.js'
import { guard } from '../base/guard.js'
import { List, type Link } from '../base/list.js'
import { checkOptional, checkSignal, checkType, invalid } from '../base/validate.js'
import type { Pool } from '../pool/pool.js'
import { Cohort, type Member } from './cohort.js'
import { ScheduledJob, type Job, type JobHost, type JobOptions, type JobTask } from './job.js'
import { runInPool } from './pooled-run.js'
import type { Schedule } from './schedules/schedule.js'
import { checkStore, type Store } from './stores/store.js'
import { Timeline } from './timeline.js'

/** Options of `createScheduler`. */
export interface SchedulerOptions {
  /** The workers. Its limits, timeout and retries apply to every run. Default: no limit. */
  pool?: Pool | undefined
  /** Makes each run of a named job happen at most once among all who share it. Default: none. */
  store?: Store | undefined
  /** Hears of a task's or a store's error. The job goes on. Default: `console.error`. */
  onError?: ((error: unknown, job: Job) => unknown) | undefined
}

/** Any number of jobs, on one host timer. */
export interface Scheduler {
  /** Runs `task` at each instant of `schedule`, in the caller's async context. */
  schedule(schedule: Schedule, task: JobTask, options?: JobOptions): Job
  /** Cancels the job with this name, and tells whether there was one. */
  cancel(name: string): boolean
  /** The jobs that have not ended, oldest first. */
  jobs(): Job[]
  /**
   * Cancels every job, and takes no more. With `wait` (default: false) it resolves only when the
   * running tasks have ended, which a task must not await.
   */
  close(options?: { wait?: boolean | undefined }): Promise<void>
}

class ListedJob extends ScheduledJob implements Link<ListedJob>, Member {
  list: List<ListedJob> | undefined
  previous: ListedJob | undefined
  next: ListedJob | undefined
  cohort: Cohort | undefined
  /** Stops listening to the job's `signal`. */
  declare off: Cancel | undefined

  standAlone(): void {
    this.listen()
    if (this.paused) return
    this.rebase()
    this.start()
  }
}

/** Makes a scheduler. Its waiting jobs keep a Node process alive. */
export function createScheduler(options: SchedulerOptions = {}): Scheduler {
  const {
    pool,
    store,
    onError = (error: unknown) => console.error(error),
  } = checkType('options', options, 'object')
  checkOptional(options, 'function', 'onError')
  if (pool !== undefined && !pool?.admit) invalid('pool', pool, 'a pool from createPool')
  checkStore(store)
  // A job is listed until it has no instant ahead and no run under way.
  const listed = new List<ListedJob>()
  const named = new Map<string | undefined, Job>()
  let cohort: Cohort | undefined
  let drained: Promise<void> | undefined
  let onDrained: (() => void) | undefined

  const host: JobHost = {
    timeline: new Timeline(),
    work: pool && ((task, run) => runInPool(pool, task, run)),
    store,
    onError(error, job) {
      Promise.resolve(guard(() => onError(error, job))).catch(console.error)
    },
    onChange(job: ListedJob) {
      if (job.rank < Infinity) return job.cohort?.wake()
      job.cohort?.remove(job)
      if (job.running || !job.list) return
      listed.remove(job)
      if (job.name !== undefined && named.get(job.name) === job) named.delete(job.name)
      job.off?.()
      job.cancelled = true
      if (!listed.first) onDrained?.()
    },
  }

  const jobs = (): Job[] => {
    const all = []
    for (let job = listed.first; job; job = job.next) if (!job.cancelled) all.push(job)
    return all
  }

  const cancel = (name: string): boolean => {
    const job = named.get(name) as ListedJob | undefined
    const found = job?.cancelled === false
    job?.cancel()
    return found
  }

  return {
    schedule(schedule, task, jobOptions = {}) {
      if (drained) throw new Error('The scheduler is closed.')
      const { name, signal, overlap } = checkType('options', jobOptions, 'object')
      checkSignal(signal)
      if (overlap !== undefined) checkType('overlap', overlap, 'boolean')
      const job = new ListedJob(host, schedule, task, jobOptions)
      if (overlap) job.overlap = true
      if (signal?.aborted) {
        job.cancel()
        return job
      }
      const replaced = named.get(name)
      if (name !== undefined) named.set(name, job)
      if (signal) job.off = onAbort(signal, () => job.abort(signal.reason))
      listed.push(job)
      if (Cohort.admit(job, host.timeline, cohort)) cohort = job.cohort
      else job.standAlone()
      // Last, because it runs abort listeners, which may schedule, cancel and close.
      replaced?.cancel()
      return job
    },
    cancel,
    jobs,
    async close({ wait } = {}) {
      drained ??= new Promise((resolve) => (onDrained = resolve))
      for (const job of jobs()) job.cancel()
      if (wait && listed.first) await drained
    },
  }
}
