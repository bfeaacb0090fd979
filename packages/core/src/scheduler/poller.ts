import type { Cancel } from '../base/clock.js'
import { toMs, type Duration } from '../base/duration.js'
import { Emitter } from '../base/emitter.js'
import { guard } from '../base/guard.js'
import { keepIfSame } from '../base/keep-if-same.js'
import { isHidden, isOffline, onPageChange } from '../base/page.js'
import { checkOptional, checkType, invalid } from '../base/validate.js'
import { retryAfterOf } from '../pool/failure.js'
import { backoff as defaultBackoff } from '../pool/retry.js'
import { ScheduledJob, type JobContext, type JobTask } from './job.js'
import type { Schedule } from './schedules/schedule.js'
import { checkStore, type Store } from './stores/store.js'
import { Timeline } from './timeline.js'

/** Options of a poller, and of `useSchedule`. */
export interface PollerOptions {
  /** Also runs at the start. With a store, only if the latest instant is unclaimed. Default: false. */
  immediate?: boolean | undefined
  /** `'pause'`, the default, holds runs while the page is hidden, and makes up one on return. */
  whenHidden?: 'pause' | 'run' | undefined
  /** `'pause'`, the default, holds runs while offline, and makes up one on return. */
  whenOffline?: 'pause' | 'run' | undefined
  /**
   * How long to skip runs after `failures` in a row. Default: true, which is half a second doubling
   * up to 30, or the error's `Retry-After` if that is longer.
   */
  backoff?: boolean | ((failures: number, error: unknown) => Duration) | undefined
  /** Names the claims in `store`. Pollers of one name do not replace each other. Default: none. */
  name?: string | undefined
  /** Makes each run happen at most once among all who share it. Needs `name`. Default: none. */
  store?: Store | undefined
}

/** What a poller is doing, and what its task last gave. */
export interface PollerSnapshot<T> {
  /** The next instant in milliseconds, or `null` while paused, held or without one. */
  readonly nextRun: number | null
  /** Whether the task is running. */
  readonly running: boolean
  /** Whether `pause` is in force. */
  readonly paused: boolean
  /** The result of the last run that succeeded. */
  readonly data: T | undefined
  /** The last failure of the task or the store, until a run succeeds. */
  readonly error: unknown
}

/** What a poller's user can tell it. The functions never change, and need no `this`. */
export interface PollerControls {
  /** Adds a run now, unless one is under way. Resolves when it ends, and never rejects. */
  readonly runNow: () => Promise<void>
  /** Starts no more runs until `resume`. One under way goes on. */
  readonly pause: () => void
  /** Goes on from now. */
  readonly resume: () => void
}

/** A job for a page: it keeps its latest result, backs off, and rests while hidden or offline. */
export interface Poller<T> {
  /** Sets what to run, and tells nobody. A new schedule or name applies at the next `start`. */
  readonly configure: (schedule: Schedule | null, task: JobTask<T>, options?: PollerOptions) => void
  /** Starts, and returns what stops it. Starting again in the same turn undoes the stop. */
  readonly start: () => Cancel
  /** Calls back when the snapshot changes. */
  readonly subscribe: (listener: () => void) => Cancel
  /** The same object until something in it changes. */
  readonly getSnapshot: () => PollerSnapshot<T>
  /** `runNow`, `pause` and `resume`. */
  readonly controls: PollerControls
}

const NEVER: Schedule = { key: '', next: () => null }

// All pollers share one timer and one set of page listeners, made when the first of them starts.
let timeline: Timeline | undefined
let page: Emitter | undefined
let leavePage: Cancel | undefined

