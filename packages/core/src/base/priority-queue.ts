import { Heap, type HeapItem } from './heap.js'
import { List, type Link } from './list.js'

/** What an item carries to be in a `PriorityQueue`. It is queued while it has a `list`. */
export interface Queued<T extends Queued<T>> extends Link<T> {
  priority: number
}

/** The items of one priority, oldest first. */
class Tier<T extends Link<T>> extends List<T> implements HeapItem {
  readonly priority: number
  readonly order = 0
  index = -1

  constructor(priority: number) {
    super()
    this.priority = priority
  }

  get rank(): number {
    return -this.priority
  }
}

/** Tiers, which can be found by priority, and taken highest first. */
class Tiers<T extends Link<T>> {
  readonly #byPriority = new Map<number, Tier<T>>()
  readonly #heap = new Heap<Tier<T>>()

  all(): readonly Tier<T>[] {
    return this.#heap.items
  }

  ensure(priority: number): Tier<T> {
    return this.#byPriority.get(priority) ?? this.add(new Tier(priority))
  }

  add(tier: Tier<T>): Tier<T> {
    this.#byPriority.set(tier.priority, tier)
    this.#heap.push(tier)
    return tier
  }

  remove(tier: Tier<T>): void {
    this.#byPriority.delete(tier.priority)
    this.#heap.remove(tier)
  }

  takeHighest(): Tier<T> | undefined {
    const [highest] = this.#heap.items
    if (highest) this.remove(highest)
    return highest
  }
}

/**
 * Highest priority first, and equals in order of arrival. Only the distinct priorities are sorted,
 * so with few of them every operation takes constant time.
 */
export class PriorityQueue<T extends Queued<T>> {
  size = 0
  #top: Tier<T> | undefined
  /** Made when a second priority comes. Most queues never see one. */
  #lower: Tiers<T> | undefined

  peek(): T | undefined {
    return this.#top?.first
  }

  /** The first `count` items of each priority. */
  oldest(count: number): T[] {
    const items: T[] = []
    for (const tier of [this.#top, ...(this.#lower?.all() ?? [])]) {
      for (let item = tier?.first, left = count; item && left--; item = item.next) items.push(item)
    }
    return items
  }

  /** Queues an item, or moves a queued one to the back of another priority. */
  push(item: T, priority: number): void {
    if (item.list) this.remove(item)
    const top = this.#top
    const tier = top && top.priority === priority ? top : this.#otherTier(priority)
    item.priority = priority
    tier.push(item)
    this.size++
  }

  /** Takes an item out, if it is queued. */
  remove(item: T): void {
    const tier = item.list as Tier<T> | undefined
    if (!tier) return
    tier.remove(item)
    this.size--
    if (tier.first) return
    if (tier === this.#top) this.#top = this.#lower?.takeHighest()
    else this.#lower!.remove(tier)
  }

  #otherTier(priority: number): Tier<T> {
    const top = this.#top
    if (top) {
      this.#lower ??= new Tiers()
      if (priority < top.priority) return this.#lower.ensure(priority)
      this.#lower.add(top)
    }
    return (this.#top = new Tier(priority))
  }
}
