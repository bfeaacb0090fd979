import { snapshotOf, type PoolSnapshot } from '../../pool/snapshot.js'
import type { Client } from '../client.js'
import type { Loader } from '../loader.js'
import { fetchStatusOf, type FetchStatus } from './fetch-status.js'
import { IDLE, toResult, type QueryResult } from './query-result.js'

/** One cached key. */
export interface EntryReport {
  readonly key: unknown
  readonly status: QueryResult<unknown>['status']
  readonly data: unknown
  readonly error: Error | undefined
  readonly fetchStatus: FetchStatus
  readonly stale: boolean
  readonly watchers: number
  /** When the value was stored, in milliseconds since the Unix epoch. */
  readonly updatedAt: number | undefined
}

/** One resource that a client has used. */
export interface ResourceReport {
  readonly name: string
  readonly loader: Loader<unknown, unknown>
  readonly concurrency: number
  readonly pool: PoolSnapshot
  readonly entries: readonly EntryReport[]
}

/** Everything that a client holds at this moment, for devtools. It reads every entry. */
export function inspect(client: Client): ResourceReport[] {
  return Array.from(client.loaders.values(), (loader) => {
    const { fetcher } = loader
    const { cache, limiter, settings } = fetcher
    const entries = [...cache.entries.values()]
      .filter((entry) => cache.find(entry.id))
      .map((entry): EntryReport => {
        const { status, data, error } = toResult(IDLE, entry.view as never, entry.failure?.error)
        return {
          key: entry.key,
          status,
          data,
          error,
          fetchStatus: fetchStatusOf(fetcher, entry.id),
          stale: !cache.isFresh(entry),
          watchers: entry.watchers?.size ?? 0,
          updatedAt: entry.value === undefined ? undefined : entry.stamp.at,
        }
      })
    const { concurrency } = limiter
    return { name: settings.name, loader, concurrency, pool: snapshotOf(limiter), entries }
  })
}
