import { wallNow } from '../base/clock.js'
import { toError } from '../base/kind.js'
import { Entries, type EvictionRules } from './entries.js'
import {
  isFreshAt,
  isOutdated,
  NEVER,
  type Entry,
  type Failure,
  type Stamp,
  type WritableEntry,
} from './entry.js'
import { copyKey } from './key-identity.js'
import { Layers, type Layer } from './layers.js'
import { mark, type Marks } from './marks.js'
import { isEqual, share } from './share.js'
import { UNCACHED, type Cause, type Store } from './store.js'

/** Milliseconds, or how to work them out for one key. */
export type Life<K, T> = number | ((key: K, outcome: T) => number)

export interface TableRules<K, V> extends EvictionRules {
  readonly staleTime: Life<K, V | null>
  readonly errorTime: Life<K, Error>
}

/** Whoever fetches a table's keys. */
export interface Demand<K, V, R> {
  /** An entry with an `ask` has a new value. */
  stored(entry: Entry<K, V, R>): void
  /** An entry was invalidated. */
  refresh(entry: Entry<K, V, R>): void
}

/** What a confirmed write says of its key's value. */
export interface WriteOutcome<V> {
  readonly value: V | null
  /** Whether the value was worked out from the one before the write. Asked only in a race. */
  isDerived(): boolean
}

/**
 * The values of one resource. Every value enters by `put`, which alone decides what wins: the one
 * with the later place in the store's order. Where that can't be known, the key becomes stale.
 */
export class Table<K, V, R = unknown> {
  readonly store: Store
  readonly entries: Entries<K, V, R>
  readonly #rules: TableRules<K, V>
  readonly #demand: Demand<K, V, R>
  /** Each key's last confirmed write, and its last `clear`. No value from before either is stored. */
  #written: Marks | undefined
  #cleared: Marks | undefined
  #allCleared = 0

  constructor(store: Store, rules: TableRules<K, V>, demand: Demand<K, V, R>) {
    this.store = store
    this.entries = new Entries(store, rules)
    this.#rules = rules
    this.#demand = demand
  }

  /** Whether a write to any of its keys was confirmed. */
  get written(): boolean {
    return !!this.#written
  }

  /** Whether the entry's value can stand in for a request. */
  isFresh(entry: Entry<K, V, R>): boolean {
    return entry.stamp.life > 0 && !isOutdated(entry) && isFreshAt(entry, entry.stamp, wallNow())
  }

  /** Whether the entry has a fresh value or a remembered failure, and so needs no request. */
  isKnown(entry: Entry<K, V, R>): boolean {
    return this.isFresh(entry) || (!!entry.failure && isFreshAt(entry, entry.failure, wallNow()))
  }

  /** A stamp for values that have the place `order`, and are learned now. */
  stamp(order: number): Stamp {
    const { staleTime } = this.#rules
    return { at: wallNow(), order, life: typeof staleTime === 'number' ? staleTime : 0 }
  }

