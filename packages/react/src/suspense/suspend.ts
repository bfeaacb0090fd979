import { firstValue, type KeyEntry, type Watch } from '@sheaf/core/adapter'
import { KEEP_TIME, noteThrow, noteWait, stands } from './failures.js'
import { gather } from './gather.js'
import { servedValue, uncommittedReads } from './served-value.js'

/** By ask, the promise that renders wait on. */
const promises = /* @__PURE__ */ new WeakMap<object, Promise<void>>()

/**
 * For a render whose keys do not all have a value: throws the first failure, or starts the loads
 * and throws a promise of their end. Calling it again starts nothing new.
 */
export function suspend<K, V>(watches: readonly (Watch<K, V> | undefined)[]): never {
  const waits = new Set<Promise<void>>()
  let failure
  for (const watch of watches) {
    if (!watch) continue
    const entry = watch.entry()
    const { requester } = watch.source
    if (entry.view !== undefined) requester.table.entries.keep(entry, KEEP_TIME)
    else if (!stands(requester, entry)) waits.add(waitFor(watch, entry))
    else if (!failure) noteThrow(requester, (failure = entry.failure!))
  }
  if (failure) throw failure.error
  throw waits.size === 1 ? [...waits][0] : Promise.all(waits)
}

suspend.served = servedValue

function waitFor<K, V>(watch: Watch<K, V>, entry: KeyEntry<K, V>): Promise<void> {
  const { requester } = watch.source
  const { priority = 0 } = watch.options
  const { entries } = requester.table
  const ask = requester.ask(entry, priority)
  let promise = promises.get(ask)
  // The server renders all siblings in one turn.
  if (ask.group && !uncommittedReads.has(watch)) gather(requester, !promise)
  if (promise) return promise
  const noteEnd = noteWait(requester, entry)
  const end = (): void => {
    promises.delete(ask)
    entries.keep(entry, KEEP_TIME)
    entries.release(entry)
    noteEnd(ask.failure)
    // A stale value from outside has ended the wait. It is refetched if the component mounts.
    if (!ask.settled && !--ask.waiters) requester.asks.reconsider(ask)
  }
  // A suspended component is not mounted, so nothing would tell when it has left.
  requester.waitFor(entry, priority)
  entries.retain(entry)
  promises.set(ask, (promise = firstValue(requester, ask).then(end, end)))
  return promise
}
