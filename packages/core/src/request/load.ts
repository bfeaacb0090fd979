import { abortReason, onAbort } from '../base/abort.js'
import { ignore } from '../base/guard.js'
import { checkOptional, checkSignal, invalid, toArray } from '../base/validate.js'
import { isFreshAt, type Failure, type Watcher } from '../cache/entry.js'
import { Ask, type KeyEntry } from './ask.js'
import type { Requester } from './requester.js'

export interface LoadOptions {
  /** Rejects this call with the signal's reason. Others who want the same keys are not affected. */
  signal?: AbortSignal | undefined
  /** A higher one is sent first. Default: 0; prefetches have -1 and polls -2. */
  priority?: number | undefined
  /** Gives any cached value at once, and refreshes a stale one behind. Default: false. */
  allowStale?: boolean | undefined
}

/** One key's confirmed value. */
export function load<K, V>(
  requester: Requester<K, V>,
  key: K,
  options?: LoadOptions,
): Promise<V | null> {
  const signal = options && checkLoadOptions(options)
  if (signal?.aborted) return Promise.reject(abortReason(signal))
  const entry = requester.table.entries.ensureForAsk(requester.identify(key), key)
  const ask = want(requester, entry, options)
  if (!ask) return Promise.resolve(entry.value as V | null)
  const loading = options?.allowStale ? firstValue(requester, ask) : ask.promise()
  return signal ? abortable(requester, loading, [ask], signal) : loading
}

/** The confirmed values in key order, with an `Error` in the place of each key that failed. */
export function loadMany<K, V>(
  requester: Requester<K, V>,
  keys: Iterable<K>,
  options?: LoadOptions,
): Promise<(V | null | Error)[]> {
  const signal = options && checkLoadOptions(options)
  if (signal?.aborted) return Promise.reject(abortReason(signal))
  const list = toArray('keys', keys)
  // A bad key throws here, before anything is asked for.
  const places = list.map((key) => requester.identify(key))
  // Each place goes from the key's identity to its ask or value, as there may be very many.
  for (let index = 0; index < list.length; index++) {
    const entry = requester.table.entries.ensureForAsk(places[index], list[index]!)
    places[index] = want(requester, entry, options) ?? entry.value
  }
  const asks = signal ? places.filter((place) => place instanceof Ask) : []
  const loading = collect(requester, places)
  return signal ? abortable(requester, loading, asks as Ask<K, V>[], signal) : loading
}

/** Replaces each ask among `places` with its outcome. */
async function collect<K, V>(
  requester: Requester<K, V>,
  places: unknown[],
): Promise<(V | null | Error)[]> {
  for (let index = 0; index < places.length; index++) {
    const ask = places[index]
    if (!(ask instanceof Ask)) continue
    // A batch settles together, so this makes about one promise for each, not for each key.
    if (!ask.settled) await ask.promise().catch(ignore)
    places[index] = ask.failure ? ask.failure.error : ask.value
  }
  if (requester.endedBy) throw requester.endedBy
  return places as (V | null | Error)[]
}

/** The ask to wait for, or `undefined` if the entry's value will do. */
function want<K, V>(
  requester: Requester<K, V>,
  entry: KeyEntry<K, V>,
  options: LoadOptions | undefined,
): Ask<K, V> | undefined {
  if (entry.value === undefined && !entry.failure) return request(requester, entry, options)
  return wantCached(requester, entry, options)
}

/** The same, for an entry that has a value or a failure. */
function wantCached<K, V>(
  requester: Requester<K, V>,
  entry: KeyEntry<K, V>,
  options: LoadOptions | undefined,
): Ask<K, V> | undefined {
  const { store } = requester.table
  const { stamp, failure } = entry
  // The lookup of an idle entry has just read the clock.
  const now = entry.list ? entry.used! : store.now()
  if (isFreshAt(entry, stamp, now.at)) {
    store.sweepIfDue(now.at)
    return undefined
  }
  const staleWillDo = options?.allowStale && entry.value !== undefined
  const remembered = failure && isFreshAt(entry, failure, now.at)
  const ask = remembered ? failedAsk(entry, failure) : request(requester, entry, options)
  return staleWillDo ? undefined : ask
}

function request<K, V>(
  requester: Requester<K, V>,
  entry: KeyEntry<K, V>,
  options: LoadOptions | undefined,
): Ask<K, V> {
  return requester.waitFor(entry, options?.priority ?? 0, !!options?.signal)
}

function failedAsk<K, V>(entry: KeyEntry<K, V>, failure: Failure): Ask<K, V> {
  const ask = new Ask(entry)
  ask.settle(null, failure)
  return ask
}

/** An ask's outcome, or sooner any value that its key gets, as a stale one from storage. */
export function firstValue<K, V>(requester: Requester<K, V>, ask: Ask<K, V>): Promise<V | null> {
  const { entries } = requester.table
  const { entry } = ask
  return new Promise((resolve, reject) => {
    const stop = (): void => entries.unfollow(follower)
    const follower: Watcher = {
      list: undefined,
      previous: undefined,
      next: undefined,
      notify() {
        if (entry.value !== undefined) resolve(entry.value)
      },
      refresh: ignore,
      rebind: stop,
    }
    entries.follow(entry.id, follower)
    void ask.promise().then(resolve, reject).then(stop)
  })
}

function abortable<K, V, T>(
  requester: Requester<K, V>,
  loading: Promise<T>,
  asks: Ask<K, V>[],
  signal: AbortSignal,
): Promise<T> {
  return new Promise((resolve, reject) => {
    const stopListening = onAbort(signal, () => {
      reject(abortReason(signal))
      stopListening()
      for (const ask of asks) if (!--ask.waiters) requester.asks.reconsider(ask)
    })
    void loading.then(resolve, reject).then(stopListening)
  })
}

function checkLoadOptions(options: LoadOptions): AbortSignal | undefined {
  checkOptional(options, 'number', 'priority')
  checkOptional(options, 'boolean', 'allowStale')
  if ('aborted' in options) invalid('options', options, '{ signal }')
  return checkSignal(options.signal)
}
