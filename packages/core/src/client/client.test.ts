import { describe, expect, test, vi } from 'vitest'
import { createClient, createPool, defineResource, type SheafEvent } from '../index.js'
import { httpError, range, row, setUp, tick, track, useVirtualTime } from './testing/server.js'

useVirtualTime()

test('a client gives one loader per resource, and shares nothing with another client', () => {
  const { client, users, loader } = setUp()
  loader.set(1, row(1))
  expect(client.loader(users)).toBe(loader)
  expect(createClient().loader(users).peek(1)).toBeUndefined()
})

test("a resource's options beat the client's defaults, except when undefined", async () => {
  const defaults = { maxBatchSize: 2 }
  const both = [undefined, 3].map((maxBatchSize) => setUp({ maxBatchSize }, { defaults }))
  for (const { loader } of both) void loader.loadMany(range(3))
  await tick()
  expect(both.map(({ sent }) => sent().length)).toEqual([2, 1])
  expect(() => createClient({ defaults: { gcTime: -1 } })).toThrow('gcTime')
})

test('a definition made again works, and never gets the values of its namesake', async () => {
  const warned = vi.spyOn(console, 'warn').mockImplementation(() => {})
  const client = createClient()
  const load = (value: string) =>
    client.loader(defineResource({ name: 'x', fetchOne: () => value })).load(1)
  expect([await load('before'), await load('after')]).toEqual(['before', 'after'])
  expect(warned).toHaveBeenCalledOnce()
  expect(client.dehydrate().resources).toEqual([])
})

test('onEvent tells of each request, what it merged and why it waited', async () => {
  const { client, loader, call } = setUp({ pool: createPool({ concurrency: 1 }) })
  const events: SheafEvent[] = []
  client.onEvent((event) => events.push(event))
  void loader.loadMany([1, 1, 2])
  await tick()
  void loader.load(3)
  await tick(40)
  await call(0).fail(httpError(500))
  expect(events).toMatchObject([
    { type: 'send', resource: 'users', keys: [1, 2], asks: 3, attempt: 1, waitedFor: 'window' },
    { type: 'settle', outcome: 'retrying', error: httpError(500) },
    { type: 'send', keys: [3], queuedFor: 40, waitedFor: 'slot' },
  ])
})

describe('reset', () => {
  test('nothing of the last user is kept, or sent with the new context', async () => {
    const pool = createPool({ concurrency: 2 })
    const { client, loader, call, sent, watch } = setUp({ pool }, { context: 'first' })
    loader.set(0, row(0, 'secret'))
    const names = watch(0)
    const run = vi.fn(() => new Promise(() => {}))
    const begun = [track(loader.load(1))]
    await tick()
    await call(0).fail(httpError(500))
    begun.push(track(loader.load(2)))
    await tick()
    pool.pause()
    begun.push(track(loader.load(3)), track(loader.mutate(0, run) as Promise<never>))
    await tick()

    client.reset({ context: 'second' })
    expect(names).toEqual([undefined])
    pool.resume()
    await call(1).answer('secret')
    await tick(5000)
    for (const { error } of begun) expect(error).toMatchObject({ name: 'AbortError' })
    expect([call(1).signal.aborted, loader.peek(2), run.mock.calls]).toEqual([true, undefined, []])
    expect([sent().slice(2), call(2).context]).toEqual([[[0]], 'second'])
    await expect(call(1).load(setUp().users, 1)).rejects.toThrow('reset')
  })

  test('a write that ends after it stores nothing, and the context is dropped', async () => {
    const { client, loader, sent } = setUp({}, { context: 'first' })
    const slow = () => new Promise((resolve) => setTimeout(resolve, 10))
    track(loader.mutate(1, slow, { update: () => row(1) }))
    await tick()
    client.reset()
    await tick(100)
    expect([loader.peek(1), sent(), client.context]).toEqual([undefined, [], undefined])
  })

  test('no listener sees a resource that has not been wiped yet', () => {
    const { client, loader } = setUp()
    const teams = client.loader(defineResource({ name: 'teams', fetchOne: (_: number) => '' }))
    loader.set(1, row(1))
    teams.set(1, 'secret')
    const seen: unknown[] = []
    loader.subscribe(1, () => seen.push(teams.peek(1)))
    client.reset()
    expect(seen).toEqual([undefined])
  })
})