/** Makes a poller, the logic behind `useSchedule`. It does nothing until configured and started. */
export function createPoller<T>(): Poller<T> {
  const changes = new Emitter()
  let snapshot: PollerSnapshot<T> = {
    nextRun: null,
    running: false,
    paused: false,
    data: undefined,
    error: undefined,
  }
  let schedule = NEVER
  let task: JobTask<T>
  let options: PollerOptions = {}
  let job: ScheduledJob | undefined
  /** Tells one schedule, name and store from another. */
  let identity: string | undefined
  /** The identity of a one-time schedule that has had its run, which a restart must not repeat. */
  let spent: string | undefined
  let leave: Cancel | undefined
  let owesRun: boolean | undefined
  let failures = 0
  /** Shown only when the job has ended the run, so that a listener's `runNow` is not skipped. */
  let outcome: Partial<PollerSnapshot<T>> | undefined

  const update = (change?: Partial<PollerSnapshot<T>>): void => {
    const last = snapshot
    snapshot = keepIfSame(last, { ...last, nextRun: job?.nextRun ?? null, ...change })
    if (snapshot !== last) changes.emit()
  }

  const sync = (): void => {
    if (!job) return
    const held =
      !leave ||
      snapshot.paused ||
      (options.whenHidden !== 'run' && isHidden()) ||
      (options.whenOffline !== 'run' && isOffline())
    if (held) return job.pause()
    const now = timeline!.now()
    job.rebase()
    job.start()
    if (job.rank <= now) job.wake()
    else if (owesRun) void job.runNow()
    owesRun = false
  }

  const run = async (context: JobContext): Promise<void> => {
    const own = job!
    let change
    let wait = 0
    update({ running: true })
    try {
      change = { data: await task(context), error: undefined }
    } catch (error) {
      change = { error }
    }
    if (own.cancelled) return
    const { backoff = true } = options
    const { error } = change
    const failedBefore = failures
    failures = 'data' in change ? 0 : failures + 1
    if (failures && backoff) {
      wait =
        guard(() =>
          backoff === true
            ? Math.max(defaultBackoff(failures), retryAfterOf(error) ?? 0)
            : toMs('backoff', backoff(failures, error)),
        ) ?? 0
    }
    // A success by `runNow` ends a back-off. The cap keeps an endless wait a valid date.
    if (wait || failedBefore) own.postpone(Math.min(wait, 1e12))
    outcome = { ...change, running: false }
  }

  const drop = (): void => {
    const old = job
    job = undefined
    if (old?.rank === Infinity) spent = identity
    old?.cancel()
    failures = 0
    update({ running: false })
  }

  const prepare = (): void => {
    const { name, store, immediate } = options
    const wanted = JSON.stringify([schedule.key, name, !store])
    if (job && wanted === identity) return
    drop()
    if (wanted !== identity) spent = undefined
    identity = wanted
    owesRun = immediate && !store && !spent && schedule !== NEVER
    job = new ScheduledJob(
      {
        timeline: (timeline ??= new Timeline()),
        store: store && { claim: (...claim) => (options.store ?? store).claim(...claim) },
        onError: (error) => update({ error }),
        onChange() {
          const change = outcome
          outcome = undefined
          update(change)
        },
      },
      spent ? NEVER : schedule,
      run,
      { name, catchUp: immediate ? Infinity : undefined },
    )
    job.listen()
  }

  const stop = (): void => {
    leave?.()
    leave = undefined
    if (!page!.heard) leavePage!()
    sync()
    // StrictMode stops and starts again at once, which must not abort or repeat a run.
    void Promise.resolve().then(() => leave || drop())
  }

  return {
    configure(nextSchedule, nextTask, nextOptions = {}) {
      const { store, backoff } = checkType('options', nextOptions, 'object')
      checkOptional(nextOptions, 'boolean', 'immediate')
      if (typeof backoff !== 'boolean') checkOptional(nextOptions, 'function', 'backoff')
      checkStore(store)
      for (const option of ['whenHidden', 'whenOffline'] as const) {
        const { [option]: value = 'run' } = nextOptions
        if (value !== 'run' && value !== 'pause') invalid(option, value, "'pause' or 'run'")
      }
      task = checkType('task', nextTask, 'function')
      schedule = nextSchedule ?? NEVER
      options = nextOptions
    },
    start() {
      prepare()
      page ??= new Emitter()
      if (!page.heard) leavePage = onPageChange(() => page!.emit())
      leave ??= page.on(sync)
      sync()
      return stop
    },
    subscribe: (listener) => changes.on(listener),
    getSnapshot: () => snapshot,
    controls: {
      async runNow() {
        // A child's effect may call this before the first `start`.
        if (!identity) prepare()
        owesRun = false
        await job?.runNow()
      },
      pause() {
        update({ paused: true })
        sync()
      },
      resume() {
        if (!snapshot.paused) return
        update({ paused: false })
        job?.resume()
        sync()
      },
    },
  }
}
