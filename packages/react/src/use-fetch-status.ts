import { keyIdentity, watchFetchStatus, type FetchStatus, type Resource } from '@sheaf/core'
import { useMemo, useSyncExternalStore } from 'react'
import { useClient } from './provider.js'
import { useFollow } from './use-follow.js'

const readIdle = (): FetchStatus => 'idle'

/**
 * What the request for a key is doing, or why it waits. Without a key it covers the resource, and
 * without a resource, the client. A `null` key is idle. It fetches nothing itself.
 */
export function useFetchStatus<K, V>(
  resource?: Resource<K, V>,
  key?: NoInfer<K> | null,
): FetchStatus {
  const client = useClient()
  const loader = resource && client.loader(resource)
  const id = loader && key != null ? keyIdentity(loader, key) : key
  const store = useMemo(() => watchFetchStatus(client, loader, id), [client, loader, id])
  useFollow(() => store, undefined)
  return useSyncExternalStore(store.subscribe, store.getSnapshot, readIdle)
}
