import { createPool } from '@sheaf/core'
import { act } from '@testing-library/react'
import { expect, it, vi } from 'vitest'
import { createApi, range, type User } from './testing/api.js'
import { expectErrors, mountHook, pass, play, setUpStage } from './testing/stage.js'
import { useBatchedQueries } from './use-batched-query.js'

setUpStage()

it('gives results by position, with repeats, gaps and missing keys', async () => {
  const { server, client, users } = createApi()
  server.names.set(3, null)
  const hook = mountHook(
    client,
    () => useBatchedQueries(users, [2, null, 1, 2, 3]),
    undefined,
    true,
  )
  await pass(10)
  expect(hook.now().map(({ data, status }) => data?.id ?? status)).toEqual([
    2,
    'idle',
    1,
    2,
    'missing',
  ])
  expect(server.sent).toEqual([[2, 1, 3]])
})

it('renders once for each answered batch', async () => {
  const { client, users } = createApi({ pool: createPool({ concurrency: 1 }) })
  const hook = mountHook(client, () => useBatchedQueries(users, range(300)))
  await play(50)
  expect(hook.seen.map((all) => all.filter(({ data }) => data).length)).toEqual([0, 100, 200, 300])
  expect(hook.view.commits).toBe(4)
})

it('keeps the array while nothing changes, and the results that did not', async () => {
  const { client, loader, users } = createApi()
  const hook = mountHook(client, () =>
    useBatchedQueries(users, new Set([1, 2]), { select: (user) => [user.name] }),
  )
  await pass(10)
  const before = hook.now()
  hook.update()
  expect(hook.now()).toBe(before)
  act(() => loader.set(2, { id: 2, name: 'new' }))
  expect(hook.now()[0]).toBe(before[0])
  expect([before[1]!.data, hook.now()[1]!.data]).toEqual([['user 2'], ['new']])
})

it('fetches only the keys that join, and stops following those that leave', async () => {
  const { server, client, loader, users } = createApi({ staleTime: 0 })
  const hook = mountHook(client, (ids: number[]) => useBatchedQueries(users, ids), [], true)
  for (const ids of [
    [1, 2],
    [3, 2, 1],
    [2, 3],
  ]) {
    hook.update(ids)
    await pass(10)
    expect(hook.now().map(({ data }) => data?.id)).toEqual(ids)
  }
  act(() => loader.invalidate())
  await pass(10)
  expect(server.sent).toEqual([[1, 2], [3], [2, 3]])
})

it('settles 20,000 keys with repeats, with work for each key once', async () => {
  const { server, client, users } = createApi()
  const ids = range(20_000).map((at) => at % 15_000)
  const select = vi.fn((user: User) => user.id)
  const hook = mountHook(client, () => useBatchedQueries(users, ids, { select }))
  await play(250, 10)
  expect(hook.now().map(({ data }) => data)).toEqual(ids)
  expect(server.sent).toHaveLength(150)
  expect(select).toHaveBeenCalledTimes(15_000)
})

it('refuses keys that are no list', () => {
  const { client, users } = createApi()
  expectErrors()
  expect(() => mountHook(client, () => useBatchedQueries(users, '12' as never))).toThrow(
    'keys must be an array',
  )
})
