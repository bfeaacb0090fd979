import { ignore } from '../../base/guard.js'
import type { KeyEntry } from '../ask.js'
import type { Fetcher } from '../fetcher.js'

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

/** The result for a value and an error: `previous` if that says the same, or else a new one. */
export function toResult<V>(
  previous: QueryResult<V>,
  value: V | null | undefined,
  error: Error | undefined,
): QueryResult<V> {
  let status = value === null ? 'missing' : 'success'
  if (value === undefined) status = error ? 'error' : 'pending'
  const data = value ?? undefined
  return previous.status === status && Object.is(previous.data, data) && previous.error === error
    ? previous
    : ({ status, data, error, refetch: previous.refetch } as QueryResult<V>)
}

/** An entry's result, shared by all who read it until it changes. */
export function resultOf<K, V>(fetcher: Fetcher<K, V>, entry: KeyEntry<K, V>): QueryResult<V> {
  const previous = (entry.snapshot as QueryResult<V> | undefined) ?? {
    ...IDLE,
    refetch: (refetch<K, V>).bind(undefined, fetcher, entry.key),
  }
  return (entry.snapshot = toResult(previous, entry.view, entry.failure?.error))
}

function refetch<K, V>(fetcher: Fetcher<K, V>, key: K): Promise<void> {
  const entry = fetcher.entry(key)
  fetcher.cache.invalidate(entry)
  return fetcher.hold(entry, 0).promise().then(ignore, ignore)
}
