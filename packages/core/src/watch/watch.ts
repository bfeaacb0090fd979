import { wallNow } from '../base/clock.js'
import { toMs, type Duration } from '../base/duration.js'
import { guard } from '../base/guard.js'
import type { List } from '../base/list.js'
import { checkOptional } from '../base/validate.js'
import { isFreshAt, type Watcher } from '../cache/entry.js'
import { copyKey } from '../cache/key-identity.js'
import type { KeyEntry } from '../request/ask.js'
import type { Requester } from '../request/requester.js'
import { POLL_PRIORITY } from '../request/rules.js'
import type { Polled } from './refresher.js'
import type { PageOptions, Source } from './source.js'

/** How a watched key is kept fresh. */
export interface WatchOptions<V> extends PageOptions {
  /** A higher one is sent first. Default: 0; prefetches have -1 and polls -2. */
  priority?: number | undefined
  /**
   * Polls, on a tick shared by every key of the resource with this interval. A function is asked
   * again whenever the data or the error changes; a missing key has no data. Default: false.
   */
  refetchInterval?:
    | Duration
    | false
    | ((data: V | undefined, error: Error | undefined) => Duration | false)
    | undefined
}

/** A value that was fetched this recently for a watcher to come is not fetched again when it does. */
const HANDOVER_TIME = 1000

/** Throws if an option is bad. */
export function checkWatchOptions<V>(options: WatchOptions<V>): void {
  checkOptional(options, 'number', 'priority')
  checkOptional(options, 'boolean', 'refetchOnFocus', 'refetchOnReconnect')
  if (typeof options.refetchInterval !== 'function') toInterval(options.refetchInterval)
}

/** Whether two sets of options keep a key fresh in the same way. */
export function watchAlike<V>(a: WatchOptions<V>, b: WatchOptions<V>): boolean {
  return (
    a.priority === b.priority &&
    a.refetchInterval === b.refetchInterval &&
    a.refetchOnFocus === b.refetchOnFocus &&
    a.refetchOnReconnect === b.refetchOnReconnect
  )
}

function toInterval(interval: Duration | false = false): number {
  return interval === false ? 0 : toMs('refetchInterval', interval, true)
}

/** One subscription to one key. Making it has no effect, and it can be started again after a stop. */
export class Watch<K, V> implements Watcher, Polled {
  readonly source: Source<K, V>
  /** The identity of the key that it was made for, which may have come to stand for another. */
  readonly id: unknown
  options: WatchOptions<V>
  list: List<Watcher> | undefined
  previous: Watcher | undefined
  next: Watcher | undefined
  followed: unknown
  readonly #key: K
  /** The requester whose table has `#entry`. */
  #requester: Requester<K, V>
  #entry: KeyEntry<K, V>
  #listener: (() => void) | undefined
  #follower: (() => void) | undefined
  #interval = 0

  constructor(source: Source<K, V>, id: unknown, key: K, options: WatchOptions<V>) {
    this.source = source
    this.id = id
    this.options = options
    this.#requester = source.requester
    this.#entry = this.#find(id, key)
    this.#key = this.#entry.id === id ? this.#entry.key : copyKey(key)
  }

  /** The key's entry. It is looked up again if it left the cache while nothing watched it. */
  entry(): KeyEntry<K, V> {
    const entry = this.#entry
    if (entry.used || (this.list && this.#listener)) return entry
    const following = !!this.list
    this.#detach()
    // What a temporary key stood for is the last user's.
    const { id, key } = this.#requester.endedBy ? { id: this.id, key: this.#key } : entry
    this.#requester = this.source.requester
    this.#entry = this.#find(id, key)
    if (following) this.#attach()
    return this.#entry
  }

  /** Watches the key, and fetches it unless it is fresh. */
  start(listener: () => void): void {
    this.#detach()
    this.entry()
    this.#listener = listener
    this.source.refresher.enter()
    this.#attach()
    this.#retime()
  }

  stop(): void {
    if (!this.#listener) return
    const entry = this.#entry
    this.#detach()
    this.#listener = undefined
    this.#attach()
    this.#retime()
    this.source.refresher.leave()
    if (entry.watchers) return
    for (let { ask } = entry; ask; ask = ask.older) this.#requester.asks.reconsider(ask)
    this.#requester.table.entries.review(entry)
  }

  /**
   * Reports changes even while stopped, without fetching the key or keeping it cached. A hidden
   * view is stopped, but must not be revealed with an outdated value, or the last user's.
   */
  follow(follower: (() => void) | undefined): void {
    this.#follower = follower
    if (this.#listener) return
    this.#detach()
    if (!follower) return
    this.entry()
    this.#attach()
  }

  /** Takes new options, and restarts nothing. */
  configure(options: WatchOptions<V>): void {
    if (options === this.options) return
    const { ask } = this.#entry
    const { priority = 0 } = options
    if (ask && priority > (this.options.priority ?? 0)) {
      this.#requester.asks.join(ask, priority, true)
    }
    this.options = options
    this.#retime()
  }

  notify(): void {
    if (typeof this.options.refetchInterval === 'function') this.#retime()
    const tell = this.#listener ?? this.#follower
    tell?.()
  }

  rebind(): void {
    this.#detach()
    this.entry()
    this.#attach()
    const { store } = this.#requester.table
    store.transact(() => store.tellOne(this))
  }

  refresh(event?: string): void {
    const option = event === 'online' ? 'refetchOnReconnect' : 'refetchOnFocus'
    const allowed = !event || (this.options[option] ?? this.source.defaults[option] ?? true)
    if (allowed) this.fetch(this.options.priority ?? 0)
  }

  poll(): void {
    this.fetch(POLL_PRIORITY)
  }

  /** It lets an outdated request end first, so that any invalidations during one lead to one more. */
  fetch(priority: number): void {
    // During a reset, the app's code can run before this watch has moved to the next session.
    if (this.#requester.endedBy) return
    const flight = this.#entry.ask?.flight
    if (!flight || flight.aborted) this.#requester.ask(this.#entry, priority, true)
  }

  #find(id: unknown, key: K): KeyEntry<K, V> {
    // A render may be thrown away, so until `start` the entry can be evicted like any other.
    return this.#requester.table.entries.ensure(id, key)
  }

  /** Joins the entry's watchers if started, or else its followers if following. */
  #attach(): void {
    const { table } = this.#requester
    const entry = this.#entry
    if (!this.#listener) {
      if (this.#follower) table.entries.follow(entry.id, this)
      return
    }
    table.entries.watch(entry, this)
    const handedOver =
      entry.keptUntil && isFreshAt(entry, { ...entry.stamp, life: HANDOVER_TIME }, wallNow())
    if (!handedOver && !table.isKnown(entry)) this.refresh()
  }

  #detach(): void {
    if (!this.list) return
    const { entries } = this.#requester.table
    if (this.#listener) entries.unwatch(this.#entry, this)
    else entries.unfollow(this)
  }

  #retime(): void {
    const interval = this.#listener && this.options.refetchInterval ? this.#wantedInterval() : 0
    if (interval === this.#interval) return
    this.source.refresher.move(this, this.#interval, interval)
    this.#interval = interval
  }

  #wantedInterval(): number {
    const { refetchInterval } = this.options
    if (typeof refetchInterval !== 'function') return toInterval(refetchInterval)
    const { view, failure } = this.#entry
    if (view === undefined && !failure) return 0
    return guard(() => toInterval(refetchInterval(view ?? undefined, failure?.error))) ?? 0
  }
}
