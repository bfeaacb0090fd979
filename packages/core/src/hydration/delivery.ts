import { wallNow } from '../base/clock.js'
import type { AnyRequester } from '../client/session.js'
import type { Requester } from '../request/requester.js'
import type { ByName, StoredBatch, Update } from './state.js'

/** A value as it was sent. */
export interface Sent {
  readonly value: unknown
  /** Whether it came after the HTML showed its key as pending. */
  readonly late: boolean
  /** Whether it came in the first update. */
  readonly first: boolean
}

/** What was sent of one resource, by the keys' identities. */
interface Index {
  readonly values: Map<unknown, Sent>
  /** The keys that are loading at the sender, each with those who wait for that to end. */
  readonly loading: Map<unknown, (() => void)[]>
}

/** All that a session has had from one state or one stream, whatever its cache has made of it. */
export class Delivery {
  readonly id: string
  readonly kind: 'state' | 'stream'
  /** The wall time at which it began. */
  readonly at = wallNow()
  /** The place in the session's order at which it began. */
  readonly order: number
  /** Whether the whole client was invalidated since. */
  outdated = false
  /** Its parts for resources that are not in use yet. */
  unclaimed: ByName<StoredBatch> = []
  /** What is left to do for keys that are on screen. */
  readonly deferred: (() => void)[] = []
  readonly #updates: Update[] = []
  readonly #indexes = new Map<AnyRequester, Index>()
  #ended = false

  constructor(id: string, kind: 'state' | 'stream', order: number) {
    this.id = id
    this.kind = kind
    this.order = order
  }

  add(update: Update): void {
    this.#updates.push(update)
    for (const [requester, index] of this.#indexes) this.#read(update, requester, index)
  }

  /** Stops the wait for the keys that another sender's update has settled. */
  giveWayTo({ resources, abandoned = [] }: Update): void {
    if (this.#ended) return
    const sent = resources.map(([name, all]) => [name, all.flatMap(([, keys]) => keys)] as const)
    this.add({ resources: [], abandoned: [...abandoned, ...sent] })
  }

  /** Notes that no more is to be waited for. */
  end(): void {
    this.#ended = true
    for (const { loading } of this.#indexes.values()) {
      for (const id of loading.keys()) endLoad(loading, id)
    }
  }

  /** The last value that was sent for a key. */
  find<K, V>(requester: Requester<K, V>, id: unknown): Sent | undefined {
    return this.#indexOf(requester as AnyRequester).values.get(id)
  }

  isLoading(requester: AnyRequester, id: unknown): boolean {
    return !this.#ended && this.#indexOf(requester).loading.has(id)
  }

  /** Resolves when a key that `isLoading` no longer is. */
  loaded(requester: AnyRequester, id: unknown): Promise<void> {
    return new Promise((resolve) => this.#indexOf(requester).loading.get(id)!.push(resolve))
  }

  #indexOf(requester: AnyRequester): Index {
    let index = this.#indexes.get(requester)
    if (index) return index
    this.#indexes.set(requester, (index = { values: new Map(), loading: new Map() }))
    for (const update of this.#updates) this.#read(update, requester, index)
    return index
  }

  #read(update: Update, { rules }: AnyRequester, { values, loading }: Index): void {
    const first = update === this.#updates[0]
    for (const [, keys, sent, late] of itemsOf(update.resources, rules.name)) {
      keys.forEach((key, at) => {
        const id = rules.identify(key)
        values.set(id, { value: sent[at] ?? null, late: !!late, first })
        endLoad(loading, id)
      })
    }
    for (const key of itemsOf(update.abandoned, rules.name)) endLoad(loading, rules.identify(key))
    for (const key of itemsOf(update.loading, rules.name)) {
      const id = rules.identify(key)
      if (!loading.has(id)) loading.set(id, [])
    }
  }
}

export function itemsOf<T>(parts: ByName<T> = [], name: string): T[] {
  return parts.flatMap(([each, items]) => (each === name ? items : []))
}

function endLoad(loading: Index['loading'], id: unknown): void {
  for (const resolve of loading.get(id) ?? []) resolve()
  loading.delete(id)
}
