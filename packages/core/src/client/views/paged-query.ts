import type { Cancel } from '../../base/clock.js'
import { toError } from '../../base/kind.js'
import { checkType } from '../../base/validate.js'
import { share } from '../../cache/share.js'
import type { KeyEntry } from '../ask.js'
import type { Epoch } from '../fetcher.js'
import type { Loader } from '../loader.js'
import { checkWatchOptions, Watch, type WatchOptions } from '../watch.js'
import { IDLE, toResult, type QueryResult } from './query-result.js'

export interface PagedOptions<K, V> extends WatchOptions<V> {
  /** The key of the page after this one, or `null` or `undefined` after the last. */
  getNextKey: (page: V, pages: readonly V[]) => K | null | undefined
}

export interface PagedResult<V> {
  /** That of the first page. */
  readonly status: QueryResult<V>['status']
  readonly pages: readonly V[]
  /** Why the last load or refresh failed. The pages from before it stay. */
  readonly error: Error | undefined
  readonly hasMore: boolean
  readonly loadingMore: boolean
  /** Loads one more page. Calls while that is under way add none. It never rejects. */
  readonly loadMore: () => Promise<void>
  /** Fetches every page again, in order, and shows them together. It never rejects. */
  readonly refetch: () => Promise<void>
}

/** The result for a `null` or `undefined` first key. */
export const IDLE_PAGES: PagedResult<never> = {
  status: 'idle',
  pages: [],
  error: undefined,
  hasMore: false,
  loadingMore: false,
  loadMore: async () => {},
  refetch: async () => {},
}

/** A watched page. It never fetches itself, as pages must be fetched in order. */
class Page<K, V> extends Watch<K, V> {
  /** Whether its value changed by an answer, which makes the pages after it outdated. */
  answered = false
  onOutdated: ((poll: boolean) => void) | undefined

  mark(): void {
    const { ask, layers } = this.entry()
    this.answered ||= !!ask && !layers
  }

  override fetch(): void {
    this.onOutdated?.(false)
  }

  override poll(): void {
    this.onOutdated?.(true)
  }
}

/** A list of pages, each a key found from the page before, as a UI framework sees it. */
export class PagedQuery<K, V> {
  readonly #first: Page<K, V>
  #options: PagedOptions<K, V>
  /** The pages shown, and those that a walk is loading. */
  readonly #watched = new Map<unknown, Page<K, V>>()
  #shown: Page<K, V>[]
  /** How many pages the user has asked for. */
  #count = 1
  /** The index of the first page that the next walk must load. */
  #from = Infinity
  #walking: Promise<void> | undefined
  #error: Error | undefined
  #epoch: Epoch
  #listener: (() => void) | undefined
  #result: PagedResult<V> | undefined
  #served: PagedResult<V> | undefined

  constructor({ fetcher }: Loader<K, V>, id: unknown, key: K, options: PagedOptions<K, V>) {
    checkPagedOptions(options)
    this.#options = options
    this.#epoch = fetcher.epoch
    this.#shown = [(this.#first = new Page(fetcher, id, key, options))]
  }

  configure(options: PagedOptions<K, V>): void {
    checkPagedOptions(options)
    this.#options = options
    this.#first.configure(options)
  }

