import { monotonicNow } from '../base/clock.js'
import { Emitter } from '../base/emitter.js'
import { Stopwatch } from '../base/stopwatch.js'
import { checkType } from '../base/validate.js'
import { Batcher } from '../batcher/batcher.js'
import type { Wait } from '../batcher/wait.js'
import type { Failure } from '../cache/entry.js'
import { copyKey, identify } from '../cache/key-identity.js'
import type { Table } from '../cache/table.js'
import type { Limiter } from '../pool/limiter.js'
import { Abandoned } from './abandoned.js'
import { Ask, type KeyEntry, type Sent } from './ask.js'
import { Backoffs } from './backoffs.js'
import { Fling } from './fling.js'
import type { RequestRules } from './rules.js'

/**
 * Says whether a key's value is on its way by other means, as from storage. Its ask waits for the
 * promise, and the supplier is then asked again, unless it has stored a value that ends the ask.
 * A rejection fails the key.
 */
export type Supplier<K, V> = (entry: KeyEntry<K, V>) => PromiseLike<unknown> | undefined

/** Where an ask is. */
export type Stage = 'supplied' | 'queued' | 'sent' | 'backoff'

/** Whoever sends the asks. */
export interface Dispatcher<K, V> {
  readonly rules: RequestRules<K, V>
  readonly limiter: Limiter
  readonly table: Table<K, V, Ask<K, V>>
  /** Asks time their waits only if these are heard. */
  readonly events: { readonly heard: boolean }
  send(asks: Ask<K, V>[], wait: Wait): void
  /** Fails asks that the server never saw. */
  refuse(asks: Ask<K, V>[], reason: unknown): void
}

/**
 * The unsettled asks of one resource, on their way to a request and back.
 *
 *   open → suppliers → fling → batcher → flight → end
 *                                 ↑         │
 *                                 └ back-off ┘
 */
export class Asks<K, V> {
  readonly batcher: Batcher<Ask<K, V>>
  readonly #owner: Dispatcher<K, V>
  /** The milliseconds that the last request took. */
  #roundTrip = Infinity
  #now: number | undefined
  // Most loaders never need the rest, so they are made on first use.
  #moves: Emitter<unknown> | undefined
  #suppliers: Supplier<K, V>[] | undefined
  #supplied: Set<Ask<K, V>> | undefined
  #backoffs: Backoffs<Ask<K, V>> | undefined
  #abandoned: Abandoned<K, V> | undefined
  #fling: Fling<K, V> | undefined

  constructor(owner: Dispatcher<K, V>) {
    this.#owner = owner
    this.batcher = new Batcher(owner.rules, owner.limiter, owner)
  }

