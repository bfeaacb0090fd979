import { createPool, type Resource } from '@sheaf/core'
import { act } from '@testing-library/react'
import { expect, it, vi } from 'vitest'
import { createApi, httpError, type User } from './testing/api.js'
import { Activity, mount, mountHook, pass, play, setOnline, setUpStage } from './testing/stage.js'
import { useFetchStatus } from './use-fetch-status.js'

setUpStage()

function setUp(options?: Partial<Resource<number, User>>) {
  const api = createApi({ wait: 10, retry: { delay: () => 50 }, ...options })
  const of = (...args: [Resource<number, User>?, (number | null)?]) =>
    mountHook(api.client, () => useFetchStatus(...args), undefined, true)
  const load = (id: number) => act(async () => void api.loader.prefetch([id]))
  return { ...api, of, load }
}

it('follows a key, its resource and its client, and leaves other keys alone', async () => {
  const { users, of, load, server } = setUp()
  const [key, resource, all, other, none] = [
    of(users, 1),
    of(users),
    of(),
    of(users, 2),
    of(users, null),
  ]
  await play(50)
  expect(server.sent).toEqual([])
  await load(1)
  await play(50)
  for (const { seen } of [key, resource, all]) {
    expect(seen).toEqual(['idle', 'queued', 'fetching', 'idle'])
  }
  expect([other.seen, none.seen]).toEqual([['idle'], ['idle']])
  expect(vi.getTimerCount()).toBe(0)
})

it('tells a back-off from waiting for the connection', async () => {
  const { users, of, load, server } = setUp()
  const { now } = of(users, 1)
  server.refuse = () => httpError(500)
  await load(1)
  await play(30)
  expect(now()).toBe('retrying')
  setOnline(false)
  await play(500)
  expect([now(), server.sent.length]).toEqual(['offline', 1])
  server.refuse = undefined
  setOnline(true)
  await play(30)
  expect([now(), server.sent.length]).toEqual(['idle', 2])
})

it('is throttled during a ban, also for a key that was not in the refused batch', async () => {
  const { users, of, load, server } = setUp({ pool: createPool({ concurrency: 1 }), wait: 0 })
  const hooks = [of(users, 1), of(users, 2)]
  server.refuse = () => httpError(429, 1000)
  await load(1)
  await pass(5)
  await load(2)
  server.refuse = undefined
  await play(10)
  expect(hooks.map(({ now }) => now())).toEqual(['throttled', 'throttled'])
  await play(1100, 50)
  expect(hooks.map(({ now }) => now())).toEqual(['idle', 'idle'])
})

it('is throttled by a rate limit, and idle after a reset', async () => {
  const { client, users, of, load } = setUp({ pool: createPool({ rate: { limit: 1, per: '1m' } }) })
  const { now } = of(users)
  await load(1)
  await play(30)
  await load(2)
  await play(30)
  expect(now()).toBe('throttled')
  await act(async () => client.reset())
  expect(now()).toBe('idle')
})

it.skipIf(!Activity)('is current when <Activity> reveals it', async () => {
  const { client, users, loader } = createApi()
  const Status = () => <p>{useFetchStatus(users, 1)}</p>
  const status = <Status />
  const view = mount(client, <Activity mode="visible">{status}</Activity>)
  void loader.load(1)
  await pass()
  expect(view.text()).toBe('fetching')
  view.show(<Activity mode="hidden">{status}</Activity>)
  await play(20)
  view.show(<Activity mode="visible">{status}</Activity>)
  expect(view.frames.slice(view.frames.indexOf(''))).toEqual(['', 'idle'])
})
