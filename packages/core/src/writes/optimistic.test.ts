import { describe, expect, test, vi } from 'vitest'
import { createClient, createLoader, defineResource, type FetchContext } from '../index.js'
import { setUpCounters } from '../testing/counters.js'
import {
  httpError,
  never,
  range,
  row,
  setUp,
  sleep,
  tick,
  track,
  useVirtualTime,
  type Row,
} from '../testing/server.js'

useVirtualTime()

const plusOne = (count: number) => count + 1

describe('an optimistic value is for the screen alone', () => {
  function renaming(optimistic: (user: Row) => Row | null = () => row(1, 'guess')) {
    const parts = setUp({ latency: 1 })
    parts.loader.set(1, row(1))
    track(
      parts.loader.mutate(1, () => sleep(100).then(() => Promise.reject(httpError(422))), {
        optimistic,
      }),
    )
    return parts
  }

  test.each([
    ['an edit', row(1, 'guess')],
    ['a deletion', null],
  ])('peek shows %s, and load and loadMany give the confirmed value', async (_, guess) => {
    const { loader } = renaming(() => guess)
    const loads = [track(loader.load(1)), track(loader.load(1, { allowStale: true }))]
    const many = track(loader.loadMany([1, 2]))
    await tick(10)
    expect(loader.peek(1)).toEqual(guess)
    expect(loads.map(({ value }) => value)).toEqual([row(1), row(1)])
    expect(many.value).toEqual([row(1), row(2)])
  })

  test('a load that has to ask the server gets its answer, without the layer', async () => {
    const { loader } = renaming()
    loader.invalidate()
    const loading = track(loader.load(1))
    await tick(200)
    expect(loading.value).toEqual(row(1))
  })

  test("set's updater gets the confirmed value", () => {
    const updater = vi.fn(() => undefined)
    renaming().loader.set(1, updater)
    expect(updater.mock.calls).toEqual([[row(1)]])
  })

  test.each(["the context's load", 'loader.load'])(
    'a join through %s never holds or dehydrates a name that is then refused',
    async (how) => {
      const { client, users, loader } = renaming()
      const posts = client.loader(
        defineResource({
          name: 'posts',
          fetchOne: async (id: number, { load }) =>
            (await (how === 'loader.load' ? loader.load(id) : load(users, id)))?.name,
        }),
      )
      const post = track(posts.load(1))
      await tick(10)
      expect(JSON.stringify(client.dehydrate())).not.toContain('guess')
      await tick(200)
      expect([post.value, posts.peek(1)]).toEqual(['user 1', 'user 1'])
      expect(JSON.stringify(client.dehydrate())).not.toContain('guess')
    },
  )

  test("a write that reads another key does not send that key's guess", async () => {
    const { loader, users } = renaming()
    const copying = track(loader.mutate(2, ({ load }) => load(users, 1)))
    await tick(200)
    expect(copying.value).toEqual(row(1))
  })
})

