import type { Attempt } from './attempt.js'
import { Task, TaskContext, type Plan } from './task.js'

/** What `map` and `stream` do with each item. */
export type ItemTask<T, R> = (item: T, context: ItemContext) => R | PromiseLike<R>

/** What the task of an item is called with. */
export class ItemContext extends TaskContext {
  /** The item's position in the source. */
  declare readonly index: number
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
  again(item: Item<T>, result: unknown): boolean
  settle(item: Item<T>, failed: boolean, outcome: unknown, cancelled?: boolean): void
}

/** The task of an item of a source, and then of the items that it passes its slot to. */
export class Item<T> extends Task {
  readonly #owner: Owner<T>
  declare value: T
  declare index: number
  retried = false
  /** Its position among the unfinished items. */
  declare place: number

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

  again(result: unknown): boolean {
    return this.#owner.again(this, result)
  }

  settle(failed: boolean, outcome: unknown, cancelled?: boolean): void {
    this.#owner.settle(this, failed, outcome, cancelled)
  }
}
