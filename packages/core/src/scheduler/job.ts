import { Abortable } from '../base/abort.js'
import { toMs, type Duration } from '../base/duration.js'
import { abortError } from '../base/errors.js'
import { checkType, invalid } from '../base/validate.js'
import type { Schedule } from './schedules/schedule.js'
import type { Store } from './stores/store.js'
import type { Reading, Timed, Timeline } from './timeline.js'

/** What a task is told about its run. */
export interface JobContext {
  /** The instant that the run is for, in milliseconds. Of several missed ones, it is the latest. */
  readonly scheduledAt: number
  /** Aborts if the job is cancelled during the run. */
  readonly signal: AbortSignal
}

/** The work of a job. A run lasts until the promise that it returns, if any, settles. */
export type JobTask<T = unknown> = (context: JobContext) => T | PromiseLike<T>

/** Options of one job. */
export interface JobOptions {
  /** Replaces the job that had this name, and names the job's claims in a store. Default: none. */
  name?: string | undefined
  /** Cancels the job when it aborts. Default: none. */
  signal?: AbortSignal | undefined
  /** Whether a run may start while the last is still going. Default: false, which skips it. */
  overlap?: boolean | undefined
  /** With a store, how old an unclaimed run may be and still be made up at start. Default: `'1m'`. */
  catchUp?: Duration | undefined
}

/** A task on a schedule. */
export interface Job {
  /** The name that it was given. */
  readonly name: string | undefined
  /** The next instant in milliseconds, or `null` if the job is paused or has no more. */
  readonly nextRun: number | null
  /** Whether a run is under way, which includes waiting for its claim or for a worker. */
  readonly running: boolean
  /** Whether `pause` is in force. */
  readonly paused: boolean
  /** Adds a run now, without a claim, even if paused. Resolves when it ends, and never rejects. */
  runNow(): Promise<void>
  /** Starts no more runs until `resume`. One under way goes on. */
  pause(): void
  /** Goes on from now. Runs that fell in the pause are dropped, except a job's only one. */
  resume(): void
  /** Ends the job for good, and aborts the signal of a run under way. */
  cancel(): void
}

/** What jobs share with whoever made them. */
export interface JobHost {
  readonly timeline: Timeline
  /** Runs a task on a worker. Without it, the task is called at once. */
  readonly work?: ((task: JobTask, run: Run) => unknown) | undefined
  readonly store?: Store | undefined
  /** It must not throw. */
  onError(error: unknown, job: Job): void
  /** Called after a job's `nextRun` or `running` may have changed. */
  onChange(job: ScheduledJob): void
}

/** One run of a job. */
export class Run extends Abortable implements JobContext {
  readonly scheduledAt: number
  /** Set while a worker has the run, or has it queued. */
  declare onAbort?: (reason: unknown) => void

  constructor(scheduledAt: number) {
    super()
    this.scheduledAt = scheduledAt
  }

  override abort(reason: unknown): void {
    super.abort(reason)
    this.onAbort?.(reason)
  }
}

/** A job on a timeline. Its `rank` is its next instant, also while paused, or `Infinity`. */
export class ScheduledJob implements Job, Timed {
  rank = Infinity
  readonly order: number
  index = -1
  paused = false
  cancelled = false
  readonly #host: JobHost
  readonly #schedule: Schedule
  readonly #task: JobTask
  /** When the job began, and the last set-back of the clock that it has followed. */
  #start: Reading
  #open: ((job: ScheduledJob) => void) | undefined
  #fired = false
  #runs: Set<Run> | undefined

  // Jobs are numerous and most have no options, so these take no room until they are set.
  declare readonly name: string | undefined
  declare overlap?: boolean

  /** Checks the job and finds its first instant. It waits for that after `listen` and `start`. */
  constructor(
    host: JobHost,
    schedule: Schedule,
    task: JobTask,
    { name, catchUp = 6e4 }: JobOptions,
  ) {
    if (!schedule?.next) invalid('schedule', schedule, "a schedule like every('1m')")
    const { once } = schedule
    const now = host.timeline.now()
    const oldest = Math.max(now - toMs('catchUp', catchUp), 0)
    if (name !== undefined) this.name = checkType('name', name, 'string')
    else if (host.store && !once) invalid('name', name, 'set for a repeating job with a store')
    this.order = host.timeline.count++
    this.#host = host
    this.#schedule = schedule
    this.#task = checkType('task', task, 'function')
    const shared = this.#shared()
    // Counting from the epoch makes every party name the same instants.
    const { reading } = host.timeline
    this.#start = shared && !once ? { ...reading, at: 0 } : reading
    this.rank = this.#after(once ? -Infinity : shared ? oldest : now)
    if (shared && this.rank < oldest) this.rank = Infinity
  }

