import type { Link, List } from '../base/list.js'
import type { Layers } from './layers.js'

/** When something was learned. All the keys of a batch share one. */
export interface Stamp {
  /** Wall time. */
  readonly at: number
  /** The cache's version when the request or write began. The higher one wins. */
  readonly version: number
  /** Milliseconds for which it is fresh. */
  readonly life: number
}

/** The latest failure of a key. */
export interface Failure extends Stamp {
  /** What was thrown. */
  readonly cause: unknown
  /** The same, wrapped if it is no `Error`. */
  readonly error: Error
}

/** A subscription to an entry. */
export interface Watcher extends Link<Watcher> {
  /** Called as the entry changes, while the rest of its batch may still be unwritten. */
  mark?(): void
  /** Called once the whole batch is written. */
  notify(): void
  /** Called when the value should be fetched again, with the page event that is the cause, if any. */
  refresh(event?: string): void
}

export const NEVER: Stamp = { at: 0, version: 0, life: 0 }

/** All that is known of one key. It is in the cache's eviction list while nothing needs it. */
export interface Entry<K, V, Ask> extends Link<Entry<K, V, Ask>> {
  readonly id: unknown
  readonly key: K
  /** What the server confirmed: `null` is missing, `undefined` is unknown. */
  value: V | null | undefined
  /** `value` under its layers, which is what readers see. */
  view: V | null | undefined
  stamp: Stamp
  /** A stamp of a lower version is stale. */
  validFrom: number
  /** Its `at` is the time of the last use; `undefined` once the entry has left the cache. */
  used: Stamp | undefined
  /** The newest request for the key that has not settled. */
  ask: Ask | undefined

  // Most entries never need the rest, so these take no room until they are set.
  failure?: Failure | undefined
  watchers?: List<Watcher> | undefined
  layers?: Layers<V> | undefined
  /** What hooks last read. */
  snapshot?: unknown
  /** The value that the server's HTML shows. */
  served?: V | null | undefined
  /** The server render in whose HTML plain hooks show the key as pending, though its value came. */
  pendingIn?: unknown
  /** Suspense needs the entry until this wall time, though nothing watches it yet. */
  heldUntil?: number | undefined
}

/** An empty entry. It is a literal, not an instance, so that V8 can learn to allocate it as long-lived. */
export function createEntry<K, V, Ask>(id: unknown, key: K): Entry<K, V, Ask> {
  return {
    id,
    key,
    value: undefined,
    view: undefined,
    stamp: NEVER,
    validFrom: 0,
    used: NEVER,
    ask: undefined,
    list: undefined,
    previous: undefined,
    next: undefined,
  }
}
