import {
  checkQueryOptions,
  IDLE,
  queryFor,
  type Query,
  type QueryOptions,
  type QueryResult,
  type Resource,
  type ServerRender,
} from '@sheaf/core'
import { useSyncExternalStore } from 'react'
import { useScope } from './provider.js'
import { useFollow } from './use-follow.js'

export const NO_OPTIONS = {}

/** How the hook reads a query on the server and while hydrating. */
export type ServerRead = <K, V>(query: Query<K, V>, onServer: ServerRender) => QueryResult<V>

/** What a hook does before it returns results that are not all settled. */
export type Unsettled = <K, V>(
  queries: readonly (Query<K, V> | undefined)[],
  onServer: ServerRender,
) => void

export const readServed: ServerRead = (query, onServer) => query.getServerSnapshot(onServer)

/** The `subscribe` of a store that never changes. */
export function subscribeToNothing(): () => void {
  return () => {}
}

export function isUnsettled({ status }: QueryResult<unknown>): boolean {
  return status === 'pending' || status === 'error'
}

const readIdle = (): QueryResult<never> => IDLE

/** The one bridge from a key to React, under both the plain and the Suspense hook. */
export function useQuery<K, V, S>(
  resource: Resource<K, V>,
  key: K | null | undefined,
  options: QueryOptions<V, S>,
  serverRead: ServerRead,
  onUnsettled?: Unsettled,
): QueryResult<S> {
  const { client, onServer } = useScope()
  const loader = client.loader(resource)
  if (options !== NO_OPTIONS) checkQueryOptions(options)
  const query = useFollow(
    (last: Query<K, V> | undefined) =>
      key == null ? undefined : queryFor(loader, key, options, last),
    options,
  )

  // Without shaping, the read function stays the same, and React has no effect to run on a render.
  const shaped = options.select || options.keepPreviousData
  const read =
    query && (shaped ? () => query.shape(query.getSnapshot(), options) : query.getSnapshot)
  const result = useSyncExternalStore(
    query?.subscribe ?? subscribeToNothing,
    (read ?? readIdle) as () => QueryResult<S>,
    () => (query ? query.shape(serverRead(query, onServer), options) : IDLE),
  )
  if (onUnsettled && isUnsettled(result)) onUnsettled([query], onServer)
  return result
}