  /** Stores a confirmed value, unless a later one or a later write is known. */
  put(entry: WritableEntry<K, V, R>, value: V | null, stamp: Stamp, cause: Cause): void {
    if (!this.store.busy) return this.#putAlone(entry, value, stamp, cause)
    const { order } = stamp
    if (order < this.#floorOf(entry)) return this.entries.review(entry)
    // A value from outside that came while this one was on its way may be the newer of the two.
    if (order < (entry.stamp.arrived ?? 0) && !isEqual(entry.value, value)) {
      return this.invalidate(entry)
    }
    // The key may have had a later value or invalidation, and no entry to remember that.
    const missed = !entry.stamp.order && order < this.entries.forgotten && cause !== 'answer'
    if (cause === 'write') this.#written = mark(this.#written, entry.id, order)
    this.#write(entry, value, stamp, cause)
    if (missed) this.invalidate(entry)
    // Whoever brings an answer ends its asks.
    else if (entry.ask && cause !== 'answer') this.#demand.stored(entry)
  }

  /**
   * Takes a value from outside, such as a server's state or storage, which was learned at `at` by
   * some other clock, or is known to be outdated if that is 0. It has no place in this order, so it
   * never undoes a write. If it differs from what was learned here, the server has to say which is
   * right, and the clocks only pick the one that shows meanwhile.
   */
  adopt(entry: WritableEntry<K, V, R>, value: V | null, at: number, sameClock = false): void {
    this.store.transact(() => {
      const { stamp } = entry
      const empty = entry.value === undefined
      const same = !empty && isEqual(entry.value, value)
      const written = this.#written?.get(entry.id) || (entry.layers && !empty)
      const later = stamp.arrived ? at >= stamp.reported! : at > stamp.at
      const taken = !written && (empty || later)
      if (taken) {
        // An equal value only renews the age of what was learned here.
        const arrived = same && !stamp.arrived ? 0 : this.store.next()
        const own = {
          ...this.stamp(stamp.order),
          at: Math.min(at, wallNow()),
          arrived,
          reported: at,
          sameClock,
        }
        this.#write(entry, value, own, 'outside')
      }
      // A key that was cleared has a place, though no value.
      const agreed = same || (taken && (empty ? !stamp.order : !!stamp.arrived))
      if (!agreed || (taken && !at)) this.invalidate(entry)
      else if (taken && entry.ask) this.#demand.stored(entry)
      this.entries.review(entry)
    })
  }

  /** Notes the failure of a request that began at `order`. `life` replaces `errorTime`. */
  fail(entry: WritableEntry<K, V, R>, cause: unknown, order: number, life?: number): Failure {
    const { errorTime } = this.#rules
    const error = toError(cause)
    life ??= typeof errorTime === 'number' ? errorTime : errorTime(copyKey(entry.key), error)
    const failure = { at: wallNow(), order, life, cause, error }
    if (order < entry.stamp.order) return failure
    this.store.transact(() => {
      entry.failure = failure
      this.entries.announce(entry)
      this.entries.review(entry)
    })
    return failure
  }

  /** Makes the entry stale. No request that has already begun can make it fresh. */
  invalidate(entry: WritableEntry<K, V, R>): void {
    this.store.transact(() => this.#invalidate(entry))
  }

  /** Invalidates every key, cached or not. */
  invalidateAll(): void {
    this.store.transact(() => {
      for (const entry of this.entries.all()) this.#invalidate(entry)
      this.forget('invalidate')
    })
  }

  /** Forgets the entry's value. No request that has already begun can bring it back. */
  clear(entry: WritableEntry<K, V, R>): void {
    this.store.transact(() => {
      this.#outdate(entry)
      this.#record('clear', entry)
      entry.layers?.blank()
      entry.value = undefined
      entry.stamp = { ...NEVER, order: entry.validFrom }
      this.#cleared = mark(this.#cleared, entry.id, entry.validFrom)
      this.#draw(entry, undefined)
      this.#demand.refresh(entry)
    })
  }

  /** Invalidates or clears the keys with these identities, cached or not, or by default every key. */
  outdateKeys(how: 'invalidate' | 'clear', ids?: readonly unknown[]): void {
    this.store.transact(() => {
      if (!ids) {
        for (const entry of this.entries.all()) this[how](entry)
        return this.forget(how)
      }
      for (const id of ids) {
        const entry = this.entries.findEvenIfExpired(id)
        if (entry) this[how](entry)
        else this.forget(how, id)
      }
    })
  }

  /** Invalidates or clears a key that has no entry, or by default all such keys. */
  forget(cause: 'invalidate' | 'clear', id: unknown = UNCACHED): void {
    const order = this.store.next()
    if (cause === 'invalidate') this.entries.forgotten = order
    else if (id === UNCACHED) this.#allCleared = order
    else this.#cleared = mark(this.#cleared, id, order)
    if (!this.store.changes.heard) return
    const change = { cause, table: this, id, entry: undefined, before: undefined }
    this.store.transact(() => this.store.record(change))
  }

  /** Begins a write. A `base` goes under it in place of the key's value, as a new row's draft does. */
  addLayer(
    entry: WritableEntry<K, V, R>,
    optimistic: Layer<V>['optimistic'],
    base?: V,
    isDraft = false,
  ): Layer<V> {
    return this.store.transact(() => {
      entry.layers ??= new Layers(base ?? entry.value)
      entry.layers.drafted ||= isDraft
      const layer = entry.layers.add(optimistic)
      this.#record('layer', entry)
      this.#draw(entry, entry.failure)
      return layer
    })
  }

  /** Notes that a write goes out at `order`. Until it ends, no value that arrives has a known side. */
  markSent(entry: Entry<K, V, R>, layer: Layer<V>, order: number, time = wallNow()): void {
    entry.layers?.markSent(layer, order, time)
  }

  /** Ends a write that succeeded. Without a usable outcome, its layer stays until a read includes it. */
  confirm(entry: WritableEntry<K, V, R>, layer: Layer<V>, outcome?: WriteOutcome<V>): void {
    this.store.transact(() => {
      const { layers } = entry
      if (!layers) return
      const order = (layer.confirmed = this.store.next())
      this.#written = mark(this.#written, entry.id, order)
      // A value derived from a base that lacks an earlier write, or may have this one, is wrong.
      const badBase = layers.unsure || layers.first !== layer
      if (!outcome || (badBase && outcome.isDerived())) {
        this.#record('confirm', entry, layers.before)
        this.#outdate(entry)
        return this.entries.review(entry)
      }
      const moved = layers.unsure || layers.pushed || !isEqual(layers.base, entry.value)
      const doubted =
        entry.validFrom > layer.sent ||
        (moved && entry.value !== undefined && !isEqual(entry.value, outcome.value)) ||
        ((isOutdated(entry) || !!entry.ask) && outcome.isDerived())
      this.#write(entry, outcome.value, this.stamp(order), 'write')
      if (doubted) this.#outdate(entry)
      else if (entry.ask) this.#demand.stored(entry)
    })
  }

  /** Ends a write that failed. If it was sent, it may still have reached the server. */
  rollBack(entry: WritableEntry<K, V, R>, layer: Layer<V>): void {
    this.store.transact(() => {
      const { layers } = entry
      if (!layers) return
      this.#record('rollback', entry, layers.before)
      layers.remove(layer)
      layers.rebase(entry.value, entry.stamp.order)
      if (layer.sent < Infinity) this.#outdate(entry)
      this.#draw(entry, entry.failure)
    })
  }

  #putAlone(entry: WritableEntry<K, V, R>, value: V | null, stamp: Stamp, cause: Cause): void {
    this.store.transact(() => this.put(entry, value, stamp, cause))
  }

  #write(entry: WritableEntry<K, V, R>, value: V | null, stamp: Stamp, cause: Cause): void {
    const { staleTime } = this.#rules
    if (typeof staleTime !== 'number') stamp = withLife(stamp, staleTime(copyKey(entry.key), value))
    // `staleTime` may have reset the client.
    if (!entry.used) return
    const { value: before, layers, failure } = entry
    entry.value = share(before, value)
    entry.stamp = stamp
    if (layers) this.#rebase(entry, layers, cause)
    else this.#record(cause, entry, before)
    const outlasts = failure && failure.order > stamp.order && cause !== 'outside'
    this.#draw(entry, outlasts ? failure : undefined)
  }

