import { describe, expect, test, vi } from 'vitest'
import { createClient, type DehydratedState } from '../index.js'
import { countAlive } from '../testing/memory.js'
import { range, row, setUp, tick, track, useVirtualTime, type Row } from '../testing/server.js'

useVirtualTime()

function stateOf(...rows: Row[]): DehydratedState {
  const { client, loader } = setUp()
  loader.prime(rows)
  return JSON.parse(JSON.stringify(client.dehydrate()))
}

test('format version 1 opens whole', () => {
  const stored = `{"version":1,"id":"a","resources":[["users",[[${Date.now()},[1,2],[{"id":1,"name":"one"},null]]]]]}`
  const { client, loader } = setUp()
  client.hydrate(JSON.parse(stored))
  expect([loader.peek(1), loader.peek(2)]).toEqual([row(1, 'one'), null])
  expect(client.dehydrate().resources).toEqual(JSON.parse(stored).resources)
})

test('a state waits for its resource, and is passed on whole meanwhile', () => {
  const [client, state] = [createClient(), stateOf(row(1))]
  client.hydrate(state)
  expect(client.dehydrate().resources).toEqual(state.resources)
  expect(client.loader(setUp().users).peek(1)).toEqual(row(1))
})

test('hydrated values keep their age', async () => {
  const { client, loader, sent } = setUp()
  const old = stateOf(row(1))
  await tick(30_000)
  client.hydrate(old)
  client.hydrate(stateOf(row(2)))
  void loader.loadMany([1, 2])
  await tick()
  expect(sent()).toEqual([[1]])
})

test('an invalidated value is stale after hydration, even with staleTime Infinity', async () => {
  const [server, browser] = [setUp(), setUp({ staleTime: Infinity })]
  server.loader.set(1, row(1))
  server.client.invalidate()
  browser.client.hydrate(server.client.dehydrate())
  browser.watch(1)
  await tick()
  expect([browser.loader.peek(1), browser.sent()]).toEqual([row(1), [[1]]])
})

test('a state is applied once, even when parsed again after a reset', () => {
  const { client, loader } = setUp()
  const state = stateOf(row(1))
  client.hydrate(state)
  void client.reset()
  client.hydrate(structuredClone(state))
  expect(loader.peek(1)).toBeUndefined()
})

test.each([
  ['amber', undefined],
  ['bob', row(1)],
])("a state made for %s reaches bob's client only if it is his", (scope, expected) => {
  const [server, { client, loader }] = [setUp({}, { scope }), setUp()]
  server.loader.set(1, row(1))
  void client.reset({ scope: 'bob' })
  client.hydrate(server.client.dehydrate())
  expect(loader.peek(1)).toEqual(expected)
})

test('only confirmed values are dehydrated', async () => {
  const { client, loader, call, watch } = setUp()
  loader.set(1, row(1))
  track(loader.mutate(1, () => new Promise(() => {}), { optimistic: () => row(1, 'guess') }))
  watch(2)
  await tick()
  await call(0).fail(new Error('no'))
  expect(client.dehydrate().resources).toEqual([['users', [[Date.now(), [1], [row(1)]]]]])
})

test('the state of 10 kB of rows is at most 1.3 times the data', () => {
  const rows = range(380).map((id) => row(id))
  expect(JSON.stringify(rows).length).toBeGreaterThan(10_000)
  expect(JSON.stringify(stateOf(...rows)).length).toBeLessThan(1.3 * JSON.stringify(rows).length)
})

test.each([
  [null, /state\.version/],
  [{ version: 2, id: 'a', resources: [] }, /state\.version must be 1, but got 2/],
  [{ version: 1, id: 'a', resources: [['users', [[0, [1], []]]]] }, /state must be/],
  [{ version: 1, id: 'a' }, /state must be/],
])('%j is refused', (state, message) => {
  expect(() => createClient().hydrate(state as never)).toThrow(message)
})

test('a hydrated value is not replaced by an outdated request that was sent before it', async () => {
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

describe('values that no loader has claimed', () => {
  test('are dropped by a reset', () => {
    const client = createClient()
    client.hydrate(stateOf(row(1, 'private')))
    void client.reset()
    expect(JSON.stringify(client.dehydrate())).not.toContain('private')
    expect(client.loader(setUp().users).peek(1)).toBeUndefined()
  })

  test('are made stale by client.invalidate', async () => {
    const [client, { users, sent }] = [createClient(), setUp()]
    client.hydrate(stateOf(row(1)))
    client.invalidate()
    void client.loader(users).load(1)
    await tick()
    expect(sent()).toEqual([[1]])
  })

  test('are still there after nine minutes', async () => {
    const [client, { users }] = [createClient(), setUp({ staleTime: Infinity })]
    client.hydrate(stateOf(row(1)))
    await tick(9 * 60_000)
    client.hydrate(stateOf(row(2)))
    expect(client.loader(users).peek(1)).toEqual(row(1))
  })

  test.each(['load', 'set', 'hydrate'])(
    'are freed by the first %s ten minutes later',
    async (use) => {
      const { client, loader } = setUp({ latency: 1 })
      const references = range(100).map((id) => {
        const value = { id }
        client.hydrate({
          version: 1,
          id: `page ${id}`,
          resources: [[`unused ${id % 10}`, [[Date.now(), [id], [value]]]]],
        })
        return new WeakRef(value)
      })
      expect(vi.getTimerCount()).toBe(0)
      await tick(10 * 60_000 + 1)
      if (use === 'load') void loader.load(1)
      else if (use === 'set') loader.set(1, row(1))
      else client.hydrate(stateOf(row(1)))
      await tick(10)
      expect(await countAlive(references)).toBe(0)
      expect(JSON.stringify(client.dehydrate())).not.toContain('unused')
    },
  )
})
