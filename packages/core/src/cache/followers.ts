import { List } from '../base/list.js'
import type { Watcher } from './entry.js'

/**
 * Those who hear of a key's changes and do not need it, like a hidden view. Every view follows its
 * key for a moment before it subscribes, so they are sorted by key only when someone asks.
 */
export class Followers {
  size = 0
  readonly #byId = new Map<unknown, List<Watcher>>()
  readonly #unsorted = new List<Watcher>()

  /** The followers of the key with this identity, if it has any. */
  of(id: unknown): List<Watcher> | undefined {
    this.#sort()
    return this.#byId.get(id)
  }

  all(): List<Watcher>[] {
    this.#sort()
    return [...this.#byId.values()]
  }

  add(id: unknown, watcher: Watcher): void {
    watcher.followed = id
    this.#unsorted.push(watcher)
    this.size++
  }

  remove(watcher: Watcher): void {
    const { list } = watcher
    if (!list) return
    list.remove(watcher)
    this.size--
    if (!list.size && list !== this.#unsorted) this.#byId.delete(watcher.followed)
  }

  #sort(): void {
    for (let watcher; (watcher = this.#unsorted.first);) {
      const list = this.#byId.get(watcher.followed) ?? new List()
      this.#byId.set(watcher.followed, list)
      list.push(watcher)
    }
  }
}
