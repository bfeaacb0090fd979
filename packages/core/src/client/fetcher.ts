import { atTurnEnd, monotonicNow } from '../base/clock.js'
import { toError } from '../base/kind.js'
import { checkType } from '../base/validate.js'
import { Batcher, type Obstacle, type Sender } from '../batcher/batcher.js'
import { Cache } from '../cache/cache.js'
import { NEVER, type Failure, type Stamp } from '../cache/entry.js'
import { identify } from '../cache/key-identity.js'
import { Limiter } from '../pool/limiter.js'
import { createAbandoned } from './abandoned.js'
import { Ask, type KeyEntry } from './ask.js'
import type { Client } from './client.js'
import { Flight } from './flight.js'
import type { Refresher } from './refresher.js'
import { createRetries, type Retries } from './retries.js'
import type { Settings } from './settings.js'

/** The time between two resets. It gets a `reason` when it ends. */
export interface Epoch {
  reason?: Error
}

/** Joins a loader's cache, batcher and pool: it turns needs into asks, and answers into values. */
export class Fetcher<K, V> implements Sender<Ask<K, V>> {
  declare readonly client: Client
  declare readonly settings: Settings<K, V>
  declare readonly limiter: Limiter
  declare readonly cache: Cache<K, V, Ask<K, V>>
  declare readonly batcher: Batcher<Ask<K, V>>
  readonly flights = new Set<Flight<K, V>>()
  readonly retries: Retries<K, V> = createRetries(this)
  readonly abandoned = createAbandoned<K, V>()
  /** Made by the first watcher. */
  refresher: Refresher | undefined
  /** The watchers of all its keys, as the refresher counts them. */
  watchers = 0
  epoch: Epoch = {}
  /** Applies each answer that has come but is not stored yet. */
  readonly #landed: (() => void)[] = []

  constructor(client: Client, settings: Settings<K, V>) {
    this.client = client
    this.settings = settings
    this.limiter = settings.limiter ?? new Limiter(6)
    this.cache = new Cache(settings)
    this.batcher = new Batcher(settings, this.limiter, this)
  }

  entry(key: K): KeyEntry<K, V> {
    return this.cache.ensure(this.settings.identify(key), key)
  }

  /** Whether the entry has a fresh value or a remembered failure, and so needs no request. */
  isKnown(entry: KeyEntry<K, V>): boolean {
    return this.cache.isFresh(entry) || this.cache.isFresh(entry, entry.failure ?? NEVER)
  }

  /** An ask whose request begins after the entry's last invalidation. */
  ask(entry: KeyEntry<K, V>, priority: number): Ask<K, V> {
    let { ask } = entry
    const flight = ask?.flight
    const outdated = flight
      ? flight.aborted || flight.version < entry.validFrom
      : ask?.group?.refused
    if (ask && !outdated) {
      this.batcher.raise(ask, priority)
    } else {
      this.cache.pin(entry)
      this.enqueue((ask = new Ask(entry)), priority)
    }
    return ask
  }

  /** Like `ask`, for a caller that waits for the outcome whether or not the key is watched. */
  hold(entry: KeyEntry<K, V>, priority: number): Ask<K, V> {
    const ask = this.ask(entry, priority)
    ask.holders++
    return ask
  }

  /** Has the entry's watchers fetch it again, if it is stale. */
  refresh(entry: KeyEntry<K, V>, event?: string): void {
    if (!entry.watchers || this.isKnown(entry)) return
    for (let watcher = entry.watchers.first; watcher; watcher = watcher.next) watcher.refresh(event)
  }

  enqueue(ask: Ask<K, V>, priority: number, group?: unknown): void {
    const { groupBy, costOf } = this.settings.definition
    try {
      if (groupBy) group ??= identify(groupBy(ask.entry.key))
      if (costOf) ask.cost = checkType('costOf(key)', costOf(ask.entry.key), 'number')
    } catch (error) {
      return this.refuse([ask], error)
    }
    if (this.client.events.heard) ask.since = monotonicNow()
    this.batcher.add(ask, priority, group)
    this.client.onActivity?.(this, ask.entry.id)
  }

