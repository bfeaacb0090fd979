import type { List } from '../base/list.js'
import type { Batched, Group } from '../batcher/batcher.js'
import type { Entry, Failure } from '../cache/entry.js'
import type { Flight } from './flight.js'

/** An entry as loaders use it. */
export type KeyEntry<K, V> = Entry<K, V, Ask<K, V>>

/** The pool priorities of a loader's work. Watched and awaited keys have 0. */
export const WRITE_PRIORITY = 100
export const PREFETCH_PRIORITY = -1
export const POLL_PRIORITY = -2

/**
 * The need for one key, from the queue through any retries to its outcome. Everyone who wants the
 * key meanwhile shares it, unless it was sent before an invalidation.
 */
export class Ask<K, V> implements Batched<Ask<K, V>> {
  readonly entry: KeyEntry<K, V>
  /** The loads that wait for it. Watchers are counted on the entry. */
  holders = 0
  /** Set while it is in flight. */
  flight: Flight<K, V> | undefined
  /** The outcome, once there is one. */
  value: V | null | undefined
  priority = 0
  group: Group<Ask<K, V>> | undefined
  list: List<Ask<K, V>> | undefined
  previous: Ask<K, V> | undefined
  next: Ask<K, V> | undefined
  #promise: Promise<V | null> | undefined
  #resolve: ((outcome: V | null | Promise<never>) => void) | undefined

  // Most asks never need the rest, so these take no room until they are set.
  /** An earlier ask for the key that is still in flight. */
  declare older: Ask<K, V> | undefined
  /** Set while it waits for the outcome of a newer ask, having failed in flight. */
  declare rides: boolean | undefined
  /** How often it was sent again after a failure. */
  declare retries: number | undefined
  declare failure: Failure | undefined
  declare cost: number | undefined
  /** When it was queued, if anyone listens to events. */
  declare since: number | undefined

  constructor(entry: KeyEntry<K, V>) {
    this.entry = entry
    if (entry.ask) this.older = entry.ask
    entry.ask = this
  }

  get settled(): boolean {
    return this.value !== undefined
  }

  get wanted(): boolean {
    return !this.settled && (this.holders > 0 || !!this.entry.watchers)
  }

  /** Made on first use, as hooks and most keys of a `loadMany` need none. */
  promise(): Promise<V | null> {
    return (this.#promise ??= new Promise((resolve) => {
      if (this.settled) resolve(outcomeOf(this))
      else this.#resolve = resolve
    }))
  }

  /** Records the outcome, which is `null` beside a failure, and leaves the entry. */
  settle(value: V | null, failure?: Failure): void {
    const { entry } = this
    if (entry.ask === this) entry.ask = this.older
    for (let ask = entry.ask; ask; ask = ask.older) if (ask.older === this) ask.older = this.older
    this.value = value
    if (failure) this.failure = failure
    this.#resolve?.(outcomeOf(this))
  }
}

function outcomeOf<K, V>({ value, failure }: Ask<K, V>): V | null | Promise<never> {
  return failure ? Promise.reject(failure.cause) : (value as V | null)
}
