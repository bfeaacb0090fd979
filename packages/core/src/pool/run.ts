import type { Cancel } from '../base/clock.js'
import { ignore } from '../base/guard.js'
import type { Attempt } from './attempt.js'
import { onAnyAbort, Task, TaskContext, type Plan } from './task.js'

/** The task behind one call of `pool.run`. */
export class Run<T> extends Task {
  readonly promise: Promise<T>
  readonly #work: (context: TaskContext) => unknown
  #resolve!: (value: T) => void
  #reject!: (reason: unknown) => void
  #unlisten: Cancel | undefined

  constructor(plan: Plan, work: (context: TaskContext) => unknown) {
    super(plan)
    this.#work = work
    this.promise = new Promise((resolve, reject) => {
      this.#resolve = resolve
      this.#reject = reject
    })
    if (plan.signals.length) this.#unlisten = onAnyAbort(plan.signals, this.cancel.bind(this))
    this.submit()
  }

  perform(attempt: Attempt): unknown {
    const work = this.#work
    return work(new TaskContext(attempt))
  }

  settle(failed: boolean, outcome: unknown, cancelled?: boolean): void {
    this.#unlisten?.()
    // Whoever cancels work knows of it, so a promise that nobody awaits is no unhandled rejection.
    if (cancelled) this.promise.catch(ignore)
    if (failed) this.#reject(outcome)
    else this.#resolve(outcome as T)
  }
}
