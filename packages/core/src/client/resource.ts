import type { Duration } from '../base/duration.js'
import type { Pool } from '../pool/pool.js'
import type { Retry } from '../pool/retry.js'
import type { Rows } from '../request/put.js'

/**
 * Augment this to type `context`:
 * `declare module '@sheaf/core' { interface Register { context: { token: string } } }`
 */
export interface Register {}

/** The `context` given to `createClient` or `reset`, typed by `Register`. */
export type Context = Register extends { context: infer C } ? C : unknown

/** What `fetch`, `fetchOne` and a write's `run` are given. */
export interface FetchContext {
  /** Aborts on a timeout, on a reset, and when nobody wants any of the keys. */
  readonly signal: AbortSignal
  readonly context: Context
  /** Loads other data, lending this request's pool slot while it waits. */
  readonly load: <K, V>(resource: Resource<K, V>, key: NoInfer<K>) => Promise<V | null>
  /** Stores other rows that came with the answer, dated from this request's start. */
  readonly prime: <K, V>(resource: Resource<K, V>, rows: NoInfer<Rows<K, V>>) => void
  /**
   * The real key that a temporary one stands for, once its row is saved. Any other key comes back
   * as it is. It rejects if the create failed.
   */
  readonly savedKey: <K, V>(resource: Resource<K, V>, key: NoInfer<K>) => Promise<K>
}

/** The options that `createClient({ defaults })` can set for every resource. */
export interface ResourceDefaults<K = unknown, V = unknown> {
  /** Keys in one request, or `Infinity`. Default: 100. */
  maxBatchSize?: number | undefined
  /** How long keys gather. Default: 0, until this turn of the event loop ends. */
  wait?: Duration | undefined
  /** `'debounce'` restarts `wait` at each new key, up to `maxWait`. Default: `'throttle'`. */
  waitStrategy?: 'throttle' | 'debounce' | undefined
  /** The longest that debouncing holds a key. Default: 10 × `wait`. */
  maxWait?: Duration | undefined
  /** Share one between resources for one budget. Default: the loader's own, of concurrency 6. */
  pool?: Pool | undefined
  /** For each attempt, from the send. Default: `'30s'`. */
  timeout?: Duration | undefined
  /** Default: 3, for network errors, timeouts, 408, 429 and 5xx. */
  retry?: Retry | undefined
  /** While more than this is left of a server's ban, loads fail at once. Default: `'1m'`. */
  maxRetryAfter?: Duration | undefined
  /** Halves a batch refused with a 400, 404 or 422 until the bad key stands alone. Default: false. */
  isolateErrors?: boolean | undefined
  /** How long an answer is used without asking again; `null` is a missing key. Default: `'30s'`. */
  staleTime?: Duration | ((key: K, value: V | null) => Duration) | undefined
  /** How long a failure is remembered. Default: 0. */
  errorTime?: Duration | ((key: K, error: Error) => Duration) | undefined
  /** An entry leaves once it has been both stale and unused for this long. Default: `'5m'`. */
  gcTime?: Duration | undefined
  /** Past this, the least recently used entries leave. Default: 100,000. */
  maxEntries?: number | undefined
}

export interface KeyOptions<K, V> extends ResourceDefaults<K, V> {
  /** What identifies a key. Default: its content. */
  cacheKey?: ((key: K) => unknown) | undefined
  /** A second limit on a batch, on the sum of `costOf`, such as URL length. Default: none. */
  maxBatchCost?: number | undefined
  /** What a key counts toward `maxBatchCost`. */
  costOf?: ((key: K) => number) | undefined
  /** Keys of different groups never share a batch. Default: one group. */
  groupBy?: ((key: K) => unknown) | undefined
}

export type Awaitable<T> = T | PromiseLike<T>

/** A value, an `Error` that fails its key alone, or nothing for a missing key. */
export type Row<V> = V | Error | null | undefined

interface Source<K, V> {
  /** Loads a batch of keys. Returns a `Map`, or an array with `keyOf` or `ordered`. */
  fetch?: (
    keys: K[],
    context: FetchContext,
  ) => Awaitable<ReadonlyMap<K, Row<V>> | readonly Row<V>[]>
  /** In place of `fetch`, for an endpoint with no batch form. `null` or `undefined` is missing. */
  fetchOne?: (key: K, context: FetchContext) => Awaitable<Row<V>>
  /** Matches rows to keys in any order. For inference, write it after `fetch`. */
  keyOf?: ((value: V) => NoInfer<K>) | undefined
  /** Matches rows to keys by position. Default: false. */
  ordered?: boolean | undefined
}

/** An array can't be matched to its keys without `keyOf` or `ordered`. */
type Matched<K> =
  | { fetch: {}; keyOf: {}; fetchOne?: undefined }
  | { fetch: {}; ordered: true; fetchOne?: undefined }
  | { fetch?: undefined; fetchOne: {} }
  | {
      fetch: (keys: K[], context: FetchContext) => Awaitable<ReadonlyMap<unknown, unknown>>
      fetchOne?: undefined
    }

/** Every option of a resource. */
export interface Definition<K, V> extends Source<K, V>, KeyOptions<K, V> {
  /** Unique in a client. It names the resource in errors, events and dehydrated state. */
  name?: string | undefined
}

/** The options of `createLoader`, and with a `name`, of `defineResource`. */
export type LoaderOptions<K, V> = Definition<K, V> & Matched<K>

/** A stateless description of how to load values of type `V` by keys of type `K`. */
export interface Resource<K, V> extends Readonly<Definition<K, V>> {
  readonly name: string
}
