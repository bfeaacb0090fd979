import { ignore } from '../base/guard.js'
import { isOutdated } from '../cache/entry.js'
import type { Cause } from '../cache/store.js'
import type { KeyEntry } from '../request/ask.js'
import type { Requester } from '../request/requester.js'
import { PageChain, type Page } from './page-chain.js'
import { whilePaging } from './paging-scope.js'
import { Walker, type Trail } from './walker.js'

/** The key of the page after these, or `null` or `undefined` after the last. */
export type NextKey<K, V> = (values: readonly V[]) => K | null | undefined

/** Changes that bring a page from the server, and so may have moved rows between pages. */
const ANSWERS: readonly Cause[] = ['answer', 'extra', 'readback', 'outside']

/** What a pager needs of whoever passes changes to it. */
export interface Router<K, V> {
  /** Starts or stops passing an entry's changes to the pager. */
  route(entry: KeyEntry<K, V>, pager: Pager<K, V>): void
  unroute(entry: KeyEntry<K, V>, pager: Pager<K, V>): void
}

/**
 * The pages that follow from one first page, shared by all its readers for as long as it is cached.
 * Readers watch the first page alone, and hear through it of any change.
 *
 * An edit to a page shows at once. An answer may have moved rows between pages, so it shows only
 * with a walk, which brings every page up to the first and shows them together. So whatever
 * refreshes the first page refreshes the list.
 */
export class Pager<K, V> {
  readonly first: KeyEntry<K, V>
  nextKey: NextKey<K, V> = () => undefined
  /** Called whenever `values` or the answers behind them change. */
  onShow: () => void = ignore
  readonly #requester: Requester<K, V>
  readonly #chain: PageChain<K, V>
  readonly #walker: Walker<K, V>
  /** How many pages a walk goes for. */
  #wanted = 1
  /** Why the last walk failed past the first page, whose entry holds its own failure. */
  #error: Error | undefined
  /** The place at which rows last came or went. After that, an older page's next key is off. */
  #shiftedAt = 0
  /** Whether a page was added while a write to another was pending. */
  #grewDuringWrite = false

