import type { ListDefinition, ListQueryOptions, ListResult } from '@sheaf/core'
import {
  checkListQueryOptions,
  IDLE_LIST,
  listQueryFor,
  pagesOf,
  sourceOf,
  type ListQuery,
} from '@sheaf/core/adapter'
import { useSyncExternalStore } from 'react'
import { useScope } from './provider.js'
import { subscribeToNothing } from './subscribe-to-nothing.js'
import { suspend } from './suspense/suspend.js'
import { useFollow } from './use-follow.js'
import { isUnsettled, NO_OPTIONS, type Suspend } from './use-query.js'

const readIdle = (): typeof IDLE_LIST => IDLE_LIST

/** A transition is how Suspense keeps the previous keys. */
export type SuspenseListOptions<K, M> = Omit<ListQueryOptions<K, M>, 'keepPreviousData'>

/**
 * The keys of the list with this filter, kept right as its rows are written. Each row is read with
 * `useBatchedQuery`, which sends nothing for it. A `null` or `undefined` filter is idle.
 */
export function useList<F, K, M>(
  list: ListDefinition<F, K, M>,
  filter: NoInfer<F> | null | undefined,
  options: NoInfer<ListQueryOptions<K, M>> = NO_OPTIONS,
): ListResult<K, M> {
  return useListQuery(list, filter, options, undefined)
}

/** Like `useList`, but it suspends until the first page is there, and throws its failure. */
export function useSuspenseList<F, K, M>(
  list: ListDefinition<F, K, M>,
  filter: NoInfer<F> | null | undefined,
  options: NoInfer<SuspenseListOptions<K, M>> = NO_OPTIONS,
): ListResult<K, M> {
  return useListQuery(list, filter, options, suspend)
}

function useListQuery<F, K, M>(
  list: ListDefinition<F, K, M>,
  filter: F | null | undefined,
  options: ListQueryOptions<K, M>,
  onUnsettled: Suspend | undefined,
): ListResult<K, M> {
  const { client, served } = useScope()
  const source = sourceOf(client, pagesOf(list))
  checkListQueryOptions(options)
  const query = useFollow(
    (last: ListQuery<F, K, M> | undefined) =>
      filter == null ? undefined : listQueryFor(source, filter, options, last),
    options,
  )
  const result = useSyncExternalStore<ListResult<K, M>>(
    query?.subscribe ?? subscribeToNothing,
    query?.read ?? readIdle,
    query ? () => query.readServed(served.result(query, onUnsettled?.served)) : readIdle,
  )
  if (onUnsettled && isUnsettled(result)) onUnsettled([query])
  return result
}
