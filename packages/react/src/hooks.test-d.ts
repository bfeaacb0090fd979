import { defineResource, type FetchStatus, type QueryResult } from '@sheaf/core'
import { expectTypeOf } from 'vitest'
import {
  useBatchedQueries,
  useBatchedQuery,
  useClient,
  useFetchStatus,
  usePagedQuery,
  useResourceMutation,
  useSuspenseBatchedQueries,
  useSuspenseBatchedQuery,
} from './index.js'
import type { User } from './testing/api.js'

interface Page {
  rows: User[]
  next: string | null
}

declare function getUsers(ids: number[], signal: AbortSignal): Promise<(User | Error | null)[]>
declare function getPage(cursor: string): Promise<Page>
declare function rename(id: number, name: string, signal: AbortSignal): Promise<{ name: string }>
declare const maybeId: number | null | undefined

const users = defineResource({
  name: 'users',
  fetch: (ids: number[], { signal }) => getUsers(ids, signal),
  keyOf: (user) => user.id,
})
const feed = defineResource({
  name: 'feed',
  fetchOne: (key: { cursor: string }) => getPage(key.cursor),
})

export function useNarrowing() {
  const query = useBatchedQuery(users, maybeId)
  expectTypeOf(query).toEqualTypeOf<QueryResult<User>>()
  expectTypeOf(query.data).toEqualTypeOf<User | undefined>()
  if (query.status === 'success') expectTypeOf(query.data).toEqualTypeOf<User>()
  else expectTypeOf(query.data).toEqualTypeOf<undefined>()

  const { status, data, error, previousData } = query
  expectTypeOf(status).toEqualTypeOf<'idle' | 'pending' | 'success' | 'missing' | 'error'>()
  if (status === 'error') expectTypeOf(error).toEqualTypeOf<Error>()
  if (status === 'pending') expectTypeOf(previousData).toEqualTypeOf<User | undefined>()
  if (status === 'success') {
    expectTypeOf(data).toEqualTypeOf<User>()
    expectTypeOf(error).toEqualTypeOf<Error | undefined>()
  }
}

export function useOptions() {
  const name = useBatchedQuery(users, 1, {
    select: (user) => user.name,
    keepPreviousData: true,
    refetchInterval: (user) => (user?.name ? false : '5s'),
  })
  expectTypeOf(name).toEqualTypeOf<QueryResult<string>>()
  expectTypeOf(useBatchedQuery(users, 1, { priority: 1 })).toEqualTypeOf<QueryResult<User>>()
  // @ts-expect-error The key is a number.
  useBatchedQuery(users, '1')
  // @ts-expect-error The key has a cursor.
  useBatchedQuery(feed, {})
  // @ts-expect-error It is given a user.
  useBatchedQuery(users, 1, { select: (page: Page) => page.rows })
  // @ts-expect-error Without select, the data is a user whatever the caller hopes for.
  useBatchedQuery(users, 1) satisfies QueryResult<string>
}

export function useLists() {
  const all = useBatchedQueries(users, [1, maybeId] as const)
  expectTypeOf(all).toEqualTypeOf<readonly QueryResult<User>[]>()
  const names = useBatchedQueries(users, new Set([1]), { select: (user) => user.name })
  expectTypeOf(names).toEqualTypeOf<readonly QueryResult<string>[]>()
  // @ts-expect-error The keys are numbers.
  useBatchedQueries(users, ['1'])
  // @ts-expect-error Without select, the data are users.
  useBatchedQueries(users, [1]) satisfies readonly QueryResult<string>[]
}

export function useSuspending() {
  expectTypeOf(useSuspenseBatchedQuery(users, 1)).toEqualTypeOf<User | null>()
  const name = useSuspenseBatchedQuery(users, 1, { select: (user) => user.name })
  expectTypeOf(name).toEqualTypeOf<string | null>()
  expectTypeOf(useSuspenseBatchedQueries(users, [1])).toEqualTypeOf<readonly (User | null)[]>()
  const ids = useSuspenseBatchedQueries(users, [1], { select: (user) => user.id })
  expectTypeOf(ids).toEqualTypeOf<readonly (number | null)[]>()
  // @ts-expect-error A transition keeps the previous data.
  useSuspenseBatchedQuery(users, 1, { keepPreviousData: true })
  // @ts-expect-error The keys are numbers.
  useSuspenseBatchedQueries(users, ['1'])
  // @ts-expect-error Without select, the value is a user.
  useSuspenseBatchedQuery(users, 1) satisfies string | null
  // @ts-expect-error Without select, the values are users.
  useSuspenseBatchedQueries(users, [1]) satisfies readonly (string | null)[]
}

export function usePages() {
  const getNextKey = ({ next }: Page) => (next === null ? null : { cursor: next })
  const { pages } = usePagedQuery(feed, { cursor: '' }, { getNextKey })
  expectTypeOf(pages).toEqualTypeOf<readonly Page[]>()
  usePagedQuery(feed, null, { getNextKey: (page) => void expectTypeOf(page).toEqualTypeOf<Page>() })
  // @ts-expect-error The next key is an object too.
  usePagedQuery(feed, { cursor: '' }, { getNextKey: (page) => page.next })
}

export function useWrites() {
  const { mutate, mutateAsync } = useResourceMutation(users, {
    run: (id, name: string, { signal }) => rename(id, name, signal),
    optimistic: (user, name) => ({ ...user, name }),
    update: (result, user) => user && { ...user, name: result.name },
  })
  expectTypeOf(mutate).toEqualTypeOf<(key: number, input: string) => void>()
  expectTypeOf(mutateAsync(1, 'new')).toEqualTypeOf<Promise<{ name: string }>>()
  useResourceMutation(users, { run: async () => {}, update: () => null }).mutate(1)
  // @ts-expect-error The input is needed.
  mutate(1)
  // @ts-expect-error An optimistic value is a user.
  useResourceMutation(users, { run: (_, name: string) => name, optimistic: (_, name) => name })
}

export function useTheRest() {
  expectTypeOf(useFetchStatus()).toEqualTypeOf<FetchStatus>()
  expectTypeOf(useFetchStatus(users, maybeId)).toEqualTypeOf<FetchStatus>()
  expectTypeOf(useClient().loader(users).peek(1)).toEqualTypeOf<User | null | undefined>()
  // @ts-expect-error The key is a number.
  useFetchStatus(users, '1')
}
