import { atTurnEnd, monotonicNow } from '../base/clock.js'
import type { Emitter } from '../base/emitter.js'
import { isError } from '../base/kind.js'
import { List } from '../base/list.js'
import { invalid } from '../base/validate.js'
import { summarizeWait, type Wait } from '../batcher/wait.js'
import { isOutdated, NEVER, type Failure, type Stamp } from '../cache/entry.js'
import { copyKey } from '../cache/key-identity.js'
import type { Store } from '../cache/store.js'
import { Table, type Demand } from '../cache/table.js'
import { Limiter } from '../pool/limiter.js'
import type { AnyAsk, Ask, KeyEntry } from './ask.js'
import { Asks, type Dispatcher } from './asks.js'
import type { ErrorDetails, SheafEvent } from './events.js'
import { Flight, type Landing, type Sender } from './flight.js'
import { OWN_CONCURRENCY, type RequestRules } from './rules.js'
import { noteSpent, type Slot } from './slot.js'

/** Statuses that blame the request, and so perhaps one key in it. */
const BAD_KEY_STATUSES: unknown[] = [400, 404, 422]

/** What a requester needs of the session that it belongs to. */
export interface Host {
  readonly store: Store
  readonly events: Emitter<SheafEvent>
  /** The number of the next request under a name. */
  nextBatch(name: string): number
  report(error: Error, details: ErrorDetails): void
}

/** Calls the user's `fetch` or `fetchOne`. */
export type Fetch<K> = (keys: K[], slot: Slot<AnyAsk>) => unknown

/** One resource in one session: it turns needs into requests, and answers into values of its table. */
export class Requester<K, V> implements Demand<K, V, Ask<K, V>>, Dispatcher<K, V>, Sender<K, V> {
  readonly rules: RequestRules<K, V>
  readonly fetch: Fetch<K>
  readonly events: Emitter<SheafEvent>
  readonly limiter: Limiter
  readonly table: Table<K, V, Ask<K, V>>
  readonly asks: Asks<K, V>
  /** Why its session ended, once it has. From then on it sends and stores nothing. */
  endedBy: Error | undefined
  /** The monotonic time at which it was made, or its last request ended. */
  activeAt = monotonicNow()
  readonly #host: Host
  readonly #flights = new List<Flight<K, V>>()
  /** Requests that have ended, and whose outcomes are not stored yet. */
  #landed: [Flight<K, V>, Landing][] = []

  constructor(host: Host, rules: RequestRules<K, V>, fetch: Fetch<K>) {
    this.#host = host
    this.rules = rules
    this.fetch = fetch
    this.events = host.events
    this.limiter = rules.limiter ?? new Limiter(OWN_CONCURRENCY)
    this.table = new Table(host.store, rules, this)
    this.asks = new Asks(this)
  }

  /** Whether a request that somebody wants is in flight. */
  get fetching(): boolean {
    return this.#flights.toArray().some((flight) => !flight.aborted)
  }

  /** The identity of a key that may be requested. */
  identify(key: K): unknown {
    if (key == null) invalid(`${this.rules.name}: a key`, key, 'a value')
    return this.rules.identify(key)
  }

  /** The key's entry, made if need be. */
  entry(key: K): KeyEntry<K, V> {
    return this.table.entries.ensure(this.identify(key), key)
  }

  /**
   * An ask whose request begins after the entry's last invalidation. It is `droppable` if the caller
   * may stop wanting it, and a fling can then hold it back.
   */
  ask(entry: KeyEntry<K, V>, priority: number, droppable = false): Ask<K, V> {
    const { ask } = entry
    if (!ask?.joinable) return this.asks.open(entry, priority, droppable)
    this.asks.join(ask, priority, droppable)
    return ask
  }

  /** Like `ask`, for a caller that waits for the outcome whether or not the key is watched. */
  waitFor(entry: KeyEntry<K, V>, priority: number, droppable = false): Ask<K, V> {
    const ask = this.ask(entry, priority, droppable)
    // A supplier may put off the refresh of a value only while nobody waits for it.
    if (!ask.waiters++ && entry.value !== undefined) this.asks.reoffer(ask)
    return ask
  }

  /** Has the entry's watchers fetch it again, if it is stale. `event` is the page's, if any. */
  refresh(entry: KeyEntry<K, V>, event?: string): void {
    if (!entry.watchers || this.table.isKnown(entry)) return
    for (let watcher = entry.watchers.first; watcher; watcher = watcher.next) watcher.refresh(event)
  }

  /** A value that came by other means ends the asks whose own answer could be no newer. */
  stored(entry: KeyEntry<K, V>): void {
    const { stamp, value } = entry
    if (isOutdated(entry) || (stamp.arrived !== undefined && !this.table.isFresh(entry))) return
    for (let { ask } = entry; ask; ask = ask.older) {
      if (stamp.order >= (ask.flight?.slot.order ?? 0)) this.asks.end(ask, value as V | null)
    }
  }

  send(asks: Ask<K, V>[], wait: Wait): void {
    const { store, events } = this.#host
    const batch = this.#host.nextBatch(this.rules.name)
    const flight = new Flight(this, asks, store.next(), batch)
    const { attempt } = flight.slot
    this.#flights.push(flight)
    for (let index = 0; index < asks.length; index++) this.asks.setFlight(asks[index]!, flight)
    const event = events.heard && {
      type: 'send' as const,
      resource: flight.resource,
      batch,
      keys: asks.map(({ entry }) => copyKey(entry.key)),
      asks: asks.reduce((sum, ask) => sum + ask.waiters + (ask.entry.watchers?.size ?? 0), 0),
      attempt: attempt.number,
      ...summarizeWait(asks, wait),
    }
    attempt.start()
    if (event && !flight.aborted) events.emit(event)
  }

