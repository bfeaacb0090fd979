import type { Cancel } from '../base/clock.js'
import { ignore } from '../base/guard.js'
import type { Attempt } from './attempt.js'
import { Ticket } from './limiter.js'
import { onAnyAbort, takeInTurn, Task, TaskContext, type Plan } from './task.js'

type Settler = (outcome: unknown) => void

/** One call of `pool.run`. It is kept small, because a long queue costs mostly by its memory. */
export class Call extends Ticket {
  readonly plan: Plan
  readonly work: (context: TaskContext) => unknown
  promise: Promise<unknown> | undefined

  constructor(plan: Plan, work: (context: TaskContext) => unknown) {
    super()
    this.plan = plan
    this.work = work
  }
}

class Run extends Task {
  readonly #call: Call
  #resolve: Settler | undefined
  #reject: Settler | undefined
  /** An outcome that came before the resolvers. */
  #failed: boolean | undefined
  #outcome: unknown
  unlisten: Cancel | undefined

  constructor(call: Call) {
    super(call.plan)
    this.#call = call
  }

  connect(resolve: Settler, reject: Settler): void {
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
  // A thenable gets the resolvers of the promise that it is returned to, which saves a promise.
  // oxlint-disable-next-line unicorn/no-thenable
  return { then: (resolve: Settler, reject: Settler) => task.connect(resolve, reject) }
}

/** Runs a task when the limits allow. */
export function run(plan: Plan, work: Call['work']): Promise<unknown> {
  const { host, priority, signals } = plan
  const call = new Call(plan, work)
  // Without a signal, only `clear` can end the wait, so the task need not exist until its grant.
  if (!signals.length && !takeInTurn(host.limiter, priority)) {
    return (call.promise = host.limiter.acquire(call, priority).then(begin))
  }
  const task = new Run(call)
  call.promise = new Promise((resolve, reject) => task.connect(resolve, reject))
  if (signals.length) {
    task.unlisten = onAnyAbort(signals, (reason) => task.cancel(reason))
    task.submit()
  } else task.start()
  return call.promise
}
