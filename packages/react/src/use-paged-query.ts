import type { PagedOptions, PagedResult, Resource } from '@sheaf/core'
import { checkPagedOptions, IDLE_PAGES, PagedQuery, sourceOf } from '@sheaf/core/adapter'
import { useSyncExternalStore } from 'react'
import { useScope } from './provider.js'
import { subscribeToNothing } from './subscribe-to-nothing.js'
import { useFollow } from './use-follow.js'

const readIdle = (): PagedResult<never> => IDLE_PAGES

/**
 * Values that come in pages, each of them a key. A refresh goes in order from the first page and
 * shows when it is complete, so no row is doubled or skipped. A `null` or `undefined` key is idle.
 */
export function usePagedQuery<K, V>(
  resource: Resource<K, V>,
  firstKey: NoInfer<K> | null | undefined,
  options: NoInfer<PagedOptions<K, V>>,
): PagedResult<V> {
  const { client, served } = useScope()
  const source = sourceOf(client, resource)
  checkPagedOptions(options)
  const query = useFollow((last: PagedQuery<K, V> | undefined) => {
    if (firstKey == null) return undefined
    const id = source.requester.identify(firstKey)
    const same = last?.source === source && Object.is(last.id, id)
    return same ? last : new PagedQuery(source, id, firstKey, options)
  }, options)
  return useSyncExternalStore(
    query?.subscribe ?? subscribeToNothing,
    query?.read ?? readIdle,
    query ? () => query.readServed(served.result(query, undefined)) : readIdle,
  )
}
