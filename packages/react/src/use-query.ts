import type { QueryOptions, QueryResult, Resource } from '@sheaf/core'
import { checkQueryOptions, IDLE, queryFor, sourceOf, type Query } from '@sheaf/core/adapter'
import { useSyncExternalStore } from 'react'
import { useScope } from './provider.js'
import type { ReadServed, Served } from './server/served.js'
import { subscribeToNothing } from './subscribe-to-nothing.js'
import { useFollow } from './use-follow.js'

export const NO_OPTIONS = {}

/** What a Suspense hook does in place of returning results that are not all settled. */
export interface Suspend {
  <K, V>(queries: readonly (Query<K, V> | undefined)[]): never
  readonly served: ReadServed
}

export function isUnsettled({ status }: { status: QueryResult<unknown>['status'] }): boolean {
  return status === 'pending' || status === 'error'
}

const readIdle = (): QueryResult<never> => IDLE

/** The one bridge from a key to React, under both the plain and the Suspense hook. */
export function useQuery<K, V, S>(
  resource: Resource<K, V>,
  key: K | null | undefined,
  options: QueryOptions<V, S>,
  suspend?: Suspend,
): QueryResult<S> {
  const { client, served, hasHtml } = useScope()
  const source = sourceOf(client, resource)
  if (options !== NO_OPTIONS) checkQueryOptions(options)
  const query = useFollow(
    (last: Query<K, V> | undefined) =>
      key == null ? undefined : queryFor(source, key, options, last),
    options,
  )
  // Without shaping, the read function stays the same, and React has no effect to run on a render.
  const shaped = options.select || options.keepPreviousData
  const read = query && (shaped ? shapedReaderOf(query, options) : query.getSnapshot)
  const result = useSyncExternalStore(
    query?.subscribe ?? subscribeToNothing,
    (read ?? readIdle) as () => QueryResult<S>,
    hasHtml ? serverReaderOf(query, options, served, suspend) : undefined,
  )
  if (suspend && isUnsettled(result)) suspend([query])
  return result
}

function shapedReaderOf<K, V, S>(
  query: Query<K, V>,
  options: QueryOptions<V, S>,
): () => QueryResult<S> {
  return () => query.shape(query.getSnapshot(), options)
}

function serverReaderOf<K, V, S>(
  query: Query<K, V> | undefined,
  options: QueryOptions<V, S>,
  served: Served,
  suspend: Suspend | undefined,
): () => QueryResult<S> {
  return query ? () => query.shape(served.result(query, suspend?.served), options) : readIdle
}
