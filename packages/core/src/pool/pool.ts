import { startTimer, type Cancel } from '../base/clock.js'
import type { Duration } from '../base/duration.js'
import { Emitter } from '../base/emitter.js'
import { abortError } from '../base/errors.js'
import { ignore } from '../base/guard.js'
import { keepIfSame } from '../base/keep-if-same.js'
import { checkCount, checkType } from '../base/validate.js'
import type { Source, StreamOptions } from './feed.js'
import type { ItemTask } from './item.js'
import { Limiter } from './limiter.js'
import { map, type failed, type MapOptions, type MapResult, type notRun } from './map.js'
import { rateWindow, type Rate } from './rate-window.js'
import type { Retry } from './retry.js'
import { run, type Call } from './run.js'
import { snapshotOf, type PoolSnapshot } from './snapshot.js'
import { stream, type Outcome } from './stream.js'
import {
  toPlan,
  type Host,
  type Turn,
  type Plan,
  type TaskContext,
  type TaskOptions,
} from './task.js'

/** The limits of a pool. */
export interface PoolOptions {
  /** Tasks that may run at once, or `Infinity`. Default: 10. */
  concurrency?: number | undefined
  /** At most `limit` starts in any window of length `per`. Retries count. Default: no limit. */
  rate?: Rate | null | undefined
  /** The limit on each attempt, from its start. Default: none. */
  timeout?: Duration | undefined
  /** How failed tasks are tried again. Default: 0. */
  retry?: Retry | undefined
  /** Aborts all work of `run`, `map` and `stream`, queued or running. */
  signal?: AbortSignal | undefined
}

/** One budget of slots and starts, shared by tasks, loaders and jobs. Its methods need no `this`. */
export interface Pool {
  /** Runs a task when the limits allow, in the async context of the caller. */
  run: <R>(task: (context: TaskContext) => R | PromiseLike<R>, options?: TaskOptions) => Promise<R>
  /** Runs a task for each item, pulling one whenever a slot is free. A failed item does not reject it. */
  map: {
    <T, R>(
      source: Source<T>,
      task: ItemTask<T, R>,
      options?: MapOptions<T> & { corresponding?: false | undefined },
    ): Promise<MapResult<T, R>>
    <T, R>(
      source: Source<T>,
      task: ItemTask<T, R>,
      options: MapOptions<T>,
    ): Promise<MapResult<T, R | typeof failed | typeof notRun>>
  }
  /** Like `map`, but yields outcomes in completion order, and runs no faster than they are read. */
  stream: <T, R>(
    source: Source<T>,
    task: ItemTask<T, R>,
    options?: StreamOptions<T>,
  ) => AsyncGenerator<Outcome<T, R>, void>
  /** Changes the options that it names, and loses no work. `undefined` restores a default. */
  configure: (options: PoolOptions) => void
  /** Starts nothing until `resume`. Running tasks go on. */
  pause: () => void
  resume: () => void
  /** Rejects all that waits for a slot or a retry with an `AbortError`. Running tasks go on. */
  clear: () => void
  /** Resolves when nothing runs or waits, and every `map` has ended. */
  idle: () => Promise<void>
  /** The pool's numbers. It is the same object until one of them changes. */
  getSnapshot: () => PoolSnapshot
  /** Calls the listener in a microtask after the snapshot changes. Returns how to stop. */
  subscribe: (listener: (snapshot: PoolSnapshot) => void) => Cancel
  /** @internal How loaders and jobs share the budget. */
  readonly limiter: Limiter
  /** @internal Checks the options of new work, and lays them over the pool's. */
  readonly admit: (options?: TaskOptions) => Plan
  /** @internal `done` plus `failed` when a task last came to an idle pool. */
  readonly baseline: () => number
}

/** Makes a pool. By default 10 tasks run at once, with no rate limit, timeout or retry. */
export function createPool(options: PoolOptions = {}): Pool {
  const limiter = new Limiter(1)
  const host: Host = { limiter, waiting: new Set(), backlog: 0, open: 0 }
  const defaults: Plan = { host, priority: 0, signals: [], timeout: Infinity, retry: { count: 0 } }
  const plan = { ...defaults }
  const starts: number[] = []
  const changes = new Emitter<PoolSnapshot>()
  const idlers: (() => void)[] = []
  let settings: PoolOptions = {}
  let snapshot = snapshotOf(limiter)
  let told = snapshot
  let baseline = 0
  let noticed = false
  let stopBanTimer: Cancel | undefined

  const getSnapshot = (): PoolSnapshot =>
    (snapshot = keepIfSame(snapshot, snapshotOf(limiter, host.backlog)))

  const isIdle = (): boolean => !(limiter.active || limiter.queue.size || host.open)

  const tell = (): void => {
    noticed = false
    if (isIdle()) for (const resolve of idlers.splice(0)) resolve()
    if (told !== getSnapshot()) changes.emit((told = snapshot))
    // With nothing queued, nothing else would mark the end of a ban.
    stopBanTimer?.()
    const ban = changes.heard && limiter.banLeft()
    stopBanTimer = ban ? startTimer(ban, tell, true) : undefined
  }

  // Listeners run apart from the change, so they never see half of it, and may call the pool.
  const notice = (limiter.onChange = (): void => {
    if (noticed || !(changes.heard || idlers.length)) return
    noticed = true
    void Promise.resolve().then(tell)
  })
  limiter.bans.on(notice)

  const configure = (changed: PoolOptions): void => {
    const next = { ...settings, ...checkType('options', changed, 'object') }
    const { concurrency = 10, rate } = next
    checkCount('concurrency', concurrency)
    const window = rate === undefined || rate === null ? undefined : rateWindow(rate, starts)
    // Nothing changes unless every option is good.
    Object.assign(plan, toPlan(defaults, next))
    settings = next
    limiter.concurrency = concurrency
    limiter.rate = window
    limiter.pump()
  }
  configure(options)

  const setPaused = (paused: boolean): void => {
    limiter.paused = paused
    limiter.pump()
  }

  const admit = (own?: TaskOptions): Plan => {
    if (isIdle()) baseline = limiter.done + limiter.failed
    return toPlan(plan, own)
  }

  return {
    limiter,
    admit,
    baseline: () => baseline,
    configure,
    getSnapshot,
    run: <R>(task: (context: TaskContext) => unknown, own?: TaskOptions) =>
      run(admit(own), checkType('task', task, 'function')) as Promise<R>,
    map: <T, R>(source: Source<T>, task: ItemTask<T, unknown>, own?: MapOptions<T>) =>
      map<T, R>(admit(own), source, task, own),
    stream: (source, task, own) => stream(admit(own), source, task, own),
    pause: () => setPaused(true),
    resume: () => setPaused(false),
    clear() {
      const { paused, queue } = limiter
      const reason = abortError('The pool was cleared.')
      // Or a slot could go to a ticket that is next to be refused.
      limiter.paused = true
      for (const cancel of host.waiting) cancel(reason)
      for (let ticket; (ticket = queue.peek() as (Call & Partial<Turn>) | undefined);) {
        ticket.promise?.catch(ignore)
        ticket.task?.cancel(reason)
        limiter.refuse(ticket, reason)
      }
      setPaused(paused)
    },
    idle: () => new Promise((resolve) => (isIdle() ? resolve() : idlers.push(resolve))),
    subscribe(listener) {
      if (!changes.heard) told = getSnapshot()
      const off = changes.on(listener)
      notice()
      return () => {
        notice()
        off()
      }
    },
  }
}
