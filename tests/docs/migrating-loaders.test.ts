import { createClient, createLoader, createPool, defineResource, isSameKey } from '@sheaf/core'
import { describe, expect, it, vi } from 'vitest'
import { finish, onVirtualTime, user } from './testing/server.js'

onVirtualTime()

const advance = (ms: number) => vi.advanceTimersByTimeAsync(ms)
const bad = new Error('Negative')

/** A loader that doubles numbers in 10 ms and fails negative ones, with its batches and their times. */
function doubler(options: object = {}) {
  const start = Date.now()
  const batches: number[][] = []
  const times: number[] = []
  const loader = createLoader({
    ...options,
    fetch: async (keys: number[]) => {
      batches.push(keys)
      times.push(Date.now() - start)
      await new Promise((resolve) => setTimeout(resolve, 10))
      return keys.map((key) => (key < 0 ? bad : key * 2))
    },
    ordered: true,
  })
  const load = (...keys: number[]) => finish(loader.loadMany(keys))
  return { loader, load, batches, times }
}

describe('DataLoader', () => {
  it('the batch function becomes fetch with ordered; load and loadMany stay', async () => {
    const { loader, batches } = doubler()
    const later = Promise.resolve().then(() => loader.loadMany([2, -1]))
    expect(await finish(Promise.all([loader.load(1), later]))).toEqual([2, [4, bad]])
    expect(batches).toEqual([[1, 2, -1]])
  })

  it('sorting rows becomes keyOf', async () => {
    const loader = createLoader({ fetch: (_: number[]) => [7, 1].map(user), keyOf: ({ id }) => id })
    expect(await loader.loadMany([1, 5, 7])).toEqual([user(1), null, user(7)])
  })

  it('caching for ever becomes staleTime and errorTime of Infinity', async () => {
    const both = [doubler({ staleTime: Infinity, errorTime: Infinity }), doubler()]
    for (const { load } of both) {
      await load(1, -1)
      await advance(36e5)
      expect(await load(1, -1)).toEqual([2, bad])
    }
    expect(both.map(({ batches }) => batches.length)).toEqual([1, 2])
  })

  it('cache: false becomes staleTime: 0', async () => {
    const { load, batches } = doubler({ staleTime: 0 })
    await load(1, 1)
    await load(1)
    expect(batches).toEqual([[1], [1]])
  })

  it('cacheKeyFn becomes cacheKey, and a bounded cacheMap maxEntries', async () => {
    const { loader, load, batches } = doubler({ cacheKey: Math.floor, maxEntries: 1 })
    await load(1, 1.5)
    await load(2)
    expect(batches).toEqual([[1], [2]])
    expect([loader.peek(1), loader.peek(2)]).toEqual([undefined, 4])
  })

  it('maxBatchSize defaults to 100, and batch: false becomes fetchOne', async () => {
    const { load, batches } = doubler()
    await load(...Array(101).keys())
    expect(batches.map((batch) => batch.length)).toEqual([100, 1])
    expect(await createLoader({ fetchOne: (key: number) => -key }).loadMany([1, 2])).toEqual([
      -1, -2,
    ])
  })

  it('batchScheduleFn becomes wait', async () => {
    const { loader, load, batches, times } = doubler({ wait: 100 })
    void loader.load(1)
    await advance(50)
    await load(2)
    expect([batches, times]).toEqual([[[1, 2]], [100]])
  })

  it('prime becomes set, which overwrites; clear and clearAll become clear', async () => {
    const { loader, load } = doubler()
    await load(1)
    loader.set(1, 10)
    loader.set(2, 20)
    expect(await load(1, 2)).toEqual([10, 20])
    loader.clear([1])
    expect(await load(1, 2)).toEqual([2, 20])
    loader.clear()
    expect(await load(1, 2)).toEqual([2, 4])
  })

  it('loaders per request become a client per request', async () => {
    const me = defineResource({ name: 'me', fetchOne: (_: 0, { context }) => context.token })
    const loads = ['a', 'b'].map((token) => createClient({ context: { token } }).loader(me).load(0))
    expect(await Promise.all(loads)).toEqual(['a', 'b'])
  })
})

describe('async-task-schedule', () => {
  it('batchDoTasks, sync or async, becomes fetch with ordered', async () => {
    const sync = createLoader({ fetch: (_: number[]) => [2, bad], ordered: true })
    expect(await sync.loadMany([1, -1])).toEqual([2, bad])
    expect(await doubler().load(1, -1)).toEqual([2, bad])
  })

  it('doTask becomes fetchOne', async () => {
    const fetchOne = vi.fn((key: number) => key * 2)
    expect(await createLoader({ fetchOne }).loadMany([1, 2, 1])).toEqual([2, 4, 2])
    expect(fetchOne).toHaveBeenCalledTimes(2)
  })

  it('dispatch becomes load, which throws, and loadMany, which does not', async () => {
    const { loader, load } = doubler()
    await expect(finish(loader.load(-1))).rejects.toBe(bad)
    expect(await load(-1, 1)).toEqual([bad, 2])
  })

  it('deep equality is the default; isSameTask becomes cacheKey, and isEqual isSameKey', async () => {
    const [a, b, c] = [
      { n: NaN, r: /x/g },
      { r: /x/g, n: NaN },
      { n: NaN, r: /x/i },
    ]
    const fetch = (keys: (typeof a)[]) => keys.map((_, index) => index)
    const byN = createLoader({ fetch, ordered: true, cacheKey: ({ n }) => n })
    expect(await createLoader({ fetch, ordered: true }).loadMany([a, b, c])).toEqual([0, 0, 1])
    expect(await byN.loadMany([a, b, c])).toEqual([0, 0, 0])
    expect([isSameKey(a, b), isSameKey(a, c)]).toEqual([true, false])
  })

  it.each([
    ['parallel', Infinity, [0, 0, 0]],
    ['serial', 1, [0, 10, 20]],
  ])(
    'maxBatchCount becomes maxBatchSize, and %s a concurrency of %d',
    async (_, concurrency, at) => {
      const { load, batches, times } = doubler({
        maxBatchSize: 2,
        pool: createPool({ concurrency }),
      })
      await load(1, 2, 3, 4, 5)
      expect([batches, times]).toEqual([[[1, 2], [3, 4], [5]], at])
    },
  )

  it.each([
    ['throttle', 50],
    ['debounce', 80],
  ])('%s over maxWaitingGap becomes waitStrategy and wait', async (waitStrategy, at) => {
    const { loader, load, times } = doubler({ waitStrategy, wait: 50 })
    void loader.load(1)
    await advance(30)
    await load(2)
    expect(times).toEqual([at])
  })

  it('invalidAfter becomes staleTime and errorTime, as functions too', async () => {
    const { load, batches } = doubler({
      staleTime: (_: number, value: number) => (value === 2 ? Infinity : 500),
      errorTime: (key: number) => (key === -1 ? Infinity : 500),
    })
    await load(1, 2, -1, -2)
    await load(1, 2, -1, -2)
    expect(batches[1]).toEqual([2, -2])
  })

  it('retryWhenFailed becomes errorTime, and cleanCache clear', async () => {
    const [retrying, keeping] = [doubler({ errorTime: 0 }), doubler({ errorTime: '1m' })]
    for (const { load } of [retrying, retrying, keeping, keeping]) await load(-1)
    expect([retrying.batches.length, keeping.batches.length]).toEqual([2, 1])
    keeping.loader.clear()
    await keeping.load(-1)
    expect(keeping.batches).toHaveLength(2)
  })
})
