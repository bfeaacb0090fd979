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

/** What reads and writes need to know of temporary keys, in a session that has creates. */
export interface TemporaryKeys {
  /** The real key, once there is one. `undefined` if the key is no temporary one. */
  savedKey<K, V>(resource: Resource<K, V>, key: K): Promise<K> | undefined
  /** Why the key can't be written to, if it is that of a row whose create failed. */
  refusal<K, V>(resource: Resource<K, V>, key: K): Error | undefined
}

/** The session that a request began in. */
export interface Origin {
  readonly context: Context
  /** It throws once the session has ended. */
  requester<K, V>(resource: Resource<K, V>): Requester<K, V>
  readonly endedBy: Error | undefined
  readonly temporaryKeys: TemporaryKeys | undefined
}

/** What the user's function is given when it runs in `slot`. Its `prime` stores rows with `cause`. */
export function createContext(origin: Origin, slot: Slot<AnyAsk>, cause: Cause): FetchContext {
  const tools: Omit<FetchContext, 'signal'> = {
    context: origin.context,
    load: (resource, key) => loadWithin(origin, slot, resource, key),
    async savedKey(resource, key) {
      // The session's temporary keys are gone, and one must not pass for a real key.
      if (origin.endedBy) throw origin.endedBy
      const saving = origin.temporaryKeys?.savedKey(resource, key)
      if (saving) await slot.lend(saving)
      return saving ?? key
    },
    prime(resource, rows) {
      if (origin.endedBy) return
      const requester = origin.requester(resource)
      requester.table.store.transact(() => {
        const keys = putRows(requester, rows, slot.order, cause)
        if (cause === 'set') doubtOverlaps(requester, keys, slot.order)
      })
    },
  }
  return Object.assign(new WithSignal(slot.attempt), tools)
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
