import { Heap, type HeapItem } from './heap.js'
import { List, type Link } from './list.js'

/** What an item carries to be in a `PriorityQueue`. It is queued while it has a `list`. */
export interface Queued<T extends Queued<T>> extends Link<T> {
  priority: number
}

/** The items of one priority, oldest first. */
class Lane<T extends Link<T>> extends List<T> implements HeapItem {
  rank = 0
  order = 0
  index = -1
}

/**
 * Highest priority first, and equals in order of arrival. Only the distinct priorities are in the
 * heap, so with few of them every operation takes constant time.
 */
export class PriorityQueue<T extends Queued<T>> {
  size = 0
  readonly #lanes = new Map<number, Lane<T>>()
  readonly #heap = new Heap<Lane<T>>()

  peek(): T | undefined {
    return this.#heap.items[0]?.first
  }

  /** The first `count` items of each priority. */
  oldest(count: number): T[] {
    const items: T[] = []
    for (const lane of this.#lanes.values()) {
      for (let item = lane.first, left = count; item && left--; item = item.next) items.push(item)
    }
    return items
  }

  /** Queues an item, or moves a queued one to the back of another priority. */
  push(item: T, priority: number): void {
    this.remove(item)
    // Negating 0 would give -0, which is no small integer to the engine.
    const rank = 0 - priority
    let lane = this.#heap.items[0]
    if (!lane || lane.rank !== rank) lane = this.#lanes.get(priority)
    if (!lane) {
      this.#lanes.set(priority, (lane = new Lane()))
      lane.rank = rank
      this.#heap.push(lane)
    }
    item.priority = priority
    lane.push(item)
    this.size++
  }

  /** Takes an item out, if it is queued. */
  remove(item: T): void {
    const lane = item.list as Lane<T> | undefined
    if (!lane) return
    lane.remove(item)
    this.size--
    if (lane.first) return
    this.#lanes.delete(item.priority)
    this.#heap.remove(lane)
  }
}
