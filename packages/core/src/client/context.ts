import { abortReason, WithSignal } from '../base/abort.js'
import { ValidationError } from '../base/errors.js'
import type { Cause } from '../cache/store.js'
import type { AnyAsk } from '../request/ask.js'
import { findCycle } from '../request/cycle.js'
import { load } from '../request/load.js'
import { putRows } from '../request/put.js'
import type { Requester } from '../request/requester.js'
import type { Slot } from '../request/slot.js'
import type { Context, FetchContext, Resource } from './resource.js'

/** The session that a request began in. */
export interface Origin {
  readonly context: Context
  /** It throws once the session has ended. */
  requester<K, V>(resource: Resource<K, V>): Requester<K, V>
  readonly endedBy: Error | undefined
}

/** What the user's function is given when it runs in `slot`. Its `prime` stores rows with `cause`. */
export class RequestContext extends WithSignal implements FetchContext {
  readonly context: Context
  readonly #origin: Origin
  readonly #slot: Slot<AnyAsk>
  readonly #cause: Cause

  constructor(origin: Origin, slot: Slot<AnyAsk>, cause: Cause) {
    super(slot.attempt)
    this.context = origin.context
    this.#origin = origin
    this.#slot = slot
    this.#cause = cause
  }

  readonly load: FetchContext['load'] = (resource, key) =>
    loadWithin(this.#origin, this.#slot, resource, key)

  readonly prime: FetchContext['prime'] = (resource, rows) => {
    if (this.#origin.endedBy) return
    const requester = this.#origin.requester(resource)
    const { order } = this.#slot
    requester.table.store.transact(() => {
      const keys = putRows(requester, rows, order, this.#cause)
      if (this.#cause === 'set') doubtOverlaps(requester, keys, order)
    })
  }
}

/**
 * A row that a write brings is dated from the write's start, but shows the server after its commit.
 * So what began in between may be older, though it wins. Only the server can tell.
 *
 *   write    sent ───────── commit ── reply, with the row
 *   read           begun ── answered
 */
function doubtOverlaps<K, V>(requester: Requester<K, V>, keys: K[], order: number): void {
  const { table } = requester
  for (const key of keys) {
    const entry = table.entries.findEvenIfExpired(requester.identify(key))
    if (!entry) continue
    const latest = Math.max(entry.stamp.order, entry.ask?.flight?.slot.order ?? 0)
    if (latest > order) table.invalidate(entry)
  }
}

async function loadWithin<K, V>(
  origin: Origin,
  slot: Slot<AnyAsk>,
  resource: Resource<K, V>,
  key: K,
): Promise<V | null> {
  const requester = origin.requester(resource)
  const { signal, ended } = slot.attempt
  if (signal.aborted) throw abortReason(signal)
  const entry = requester.entry(key)
  if (requester.table.isKnown(entry)) return slot.track(load(requester, key))
  const cycle = findCycle(slot, entry.ask as AnyAsk | undefined)
  if (cycle) throw new ValidationError(`A load would wait on its own batch, in the cycle ${cycle}.`)
  const loading = load(requester, key, { signal })
  if (entry.ask && !ended) await slot.lend(loading, entry.ask as AnyAsk)
  return loading
}
