import type { QueryResult } from '@sheaf/core'
import { toResult, type Query, type Delivery, type Watch } from '@sheaf/core/adapter'
import { uncommittedReads, type Page } from './page.js'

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

  /** The value that a plain hook shows. Errors are not dehydrated, so they show as pending. */
  value<K, V>(watch: Watch<K, V>): V | null | undefined {
    return this.#read(watch, false)
  }

  /** A hook's result. If it `suspends`, a key that nothing has sent waits for its value. */
  result<K, V>(query: Query<K, V>, suspends: boolean): QueryResult<V> {
    if (!results.has(query)) {
      const value = this.#read(query, suspends)
      if (suspends && value === undefined) return query.getSnapshot()
      results.set(query, toResult(query.getSnapshot(), value, undefined))
    }
    return results.get(query) as QueryResult<V>
  }

  #read<K, V>(watch: Watch<K, V>, suspends: boolean): V | null | undefined {
    const { page } = this
    if (!page.committed) uncommittedReads.add(watch)
    const above = this.#states.flatMap((id): Delivery | [] => page.deliveries.get(id) ?? [])
    for (const state of above) {
      const sent = state.find(watch.source.requester, watch.id)
      if (sent?.first) return (sent.late && !suspends ? undefined : sent.value) as V | undefined
    }
    return (suspends ? page.suspending(watch, above) : page.plain(watch, this.#reader)) as V
  }
}
