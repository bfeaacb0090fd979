import { haveSameItems } from '../base/keep-if-same.js'
import { copyKey } from '../cache/key-identity.js'
import type { AnyRequester } from '../client/session.js'
// A lookup that brings none of the lists' code into an app that has no list.
import { rosterOf } from '../lists/keeper.js'
import type { ListContents, ListPage, PageKey } from '../lists/list.js'
import type { KeyEntry } from '../request/ask.js'
import type { Requester } from '../request/requester.js'
import { statusOf, type QueryResult } from '../watch/query-result.js'
import { furthest, statusOfKey, type FetchStatus } from './fetch-status.js'

type Pages = Requester<PageKey<unknown>, ListPage<unknown>>
type PageEntry = KeyEntry<PageKey<unknown>, ListPage<unknown>>

/** One filter of a list. Its `keys` are those that the screen shows. */
export interface ListReport extends ListContents<unknown, unknown> {
  readonly filter: unknown
  readonly status: QueryResult<unknown>['status']
  /** The loaded pages, as the server gave them. */
  readonly pages: readonly ListPage<unknown>[]
  /** Whether a write that the server has yet to confirm adds, removes or moves a key. */
  readonly optimistic: boolean
  readonly error: Error | undefined
  /** Of the page that is furthest along. */
  readonly fetchStatus: FetchStatus
  readonly stale: boolean
  readonly watchers: number
  /** When the first page was stored, in milliseconds since the Unix epoch. */
  readonly updatedAt: number | undefined
}

/** The lists that these cached pages make up. */
export function reportLists(
  requester: AnyRequester,
  cached: readonly KeyEntry<unknown, unknown>[],
): ListReport[] {
  const pages = requester as Pages
  const entries = cached as readonly PageEntry[]
  // By the identity of their first page.
  const statuses = new Map<unknown, FetchStatus>()
  for (const { id, key } of entries.filter(({ ask }) => ask)) {
    const first = pages.identify([key[0]])
    statuses.set(first, furthest([statuses.get(first) ?? 'idle', statusOfKey(pages, id)]))
  }
  return entries
    .filter(({ key }) => key[1] === undefined)
    .map((first) => reportList(pages, first, statuses.get(first.id) ?? 'idle'))
}

function reportList(pages: Pages, first: PageEntry, fetchStatus: FetchStatus): ListReport {
  const roster = rosterOf(pages, first)
  const { head, error, values } = roster.pager
  const shown = roster.contents()
  const confirmed = roster.confirmed().keys
  return {
    ...shown,
    filter: copyKey(first.key[0]),
    status: statusOf(head, error),
    pages: values,
    optimistic: !haveSameItems(shown.keys, confirmed),
    error,
    fetchStatus,
    stale: !pages.table.isFresh(first),
    watchers: first.watchers?.size ?? 0,
    updatedAt: first.value === undefined ? undefined : first.stamp.at,
  }
}
