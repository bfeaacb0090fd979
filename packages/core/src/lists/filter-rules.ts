import { consistentOrder } from './consistent-order.js'
import type { ListRules } from './list.js'

/**
 * A list's `matches` and `compare` for one filter. They run as the cache changes, where a throw
 * would keep the change from other lists, so it is logged, and counts as no match or as a tie.
 */
export class FilterRules<F, V> {
  readonly matches: ((row: V) => boolean) | undefined
  readonly compare: ((a: V, b: V) => number) | undefined
  /** Set once either has thrown. They then can't tell that a write leaves the list as it is. */
  failed = false

  constructor({ matches, compare }: ListRules<F, V>, filter: F) {
    this.matches = matches && ((row) => !!this.#try(() => matches(row, filter)))
    this.compare = compare && consistentOrder((a, b) => this.#try(() => compare(a, b, filter)) ?? 0)
  }

  /** Whether two states of a row differ in whether the list has it, or in where. */
  differ(a: V | null, b: V | null): boolean {
    if (a === null || b === null) return a !== b
    return this.matches?.(a) !== this.matches?.(b) || !!this.compare?.(a, b)
  }

  /** Whether a row's change from `before` to `after` may change which rows the server lists, or their order. */
  seeChange(
    before: V | null | undefined,
    after: V | null,
    listed: boolean,
    hasMore: boolean,
  ): boolean {
    const belongs = (row: V | null): boolean => row !== null && (this.matches?.(row) ?? listed)
    if (before === undefined) return listed || belongs(after)
    if (belongs(before) !== belongs(after)) return true
    if (!belongs(after)) return listed
    return !!this.compare?.(before!, after!) || (!listed && !hasMore)
  }

  #try<T>(rule: () => T): T | undefined {
    try {
      return rule()
    } catch (error) {
      if (!this.failed) console.error(error)
      this.failed = true
      return undefined
    }
  }
}
