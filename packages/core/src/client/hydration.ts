import { invalid } from '../base/validate.js'
import type { KeyEntry } from './ask.js'
import type { Fetcher } from './fetcher.js'

/**
 * Values learned at one time: that wall time, their keys, and the values, `null` for missing. They
 * are `late` if they came after the HTML showed their keys as pending.
 */
export type StoredBatch = [at: number, keys: unknown[], values: unknown[], late?: true]

/** An object that stands for one render on the server, or `false` in the browser. */
export type ServerRender = object | false

/** A client's confirmed values. It is as serializable as the keys and values are. */
export interface DehydratedState {
  /** The version of this format. */
  readonly version: 1
  /** Tells states apart, so that each is applied once however often it is parsed. */
  readonly id: string
  readonly resources: readonly (readonly [name: string, batches: readonly StoredBatch[]])[]
}

/** Throws unless the whole state can be read. */
export function checkState(state: DehydratedState): void {
  if (state?.version !== 1) invalid('state.version', state?.version, '1')
  let whole
  try {
    whole = state.resources.every(([, batches]) =>
      batches.every(([at, keys, values]) => at > -Infinity && keys.length === values.length),
    )
  } catch {}
  if (!whole || !state.id) invalid('state', state, 'as dehydrate() returned it')
}

/** A loader's confirmed values. Those known to be outdated get the time 0, which is never fresh. */
export function storedBatches<K, V>({ cache }: Fetcher<K, V>): StoredBatch[] {
  const batches = new Map<string, StoredBatch>()
  for (const { id, key, value, stamp, validFrom, pendingIn } of cache.entries.values()) {
    if (value === undefined || !cache.find(id)) continue
    const at = stamp.version < validFrom ? 0 : stamp.at
    const name = `${at}${!pendingIn}`
    const batch = batches.get(name) ?? (pendingIn ? [at, [], [], true] : [at, [], []])
    batches.set(name, batch)
    batch[1].push(key)
    batch[2].push(value)
  }
  return [...batches.values()]
}

/**
 * Stores the values that are newer than the loader's own. Those of watched keys are put off to
 * `later`, which must be followed by a `flush`.
 */
export function restore<K, V>(
  fetcher: Fetcher<K, V>,
  batches: readonly StoredBatch[],
  later: (() => void)[],
): void {
  const { cache } = fetcher
  const now = cache.now()
  for (const [at, keys, values, late] of batches) {
    keys.forEach((key, index) => {
      const entry = fetcher.entry(key as K)
      const value = (values[index] ?? null) as V | null
      const { stamp } = entry
      const apply = (): void => {
        if (entry.stamp !== stamp) return
        // It beats the requests sent before it was learned, and never undoes an invalidation or a write.
        const { ask, validFrom, layers } = entry
        const newer = validFrom <= stamp.version && !layers && at > (ask?.flight?.at ?? 0)
        let version = newer ? ++cache.version : stamp.version
        for (let sent = ask; sent; sent = sent.older) {
          if (sent.flight && sent.flight.at < at)
            version = Math.max(version, sent.flight.version + 0.5)
        }
        const own = fetcher.stamp(version, Math.min(at, now.at))
        fetcher.store(entry, value, own, undefined)
        if (!at) cache.invalidate(entry)
        if (newer && ask && cache.isFresh(entry)) fetcher.store(entry, value, own, ask)
      }
      if (entry.served === undefined) {
        entry.served = value
        if (late) entry.pendingIn = late
      }
      // A time still to come shows that the server's clock is ahead, and says nothing of the order.
      if (entry.value === undefined || (at > now.at ? !cache.isFresh(entry) : at > stamp.at)) {
        if (entry.watchers) later.push(apply)
        else apply()
      }
      cache.release(entry, now)
    })
  }
}

/**
 * The value that a plain hook shows in the server's HTML. Once a render has shown a key as pending
 * it goes on doing so, since the browser can hydrate all readers of a key in only one way.
 */
export function servedValue<K, V>(
  entry: KeyEntry<K, V>,
  onServer: ServerRender,
): V | null | undefined {
  if (onServer && entry.pendingIn !== onServer) {
    entry.pendingIn = entry.value === undefined ? onServer : undefined
  }
  if (entry.pendingIn) return undefined
  return onServer ? entry.value : entry.served
}