  readonly subscribe = (listener: () => void): Cancel => {
    this.#listener = listener
    for (const page of this.#shown) this.#watch(page)
    if (this.#shown.some((page) => !page.fetcher.isKnown(page.entry()))) void this.#load(0)
    this.#onChange()
    return () => {
      this.#listener = undefined
      this.#keepOnly([])
    }
  }

  readonly getSnapshot = (): PagedResult<V> => {
    // While pages load, the list stays as it was, since a mix of old and new could double a row.
    if (!this.#result || !this.#listener) this.#draw()
    return this.#result!
  }

  /** The first page as the server's HTML shows it. */
  getServerSnapshot(onServer: boolean): PagedResult<V> {
    const { value, served } = this.#first.entry()
    return (this.#served ??= this.#toResult([onServer ? value : served], undefined))
  }

  readonly #loadMore = (): Promise<void> => {
    if (!this.getSnapshot().hasMore || !this.#listener) return Promise.resolve()
    if (this.#count > this.#shown.length && this.#walking) return this.#walking
    this.#count = this.#shown.length + 1
    const loading = this.#load(this.#shown.length)
    this.#result = { ...this.#result!, loadingMore: true }
    this.#listener()
    return loading
  }

  readonly #refetch = (): Promise<void> => {
    this.#first.fetcher.cache.invalidate(this.#first.entry())
    return this.#load(0)
  }

  #load(from: number): Promise<void> {
    this.#from = Math.min(this.#from, from)
    // The microtask merges the calls that one invalidation makes, one for each page.
    return (this.#walking ??= Promise.resolve().then(async () => {
      while (this.#from < Infinity && this.#listener) {
        const start = this.#from
        this.#from = Infinity
        await this.#walk(start)
      }
      this.#walking = undefined
    }))
  }

  /** Loads the pages from `start` on, each after the one before, and then shows them together. */
  async #walk(start: number): Promise<void> {
    const { fetcher } = this.#first
    const { epoch } = fetcher
    const chain = this.#shown.slice(0, start)
    const values = chain.map((page) => page.entry().view as V)
    const known = this.#shown.length
    let error: Error | undefined
    try {
      while (chain.length < this.#count) {
        const page = chain[0] ? this.#after(chain, values) : this.#first
        if (!page) break
        const entry = page.entry()
        // A page fetched before the one above it may overlap it, or leave a gap.
        const floor = chain.at(-1)?.entry().stamp.version ?? 0
        let usable = chain.length >= known && fetcher.cache.isFresh(entry)
        while (!usable || entry.view === undefined || entry.stamp.version < floor) {
          await fetcher.ask(entry, this.#options.priority ?? 0).promise()
          if (!this.#listener) return
          usable = true
        }
        chain.push(page)
        values.push(entry.view as V)
      }
    } catch (cause) {
      error = toError(cause)
    }
    if (epoch !== fetcher.epoch || !this.#listener) return
    if (!error) this.#shown = chain
    this.#error = error
    // A `loadMore` that came too late for this walk is served by the next.
    if (this.#from === Infinity) this.#count = this.#shown.length
    for (const page of this.#shown) page.answered = false
    this.#keepOnly(this.#shown)
    if (error && start < this.#shown.length && this.#result?.pages[0] !== undefined) {
      this.#result = { ...this.#result, error, loadingMore: false }
    } else this.#draw()
    this.#listener()
  }

  /** The watched page that follows a chain, if there is one. */
  #after(chain: Page<K, V>[], values: V[]): Page<K, V> | undefined {
    const { fetcher } = this.#first
    const key = this.#nextKey(values)
    if (key == null) return undefined
    const id = fetcher.settings.identify(key)
    const page = this.#watched.get(id)
    if (page) return chain.includes(page) ? undefined : page
    return this.#watch(new Page(fetcher, id, key, { ...this.#options, refetchInterval: false }))
  }

  #nextKey(values: readonly (V | null | undefined)[]): K | null | undefined {
    const last = values.at(-1)
    return last == null ? undefined : this.#options.getNextKey(last, values as V[])
  }

  #watch(page: Page<K, V>): Page<K, V> {
    this.#watched.set(page.entry().id, page)
    page.onOutdated = undefined
    page.start(() => this.#onChange())
    page.onOutdated = (poll) => void ((poll && this.#walking) || this.#load(0))
    return page
  }

  #keepOnly(pages: Page<K, V>[]): void {
    const kept = new Set(pages)
    for (const [id, page] of this.#watched) {
      if (!kept.has(page) && this.#watched.delete(id)) page.stop()
    }
  }

  /** Follows a change that no walk of this list made: a write, a reset, another list's refresh. */
  #onChange(): void {
    const { epoch, settings } = this.#first.fetcher
    if (epoch !== this.#epoch) {
      this.#epoch = epoch
      this.#count = 1
      this.#error = undefined
      this.#keepOnly((this.#shown = [this.#first]))
    }
    const shown = this.#shown
    const values = shown.map((page) => page.entry().view)
    // What was cleared goes at once, even during a walk.
    if (!values.includes(undefined)) {
      if (this.#walking && this.#result?.pages[0] !== undefined) return
      const broken = shown.findIndex((page, index) => {
        if (!index) return false
        const key = this.#nextKey(values.slice(0, index))
        const moved = key == null || !Object.is(settings.identify(key), page.entry().id)
        return moved || shown[index - 1]!.answered
      })
      if (broken > 0) return void this.#load(broken)
    }
    this.#draw()
    this.#listener?.()
  }

  #draw(): void {
    const entries = this.#shown.map((page): KeyEntry<K, V> => page.entry())
    const values = entries.map((entry) => entry.view)
    this.#result = share(
      this.#result,
      this.#toResult(values, this.#error ?? entries[0]!.failure?.error),
    )
  }

  #toResult(values: (V | null | undefined)[], error: Error | undefined): PagedResult<V> {
    const end = values.findIndex((value) => value == null)
    const pages = (end < 0 ? values : values.slice(0, end)) as V[]
    const next = this.#nextKey(values)
    const id = next == null ? next : this.#first.fetcher.settings.identify(next)
    return {
      status: toResult(IDLE, values[0] as never, error).status,
      pages,
      error,
      hasMore: end < 0 && next != null && !this.#shown.some((page) => page.entry().id === id),
      loadingMore: end < 0 && this.#count > pages.length,
      loadMore: this.#loadMore,
      refetch: this.#refetch,
    }
  }
}

function checkPagedOptions<K, V>(options: PagedOptions<K, V>): void {
  checkType('getNextKey', options?.getNextKey, 'function')
  checkWatchOptions(options)
}
