import { ignore } from '../base/guard.js'
import { setSnapshot } from '../cache/entry.js'
import type { KeyEntry } from '../request/ask.js'
import type { Source } from './source.js'

interface Result<Status, Data, Fault, Previous = undefined> {
  readonly status: Status
  /** It always belongs to the current key. */
  readonly data: Data
  /** Beside `'success'` or `'missing'`, it is why the last refetch failed. */
  readonly error: Fault
  /** With `keepPreviousData`, the last key's data while this one is pending. */
  readonly previousData?: Previous
  /** Fetches the key again. It resolves when that has ended, and never rejects. */
  readonly refetch: () => Promise<void>
}

/** The state of one key, narrowed by `status`. */
export type QueryResult<V> =
  | Result<'idle', undefined, undefined>
  | Result<'pending', undefined, undefined, V | undefined>
  | Result<'success', V, Error | undefined>
  | Result<'missing', undefined, Error | undefined>
  | Result<'error', undefined, Error>

/** The result for a `null` or `undefined` key. */
export const IDLE: QueryResult<never> = {
  status: 'idle',
  data: undefined,
  error: undefined,
  refetch: async () => {},
}

/** The status of a key that shows this value and this error. */
export function statusOf(value: unknown, error: Error | undefined): QueryResult<unknown>['status'] {
  if (value === undefined) return error ? 'error' : 'pending'
  return value === null ? 'missing' : 'success'
}

/** The result for a value and an error: `previous` if that says the same, or else a new one. */
export function toResult<V>(
  value: V | null | undefined,
  error: Error | undefined,
  again: QueryResult<V>['refetch'],
  previous: QueryResult<V> | undefined,
): QueryResult<V> {
  const status = statusOf(value, error)
  const data = value ?? undefined
  return previous?.status === status && previous.error === error && Object.is(previous.data, data)
    ? previous
    : ({ status, data, error, refetch: again } as QueryResult<V>)
}

/** An entry's result, shared by all who read it until it changes. */
export function resultOf<K, V>(source: Source<K, V>, entry: KeyEntry<K, V>): QueryResult<V> {
  const last = entry.snapshot as QueryResult<V> | undefined
  const again = last ? last.refetch : (refetch<K, V>).bind(undefined, source, entry.key)
  const result = toResult<V>(entry.view, entry.failure?.error, again, last)
  return result === last ? last : setSnapshot(entry, result)
}

/** Fetches a key again, even if it is fresh. It never rejects. */
export function refetch<K, V>({ requester }: Source<K, V>, key: K): Promise<void> {
  const entry = requester.entry(key)
  const ask = requester.table.store.transact(() => {
    requester.table.invalidate(entry)
    return requester.waitFor(entry, 0)
  })
  return ask.promise().then(ignore, ignore)
}
