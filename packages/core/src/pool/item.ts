import type { Attempt } from './attempt.js'
import { Task, TaskContext, type Plan } from './task.js'

/** What `map` and `stream` do with each item. */
export type ItemTask<T, R> = (item: T, context: ItemContext) => R | PromiseLike<R>

/** What the task of an item is called with. */
export class ItemContext extends TaskContext {
  /** The item's position in the source. */
  readonly index: number
  /** Pulls no more items. Those already pulled finish. It does not throw. */
  readonly stop: () => void

  /** @internal */
  constructor(attempt: Attempt, index: number, stop: () => void) {
    super(attempt)
    this.index = index
    this.stop = stop
  }
}

/** What an item reports to. */
export interface Owner<T> {
  perform(item: Item<T>, attempt: Attempt): unknown
  settle(item: Item<T>, failed: boolean, outcome: unknown, cancelled?: boolean): void
}

/** The task of one item of a source. */
export class Item<T> extends Task {
  readonly #owner: Owner<T>
  readonly value: T
  readonly index: number
  /** Its position among the unfinished items. */
  place: number

  constructor(plan: Plan, owner: Owner<T>, value: T, index: number, place: number) {
    super(plan)
    this.#owner = owner
    this.value = value
    this.index = index
    this.place = place
  }

  perform(attempt: Attempt): unknown {
    return this.#owner.perform(this, attempt)
  }

  settle(failed: boolean, outcome: unknown, cancelled?: boolean): void {
    this.#owner.settle(this, failed, outcome, cancelled)
  }
}
