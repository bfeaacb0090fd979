import type { Cancel } from '../base/clock.js'
import { ignore } from '../base/guard.js'
import type { Attempt } from './attempt.js'
import type { Ticket } from './limiter.js'
import { onAnyAbort, takeInTurn, Task, TaskContext, type Plan } from './task.js'

type Settler = (outcome: unknown) => void

/** One call of `pool.run`. It is kept small, because a long queue costs mostly by its memory. */
export interface Call extends Ticket {
  readonly plan: Plan
  readonly work: (context: TaskContext) => unknown
  promise: Promise<unknown> | undefined
}

/** A call's task. As a thenable it gets the resolvers of the call's promise, and needs none of its own. */
class Run extends Task {
  readonly #call: Call
  #resolve: Settler | undefined
  #reject: Settler | undefined
  /** An outcome that came before the resolvers. */
  #failed: boolean | undefined
  #outcome: unknown
  declare unlisten: Cancel | undefined

  constructor(call: Call) {
    super(call.plan)
    this.#call = call
  }

  // oxlint-disable-next-line unicorn/no-thenable
  then(resolve: Settler, reject: Settler): void {
    this.#resolve = resolve
    this.#reject = reject
    if (this.#failed !== undefined) this.settle(this.#failed, this.#outcome)
  }

  perform(attempt: Attempt): unknown {
    const { work } = this.#call
    return work(new TaskContext(attempt))
  }

  settle(failed: boolean, outcome: unknown, cancelled?: boolean): void {
    this.unlisten?.()
    // Whoever cancels work knows of it, so a promise that nobody awaits is no unhandled rejection.
    if (cancelled) this.#call.promise!.catch(ignore)
    this.#failed = failed
    this.#outcome = outcome
    ;(failed ? this.#reject : this.#resolve)?.(outcome)
  }
}

function begin(call: Call): unknown {
  const task = new Run(call)
  task.start()
  return task
}

/** Runs a task when the limits allow. `onTask` gets a way to cancel it that costs no signal. */
export function run(
  plan: Plan,
  work: Call['work'],
  onTask?: (task: Task) => void,
): Promise<unknown> {
  const { host, priority, signals } = plan
  // V8 can learn to allocate a literal as long-lived, and then never copies a long queue.
  const call: Call = {
    list: undefined,
    previous: undefined,
    next: undefined,
    priority,
    open: undefined,
    plan,
    work,
    promise: undefined,
  }
  const cancellable = onTask || signals.length
  // If only `clear` can end the wait, the task need not exist until its grant.
  if (!cancellable && !takeInTurn(host.limiter, priority)) {
    return (call.promise = host.limiter.acquire(call, priority).then(begin))
  }
  const task = new Run(call)
  call.promise = new Promise((resolve, reject) => task.then(resolve, reject))
  if (cancellable) {
    onTask?.(task)
    task.unlisten = onAnyAbort(signals, (reason) => task.cancel(reason))
    task.submit()
  } else task.start()
  return call.promise
}
