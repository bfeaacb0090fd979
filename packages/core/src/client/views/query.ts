import type { Cancel } from '../../base/clock.js'
import { keepIfSame } from '../../base/keep-if-same.js'
import { checkOptional } from '../../base/validate.js'
import { share } from '../../cache/share.js'
import type { Epoch } from '../fetcher.js'
import { servedValue, type ServerRender } from '../hydration.js'
import type { Loader } from '../loader.js'
import { checkWatchOptions, Watch, type WatchOptions } from '../watch.js'
import { resultOf, toResult, type QueryResult } from './query-result.js'

export interface QueryOptions<V, S = V> extends WatchOptions<V> {
  /** Picks from the value. While what it picks stays equal, nothing renders. */
  select?: ((value: V) => S) | undefined
  /** Gives the last key's data as `previousData` while a new key is pending. Default: false. */
  keepPreviousData?: boolean | undefined
}

/** Throws if an option is bad. */
export function checkQueryOptions<V, S>(options: QueryOptions<V, S>): void {
  checkWatchOptions(options)
  checkOptional(options, 'function', 'select')
  checkOptional(options, 'boolean', 'keepPreviousData')
}

/** A primitive that is equal for keys that share an entry of this loader. */
export function keyIdentity<K, V>(loader: Loader<K, V>, key: K): unknown {
  return loader.fetcher.settings.identify(key)
}

/** The query for a key: `last` if that is for the same one, or else a new one that replaces it. */
export function queryFor<K, V>(
  loader: Loader<K, V>,
  key: K,
  options: WatchOptions<V>,
  last: Query<K, V> | undefined,
): Query<K, V> {
  const id = keyIdentity(loader, key)
  return last?.fetcher === loader.fetcher && Object.is(last.entry().id, id)
    ? last
    : new Query(loader, id, key, options, last)
}

/** The last result of `Query.shape`, and what it was made from. */
interface Shaped {
  readonly source: unknown
  readonly select: unknown
  readonly epoch: Epoch
  readonly result: QueryResult<unknown>
}

/** One key as a UI framework sees it: a store of immutable results. It is safe to make in a render. */
export class Query<K, V> extends Watch<K, V> {
  #shaped: Shaped | undefined
  /** What the query that this one replaces was showing, until this one has an outcome. */
  #replaced: Shaped | undefined
  #served: QueryResult<V> | undefined
  // Rows are numerous, and a bound function is smaller than a closure with its scope.
  readonly subscribe: (listener?: () => void) => Cancel = (listen<K, V>).bind(this)
  readonly getSnapshot: () => QueryResult<V> = (read<K, V>).bind(this)

  constructor(
    loader: Loader<K, V>,
    id: unknown,
    key: K,
    options: WatchOptions<V>,
    replaced?: Query<K, V>,
  ) {
    super(loader.fetcher, id, key, options)
    this.#replaced = replaced && replaced.#shaped
  }

  /**
   * The result that is in the server's HTML: the cached value on the server, and the hydrated one
   * in the browser, whatever has arrived since. Errors are not dehydrated, so they show as pending.
   */
  getServerSnapshot(
    onServer: ServerRender,
    value = servedValue(this.entry(), onServer),
  ): QueryResult<V> {
    return (this.#served ??= toResult(this.getSnapshot(), value, undefined))
  }

  /** A result with `select` and `keepPreviousData` applied. It keeps its reference while equal. */
  shape<S>(
    source: QueryResult<V>,
    { select, keepPreviousData }: QueryOptions<V, S>,
  ): QueryResult<S> {
    if (!select && !keepPreviousData) return source as QueryResult<never>
    const { epoch } = this.fetcher
    const last = this.#shaped
    if (source.status !== 'pending') this.#replaced = undefined
    // Data from another resource, or from before a reset, is never shown.
    const replaced = this.#replaced?.epoch === epoch ? this.#replaced.result : undefined
    const previousData = keepPreviousData ? (replaced?.data ?? replaced?.previousData) : undefined
    if (
      last?.source !== source ||
      last.select !== select ||
      last.result.previousData !== previousData
    ) {
      const picked = select && source.status === 'success' ? select(source.data) : source.data
      const data = share(last?.result.data, picked)
      const next = { ...source, data, previousData } as QueryResult<unknown>
      const result = keepIfSame(last?.result ?? next, next)
      this.#shaped = { source, select, epoch, result }
    }
    return this.#shaped!.result as QueryResult<S>
  }
}

/** Without a listener it stops, and so it serves as its own undo. */
function listen<K, V>(this: Query<K, V>, listener?: () => void): Cancel {
  if (listener) this.start(listener)
  else this.stop()
  return this.subscribe
}

function read<K, V>(this: Query<K, V>): QueryResult<V> {
  return resultOf(this.fetcher, this.entry())
}
