import type { Link, List } from '../base/list.js'
import type { Layers } from './layers.js'

/** When something was learned. All the keys of a batch share one. */
export interface Stamp {
  /** Wall time. It decides how long a value is fresh, and never which value wins. */
  readonly at: number
  /** Its place in the client's order: when its request began, or its write was confirmed. */
  readonly order: number
  /** Milliseconds for which it is fresh. */
  readonly life: number
  /** For a value from outside, whose own place is unknown: the place at which it got here. */
  readonly arrived?: number
  /** For such a value: when it was learned, by the other machine's clock. */
  readonly reported?: number
  /** Whether that machine was this one, as for a value from storage. */
  readonly sameClock?: boolean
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
  /** The identity of the key that it follows, or last followed. */
  followed?: unknown
  /** Called as the entry changes, while the rest of the transaction may still be to come. */
  mark?(): void
  /** Called once the transaction has ended. */
  notify(): void
  /** Called when the value should be fetched again, with the page event that is the cause, if any. */
  refresh(event?: string): void
  /** Called when another entry stands for the key, as after a reset. */
  rebind(): void
}

/** The stamp of a key of which nothing was ever learned. */
export const NEVER: Stamp = { at: 0, order: 0, life: 0 }

/**
 * All that is known of one key, as the cache itself writes it. `R` is the request layer's record
 * of a need for the key, which the cache carries and never reads.
 */
export interface WritableEntry<K, V, R> extends Link<WritableEntry<K, V, R>> {
  readonly id: unknown
  readonly key: K
  /** What the server confirmed: `null` is missing, `undefined` is unknown. */
  value: V | null | undefined
  /** What the screen shows: `value`, or during writes, what their layers make of it. */
  view: V | null | undefined
  stamp: Stamp
  /** The place of the last invalidation. A stamp from before it is stale. */
  validFrom: number
  /** Its `at` is the time of the last use. It is `undefined` once the entry has left the cache. */
  used: Stamp | undefined
  /** The newest need for the key that has not settled. */
  ask: R | undefined
  watchers: List<Watcher> | undefined
  /** What its readers last made of it, so that they can share one object. */
  snapshot: unknown

  // Most entries never need the rest, so these take no room until they are set.
  failure?: Failure | undefined
  layers?: Layers<V> | undefined
  /** How many owners keep it cached. */
  retains?: number
  /** The wall time until which it stays for a watcher that is yet to come. */
  keptUntil?: number
}

/** An entry as all code outside the cache has it. */
export type Entry<K, V, R = unknown> = Readonly<WritableEntry<K, V, R>>

/** Stores what the entry's readers made of it. */
export function setSnapshot<K, V, R, T>(entry: WritableEntry<K, V, R>, snapshot: T): T {
  return (entry.snapshot = snapshot)
}

/** Whether the entry was invalidated after its value's place. */
export function isOutdated({ stamp, validFrom }: OrderOf): boolean {
  return stamp.order < validFrom
}

interface OrderOf {
  readonly stamp: Stamp
  readonly validFrom: number
}

/** Whether the entry's value or failure with this stamp can stand in for a request at `now`. */
export function isFreshAt(entry: OrderOf, { at, order, life }: Stamp, now: number): boolean {
  // The distance counts either way, so that a clock set back does not keep old data fresh.
  return order >= entry.validFrom && Math.abs(now - at) < life
}
