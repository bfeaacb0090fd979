import { isThenable } from '../base/thenable.js'
import { invalid } from '../base/validate.js'

/**
 * Values learned at one time: that wall time or 0 if they are outdated, their keys, and the values,
 * `null` for missing. They are `late` if they came after the HTML showed their keys as pending.
 */
export type StoredBatch = [at: number, keys: unknown[], values: unknown[], late?: true]

/** A list for each resource that has one. */
export type ByName<T> = readonly (readonly [name: string, items: readonly T[]])[]

/** What a client has learned since its last update. */
export interface Update {
  readonly resources: ByName<StoredBatch>
  /** Keys that it has begun to load. A later update has each one's value, or abandons it. */
  readonly loading?: ByName<unknown>
  /** Keys that were loading, and whose values will not come. */
  readonly abandoned?: ByName<unknown>
  /** In a state, the next update, while any key is loading. */
  readonly next?: PromiseLike<Update>
}

/** A client's confirmed values. Without `next`, it is as serializable as the keys and values are. */
export interface DehydratedState extends Update {
  /** The version of this format. */
  readonly version: 1
  /** Tells states apart, so that each is applied once however often it is parsed. */
  readonly id: string
  /** Whose values these are: the `scope` of the client that made it, as text, if that had one. */
  readonly scope?: string
}

/** Throws unless the whole state can be read. */
export function checkState(state: DehydratedState): void {
  if (state?.version !== 1) invalid('state.version', state?.version, '1')
  const { id, resources, loading = [], abandoned = [], next } = state
  const whole =
    id && isByName(resources, isBatch) && [loading, abandoned].every((keys) => isByName(keys))
  if (!whole) invalid('state', state, 'as dehydrate() returned it')
  if (next !== undefined && !isThenable(next)) {
    invalid('state.next', next, 'a promise, which JSON does not keep')
  }
}

function isByName(parts: unknown, isItem = (_item: unknown): boolean => true): boolean {
  return (
    Array.isArray(parts) &&
    parts.every((part) => Array.isArray(part) && Array.isArray(part[1]) && part[1].every(isItem))
  )
}

function isBatch(batch: unknown): boolean {
  const [at, keys, values]: unknown[] = Array.isArray(batch) ? batch : []
  return (
    Number.isFinite(at) &&
    Array.isArray(keys) &&
    Array.isArray(values) &&
    keys.length === values.length
  )
}
