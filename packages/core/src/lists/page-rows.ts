import type { KeyEntry } from '../request/ask.js'
import type { Requester } from '../request/requester.js'

/** Keeps the rows of a list's cached pages cached, so that a list never has holes. */
export class PageRows<K, V> {
  readonly #rows: Requester<K, V>
  readonly #byPage = new Map<object, KeyEntry<K, V>[]>()

  constructor(rows: Requester<K, V>) {
    this.#rows = rows
  }

  /** Keeps these rows too, for an answer that is about to be stored. */
  add(page: object, keys: readonly K[]): KeyEntry<K, V>[] {
    const kept = keys.map((key) => this.#retain(key))
    this.#byPage.set(page, this.#byPage.get(page)?.concat(kept) ?? kept)
    return kept
  }

  /** Keeps these rows for the page, and no others. */
  replace(page: object, keys: readonly K[]): KeyEntry<K, V>[] {
    const old = this.#byPage.get(page) ?? []
    // A page's first answer has just added exactly these.
    const same =
      old.length === keys.length && old.every(({ key, used }, at) => used && key === keys[at])
    if (same && old.length) return old
    this.#byPage.delete(page)
    const kept = keys.length ? this.add(page, keys) : []
    for (const entry of old) this.#rows.table.entries.release(entry)
    return kept
  }

  #retain(key: K): KeyEntry<K, V> {
    const entry = this.#rows.entry(key)
    this.#rows.table.entries.retain(entry)
    return entry
  }
}
