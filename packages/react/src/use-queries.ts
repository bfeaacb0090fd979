import type { QueryOptions, QueryResult, Resource } from '@sheaf/core'
import { checkQueryOptions, QueryList, sourceOf } from '@sheaf/core/adapter'
import { useEffect, useMemo, useSyncExternalStore } from 'react'
import { useScope } from './provider.js'
import { useFollow } from './use-follow.js'
import { isUnsettled, type Suspend } from './use-query.js'

/** The one bridge from a list of keys to React, under both the plain and the Suspense hook. */
export function useQueries<K, V, S>(
  resource: Resource<K, V>,
  keys: Iterable<K | null | undefined>,
  options: QueryOptions<V, S>,
  suspend?: Suspend,
): QueryResult<S>[] {
  const { client, served } = useScope()
  const source = sourceOf(client, resource)
  checkQueryOptions(options)
  const store = useMemo(() => new QueryList(source), [source])
  const list = useFollow(() => store.prepare(keys, options), undefined)
  useEffect(() => store.show(list, options), [store, list, options])
  const results = useSyncExternalStore(
    store.subscribe,
    () => list.read(options),
    () => list.read(options, (query) => served.result(query, suspend?.served)),
  )
  if (suspend && results.some(isUnsettled)) suspend(list.queries)
  return results
}