  /** Someone stopped wanting an ask. If nobody does, it leaves the queue or may be aborted. */
  reconsider(ask: Ask<K, V>): void {
    if (ask.settled || ask.wanted) return
    if (ask.flight) this.abandoned.suspect(ask.flight)
    else this.drop(ask)
  }

  /**
   * Applies an outcome. While the pool has more to come, one that `mayWait` is kept until the
   * turn ends: each telling costs a render, and one can serve them all.
   */
  land(apply: () => void, mayWait: boolean): void {
    const landed = this.#landed
    const applyAll = (): void => {
      for (const each of landed.splice(0)) each()
      this.cache.flush()
    }
    const { active, queue } = this.limiter
    landed.push(apply)
    if (!(mayWait && active + queue.size + this.batcher.groups.size)) applyAll()
    else if (landed.length === 1) atTurnEnd(applyAll)
  }

  /** A stamp for something that began at `version` and is learned at the wall time `at`. */
  stamp(version: number, at = this.cache.now().at): Stamp {
    const { staleTime } = this.settings
    return { at, version, life: typeof staleTime === 'number' ? staleTime : 0 }
  }

  /** Stores a value unless a newer one is there, and settles `ask` and older ones with the winner. */
  store(entry: KeyEntry<K, V>, value: V | null, stamp: Stamp, ask: Ask<K, V> | undefined): void {
    const { staleTime } = this.settings
    if (stamp.version >= entry.stamp.version) {
      if (typeof staleTime !== 'number') {
        const { epoch } = this
        stamp = { ...stamp, life: staleTime(entry.key, value) }
        if (epoch.reason) return
      }
      this.cache.write(entry, value, stamp)
    }
    // After `clear` there is no view, and the answer goes to its callers alone.
    if (entry.view !== undefined) value = entry.view
    for (; ask; ask = ask.older) this.#end(ask, value)
    this.cache.release(entry, stamp)
  }

  /** Fails an ask, and shows the failure on its entry. */
  fail(ask: Ask<K, V>, cause: unknown, version: number, life?: number): void {
    const { entry } = ask
    const { errorTime } = this.settings
    const error = toError(cause)
    life ??= typeof errorTime === 'number' ? errorTime : errorTime(entry.key, error)
    // `errorTime` is where an app may see a 401, and reset.
    if (ask.settled) return
    const failure = { at: this.cache.now().at, version, life, cause, error }
    if (version >= entry.stamp.version) this.cache.settle(entry, version, failure)
    this.drop(ask, failure)
  }

  /** Ends an ask and leaves its entry's value alone. */
  drop(ask: Ask<K, V>, failure?: Failure): void {
    this.#end(ask, null, failure)
    const left = ask.entry.ask
    if (left?.rides) {
      left.rides = false
      if (failure) this.drop(left, failure)
      else this.enqueue(left, left.priority)
    }
    this.cache.release(ask.entry, this.cache.now())
  }

  send(asks: Ask<K, V>[], waitedFor: Obstacle): void {
    new Flight(this).start(asks, waitedFor)
  }

  refuse(asks: Ask<K, V>[], reason: unknown): void {
    // The server never saw these keys, so there is nothing for `errorTime` to remember.
    for (const ask of asks) this.fail(ask, reason, ++this.cache.version, 0)
    this.cache.flush()
  }

  #end(ask: Ask<K, V>, value: V | null, failure?: Failure): void {
    ask.settle(value, failure)
    if (ask.flight) this.abandoned.suspect(ask.flight)
    else if (ask.group) this.batcher.remove(ask)
    else if (this.retries.waiting.size) this.retries.forget(ask)
    this.client.onActivity?.(this, ask.entry.id)
  }
}
