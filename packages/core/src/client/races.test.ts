import { describe, expect, it, vi } from 'vitest'
import {
  createClient,
  createLoader,
  createPool,
  defineResource,
  type SheafEvent,
} from '../index.js'
import { httpError, row, setUp, tick, track, useVirtualTime, type Row } from './testing/server.js'

useVirtualTime()

const rename = (name: string) => (user: Row) => ({ ...user, name })
const never = () => new Promise<never>(() => {})

describe('a write with another behind it', () => {
  it('keeps what its update stored', async () => {
    const { loader } = setUp()
    loader.set(1, row(1, 'old'))
    void loader.mutate(1, () => row(1, 'new'), { optimistic: rename('new'), update: (r) => r })
    void loader.mutate(1, never)
    await tick()
    expect(loader.peek(1)).toEqual(row(1, 'new'))
  })

  it('keeps what its update stored, even if the next write predicts the same', async () => {
    const loader = createLoader({ fetchOne: (_: string) => 0 })
    const like = { optimistic: (likes: number) => likes + 1 }
    loader.set('likes', 10)
    // Someone else has added one meanwhile.
    void loader.mutate('likes', () => 12, { ...like, update: (likes) => likes })
    void loader.mutate('likes', () => {}, { ...like, update: (_, likes) => likes! + 1 })
    await tick()
    expect(loader.peek('likes')).toBe(13)
  })

  it('keeps what its refetch read back', async () => {
    const { loader, call } = setUp()
    loader.set(1, row(1, 'old'))
    void loader.mutate(1, () => {}, { optimistic: rename('new') })
    void loader.mutate(1, never)
    await tick()
    await call(0).answer('new')
    expect(loader.peek(1)).toEqual(row(1, 'new'))
  })
})

describe('a failed request that a newer one has replaced', () => {
  async function overtaken(signal?: AbortSignal) {
    const pool = createPool()
    const setup = setUp({ pool })
    track(setup.loader.load(1, { signal }))
    await tick()
    setup.loader.invalidate([1])
    return { ...setup, pool }
  }

  it('does not swallow a later invalidation', async () => {
    const { loader, call, sent, watch } = await overtaken()
    watch(1)
    track(loader.load(1))
    await tick()
    await call(0).fail(httpError(500))
    loader.invalidate([1])
    await call(1).fail(httpError(403))
    expect(sent()).toHaveLength(3)
  })

  it('sends nothing once every caller has aborted', async () => {
    const controller = new AbortController()
    const { loader, call, sent, pool } = await overtaken(controller.signal)
    pool.pause()
    track(loader.load(1, { signal: controller.signal }))
    await call(0).fail(httpError(500))
    controller.abort()
    pool.resume()
    await tick(1000)
    expect(sent()).toHaveLength(1)
  })
})

describe('a reset from inside a callback', () => {
  it('drops what update returns', async () => {
    const { loader, client, watch } = setUp()
    watch(1)
    track(loader.mutate(1, () => row(1, 'private'), { update: (user) => (client.reset(), user) }))
    await tick()
    expect(loader.peek(1)).toBeUndefined()
  })

  it("is not followed by an event with the last user's keys", async () => {
    const client = createClient()
    const events: SheafEvent['type'][] = []
    client.onEvent(({ type }) => events.push(type))
    const secrets = defineResource({ name: 'secrets', fetchOne: (_: string) => client.reset() })
    track(client.loader(secrets).load('private'))
    await tick()
    expect(events.slice(events.indexOf('reset'))).not.toContain('send')
  })
})

it("a loadMany that a reset cuts short gives none of the last user's values", async () => {
  const { loader, client } = setUp()
  loader.set(1, row(1, 'private'))
  const loading = track(loader.loadMany([1, 2]))
  client.reset()
  await tick()
  expect(loading.done).toBe(true)
  expect(loading.value ?? []).not.toContainEqual(row(1, 'private'))
})

