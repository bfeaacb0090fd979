import { isOutdated } from '../cache/entry.js'
import { isEqual } from '../cache/share.js'
import type { Cause } from '../cache/store.js'
import type { KeyEntry } from '../request/ask.js'
import type { Requester } from '../request/requester.js'
import type { Burst } from './burst.js'
import type { ListPage, PageKey } from './list.js'
import type { Roster } from './roster.js'

/** Makes stale those lists of one definition that a write may have changed on the server. */
export class Staleness<F, K, V> {
  readonly #pages: Requester<PageKey<F>, ListPage<K>>
  readonly #rosters: ReadonlyMap<unknown, Roster<F, K, V>>
  readonly #burst: Burst
  /** Whether a write can be checked against a list here, and so need not make it stale. */
  readonly #predictable: boolean
  /** For each row whose write has an unknown effect until it is read back, what it was before. */
  readonly #unread = new WeakMap<object, V | null | undefined>()
  /** For such a row, the lists that were made stale after its last write, and so need no second look. */
  readonly #foreseen = new WeakMap<object, Set<Roster<F, K, V>>>()
  /** The rows that the present transaction has created, whose writes need no second look. */
  readonly #created = new Set<object>()
  /** The lists that the present transaction has made stale. */
  readonly #stale = new Set<Roster<F, K, V>>()

  constructor(
    pages: Requester<PageKey<F>, ListPage<K>>,
    rosters: ReadonlyMap<unknown, Roster<F, K, V>>,
    burst: Burst,
    predictable: boolean,
  ) {
    this.#pages = pages
    this.#rosters = rosters
    this.#burst = burst
    this.#predictable = predictable
  }

  mark(roster: Roster<F, K, V>): void {
    this.#stale.add(roster)
  }

  rowChanged(row: KeyEntry<K, V>, cause: Cause, before: V | null | undefined): void {
    if (cause === 'write' && this.#created.delete(row)) return
    if (cause === 'write' || cause === 'confirm' || cause === 'rollback') this.#foreseen.delete(row)
    if (cause === 'write' || cause === 'confirm') this.#written(row, before, cause === 'write')
    else if (cause === 'rollback') this.#rolledBack(row, before)
    else if (this.#unread.has(row) && cause !== 'layer') this.#readBack(row)
  }

  /** Rows that are not known may have changed, so any list may have. */
  anyRowChanged(): void {
    this.#pages.table.forget('invalidate')
    this.#markAll()
  }

  /** Hears that a create ended, with its `saved` row if it succeeded. */
  createEnded(saved: KeyEntry<K, V> | undefined): void {
    this.#pages.table.forget('invalidate')
    if (saved) this.#created.add(saved)
    // Even a create that failed may have arrived.
    if (saved?.value && this.#predictable) this.#markChanged(saved, null)
    else this.#markAll()
    this.#invalidateStale()
  }

  endTransaction(): void {
    this.#created.clear()
    this.#invalidateStale()
  }

  /** Whether the row had a write with neither `update` nor an optimistic change after `order`, and is not read back. */
  isBlindAfter(row: KeyEntry<K, V>, order: number): boolean {
    const ended = row.validFrom > order && row.layers?.first?.confirmed !== Infinity
    return ended && this.#unread.has(row) && isEqual(this.#unread.get(row), row.view)
  }

  #written(row: KeyEntry<K, V>, before: V | null | undefined, stored: boolean): void {
    this.#pages.table.forget('invalidate')
    if (this.#unread.has(row)) before = this.#unread.get(row)
    this.#unread.delete(row)
    if (!this.#predictable || !isComparable(row, before)) return this.#markAll()
    if (stored) this.#markChanged(row, before)
    else if (!row.layers?.pending) this.#foresee(row, before)
    if (isOutdated(row)) this.#unread.set(row, before)
  }

  /** Goes by a write's optimistic value, as reading the row back takes time, and may fail. */
  #foresee(row: KeyEntry<K, V>, before: V | null): void {
    const { id, view } = row
    if (view === undefined) return
    const changed = [...this.#rosters.values()].filter((list) => list.isChangedBy(id, before, view))
    for (const roster of changed) this.#stale.add(roster)
    this.#foreseen.set(row, new Set(changed))
  }

  /** A write that failed after it was sent may have arrived. Reading its row back will tell. */
  #rolledBack(row: KeyEntry<K, V>, before: V | null | undefined): void {
    if (!isOutdated(row) || this.#unread.has(row)) return
    if (isComparable(row, before)) this.#unread.set(row, before)
    else this.#markAll()
  }

  #readBack(row: KeyEntry<K, V>): void {
    if (row.value === undefined) {
      this.#unread.delete(row)
      return this.#markAll()
    }
    if (isOutdated(row) || row.layers) return
    const before = this.#unread.get(row)
    this.#unread.delete(row)
    if (this.#predictable) this.#markChanged(row, before)
    else if (!isEqual(before, row.value)) this.#markAll()
  }

  #markAll(): void {
    for (const roster of this.#rosters.values()) this.#stale.add(roster)
  }

  #markChanged(row: KeyEntry<K, V>, before: V | null | undefined): void {
    const foreseen = this.#foreseen.get(row)
    this.#foreseen.delete(row)
    for (const roster of this.#rosters.values()) {
      if (foreseen?.has(roster)) continue
      if (roster.isChangedBy(row.id, before, row.value as V | null)) this.#stale.add(roster)
    }
  }

  #invalidateStale(): void {
    if (!this.#stale.size) return
    this.#burst.begin()
    for (const { pager } of this.#stale) this.#pages.table.invalidate(pager.first)
    this.#stale.clear()
  }
}

/**
 * Whether a written row can be compared with what it was. One with no value, as when an outbox has
 * restored its write, is read back only if it is watched.
 */
function isComparable<K, V>(row: KeyEntry<K, V>, before: V | null | undefined): before is V | null {
  return before !== undefined && row.value !== undefined
}
