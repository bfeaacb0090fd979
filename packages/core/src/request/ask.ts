import type { List } from '../base/list.js'
import type { Batched, Group } from '../batcher/batcher.js'
import type { Wait } from '../batcher/wait.js'
import type { Entry, Failure } from '../cache/entry.js'
import type { Slot } from './slot.js'

/** An entry, with the type of its `ask` filled in. */
export type KeyEntry<K, V> = Entry<K, V, Ask<K, V>>

/** Any resource's ask. */
export type AnyAsk = Ask<unknown, unknown>

/** A request in flight, as its asks see it. */
export interface Sent<K, V> {
  readonly resource: string
  readonly slot: Slot<AnyAsk>
  readonly asks: readonly Ask<K, V>[]
  readonly aborted: boolean
  /** The monotonic time at which it went out. */
  readonly sentAt: number
  abort(reason: unknown): void
}

/**
 * The need for one key, from the queue through any retries to its outcome. Everyone who wants the
 * key meanwhile shares it, unless it was sent before an invalidation.
 */
export class Ask<K, V> implements Batched<Ask<K, V>> {
  readonly entry: KeyEntry<K, V>
  /** The loads that wait for it. Watchers are counted on the entry. */
  waiters = 0
  /** Set while it is in flight. */
  flight: Sent<K, V> | undefined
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
  /** Set while it waits for the outcome of a newer ask, as its own request failed or came too late. */
  declare rides: boolean | undefined
  /** How often it was sent again after a failure. */
  declare retries: number | undefined
  declare failure: Failure | undefined
  declare cost: number | undefined
  /** Its wait for its next request, if anyone listens to events. */
  declare wait: Wait | undefined
  /** When it was opened, while all who want it may leave at any moment, as rows on screen do. */
  declare droppableSince: number | undefined

  constructor(entry: KeyEntry<K, V>) {
    this.entry = entry
    if (entry.ask) this.older = entry.ask
  }

  get settled(): boolean {
    return this.value !== undefined
  }

  get wanted(): boolean {
    return !this.settled && (this.waiters > 0 || !!this.entry.watchers)
  }

  /** Whether its outcome will do for someone who wants the key from now on. */
  get joinable(): boolean {
    const { flight } = this
    return flight
      ? !flight.aborted && flight.slot.order >= this.entry.validFrom
      : !this.group?.refused
  }

  /** Made on first use, as hooks and most keys of a `loadMany` need none. */
  promise(): Promise<V | null> {
    return (this.#promise ??= new Promise((resolve) => {
      if (this.settled) resolve(outcomeOf(this))
      else this.#resolve = resolve
    }))
  }

  /** Records the outcome, which is `null` beside a failure. */
  settle(value: V | null, failure?: Failure): void {
    this.value = value
    if (failure) this.failure = failure
    this.#resolve?.(outcomeOf(this))
  }
}

function outcomeOf<K, V>({ value, failure }: Ask<K, V>): V | null | Promise<never> {
  return failure ? Promise.reject(failure.cause) : (value as V | null)
}
