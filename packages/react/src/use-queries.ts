import {
  checkQueryOptions,
  QueryList,
  type QueryOptions,
  type QueryResult,
  type Resource,
} from '@sheaf/core'
import { useEffect, useMemo, useSyncExternalStore } from 'react'
import { useScope } from './provider.js'
import { useFollow } from './use-follow.js'
import { isUnsettled, type ServerRead, type Unsettled } from './use-query.js'

/** The one bridge from a list of keys to React, under both the plain and the Suspense hook. */
export function useQueries<K, V, S>(
  resource: Resource<K, V>,
  keys: Iterable<K | null | undefined>,
  options: QueryOptions<V, S>,
  serverRead: ServerRead,
  onUnsettled?: Unsettled,
): QueryResult<S>[] {
  const { client, onServer } = useScope()
  const loader = client.loader(resource)
  checkQueryOptions(options)
  const store = useMemo(() => new QueryList(loader), [loader])
  const list = useFollow(() => store.prepare(keys, options), undefined)
  useEffect(() => store.show(list, options), [store, list, options])
  const results = useSyncExternalStore(
    store.subscribe,
    () => list.read(options),
    () => list.read(options, (query) => serverRead(query, onServer)),
  )
  if (onUnsettled && results.some(isUnsettled)) onUnsettled(list.queries, onServer)
  return results
}
