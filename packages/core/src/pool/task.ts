import { onAbort } from '../base/abort.js'
import { startTimer, type Cancel } from '../base/clock.js'
import { toMs, type Duration } from '../base/duration.js'
import { ignore } from '../base/guard.js'
import { checkSignal, checkType } from '../base/validate.js'
import { Attempt, type AttemptRules, type Work } from './attempt.js'
import { Ticket, type Limiter } from './limiter.js'
import { toRetryPolicy, type Retry } from './retry.js'

/** Options of `run`, `map` and `stream`. */
export interface TaskOptions {
  /** A higher one goes first, and equals keep their order. Default: 0. */
  priority?: number | undefined
  /** Rejects the work at once with the signal's reason, and aborts what is running. */
  signal?: AbortSignal | undefined
  /** The limit on each attempt, from its start. Default: the pool's. */
  timeout?: Duration | undefined
  /** Default: the pool's. */
  retry?: Retry | undefined
}

/** What a task is called with. */
export class TaskContext {
  readonly #attempt: Attempt

  /** @internal */
  constructor(attempt: Attempt) {
    this.#attempt = attempt
  }

  /** Aborts when this attempt times out or is cancelled. */
  get signal(): AbortSignal {
    return this.#attempt.signal
  }

  /** The number of this attempt, from 1. */
  get attempt(): number {
    return this.#attempt.number
  }
}

/** What a pool shares with its work. */
export interface Host {
  readonly limiter: Limiter
  /** How to reject each piece of work that waits outside the limiter's queue. */
  readonly waiting: Set<(reason: unknown) => void>
  /** What to add to the size of the limiter's queue to get the number of waiting tasks. */
  backlog: number
  /** Maps and back-offs, which keep the pool from being idle though the limiter may not see them. */
  open: number
}

/** Checked options. Work with none of its own shares the pool's plan, and so follows `configure`. */
export interface Plan extends AttemptRules {
  readonly host: Host
  readonly priority: number
  readonly signals: readonly AbortSignal[]
}

/** Checks options, and lays them over a plan. */
export function toPlan(base: Plan, options: TaskOptions | undefined): Plan {
  if (options === undefined) return base
  const { priority = 0, signal, timeout, retry } = checkType('options', options, 'object')
  return {
    host: base.host,
    priority: checkType('priority', priority, 'number'),
    signals: checkSignal(signal) ? [...base.signals, signal!] : base.signals,
    timeout: timeout === undefined ? base.timeout : toMs('timeout', timeout, true),
    retry: retry === undefined ? base.retry : toRetryPolicy(retry),
  }
}

/** Calls back with the reason when one of the signals aborts, or at once if one has. */
export function onAnyAbort(
  signals: readonly AbortSignal[],
  cancel: (reason: unknown) => void,
): Cancel | undefined {
  const aborted = signals.find((signal) => signal.aborted)
  if (aborted) {
    cancel(aborted.reason)
    return undefined
  }
  const offs = signals.map((signal) => onAbort(signal, () => cancel(signal.reason)))
  return () => offs.forEach((off) => off())
}

/** Takes a slot now, unless that would overtake work that waits, or that starts in a microtask. */
export function takeInTurn(limiter: Limiter, priority: number, own?: Ticket): boolean {
  const first = limiter.queue.peek()
  const next = !first || first === own || first.priority < priority
  return next && !limiter.starting && limiter.grant()
}

/** A task's place in the queue. */
export class Turn extends Ticket {
  declare readonly task: Task

  constructor(task: Task) {
    super()
    this.task = task
  }
}

/** One piece of work through all its attempts: waiting, running and backing off. */
export abstract class Task implements Work {
  readonly #plan: Plan
  #attempt: Attempt | undefined
  #turn: Turn | undefined
  #settled = false
  #retry: (() => void) | undefined
  #endBackoff: Cancel | undefined

  constructor(plan: Plan) {
    this.#plan = plan
  }

  abstract perform(attempt: Attempt): unknown

  /** Called once. `cancelled` tells an abort or a `clear` from the task's own failure. */
  abstract settle(failed: boolean, outcome: unknown, cancelled?: boolean): void

  /** Starts now, or waits for a slot. */
  submit(): void {
    const { host, priority } = this.#plan
    if (this.#settled) return
    if (takeInTurn(host.limiter, priority)) this.start()
    else host.limiter.acquire((this.#turn = new Turn(this)), priority).then(start, ignore)
  }

  /** Runs an attempt in a slot that was just granted. */
  start(): void {
    const plan = this.#plan
    const { limiter } = plan.host
    if (this.#settled) return limiter.refund()
    const number = (this.#attempt?.number ?? 0) + 1
    // Chained here, a retry has the submitter's async context, whoever ends this attempt.
    if (number <= plan.retry.count) {
      void new Promise<void>((resolve) => (this.#retry = resolve)).then(() => this.#resubmit())
    } else this.#retry = undefined
    ;(this.#attempt = new Attempt(limiter, plan, this, number)).start()
  }

  finish(failed: boolean, outcome: unknown, retryIn?: number): void {
    if (this.#settled) return
    if (retryIn === undefined) {
      this.#settled = true
      return this.settle(failed, outcome)
    }
    const { host } = this.#plan
    const cancel = (reason: unknown): void => this.cancel(reason)
    // There is no chain if `configure` added retries during this attempt.
    const retry = this.#retry ?? ((): void => this.#resubmit())
    const stopTimer = startTimer(retryIn || Infinity, retry)
    host.waiting.add(cancel)
    host.backlog++
    host.open++
    this.#endBackoff = () => {
      stopTimer()
      if (!host.waiting.delete(cancel)) return
      host.backlog--
      host.open--
      host.limiter.onChange?.()
    }
    if (!retryIn) retry()
  }

  #resubmit(): void {
    this.#endBackoff!()
    this.submit()
  }

  /** Rejects the task now. A running attempt keeps its slot until it ends. */
  cancel(reason: unknown): void {
    if (this.#settled) return
    this.#settled = true
    this.#endBackoff?.()
    if (this.#turn) this.#plan.host.limiter.refuse(this.#turn, reason)
    this.settle(true, reason, true)
    // Last, because the signal's listeners are user code.
    if (this.#attempt?.ended === false) this.#attempt.abort(reason)
  }
}

function start({ task }: Turn): void {
  task.start()
}
