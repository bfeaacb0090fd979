import { toMs, type Duration } from '../base/duration.js'
import { guard } from '../base/guard.js'
import { List } from '../base/list.js'
import { checkOptional } from '../base/validate.js'
import type { Watcher } from '../cache/entry.js'
import { POLL_PRIORITY, type KeyEntry } from './ask.js'
import type { Fetcher } from './fetcher.js'
import { createRefresher, type Polled } from './refresher.js'

/** How a watched key is kept fresh. */
export interface WatchOptions<V> {
  /** A higher one is sent first. Default: 0; prefetches have -1 and polls -2. */
  priority?: number | undefined
  /**
   * Polls, on a tick shared by every key of the resource with this interval. A function is asked
   * again whenever the data changes, which is `undefined` if missing or failed. Default: false.
   */
  refetchInterval?: Duration | false | ((data: V | undefined) => Duration | false) | undefined
  /** Refetches stale data when the page is shown or focused. Default: true. */
  refetchOnFocus?: boolean | undefined
  /** Refetches stale data when the browser comes online. Default: true. */
  refetchOnReconnect?: boolean | undefined
}

/** Data that Suspense fetched this recently is not fetched again by the mount that reveals it. */
const REVEAL_TIME = 1000

/** Throws if an option is bad. */
export function checkWatchOptions<V>(options: WatchOptions<V>): void {
  checkOptional(options, 'number', 'priority')
  checkOptional(options, 'boolean', 'refetchOnFocus', 'refetchOnReconnect')
  if (typeof options.refetchInterval !== 'function') toInterval(options.refetchInterval)
}

function toInterval(interval: Duration | false = false): number {
  return interval === false ? 0 : toMs('refetchInterval', interval, true)
}

/** One subscription to one key. Making it has no effect, and it can be started again after a stop. */
export class Watch<K, V> implements Watcher, Polled {
  declare readonly fetcher: Fetcher<K, V>
  declare options: WatchOptions<V>
  list: List<Watcher> | undefined
  previous: Watcher | undefined
  next: Watcher | undefined
  #entry: KeyEntry<K, V>
  #listener: (() => void) | undefined
  #follower: (() => void) | undefined
  #interval = 0

  constructor(fetcher: Fetcher<K, V>, id: unknown, key: K, options: WatchOptions<V>) {
    this.fetcher = fetcher
    this.options = options
    this.#entry = this.#find(id, key)
  }

  /** The key's entry. It is looked up again if it was evicted while nothing watched it. */
  entry(): KeyEntry<K, V> {
    const entry = this.#entry
    return entry.used ? entry : (this.#entry = this.#find(entry.id, entry.key))
  }

  /** Watches the key, and fetches it unless it is fresh. */
  start(listener: () => void): void {
    const { fetcher } = this
    const { cache } = fetcher
    const entry = this.entry()
    this.#unfollow()
    this.#listener = listener
    cache.pin(entry)
    ;(entry.watchers ??= new List()).push(this)
    ;(fetcher.refresher ??= createRefresher(fetcher)).count(1)
    const revealed = entry.heldUntil && cache.isFresh(entry, { ...entry.stamp, life: REVEAL_TIME })
    if (!revealed && !fetcher.isKnown(entry)) this.refresh()
    this.#retime()
  }

  stop(): void {
    if (!this.#listener) return
    const { fetcher } = this
    const entry = this.#entry
    this.#listener = undefined
    this.#retime()
    fetcher.refresher!.count(-1)
    entry.watchers!.remove(this)
    this.follow(this.#follower)
    if (entry.watchers!.size) return
    entry.watchers = undefined
    for (let { ask } = entry; ask; ask = ask.older) fetcher.reconsider(ask)
    fetcher.cache.release(entry, fetcher.cache.now())
  }

  /**
   * Reports changes even while stopped, without fetching the key or keeping it cached. A hidden
   * view is stopped, but must not be revealed with an outdated value, or the last user's.
   */
  follow(follower: (() => void) | undefined): void {
    this.#follower = follower
    if (this.#listener) return
    if (!follower) return this.#unfollow()
    const { followers } = this.fetcher.cache
    const others = followers.get(this.#entry.id) ?? new List()
    followers.set(this.#entry.id, others)
    others.push(this)
  }

  /** Takes new options, and restarts nothing. */
  configure(options: WatchOptions<V>): void {
    const { ask } = this.#entry
    const { priority = 0 } = options
    if (ask && priority > (this.options.priority ?? 0)) this.fetcher.batcher.raise(ask, priority)
    this.options = options
    this.#retime()
  }

  notify(): void {
    this.#retime()
    ;(this.#listener ?? this.#follower)?.()
  }

  refresh(event?: string): void {
    const { priority = 0, refetchOnFocus, refetchOnReconnect } = this.options
    const allowed = event === 'online' ? refetchOnReconnect : refetchOnFocus
    if (!event || allowed !== false) this.fetch(priority)
  }

  poll(): void {
    this.fetch(POLL_PRIORITY)
  }

  /** It lets an outdated request end first, so that any invalidations during one lead to one more. */
  fetch(priority: number): void {
    const flight = this.#entry.ask?.flight
    if (!flight || flight.aborted) this.fetcher.ask(this.#entry, priority)
  }

  #find(id: unknown, key: K): KeyEntry<K, V> {
    const { cache } = this.fetcher
    const entry = cache.ensure(id, key)
    // A render may be thrown away, so until `start` the entry can be evicted like any other.
    cache.release(entry, cache.now(), true)
    return entry
  }

  #unfollow(): void {
    const { list } = this
    list?.remove(this)
    if (list?.size === 0) this.fetcher.cache.followers.delete(this.#entry.id)
  }

  #retime(): void {
    const { refetchInterval } = this.options
    const { view, failure } = this.#entry
    let interval: number | undefined
    if (refetchInterval && this.#listener) {
      if (typeof refetchInterval !== 'function') interval = toInterval(refetchInterval)
      else if (view !== undefined || failure) {
        interval = guard(() => toInterval(refetchInterval(view ?? undefined)))
      }
    }
    if ((interval ??= 0) === this.#interval) return
    this.fetcher.refresher!.move(this, this.#interval, interval)
    this.#interval = interval
  }
}
