import type { Cancel } from '../base/clock.js'
import { ignore } from '../base/guard.js'
import type { Attempt } from './attempt.js'
import { onPlanAbort, type Plan } from './plan.js'
import { Task, TaskContext, type Ending } from './task.js'
import type { Ticket } from './ticket.js'

type TaskFunction = (context: TaskContext) => unknown

/** The task of one call of `pool.run`, or of one run of a job. */
class Run extends Task {
  /** The promise that the caller holds. */
  promise: Promise<unknown> | undefined
  readonly #work: TaskFunction
  #ending: Ending | undefined
  #outcome: unknown
  #resolve: ((value: unknown) => void) | undefined
  #reject: ((reason: unknown) => void) | undefined
  #unlisten: Cancel | undefined

  constructor(plan: Plan, work: TaskFunction) {
    super(plan)
    this.#work = work
  }

  /** Has the plan's signals cancel it. */
  listen(plan: Plan): void {
    if (plan.signals.length) this.#unlisten = onPlanAbort(plan, (reason) => this.cancel(reason))
  }

  perform(attempt: Attempt): unknown {
    const work = this.#work
    return work(new TaskContext(attempt))
  }

  /** Lets the caller's promise adopt the task, which so needs no promise of its own. */
  // oxlint-disable-next-line unicorn/no-thenable
  then(resolve: (value: unknown) => void, reject: (reason: unknown) => void): void {
    this.#resolve = resolve
    this.#reject = reject
    if (this.#ending) this.#deliver()
  }

  protected settle(ending: Ending, outcome: unknown): void {
    this.#unlisten?.()
    // Whoever cancels work knows of it, so a promise that nobody awaits is no unhandled rejection.
    if (ending === 'cancelled') this.promise!.catch(ignore)
    this.#ending = ending
    this.#outcome = outcome
    this.#deliver()
  }

  #deliver(): void {
    const deliver = this.#ending === 'succeeded' ? this.#resolve : this.#reject
    deliver?.(this.#outcome)
  }
}

/** A call that waits with no signal. Its task is made at its turn, to keep a long queue small. */
interface QueuedCall extends Ticket {
  readonly plan: Plan
  readonly work: TaskFunction
  promise: Promise<unknown> | undefined
}

function queueCall(plan: Plan, work: TaskFunction): Promise<unknown> {
  // A long queue's main cost is garbage collection, which V8 makes cheaper for literals than for classes.
  const call: QueuedCall = {
    list: undefined,
    previous: undefined,
    next: undefined,
    priority: plan.priority,
    open: undefined,
    dismiss: dismissCall,
    plan,
    work,
    promise: undefined,
  }
  call.promise = plan.host.acquire(call, plan.priority).then(startCall)
  return call.promise
}

function dismissCall(this: QueuedCall, reason: unknown, cancelled: boolean): void {
  const { limiter } = this.plan.host
  limiter.refuse(this, reason)
  if (cancelled) this.promise!.catch(ignore)
  else limiter.countFailure(reason, 0)
}

function startCall({ plan, work, promise }: QueuedCall): Run {
  const task = new Run(plan, work)
  task.promise = promise
  // The pool may have been given a signal meanwhile.
  task.listen(plan)
  task.start()
  return task
}

/** Runs a task when the limits allow. `onTask` gets a way to cancel it that costs no signal. */
export function run(
  plan: Plan,
  work: TaskFunction,
  onTask?: (task: Task) => void,
): Promise<unknown> {
  const { limiter } = plan.host
  const mustWait = limiter.active >= limiter.concurrency || limiter.paused
  if (mustWait && !onTask && !plan.signals.length) return queueCall(plan, work)
  const task = new Run(plan, work)
  task.promise = new Promise((resolve, reject) => task.then(resolve, reject))
  task.listen(plan)
  onTask?.(task)
  task.submit()
  return task.promise
}
