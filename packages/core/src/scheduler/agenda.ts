import { Heap, type HeapItem } from '../base/heap.js'
import { List, type Link } from '../base/list.js'

/** What an item carries to be in an `Agenda`. */
export interface Dated<T extends Dated<T>> extends Link<T> {
  /** In milliseconds. Whoever changes it must `add` or `park` the item again. */
  readonly dueAt: number
  /** Decides between equal times. */
  readonly order: number
}

/** The items that are due in one millisecond. */
class Bucket<T extends Link<T>> extends List<T> implements HeapItem {
  readonly rank: number
  readonly order = 0
  index = -1

  constructor(millisecond: number) {
    super()
    this.rank = millisecond
  }
}

/**
 * Items by the time that they are due. Only the distinct milliseconds are in the heap, so a crowd
 * that is due together takes constant time for each.
 */
export class Agenda<T extends Dated<T>> {
  readonly #buckets = new Map<number, Bucket<T>>()
  readonly #heap = new Heap<Bucket<T>>()
  readonly #parked = new List<T>()
  /** The buckets that `forEachDue` is going through. They have left the heap. */
  #due: Bucket<T>[] = []

  /** The first whole millisecond at which something is due, or `Infinity`. */
  get first(): number {
    return this.#heap.items[0]?.rank ?? Infinity
  }

  /** Has an item wait for its `dueAt`. */
  add(item: T): void {
    this.remove(item)
    const millisecond = Math.ceil(item.dueAt)
    let bucket = this.#buckets.get(millisecond)
    if (!bucket) {
      bucket = new Bucket(millisecond)
      this.#buckets.set(millisecond, bucket)
      this.#heap.push(bucket)
    }
    bucket.push(item)
  }

  /** Keeps an item that waits for nothing. */
  park(item: T): void {
    if (item.list === this.#parked) return
    this.remove(item)
    this.#parked.push(item)
  }

  remove(item: T): void {
    const { list } = item
    list?.remove(item)
    if (list instanceof Bucket && !list.size && list.index >= 0) this.#close(list)
  }

  /**
   * Parks each item that is due at `now` and calls back with it, earliest first. What is added
   * meanwhile waits for the next call, so a task that keeps adding due jobs cannot hold the event loop.
   */
  forEachDue(now: number, callback: (item: T) => void): void {
    while (this.first <= now) this.#due.push(this.#close(this.#heap.items[0]!))
    for (const bucket of this.#due) {
      for (const item of bucket.toArray().sort(byTime)) {
        if (item.list !== bucket) continue
        this.#parked.push(item)
        callback(item)
      }
    }
    this.#due = []
  }

  /** Every item, waiting or parked, in no useful order. */
  all(): T[] {
    return [this.#parked, ...this.#due, ...this.#heap.items].flatMap((list) => list.toArray())
  }

  #close(bucket: Bucket<T>): Bucket<T> {
    this.#buckets.delete(bucket.rank)
    this.#heap.remove(bucket)
    return bucket
  }
}

function byTime<T extends Dated<T>>(a: T, b: T): number {
  return a.dueAt - b.dueAt || a.order - b.order
}
