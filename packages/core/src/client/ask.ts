import type { Batched } from '../batcher/batcher.js'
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
export interface Ask<K, V> extends Batched<Ask<K, V>> {
  readonly entry: KeyEntry<K, V>
  /** The loads that wait for it. Watchers are counted on the entry. */
  holders: number
  /** Set while it is in flight. */
  flight: Flight<K, V> | undefined
  /** The outcome, which is `null` beside a failure. It is settled once it has one. */
  value: V | null | undefined
  promise: Promise<V | null> | undefined
  resolve: ((outcome: V | null | Promise<never>) => void) | undefined

  // Most asks never need the rest, so these take no room until they are set.
  /** An earlier ask for the key that is still in flight. */
  older?: Ask<K, V> | undefined
  /** Set while it waits for the outcome of a newer ask, having failed in flight. */
  rides?: boolean
  /** How often it was sent again after a failure. */
  retries?: number
  failure?: Failure
  /** When it was queued, if anyone listens to events. */
  since?: number
}

/** The entry's newest ask. Like an entry, it is a literal so that V8 can allocate it as long-lived. */
export function createAsk<K, V>(entry: KeyEntry<K, V>): Ask<K, V> {
  const ask: Ask<K, V> = {
    entry,
    holders: 0,
    flight: undefined,
    value: undefined,
    promise: undefined,
    resolve: undefined,
    priority: 0,
    group: undefined,
    list: undefined,
    previous: undefined,
    next: undefined,
  }
  if (entry.ask) ask.older = entry.ask
  return (entry.ask = ask)
}

export function isSettled<K, V>(ask: Ask<K, V>): boolean {
  return ask.value !== undefined
}

export function isWanted<K, V>(ask: Ask<K, V>): boolean {
  return !isSettled(ask) && (ask.holders > 0 || !!ask.entry.watchers)
}

/** Made on first use, as hooks and most keys of a `loadMany` need none. */
export function promiseOf<K, V>(ask: Ask<K, V>): Promise<V | null> {
  return (ask.promise ??= new Promise((resolve) => {
    if (isSettled(ask)) resolve(outcomeOf(ask))
    else ask.resolve = resolve
  }))
}

/** Records the outcome, and takes the ask off its entry. */
export function settle<K, V>(ask: Ask<K, V>, value: V | null, failure?: Failure): void {
  const { entry, older } = ask
  if (entry.ask === ask) entry.ask = older
  for (let newer = entry.ask; newer; newer = newer.older)
    if (newer.older === ask) newer.older = older
  ask.value = value
  if (failure) ask.failure = failure
  ask.resolve?.(outcomeOf(ask))
}

function outcomeOf<K, V>({ value, failure }: Ask<K, V>): V | null | Promise<never> {
  return failure ? Promise.reject(failure.cause) : (value as V | null)
}