describe('a state from a server whose clock is ahead', () => {
  function stateFromTheFuture() {
    const now = Date.now()
    vi.setSystemTime(now + 5000)
    const { client, loader } = setUp()
    loader.set(1, row(1, 'served'))
    const state = client.dehydrate()
    vi.setSystemTime(now)
    return state
  }

  it('does not undo a write made between the render and its effect', () => {
    const state = stateFromTheFuture()
    const { client, loader } = setUp()
    client.hydrate(state, true)
    loader.set(1, row(1, 'edited'))
    client.hydrate(state)
    expect(loader.peek(1)).toEqual(row(1, 'edited'))
  })

  it('does not undo a clear made between the render and its effect', () => {
    const state = stateFromTheFuture()
    const { client, loader } = setUp()
    client.hydrate(state, true)
    loader.clear()
    client.hydrate(state)
    expect(loader.peek(1)).toBeUndefined()
  })
})

it('a load made just after pool.clear is sent', async () => {
  const pool = createPool()
  const { loader } = setUp({ pool, latency: 1 })
  pool.pause()
  track(loader.load(1))
  await tick()
  pool.clear()
  pool.resume()
  const later = track(loader.load(1))
  await tick(1)
  expect(later).toEqual({ done: true, value: row(1) })
})

it('errorTime does not remember that the pool was cleared', async () => {
  const pool = createPool()
  const { loader } = setUp({ pool, latency: 1, errorTime: '1m' })
  pool.pause()
  track(loader.load(1))
  await tick()
  pool.clear()
  pool.resume()
  loader.invalidate()
  await tick()
  const later = track(loader.load(1))
  await tick(1)
  expect(later).toEqual({ done: true, value: row(1) })
})

it('a write made from a retry policy waits for the ban that is being handled', async () => {
  const run = vi.fn()
  const when = (): boolean => !loader.mutate(2, run)
  const { loader, call } = setUp({ retry: { when } })
  track(loader.load(1))
  await tick()
  await call(0).fail(httpError(429, 1000))
  expect(run).not.toHaveBeenCalled()
  await tick(1000)
  expect(run).toHaveBeenCalledOnce()
})

it('a ban ends at its time when the machine slept through it', async () => {
  const { loader, call, sent } = setUp()
  track(loader.load(1))
  await tick()
  await call(0).fail(httpError(429, 3_600_000))
  // In sleep the wall clock moves, and `performance.now()` does not.
  vi.setSystemTime(Date.now() + 8 * 3_600_000)
  track(loader.load(2))
  await tick()
  expect(sent()).toEqual([[1], [2]])
})

it('a retry in a worker, which has no window, goes out when the connection is back', async () => {
  const navigator = { onLine: false }
  vi.stubGlobal('navigator', navigator)
  const { loader, call, sent } = setUp()
  track(loader.load(1))
  await tick()
  await call(0).fail(new TypeError('Failed to fetch'))
  await tick(5000)
  navigator.onLine = true
  await tick(60_000)
  expect(sent().length).toBeGreaterThan(1)
})

it('a fetch that lent its slot goes on without waiting for the rate', async () => {
  const pool = createPool({ rate: { limit: 2, per: '1m' } })
  const { client, users } = setUp({ pool, latency: 1 })
  const posts = defineResource({
    name: 'posts',
    pool,
    fetchOne: (id: number, { load }) => load(users, id),
  })
  const post = track(client.loader(posts).load(1))
  await tick(10)
  expect(post.value).toEqual(row(1))
})

it('a hydrated value is not replaced by an outdated request that was sent before it', async () => {
  const { client, loader, call, watch } = setUp()
  const names = watch(1)
  await tick()
  loader.invalidate([1])
  await tick(5)
  const server = setUp()
  server.loader.set(1, row(1, 'new'))
  client.hydrate(server.client.dehydrate())
  await call(0).answer('old')
  expect(names).toEqual(['new'])
})
