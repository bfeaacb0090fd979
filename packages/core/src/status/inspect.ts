import { copyKey } from '../cache/key-identity.js'
import type { Client } from '../client/client.js'
import type { Loader } from '../client/loader.js'
import type { AnyRequester } from '../client/session.js'
import type { KeyEntry } from '../request/ask.js'
import { statusOf, type QueryResult } from '../watch/query-result.js'
import { statusOfKey, type FetchStatus } from './fetch-status.js'
import { reportLists, type ListReport } from './inspect-lists.js'
import { reportReadSlots, type SlotsReport } from './inspect-pools.js'

/** One cached key. */
export interface EntryReport {
  readonly key: unknown
  readonly status: QueryResult<unknown>['status']
  /** What the screen shows. */
  readonly data: unknown
  /** Whether `data` is a write's optimistic value, or the draft of a new row. */
  readonly optimistic: boolean
  /** What the server confirmed: `null` is missing, `undefined` is unknown. */
  readonly confirmed: unknown
  readonly error: Error | undefined
  readonly fetchStatus: FetchStatus
  readonly stale: boolean
  readonly watchers: number
  /** When the value was stored, in milliseconds since the Unix epoch. */
  readonly updatedAt: number | undefined
}

/** One definition of a resource or of a list that a client has used. Several may have one name. */
export interface ResourceReport extends SlotsReport {
  readonly name: string
  readonly loader: Loader<unknown, unknown>
  /** A resource's keys. */
  readonly entries: readonly EntryReport[]
  /** A list's filters. */
  readonly lists: readonly ListReport[]
}

/** Everything that a client holds at this moment, for devtools. It reads every entry. */
export function inspect(client: Client): ResourceReport[] {
  const { session } = client
  return Array.from(session.requesters, ([resource, requester]) => {
    const { entries } = requester.table
    const cached = [...entries.all()].filter((entry) => entries.find(entry.id))
    const isList = 'createLoader' in resource
    return {
      name: requester.rules.name,
      loader: client.loader(resource),
      ...reportReadSlots(session, resource),
      entries: isList ? [] : cached.map((entry) => reportEntry(requester, entry)),
      lists: isList ? reportLists(requester, cached) : [],
    }
  })
}

function reportEntry(requester: AnyRequester, entry: KeyEntry<unknown, unknown>): EntryReport {
  const { view, layers } = entry
  const error = entry.failure?.error
  return {
    key: copyKey(entry.key),
    status: statusOf(view, error),
    data: view ?? undefined,
    optimistic: !!layers && (layers.drafted || layers.top !== layers.base),
    confirmed: entry.value,
    error,
    fetchStatus: statusOfKey(requester, entry.id),
    stale: !requester.table.isFresh(entry),
    watchers: entry.watchers?.size ?? 0,
    updatedAt: entry.value === undefined ? undefined : entry.stamp.at,
  }
}
