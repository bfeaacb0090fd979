import { toError } from '../base/kind.js'
import { Stopwatch } from '../base/stopwatch.js'
import { Batcher, type BatchSender } from '../batcher/batcher.js'
import { summarizeWait, type Wait } from '../batcher/wait.js'
import { copyKey, identify } from '../cache/key-identity.js'
import type { Resource } from '../client/resource.js'
import type { Session } from '../client/session.js'
import { Limiter } from '../pool/limiter.js'
import { shareBans } from '../pool/share-bans.js'
import type { AnyAsk } from '../request/ask.js'
import type { ErrorDetails } from '../request/events.js'
import { OWN_CONCURRENCY, WRITE_PRIORITY, type RequestRules } from '../request/rules.js'
import type { Slot } from '../request/slot.js'
import type { WriteContext } from './kinds.js'
import { WriteFlight, type WriteLanding, type WriteSender } from './write-flight.js'
import type { AnyWrite } from './write.js'

/** Whoever settles a lane's writes. */
export interface LaneOwner {
  readonly session: Session
  /** The number of the next request with writes under a name. */
  nextBatch(name: string): number
  contextFor(slot: Slot<AnyAsk>, writes: readonly AnyWrite[]): WriteContext
  succeed(write: AnyWrite, result: unknown): void
  fail(write: AnyWrite, reason: unknown): void
}

/** The writes to one resource, or of one keyless mutation, from their turn to their answer. */
export class Lane implements BatchSender<AnyWrite>, WriteSender {
  readonly #owner: LaneOwner
  readonly rules: RequestRules<unknown, unknown>
  readonly limiter: Limiter
  /** How many writes are bound for it or in it, and have not ended. */
  unsettled = 0
  /** For the writes that go alone. */
  readonly #singles: Batcher<AnyWrite>
  /** One for each mutation that has `runMany`. */
  readonly #batchers = new Map<AnyWrite['kind'], Batcher<AnyWrite>>()
  readonly #flights = new Set<WriteFlight>()

  /** `reads` is the limiter of the resource's reads. Without a pool, writes get slots beside those. */
  constructor(owner: LaneOwner, rules: RequestRules<unknown, unknown>, reads: Limiter | undefined) {
    this.#owner = owner
    this.rules = rules
    this.limiter = rules.limiter ?? new Limiter(OWN_CONCURRENCY)
    this.#singles = new Batcher(rules, this.limiter, this)
    if (reads && !rules.limiter) shareBans(reads, this.limiter)
  }

  /** The writes whose request is under way. */
  get sending(): AnyWrite[] {
    return [...this.#flights].flatMap(({ writes }) => writes)
  }

  /** Queues a write whose turn has come. */
  add(write: AnyWrite): void {
    const { kind, target } = write
    if (this.#owner.session.events.heard) write.wait ??= new Stopwatch('window')
    if (!kind.batching) return this.#singles.addAlone(write, WRITE_PRIORITY)
    try {
      const group = identify(this.rules.groupBy?.(copyKey(target!.entry.key)))
      this.#batcherFor(kind).add(write, WRITE_PRIORITY, group)
    } catch (error) {
      this.refuse([write], error)
    }
  }

  /** Takes a write out of the queue, if it is there. */
  remove(write: AnyWrite): void {
    const batcher = this.#batchers.get(write.kind) ?? this.#singles
    batcher.remove(write)
  }

  /** Aborts the requests, and frees their slots at once: with no timeout, one might never end. */
  abort(reason: unknown): void {
    for (const { slot } of this.#flights) {
      slot.giveUp()
      slot.attempt.abort(reason)
    }
  }

  send(writes: AnyWrite[], wait: Wait): void {
    const { store, events } = this.#owner.session
    const order = store.next()
    const batch = this.#owner.nextBatch(this.rules.name)
    const waited = events.heard && summarizeWait(writes, wait)
    const flight = new WriteFlight(this, writes, order, batch)
    for (const write of writes) {
      write.markSent(order)
      write.attempts++
    }
    this.#flights.add(flight)
    flight.slot.attempt.start()
    if (!waited || this.#owner.session.endedBy) return
    events.emit({
      type: 'write',
      resource: this.rules.name,
      mutation: writes[0]!.kind.name,
      batch,
      keys: keysOf(writes),
      asks: writes.length,
      attempt: writes.reduce((most, { attempts }) => Math.max(most, attempts), 1),
      ...waited,
    })
  }

  refuse(writes: AnyWrite[], reason: unknown): void {
    this.#owner.session.store.transact(() => this.#fail(writes, reason, this.limiter.banLeft() > 0))
  }

  contextFor(slot: Slot<AnyAsk>, writes: readonly AnyWrite[]): WriteContext {
    return this.#owner.contextFor(slot, writes)
  }

  land(flight: WriteFlight, { results, error }: WriteLanding): void {
    const { session } = this.#owner
    const { writes, batch } = flight
    this.#flights.delete(flight)
    session.store.transact(() => {
      if (!results) this.#fail(writes, error)
      else {
        writes.forEach((write, index) => {
          const result = results[index]
          if (flight.refuses(result)) this.#fail([write], result)
          else this.#owner.succeed(write, result)
        })
      }
      // Even a write that failed may have reached the server. One that is to be sent again can wait.
      if (!writes.some((write) => write.settled)) return
      for (const stale of writes[0]!.kind.invalidates ?? []) {
        if (!session.endedBy)
          session.requester(stale as Resource<unknown, unknown>).table.invalidateAll()
      }
    })
    if (session.endedBy || !session.events.heard) return
    const kept = writes.filter((write) => !write.settled)
    for (const write of kept) write.wait = new Stopwatch('retry')
    const outcome = results ? 'answered' : kept.length ? 'retrying' : 'failed'
    session.events.emit({ type: 'written', resource: this.rules.name, batch, outcome, error })
  }

  #fail(writes: readonly AnyWrite[], reason: unknown, banned = false): void {
    const setback = { reason, banned, retry: this.rules.retry }
    const failed = writes.filter((write) => !write.settled && !write.escort?.keeps(setback))
    if (!failed.length) return
    const details = describeFailure(this.rules.name, failed)
    for (const write of failed) this.#owner.fail(write, reason)
    this.#owner.session.report(toError(reason), details)
  }

  #batcherFor(kind: AnyWrite['kind']): Batcher<AnyWrite> {
    let batcher = this.#batchers.get(kind)
    if (!batcher) {
      batcher = new Batcher(kind.batching!.rules(this.#owner.session.defaults), this.limiter, this)
      this.#batchers.set(kind, batcher)
    }
    return batcher
  }
}

function describeFailure(resource: string, writes: readonly AnyWrite[]): ErrorDetails {
  const restored = writes
    .filter(({ escort }) => escort?.restored)
    .map((write) => ({ mutation: write.kind.name!, key: keysOf([write])[0], input: write.input }))
  return { resource, keys: keysOf(writes), kind: 'write', ...(restored.length > 0 && { restored }) }
}

function keysOf(writes: readonly AnyWrite[]): unknown[] {
  return writes.flatMap(({ target }) => (target ? [copyKey(target.entry.key)] : []))
}
