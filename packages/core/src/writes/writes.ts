import { Emitter } from '../base/emitter.js'
import { ignore } from '../base/guard.js'
import { randomId } from '../base/random-id.js'
import { Stopwatch } from '../base/stopwatch.js'
import { createContext } from '../client/context.js'
import type { Feature, Session } from '../client/session.js'
import { toRules } from '../client/settings.js'
import type { AnyAsk } from '../request/ask.js'
import type { Slot } from '../request/slot.js'
import type { Escort } from './escort.js'
import type { WriteContext, WriteKind } from './kinds.js'
import { Lane, type LaneOwner } from './lane.js'
import { Write, type AnyWrite } from './write.js'

/**
 * The unsettled writes of one session. It is the one write path, and keeps each key's writes in
 * order, whatever their kinds.
 *
 *   submit → its key's earlier writes → lane: batcher, slot, request → succeed or fail
 */
export class Writes implements Feature, LaneOwner {
  readonly session: Session
  /** Asked of each write that is submitted without an escort. */
  escortFor: ((write: AnyWrite) => Escort | undefined) | undefined
  /** Emits as a write is submitted, once it has its escort. */
  readonly starts = new Emitter<AnyWrite>()
  /** Emits within the transaction that ends a write. */
  readonly ends = new Emitter<AnyWrite>()
  readonly #unsettled = new Set<AnyWrite>()
  /** By entry, the last write in its key's line. */
  readonly #last = new Map<unknown, AnyWrite>()
  readonly #lanes = new Map<unknown, Lane>()
  /** By name, how many requests were sent. */
  readonly #requests = new Map<string, number>()

  constructor(session: Session) {
    this.session = session
  }

  /** Every write that has not ended, oldest first. */
  get unsettled(): ReadonlySet<AnyWrite> {
    return this.#unsettled
  }

  /** The lanes in use, by resource, or by kind for a keyless mutation. */
  get lanes(): ReadonlyMap<unknown, Lane> {
    return this.#lanes
  }

  /** Takes a write that has been aimed at its entry, if it has one. */
  submit(write: AnyWrite): void {
    // Its `optimistic` may have reset the client.
    if (this.session.endedBy) return this.fail(write, this.session.endedBy)
    const lane = this.laneOf(write)
    this.#unsettled.add(write)
    lane.unsettled++
    const escort = (write.escort ??= this.escortFor?.(write))
    if (escort) write.takeTurn = () => escort.hasTurn()
    this.starts.emit(write)
    this.joinLine(write)
    if (this.session.events.heard && (escort || write.earlier)) {
      write.wait = new Stopwatch(escort ? 'outbox' : 'turn')
    }
    if (escort) return
    if (!write.earlier) return lane.add(write)
    void new Promise<void>((resolve) => (write.takeTurn = resolve)).then(
      () => write.settled || lane.add(write),
    )
  }

  /** The last write in an entry's line. */
  lastTo(entry: object): AnyWrite | undefined {
    return this.#last.get(entry)
  }

  /** Queues an escorted write, which must have its turn. */
  release(write: AnyWrite): void {
    if (!write.settled) this.laneOf(write).add(write)
  }

  /** Puts a write behind the others to its entry. */
  joinLine(write: AnyWrite): void {
    if (!write.target) return
    write.earlier = this.#last.get(write.target.entry)
    if (write.earlier) write.earlier.later = write
    else write.takeTurn?.()
    this.#last.set(write.target.entry, write)
  }

  /** Takes a write out of its line. The one behind it is not woken. */
  leaveLine(write: AnyWrite): void {
    const { earlier, later, target } = write
    if (earlier) earlier.later = later
    if (later) later.earlier = earlier
    else if (earlier) this.#last.set(target!.entry, earlier)
    else this.#last.delete(target?.entry)
    write.earlier = write.later = undefined
  }

  succeed(write: AnyWrite, result: unknown): void {
    this.#settle(write, false, result)
  }

  fail(write: AnyWrite, reason: unknown): void {
    this.#settle(write, true, reason)
  }

  nextBatch(name: string): number {
    const batch = (this.#requests.get(name) ?? 0) + 1
    this.#requests.set(name, batch)
    return batch
  }

  contextFor(slot: Slot<AnyAsk>, [first, second]: readonly AnyWrite[]): WriteContext {
    // A retry may be batched with other writes, so a batch must not pass for its first one.
    const writeId = (second ? undefined : first!.escort?.writeId) ?? randomId()
    return Object.assign(createContext(this.session, slot, 'set'), { writeId })
  }

  end(reason: Error): void {
    for (const write of this.#unsettled) this.fail(write, reason)
    for (const lane of this.#lanes.values()) lane.abort(reason)
  }

  /** The lane that a write goes by, made on first use. */
  laneOf({ kind }: AnyWrite): Lane {
    const { resource, name } = kind
    let lane = this.#lanes.get(resource ?? kind)
    if (!lane) {
      const requester = resource && this.session.requester(resource)
      const rules =
        requester?.rules ??
        toRules<unknown, unknown>({ name, fetchOne: ignore }, this.session.defaults)
      this.#lanes.set(resource ?? kind, (lane = new Lane(this, rules, requester?.limiter)))
    }
    return lane
  }

  #settle(write: AnyWrite, failed: boolean, outcome: unknown): void {
    if (write.settled) return
    write.settled = true
    if (this.#unsettled.delete(write)) {
      const lane = this.laneOf(write)
      lane.unsettled--
      lane.remove(write)
    }
    this.session.store.transact(() => {
      if (failed) write.fail(outcome)
      else write.succeed(outcome)
      write.escort?.ended(failed, outcome)
      this.ends.emit(write)
    })
    const { earlier, later } = write
    this.leaveLine(write)
    if (!earlier) later?.takeTurn?.()
  }
}

function createWrites(session: Session): Writes {
  return new Writes(session)
}

/** The session's write path. */
export function writesOf(session: Session): Writes {
  return session.feature(createWrites)
}

/** Starts a write to a key of the kind's resource. */
export function startEdit<K, V, I, R>(
  session: Session,
  kind: WriteKind<K, V, I, R>,
  key: K,
  input: I,
): Promise<R> {
  const writes = writesOf(session)
  const requester = session.requester(kind.resource!)
  const entry = requester.entry(key)
  const write = new Write(kind, input)
  session.store.transact(() => {
    const refusal = session.temporaryKeys?.refusal(kind.resource!, key)
    if (refusal) return writes.fail(write as AnyWrite, refusal)
    write.aim(requester, entry)
    writes.submit(write as AnyWrite)
  })
  return write.promise
}

/** Starts a write that belongs to no key. */
export function startKeyless<I, R>(
  session: Session,
  kind: WriteKind<unknown, unknown, I, R>,
  input: I,
): Promise<R> {
  const write = new Write(kind, input)
  writesOf(session).submit(write as AnyWrite)
  return write.promise
}
