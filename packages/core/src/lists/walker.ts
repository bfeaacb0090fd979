import { abortReason, onAbort } from '../base/abort.js'
import { toError } from '../base/kind.js'
import { isOutdated, type Stamp } from '../cache/entry.js'
import type { Ask, KeyEntry } from '../request/ask.js'
import type { Requester } from '../request/requester.js'
import type { Page, PageChain } from './page-chain.js'
import { whilePaging } from './paging-scope.js'

/** What a walk found. */
export interface Trail<K, V> {
  /** The pages in order, each with the answer that it had as the walk passed it. */
  readonly passed: ReadonlyMap<Page<K, V>, Stamp>
  readonly values: readonly V[]
  /** Why the page after those could not be loaded. */
  readonly error: Error | undefined
}

/** Whoever a walker walks for. */
export interface Guide<K, V> {
  /** The key of the page to go to after these, if any. */
  keyAfter(values: readonly V[]): K | null | undefined
  /** Called in a transaction, unless the walk was cancelled. */
  arrived(trail: Trail<K, V>): void
  /** Called when a caller has stopped waiting, so that perhaps nobody wants the walk. */
  left(): void
}

/** One walk, and the ask that it waits for. */
interface Walk<K, V> {
  ask?: Ask<K, V>
}

/**
 * Runs a pager's walks, one at a time. From the first page on, a walk fetches each page unless it
 * is as new as the one before.
 */
export class Walker<K, V> {
  readonly #requester: Requester<K, V>
  readonly #chain: PageChain<K, V>
  readonly #guide: Guide<K, V>
  readonly #first: KeyEntry<K, V>
  /** Callers who wait for a walk, whether or not anything watches. */
  #waiters = 0
  #present: Walk<K, V> | undefined
  #next: Promise<void> | undefined
  #last = Promise.resolve()

  constructor(requester: Requester<K, V>, chain: PageChain<K, V>, guide: Guide<K, V>) {
    this.#requester = requester
    this.#chain = chain
    this.#guide = guide
    this.#first = chain.pages[0]!.entry
  }

  get walking(): boolean {
    return !!this.#present
  }

  /** Whether a reader or a caller has a use for a walk. */
  get wanted(): boolean {
    return !!(this.#first.watchers ?? this.#waiters)
  }

  /** Resolves when the walks that are queued by now have ended. */
  get ending(): Promise<void> {
    return this.#last
  }

  isFetching(entry: KeyEntry<K, V>): boolean {
    return this.#present?.ask?.entry === entry
  }

  /** Queues a walk. Calls before it begins share it. */
  walk(): Promise<void> {
    if (!this.#next) this.#next = this.#last = this.#last.then(() => this.#run())
    return this.#next
  }

  /** The same, for a caller who wants it whether or not anything watches. */
  async walkToEnd(signal?: AbortSignal): Promise<void> {
    this.#waiters++
    await new Promise<void>((resolve) => {
      if (signal?.aborted) resolve()
      else
        void this.walk()
          .then(resolve)
          .then(signal && onAbort(signal, resolve))
    })
    this.#waiters--
    if (!signal?.aborted) return
    this.#guide.left()
    throw abortReason(signal)
  }

  cancel(): void {
    const ask = this.#present?.ask
    this.#present = undefined
    if (ask && !--ask.waiters) this.#requester.asks.reconsider(ask)
  }

  async #run(): Promise<void> {
    this.#next = undefined
    if (!this.#first.used || !this.wanted) return
    const walk = (this.#present = {})
    const passed = new Map<Page<K, V>, Stamp>()
    const values: V[] = []
    let error: Error | undefined
    try {
      let floor: Stamp | undefined
      let page = this.#chain.pages[0]
      for (; page && !passed.has(page); page = this.#pageAfter(values)) {
        if (!this.#isUsable(page, floor)) await this.#fetch(page.entry, floor, walk)
        if (this.#present !== walk) return
        passed.set(page, (floor = page.answer))
        values.push(page.entry.view as V)
      }
    } catch (cause) {
      error = toError(cause)
    }
    if (this.#present !== walk || !this.#first.used) return
    this.#present = undefined
    this.#requester.table.store.transact(() => this.#guide.arrived({ passed, values, error }))
  }

  /** Whether a page needs no request, if the one before it was answered at `floor`. */
  #isUsable(page: Page<K, V>, floor: Stamp | undefined): boolean {
    const { entry } = page
    if (entry.view === undefined || isOutdated(entry) || isBefore(page.answer, floor)) return false
    return this.#chain.pages.includes(page) || this.#requester.table.isFresh(entry)
  }

  /** One answer will do, even an outdated one, or steady invalidation would never let a walk end. */
  async #fetch(entry: KeyEntry<K, V>, floor: Stamp | undefined, walk: Walk<K, V>): Promise<void> {
    const { table } = this.#requester
    do {
      // Or a copy in storage would answer for it again.
      if (entry.stamp.arrived && floor) whilePaging(table.store, () => table.invalidate(entry))
      walk.ask = this.#requester.waitFor(entry, 0)
      await walk.ask.promise()
    } while (this.#present === walk && (entry.view === undefined || isBefore(entry.stamp, floor)))
    delete walk.ask
  }

  #pageAfter(values: V[]): Page<K, V> | undefined {
    const key = values.at(-1) == null ? undefined : this.#guide.keyAfter(values)
    return key == null ? undefined : this.#chain.pageOf(this.#requester.entry(key))
  }
}

/** Whether a page was fetched before `floor`. Pages from outside have no place, only a time. */
function isBefore({ order, at }: Stamp, floor: Stamp | undefined): boolean {
  return !!floor && (order < floor.order || (order === floor.order && at < floor.at))
}