  refuse(asks: Ask<K, V>[], reason: unknown): void {
    const { store } = this.table
    store.transact(() => {
      // The server never saw these keys, so there is nothing for `errorTime` to remember.
      const failed = asks.filter((ask) => !ask.settled && this.#fail(ask, reason, store.next(), 0))
      this.#report(failed)
    })
  }

  /**
   * While the pool has more to come, a watched answer is kept until the turn ends: each
   * transaction costs a render, and one can serve them all.
   */
  land(flight: Flight<K, V>, landing: Landing): void {
    if (this.endedBy) return
    this.activeAt = monotonicNow()
    const { active, queue } = this.limiter
    const moreToCome = active > 0 || queue.size > 0 || this.asks.hasAny('queued')
    this.#landed.push([flight, landing])
    if (!(moreToCome && landing.rows && this.table.entries.watchers)) this.#applyLanded()
    else if (this.#landed.length === 1) atTurnEnd(() => this.#applyLanded())
  }

  /** Drops everything, and runs no user code. The function that it returns does the rest. */
  end(reason: Error): () => void {
    const failure = { ...NEVER, cause: reason, error: reason }
    this.endedBy = reason
    this.#landed = []
    for (const entry of this.table.entries.all())
      while (entry.ask) this.asks.drop(entry.ask, failure)
    const rebind = this.table.entries.close()
    return () => {
      for (const flight of this.#flights.toArray()) {
        flight.list?.remove(flight)
        this.asks.landed(flight, this.activeAt)
        flight.abort(reason)
      }
      rebind()
    }
  }

  #applyLanded(): void {
    this.table.store.transact(() => {
      for (const [flight, landing] of this.#landed.splice(0)) this.#apply(flight, landing)
    })
  }

  /** Gives each ask its row, or else deals with the batch's failure. */
  #apply(flight: Flight<K, V>, { rows, error, retryIn }: Landing): void {
    const { asks, aborted, resource, batch } = flight
    const { order, attempt } = flight.slot
    const { isolateErrors, retry } = this.rules
    flight.list?.remove(flight)
    const isolate = isolateErrors && asks.length > 1 && BAD_KEY_STATUSES.includes(attempt.status)
    const stamp = this.table.stamp(order)
    const again: Ask<K, V>[] = []
    const failed: Ask<K, V>[] = []
    for (let index = 0; index < asks.length; index++) {
      const ask = asks[index]!
      const { entry } = ask
      const row = rows?.[index]
      this.asks.setFlight(ask, undefined)
      if (ask.settled) continue
      // Code that swallows an abort may return too few rows, so only the values are believed.
      if (rows && !isError(row) && (row != null || !aborted)) {
        this.#answer(ask, (row ?? null) as V | null, stamp)
      } else if (aborted) this.asks.drop(ask)
      else if (isolate || (retryIn !== undefined && (ask.retries ?? 0) < retry.count)) {
        again.push(ask)
      } else if (this.#fail(ask, rows ? row : error, order)) failed.push(ask)
      if (entry.validFrom > order) this.refresh(entry)
    }
    this.asks.landed(flight, this.activeAt)
    const retrying =
      again.length > 0 && (isolate ? this.asks.halve(again) : this.asks.retry(again, retryIn ?? 0))
    this.#report(failed)
    if (this.endedBy || !this.events.heard) return
    const outcome = aborted ? 'aborted' : rows ? 'answered' : retrying ? 'retrying' : 'failed'
    this.events.emit({ type: 'settle', resource, batch, outcome, error })
  }

  /** Stores a row, and ends its ask and the older ones with the winner. */
  #answer(ask: Ask<K, V>, row: V | null, stamp: Stamp): void {
    const { entry } = ask
    this.table.put(entry, row, stamp, 'answer')
    // What beat the row is in doubt, as when `update` built on a stale value. The newer ask will tell.
    if (entry.stamp.order > stamp.order && isOutdated(entry) && entry.ask !== ask && ask.wanted) {
      ask.rides = true
      return
    }
    // After a `clear`, a write with no value or a value from outside, the row goes to its callers alone.
    const won =
      entry.value !== undefined && !entry.stamp.arrived && entry.stamp.order >= stamp.order
    for (let each: Ask<K, V> | undefined = ask; each; each = each.older) {
      if (!each.settled) this.asks.end(each, won ? (entry.value as V | null) : row)
    }
  }

  /** Fails an ask, and shows the failure on its entry. Gives that, unless `errorTime` ended the ask. */
  #fail(ask: Ask<K, V>, cause: unknown, order: number, life?: number): Failure | undefined {
    const failure = this.table.fail(ask.entry, cause, order, life)
    if (ask.settled) return undefined
    noteSpent(cause, this.rules)
    this.asks.drop(ask, failure)
    return failure
  }

  #report(failed: Ask<K, V>[]): void {
    if (!failed.length || this.endedBy) return
    const keys = failed.map(({ entry }) => copyKey(entry.key))
    this.#host.report(failed[0]!.failure!.error, { resource: this.rules.name, keys, kind: 'load' })
  }
}