  /** Offers the entry's new value to its layers, as their base. */
  #rebase(entry: Entry<K, V, R>, layers: Layers<V>, cause: Cause): void {
    const { before } = layers
    if (cause === 'set') layers.pushed = true
    const readBack = layers.rebase(entry.value, entry.stamp.order) && cause !== 'write'
    this.#record(readBack ? 'readback' : cause, entry, before)
  }

  /** Works out what the entry shows, and has its watchers told if that changed. */
  #draw(entry: WritableEntry<K, V, R>, failure: Failure | undefined): void {
    const view = entry.layers ? viewThrough(entry, entry.layers) : entry.value
    const changed = failure !== entry.failure || !Object.is(view, entry.view)
    if (failure !== entry.failure) entry.failure = failure
    entry.view = view
    if (changed) this.entries.announce(entry)
    // The end of an ask brings a review of its own.
    if (!entry.ask) this.entries.review(entry)
  }

  #invalidate(entry: WritableEntry<K, V, R>): void {
    this.#outdate(entry)
    this.#record('invalidate', entry)
    this.#demand.refresh(entry)
  }

  #outdate(entry: WritableEntry<K, V, R>): void {
    // Expiry counts from when an entry became stale.
    if (entry.list && this.isFresh(entry)) entry.used = this.store.now()
    entry.validFrom = this.store.next()
  }

  /** The earliest place that a value for this entry may have. */
  #floorOf({ id, stamp }: Entry<K, V, R>): number {
    const own = Math.max(stamp.order, this.#allCleared)
    if (!this.#written && !this.#cleared) return own
    return Math.max(own, this.#written?.get(id) ?? 0, this.#cleared?.get(id) ?? 0)
  }

  #record(cause: Cause, entry: Entry<K, V, R>, before?: V | null): void {
    if (!this.store.changes.heard) return
    this.store.record({ cause, table: this, id: entry.id, entry: entry as never, before })
  }
}

function withLife(stamp: Stamp, life: number): Stamp {
  return { ...stamp, life }
}

/** What an entry shows through its layers, which it loses once the last has gone. */
function viewThrough<K, V, R>(
  entry: WritableEntry<K, V, R>,
  layers: Layers<V>,
): V | null | undefined {
  if (layers.first) return share(entry.view, layers.top)
  entry.layers = undefined
  // A value that equals the optimistic one keeps its references, and renders nothing.
  return (entry.value = share(entry.view, entry.value))
}
