import type { QueryResult } from '@sheaf/core'
import { toResult, type Query, type Sent, type Delivery, type Watch } from '@sheaf/core/adapter'
import type { Page } from './page.js'

/** How a Suspense hook reads what the HTML shows. It comes with the hook, so that other apps don't bundle it. */
export type ReadServed = <K, V>(served: Served, watch: Watch<K, V>) => unknown

/** React wants the same snapshot from each call. */
const results = /* @__PURE__ */ new WeakMap<object, QueryResult<unknown>>()

/**
 * What the server's HTML shows at one place in the tree. The states above that place come first,
 * nearest first, as the server and the browser both have them whatever else has happened.
 */
export class Served {
  readonly page: Page
  readonly #states: readonly string[]
  readonly #reader: string

  constructor(page: Page, states: readonly string[] = [], reader = '') {
    this.page = page
    this.#states = states
    this.#reader = reader
  }

  /** The same, below one more state. */
  below(stateId: string): Served {
    return new Served(this.page, [stateId, ...this.#states])
  }

  /** The same, for the hook with this id. */
  for(reader: string): Served {
    return new Served(this.page, this.#states, reader)
  }

  /** The states above this place, nearest first. */
  get above(): Delivery[] {
    return this.#states.flatMap((id) => this.page.deliveries.get(id) ?? [])
  }

  /** What the nearest of them had of a key from its start. */
  sentAbove<K, V>({ source, id }: Watch<K, V>): Sent | undefined {
    return this.above.map((state) => state.find(source.requester, id)).find((sent) => sent?.first)
  }

  /** A hook's result. For one that is `suspending`, a key that nothing has sent waits for its value. */
  result<K, V>(query: Query<K, V>, suspending: ReadServed | undefined): QueryResult<V> {
    if (!results.has(query)) {
      const value = suspending ? suspending(this, query) : this.#plain(query)
      const live = query.getSnapshot()
      if (suspending && value === undefined) return live
      results.set(query, toResult(value as V | undefined, undefined, live.refetch, live))
    }
    return results.get(query) as QueryResult<V>
  }

  /** Errors are not dehydrated, so they show as pending. */
  #plain<K, V>(watch: Watch<K, V>): unknown {
    const sent = this.sentAbove(watch)
    if (!sent) return this.page.plain(watch, this.#reader)
    return sent.late ? undefined : sent.value
  }
}