  constructor(requester: Requester<K, V>, first: KeyEntry<K, V>, router: Router<K, V>) {
    this.#requester = requester
    this.first = first
    const { entries } = requester.table
    this.#chain = new PageChain(first, {
      hold: (entry) => {
        router.route(entry, this)
        if (entry !== first) entries.retain(entry)
      },
      letGo: (entry) => {
        router.unroute(entry, this)
        if (entry !== first) entries.release(entry)
      },
    })
    this.#walker = new Walker(requester, this.#chain, {
      keyAfter: (values) => (values.length < this.#wanted ? this.nextKey(values) : undefined),
      arrived: (trail) => this.#endWalk(trail),
      left: () => this.readersChanged(),
    })
  }

  /** The values to show, up to the first that is missing or unknown. It is replaced on a change. */
  get values(): readonly V[] {
    return this.#chain.values
  }

  /** What the first page shows: a value, `null` if it is missing, or `undefined`. */
  get head(): V | null | undefined {
    return this.#chain.pages[0]!.shown
  }

  /** The place at which the shown pages began to be fetched. */
  get order(): number {
    return this.#chain.pages[0]!.shownAnswer.order
  }

  /** Whether every shown page was answered before a wall time, as far as this machine's clock tells. */
  predates(time: number): boolean {
    return this.#chain.pages.every(
      ({ shownAnswer: { at, arrived, sameClock } }) => at < time && (!arrived || sameClock),
    )
  }

  get error(): Error | undefined {
    return this.#error ?? this.first.failure?.error
  }

  get loadingMore(): boolean {
    return this.#wanted > this.#chain.pages.length
  }

  /** Whether an answer is on its way. */
  get loading(): boolean {
    return !!this.first.ask || this.#walker.walking || this.#chain.lagging
  }

  /** Whether `nextKey` leads to a new page. One that leads back would repeat the list for ever. */
  hasMore(nextKey: NextKey<K, V> = this.nextKey): boolean {
    const key = this.values.length === this.#chain.pages.length ? nextKey(this.values) : undefined
    if (key == null) return false
    const id = this.#requester.identify(key)
    return !this.#chain.pages.some(({ entry }) => Object.is(entry.id, id))
  }

  /** Loads one more page. Calls while that is under way add none. */
  async loadMore(): Promise<void> {
    if (!this.hasMore()) return
    const { table } = this.#requester
    whilePaging(table.store, () => {
      if (this.#shiftedAt > this.order && !this.loadingMore) table.invalidate(this.first)
      this.#grewDuringWrite ||= this.#chain.pages.some(({ entry }) => entry.layers?.pending)
      this.#wanted = this.#chain.pages.length + 1
      table.entries.announce(this.first)
    })
    await this.#walkOnRequest()
  }

  /** Fetches every page again. */
  refetch(): Promise<void> {
    this.#requester.table.invalidate(this.first)
    return this.#walkOnRequest()
  }

  /** Brings the later pages up to the first, whether or not anything watches them. */
  async catchUp(signal: AbortSignal | undefined): Promise<void> {
    if (!this.#chain.lagging) return
    await this.#walker.walkToEnd(signal)
    if (this.#error) throw this.#error
  }

  /** Resolves when the requests that are under way have ended. */
  async settled(): Promise<void> {
    await this.first.ask?.promise().catch(ignore)
    await this.#walker.ending
  }

  /** Notes that rows came or went in a way that its pages don't show. */
  markShifted(): void {
    this.#shiftedAt = this.#requester.table.store.next()
    if (this.loadingMore) this.#outdateFirst()
  }

  /** Called after a reader starts or stops. Pages are fetched only while somebody wants them. */
  readersChanged(): void {
    if (this.first.watchers) {
      if (this.#chain.lagging || this.loadingMore) void this.#walker.walk()
    } else if (!this.#walker.wanted) this.#walker.cancel()
  }

  /** Hears of a change to one of its entries, within the transaction. */
  changed(entry: KeyEntry<K, V>, cause: Cause): void {
    const page = this.#chain.pageOf(entry)
    const answered = ANSWERS.includes(cause)
    if (answered) page.answer = entry.stamp
    if (!this.#chain.pages.includes(page)) return
    if (answered) return this.#onAnswer(page)
    if (cause === 'clear') this.#walker.cancel()
    else if (cause === 'write') this.markShifted()
    else if (cause === 'set') this.#shiftedAt = entry.stamp.order
    const overtaken = cause === 'write' && this.#grewDuringWrite
    if (overtaken || (entry !== this.first && isOutdated(entry))) this.#outdateFirst()
    if (cause === 'invalidate' || cause === 'confirm') return
    page.shown = entry.view
    this.#show()
    // An edit may lead to other pages.
    if (this.#wanted > 1 && cause !== 'clear') void this.#walker.walk()
  }

  /** Lets go of the later pages, once the first has left the cache. */
  dispose(): void {
    this.#walker.cancel()
    this.#chain.dispose()
  }

  #onAnswer(page: Page<K, V>): void {
    if (this.#wanted === 1) {
      page.shown = page.entry.view
      page.shownAnswer = page.answer
      this.#error = undefined
      return this.#show()
    }
    // A later page that somebody else fetched is newer than those before it.
    const byWalk = this.#walker.isFetching(page.entry)
    if (page.entry !== this.first && !byWalk) this.#outdateFirst()
    else if (!byWalk) void this.#walker.walk()
  }

  #outdateFirst(): void {
    this.#grewDuringWrite = false
    this.#requester.table.invalidate(this.first)
  }

  /** A reader's walk ends when the readers leave. With none, the caller wants it for itself. */
  #walkOnRequest(): Promise<void> {
    return this.first.watchers ? this.#walker.walk() : this.#walker.walkToEnd()
  }

  #endWalk({ passed, values, error }: Trail<K, V>): void {
    if (!error) this.#chain.replace(passed, values)
    this.#error = passed.size ? error : undefined
    // A failure gives up the page that was asked for. After a success, a later call may want it.
    if (error || values.length < this.#wanted) this.#wanted = this.#chain.pages.length
    this.#chain.prune()
    this.#show()
  }

  #show(): void {
    this.#chain.collect()
    this.onShow()
    this.#requester.table.entries.announce(this.first)
  }
}