describe('no write is applied twice', () => {
  test.each([
    ["the context's load", true],
    ["the context's load", false],
    ['loader.load', true],
    ['loader.load', false],
  ])(
    'three likes that each read their row through %s leave 13 (update: %s)',
    async (how, updates) => {
      const { server, counters, loader, shown } = await setUpCounters()
      const like = async ({ load }: FetchContext) => {
        const count = await (how === 'loader.load' ? loader.load('likes') : load(counters, 'likes'))
        await sleep(20)
        return (server.count = count! + 1)
      }
      for (const _ of range(3)) {
        void loader.mutate('likes', like, {
          optimistic: plusOne,
          update: updates ? (saved) => saved : undefined,
        })
      }
      await tick(1000)
      expect([server.count, shown]).toEqual([13, [11, 12, 13]])
    },
  )

  describe.each([
    [1, 30],
    [30, 1],
    [15, 15],
  ])('when the server commits after %i ms and replies %i ms later', (commit, reply) => {
    test.each([2, 20, 100])(
      'three likes with no update never overshoot or go back, with reads of %i ms',
      async (latency) => {
        const { loader, shown, addOne, server } = await setUpCounters({ latency })
        for (const _ of range(3))
          void loader.mutate('likes', addOne(commit, reply), { optimistic: plusOne })
        await tick(1000)
        expect([shown, server.reads]).toEqual([[11, 12, 13], 1])
      },
    )

    test.each([
      ['no update', undefined],
      ['an update that stores the result', (saved: number) => saved],
      ['an update that adds', (_: number, count?: number) => count! + 1],
    ])('likes under a fast poll show each number once, with %s', async (_, update) => {
      const { loader, shown, addOne } = await setUpCounters({ latency: 2 })
      loader.subscribe('likes', () => {}, { refetchInterval: 7 })
      for (const _like of range(3)) {
        void loader.mutate('likes', addOne(commit, reply), { optimistic: plusOne, update })
        await tick(20)
      }
      await tick(300)
      expect(shown).toEqual([11, 12, 13])
    })
  })

  test.each(['a refetch', 'set', 'prime'])(
    'update appends once when %s brings the row between the commit and the reply',
    async (how) => {
      let stored = [1]
      const loader = createLoader({ fetchOne: (_: string) => sleep(2, stored) })
      const seen: unknown[] = []
      loader.set('list', stored)
      loader.subscribe('list', (list) => seen.push(list))
      const append = () => ((stored = [1, 2]), sleep(50, 2))
      void loader.mutate('list', append, { update: (saved, list) => [...list!, saved] })
      await tick(10)
      if (how === 'set') loader.set('list', stored)
      else if (how === 'prime') loader.prime(new Map([['list', stored]]))
      else loader.invalidate()
      await tick(100)
      expect([seen, await loader.load('list')]).toEqual([[[1, 2]], [1, 2]])
    },
  )

  test('a request sent before the write, and read by the server after it, gets no layer', async () => {
    const { loader, call, watch } = setUp()
    loader.set(1, row(1, 'a'))
    const names = watch(1)
    loader.invalidate()
    await tick()
    void loader.mutate(1, never, { optimistic: (user) => row(1, `${user.name}+`) })
    await tick(5)
    await call(0).answer('a+')
    expect(names).toEqual(['a+'])
  })

  test('a first answer that overlaps a write gets no layer, and the key is read after the write', async () => {
    const { loader, call, watch } = setUp()
    const names = watch(1)
    void loader.mutate(1, () => sleep(100), { optimistic: (user) => row(1, `${user.name}+`) })
    await tick()
    await call(0).answer('a+')
    await tick(100)
    await call(1).answer('a+')
    expect(names).toEqual(['a+'])
  })
})

describe('a value that arrives while a write is in flight', () => {
  async function overlap(count: number) {
    const parts = await setUpCounters()
    const update = vi.fn((_: number, current?: number) => current! + 1)
    void parts.loader.mutate('likes', parts.addOne(40, 10), { optimistic: plusOne, update })
    await tick(1)
    parts.server.count = count
    parts.loader.invalidate()
    await tick(10)
    return { ...parts, update }
  }

  test('is loaded and dehydrated, while the screen stays on the earlier value under the layer', async () => {
    const { client, loader } = await overlap(50)
    const loading = track(loader.load('likes'))
    await tick(10)
    expect([loading.value, loader.peek('likes')]).toEqual([50, 11])
    const other = createClient()
    other.hydrate(client.dehydrate())
    expect(
      other.loader(defineResource({ name: 'counters', fetchOne: (_: string) => 0 })).peek('likes'),
    ).toBe(50)
  })

  test('is not given to update, and has the key read again if it differed', async () => {
    const { update, shown, server } = await overlap(50)
    await tick(100)
    expect([update.mock.calls, shown, server.reads]).toEqual([[[51, 10]], [11, 51], 2])
  })
})

test('a write confirmed without update keeps its layer through a failed refetch, until an answer', async () => {
  const { loader, server, shown, addOne } = await setUpCounters()
  server.refusal = httpError(403)
  void loader.mutate('likes', addOne(5, 5), { optimistic: plusOne })
  await tick(100)
  expect([shown, server.reads]).toEqual([[11], 1])
  Object.assign(server, { refusal: undefined, count: 20 })
  loader.invalidate()
  await tick(100)
  expect(shown).toEqual([11, 20])
})

test('a slow load never gets what update made of a value that lacked a failed write', async () => {
  const { server, loader, addOne } = await setUpCounters()
  server.latency = 70
  const lostReply = async () => {
    await addOne(2, 2)()
    throw new Error('The reply was lost.')
  }
  loader.mutate('likes', lostReply).catch(() => {})
  await tick(4)
  const loading = loader.load('likes')
  await tick(1)
  const addHundred = () => sleep(4).then(() => (server.count += 100))
  void loader.mutate('likes', addHundred, { update: (_, count) => count && count + 100 })
  await tick(200)
  expect([await loading, loader.peek('likes')]).toEqual([111, 111])
})