  /** Emits a key's identity whenever its ask goes to another stage. */
  get moves(): Emitter<unknown> {
    return (this.#moves ??= new Emitter())
  }

  addSupplier(supplier: Supplier<K, V>): void {
    this.#suppliers = [...(this.#suppliers ?? []), supplier]
  }

  stageOf(ask: Ask<K, V>): Stage {
    if (ask.flight) return 'sent'
    if (ask.group || this.#fling?.has(ask)) return 'queued'
    return this.#supplied?.has(ask) ? 'supplied' : 'backoff'
  }

  /** The asks that wait for a supplier. */
  get supplied(): Iterable<Ask<K, V>> {
    return this.#supplied ?? []
  }

  /** Whether any ask is at a stage short of its flight. */
  hasAny(stage: 'queued' | 'backoff'): boolean {
    if (stage === 'queued') return !this.batcher.empty || !!this.#fling?.size
    return !!this.#backoffs?.size
  }

  /** Makes the newest ask of an entry. */
  open(entry: KeyEntry<K, V>, priority: number, droppable: boolean): Ask<K, V> {
    const ask = new Ask(entry)
    ask.priority = priority
    if (droppable && priority <= 0) ask.droppableSince = this.#now ?? this.#readClock()
    this.#owner.table.entries.setAsk(entry, ask)
    if (this.#suppliers) this.#offer(ask)
    else this.#admit(ask)
    return ask
  }

  /** Someone else wants an ask too. If they are urgent or can't leave, no fling holds it. */
  join(ask: Ask<K, V>, priority: number, droppable: boolean): void {
    this.batcher.raise(ask, priority)
    if (ask.droppableSince === undefined || (droppable && priority <= 0)) return
    ask.droppableSince = undefined
    if (this.#fling?.remove(ask)) this.#enqueue(ask)
  }

  /** Asks the suppliers again about an ask that waits for one of them. */
  reoffer(ask: Ask<K, V>): void {
    if (this.#supplied?.has(ask)) this.#offer(ask)
  }

  setFlight(ask: Ask<K, V>, flight: Sent<K, V> | undefined): void {
    ask.flight = flight
    this.#moves?.emit(ask.entry.id)
  }

  /** Settles an ask, and takes it from wherever it is. */
  end(ask: Ask<K, V>, value: V | null, failure?: Failure): void {
    const { entry } = ask
    if (entry.ask === ask) this.#owner.table.entries.setAsk(entry, ask.older)
    else unchain(ask)
    ask.settle(value, failure)
    if (ask.flight) this.#suspect(ask.flight)
    if (ask.group) this.batcher.remove(ask)
    this.#fling?.remove(ask)
    this.#backoffs?.remove(ask)
    this.#supplied?.delete(ask)
    this.#moves?.emit(entry.id)
  }

  /** Ends an ask that got no value. One that waited for its outcome shares a failure, or goes itself. */
  drop(ask: Ask<K, V>, failure?: Failure): void {
    this.end(ask, null, failure)
    const left = ask.entry.ask
    if (!left?.rides) return
    left.rides = false
    if (failure) this.drop(left, failure)
    else this.#enqueue(left)
  }

  /** Someone stopped wanting an ask. If nobody does, it leaves the queue or may be aborted. */
  reconsider(ask: Ask<K, V>): void {
    if (ask.settled || ask.wanted) return
    if (ask.droppableSince !== undefined) {
      this.#fling ??= new Fling(
        (held) => this.#enqueue(held),
        () => this.#roundTrip,
      )
      this.#fling.noteDrop(ask, this.#now ?? this.#readClock())
    }
    if (ask.flight) this.#suspect(ask.flight)
    else this.drop(ask)
  }

  /** Notes that a request ended, at the monotonic time `now`. */
  landed(flight: Sent<K, V>, now: number): void {
    if (!flight.aborted) this.#roundTrip = now - flight.sentAt
    this.#abandoned?.forget(flight)
  }

  /** Queues a failed batch's asks again after `ms`. Tells whether any was still needed. */
  retry(failed: Ask<K, V>[], ms: number): boolean {
    const asks = this.#stillNeeded(failed)
    if (!asks.length) return false
    for (const ask of asks) ask.retries = (ask.retries ?? 0) + 1
    this.#backoffs ??= new Backoffs((ask) => this.#enqueue(ask))
    this.#backoffs.add(asks, ms)
    return true
  }

  /** Queues a refused batch's asks at once, as two batches that take in no other keys. */
  halve(failed: Ask<K, V>[]): boolean {
    const asks = this.#stillNeeded(failed)
    const middle = Math.ceil(asks.length / 2)
    for (const half of [asks.slice(0, middle), asks.slice(middle)]) {
      for (const ask of half) this.#enqueue(ask, half)
    }
    return asks.length > 0
  }

  /** The asks that need another request of their own. No key is ever queued twice. */
  #stillNeeded(asks: Ask<K, V>[]): Ask<K, V>[] {
    return asks.filter((ask) => {
      if (!ask.wanted) this.drop(ask)
      else if (ask.entry.ask !== ask) ask.rides = true
      else if (this.#owner.events.heard) ask.wait = new Stopwatch('retry')
      return !ask.settled && !ask.rides
    })
  }

  #offer(ask: Ask<K, V>): void {
    this.#supplied?.delete(ask)
    for (const supplier of this.#suppliers!) {
      const coming = ask.settled ? undefined : supplier(ask.entry)
      if (!coming) continue
      this.#supplied ??= new Set()
      this.#supplied.add(ask)
      this.#moves?.emit(ask.entry.id)
      return void coming.then(
        () => this.reoffer(ask),
        (reason: unknown) => this.#owner.refuse([ask], reason),
      )
    }
    if (!ask.settled) this.#admit(ask)
  }

  #admit(ask: Ask<K, V>): void {
    if (ask.droppableSince === undefined || !this.#fling?.hold(ask)) return this.#enqueue(ask)
    if (this.#owner.events.heard) ask.wait = new Stopwatch('window')
    this.#moves?.emit(ask.entry.id)
  }

  #enqueue(ask: Ask<K, V>, group?: unknown): void {
    const { groupBy, costOf } = this.#owner.rules
    try {
      if (groupBy) group ??= groupOf(groupBy, ask.entry.key)
      if (costOf) ask.cost = checkedCost(costOf, ask.entry.key)
    } catch (error) {
      return this.#owner.refuse([ask], error)
    }
    if (this.#owner.events.heard) ask.wait ??= new Stopwatch('window')
    this.batcher.add(ask, ask.priority, group)
    this.#moves?.emit(ask.entry.id)
  }

  /** Reads the monotonic clock, once for all the keys that one commit brings or drops. */
  #readClock(): number {
    void Promise.resolve().then(() => (this.#now = undefined))
    return (this.#now = monotonicNow())
  }

  #suspect(flight: Sent<K, V>): void {
    this.#abandoned ??= new Abandoned(() => !this.batcher.empty)
    this.#abandoned.suspect(flight)
  }
}

/** Takes an ask from among the older ones of its entry. */
function unchain<K, V>(ask: Ask<K, V>): void {
  for (let each = ask.entry.ask; each; each = each.older) {
    if (each.older === ask) each.older = ask.older
  }
}

function groupOf<K>(groupBy: (key: K) => unknown, key: K): unknown {
  return identify(groupBy(copyKey(key)))
}

function checkedCost<K>(costOf: (key: K) => number, key: K): number {
  return checkType('costOf(key)', costOf(copyKey(key)), 'number')
}