  get nextRun(): number | null {
    return this.paused || this.rank === Infinity ? null : this.rank
  }

  get running(): boolean {
    return !!this.#runs
  }

  runNow(): Promise<void> {
    return this.#run(this.#host.timeline.now())
  }

  pause(): void {
    this.paused = true
    this.#move(this.rank)
  }

  resume(): void {
    if (!this.paused) return
    const now = this.#host.timeline.now()
    this.rebase()
    this.start(this.rank > now || this.#schedule.once ? this.rank : this.#after(now))
  }

  cancel(): void {
    this.abort()
  }

  /** Waits for `rank`, by default the instant that the job had, even if that has passed. */
  start(rank = this.rank): void {
    this.paused = false
    this.#move(rank)
  }

  /** Goes on with the first instant at least `ms` from now. */
  postpone(ms: number): void {
    const from = this.#host.timeline.now() + Math.max(ms - 1, 0)
    if (this.rank < Infinity && !this.#schedule.once) this.#move(this.#after(from))
  }

  /** Cancels, with the reason that the signals of runs are to give. */
  abort(reason?: unknown): void {
    this.cancelled = true
    this.#open = undefined
    this.#move(Infinity)
    this.#runs?.forEach((run) => run.abort(reason ?? abortError('The job was cancelled.')))
  }

  wake(): void {
    this.#open?.(this)
  }

  rebase(): void {
    const { timeline } = this.#host
    const { at } = this.#start
    const { setBack } = timeline.reading
    const step = setBack - this.#start.setBack
    if (!step) return
    const moves = this.#schedule.relative && !this.#shared()
    this.#start = { at: moves ? at - step : at, setBack }
    if (moves) {
      this.#move(this.rank - step)
    } else if (!this.#fired && !this.cancelled) {
      // Instants before the job's start are ahead again, and it has had none of them.
      this.#move(Math.min(this.rank, this.#after(timeline.now())))
    }
  }

  #shared(): Store | undefined {
    return this.name === undefined ? undefined : this.#host.store
  }

  /** A schedule of the user's that fails ends its job, and must not disturb the others. */
  #after(afterMs: number): number {
    try {
      const next = this.#schedule.next(afterMs, this.#start.at) ?? Infinity
      return next > afterMs ? next : invalid('schedule.next', next, 'a later instant, or null')
    } catch (error) {
      this.#host.onError(error, this)
      return Infinity
    }
  }

  #move(rank: number): void {
    this.#host.timeline.move(this, rank, this.paused)
    this.#host.onChange(this)
  }

  /**
   * One timer serves all jobs, but a promise's callback runs in the async context that chained it.
   * Each run chains the next, so all have the context of whoever made the job.
   */
  listen(): void {
    void new Promise<ScheduledJob>((open) => (this.#open = open)).then(ScheduledJob.#onWake)
  }

  static #onWake(this: void, job: ScheduledJob): void {
    job.#fire()
  }

  #fire(): void {
    const now = this.#host.timeline.now()
    this.rebase()
    let due = this.rank
    let next = due
    // An earlier task of the same tick may have paused, moved or cancelled this job.
    const runs = due <= now && !this.paused
    this.#fired ||= runs
    // Missed runs become the latest of them. Halving finds it among any number.
    for (let high = now; runs && (next = this.#after(due)) <= now;) {
      const middle = (next + high) / 2
      due = this.#after(middle)
      if (due > now) [due, high] = [next, middle]
    }
    if (next < Infinity) this.listen()
    // The host must not see a job between its last instant and the run for it.
    this.#host.timeline.move(this, next, this.paused)
    if (runs) void this.#run(due, this.#shared())
    this.#host.onChange(this)
  }

  async #run(scheduledAt: number, store?: Store): Promise<void> {
    if (this.cancelled || (this.running && !this.overlap)) return
    const { work } = this.#host
    const task = this.#task
    const run = new Run(scheduledAt)
    const runs = (this.#runs ??= new Set()).add(run)
    try {
      if (!store || ((await store.claim(this.name!, scheduledAt)) && !this.cancelled)) {
        const result = work ? work(task, run) : task(run)
        // A task that returns nothing has ended, and its run need not outlive the call.
        if (result) await (result as Promise<unknown>)
      }
    } catch (error) {
      const aborted = error === run.signal.reason || (error as Error)?.name === 'AbortError'
      if (!this.cancelled || !aborted) this.#host.onError(error, this)
    }
    runs.delete(run)
    if (!runs.size) this.#runs = undefined
    this.#host.onChange(this)
  }
}
