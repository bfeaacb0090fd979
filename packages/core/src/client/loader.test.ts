import { describe, expect, test, vi } from 'vitest'
import { createLoader } from '../index.js'
import { range, row, setUp, tick, track, useVirtualTime } from './testing/server.js'

useVirtualTime()

describe('sharing and freshness', () => {
  test('with staleTime 0 a key is sent once for a turn and a flight, and again after', async () => {
    const { loader, call, sent } = setUp({ staleTime: 0 })
    const loads = [loader.load(1), loader.load(1)]
    await tick()
    loads.push(loader.load(1))
    await call(0).answer()
    expect(await Promise.all(loads)).toEqual([row(1), row(1), row(1)])
    void loader.load(1)
    await tick()
    expect(sent()).toEqual([[1], [1]])
  })

  test('a value is fresh for 30 seconds', async () => {
    const { loader, sent } = setUp()
    loader.set(1, row(1))
    await tick(29_999)
    expect(await loader.load(1)).toEqual(row(1))
    await tick(1)
    void loader.load(1)
    await tick()
    expect(sent()).toEqual([[1]])
  })

  test('staleTime may depend on the key and the value', async () => {
    const { loader, sent } = setUp({ staleTime: (_, user) => (user ? Infinity : '1s') })
    loader.prime(
      new Map([
        [1, row(1)],
        [2, null],
      ]),
    )
    await tick(1e9)
    void loader.loadMany([1, 2])
    await tick()
    expect(sent()).toEqual([[2]])
  })

  test('a failure is forgotten at once, or remembered for errorTime', async () => {
    for (const [errorTime, calls] of [
      [0, 3],
      ['1s', 2],
      [() => 1000, 2],
    ] as const) {
      const fetchOne = vi.fn(() => Promise.reject(new Error('no')))
      const loader = createLoader({ fetchOne, errorTime })
      for (const wait of [999, 1, 0]) {
        await expect(loader.load(1)).rejects.toThrow('no')
        await tick(wait)
      }
      expect(fetchOne).toHaveBeenCalledTimes(calls)
    }
  })

  test('an object key that the caller changes keeps its old content', async () => {
    const loader = createLoader({ fetchOne: (key: { tags: string[] }) => key.tags.join() })
    const key = { tags: ['a'] }
    const loading = loader.load(key)
    key.tags.push('b')
    expect(await loading).toBe('a')
    expect([loader.peek({ tags: ['a'] }), loader.peek(key)]).toEqual(['a', undefined])
  })

  test('a class instance needs cacheKey, and then reaches fetch as it is', async () => {
    class Id {
      value = 1
    }
    const fetchOne = (id: Id) => id instanceof Id
    expect(() => createLoader({ fetchOne }).load(new Id())).toThrow(/\[Id\].*cacheKey/)
    const loader = createLoader({ fetchOne, cacheKey: (id) => id.value })
    expect([await loader.load(new Id()), loader.peek(new Id())]).toEqual([true, true])
  })

  test('an equal answer keeps its reference, and tells no listener', async () => {
    const { loader, call, watch } = setUp()
    loader.set(1, row(1))
    const [before, names] = [loader.peek(1), watch(1)]
    loader.invalidate()
    await tick()
    await call(0).answer()
    expect(loader.peek(1)).toBe(before)
    expect(names).toEqual([])
  })

  test('listeners hear after the whole batch is written, and one that throws stops none', async () => {
    const logged = vi.spyOn(console, 'error').mockImplementation(() => {})
    const { loader, call, watch } = setUp()
    loader.subscribe(1, () => {
      throw loader.peek(2)
    })
    const names = watch(2)
    await tick()
    await call(0).answer()
    expect(logged.mock.calls).toEqual([[row(2)]])
    expect(names).toEqual(['user 2'])
  })
})

test('watched answers that come in one turn are all stored before any listener hears', async () => {
  const loader = createLoader({ fetch: (ids: number[]) => ids, ordered: true, maxBatchSize: 1 })
  const seen = new Set()
  for (const id of range(20)) loader.subscribe(id, () => seen.add(loader.peek(19)))
  await tick()
  expect([...seen]).toEqual([19])
})

describe('order', () => {
  test('invalidations during a flight merge into one later fetch, which decides', async () => {
    const { loader, call, sent, watch } = setUp()
    watch(1)
    for (const _ of range(5)) {
      await tick(1)
      loader.invalidate([1])
    }
    await call(0).answer('old')
    await call(1).answer('new')
    expect([loader.peek(1)?.name, sent().length]).toEqual(['new', 2])
  })

  test.each([
    [[0, 1], 'old'],
    [[1, 0], 'new'],
  ])(
    'a load after an invalidation never gets the older answer (order %j)',
    async (order, early) => {
      const { loader, call } = setUp()
      const before = loader.load(1)
      await tick()
      loader.invalidate([1])
      const after = loader.load(1)
      await tick()
      for (const index of order) await call(index).answer(['old', 'new'][index])
      expect([(await before)?.name, (await after)?.name, loader.peek(1)?.name]).toEqual([
        early,
        'new',
        'new',
      ])
    },
  )

  test('when invalidations come faster than answers, loads settle and values move', async () => {
    const { loader, call, watch } = setUp()
    const names = watch(1)
    const loading = track(loader.load(1))
    await tick()
    for (const index of range(3)) {
      loader.invalidate()
      await call(index).answer(`v${index}`)
    }
    expect([loading.value?.name, names]).toEqual(['v0', ['v0', 'v1', 'v2']])
  })

  test('set beats an earlier request for its key, and the other keys apply', async () => {
    const { loader, call } = setUp()
    const loading = loader.loadMany([1, 2])
    await tick()
    loader.set(1, row(1, 'set'))
    await call(0).answer('late')
    expect(await loading).toEqual([row(1, 'set'), row(2, 'late')])
    expect(loader.peek(1)).toEqual(row(1, 'set'))
  })

  test('an invalidated key that nothing watches is fetched when something does', async () => {
    const { loader, sent, watch } = setUp()
    loader.prime([row(1), row(2, 'keep')])
    loader.invalidate((_, user) => user?.name !== 'keep')
    await tick()
    expect(sent()).toEqual([])
    watch(1)
    watch(2)
    await tick()
    expect(sent()).toEqual([[1]])
  })

  test('clear forgets at once; an earlier request reaches its caller but not the cache', async () => {
    const { loader, call, watch, sent } = setUp()
    loader.set(2, row(2))
    const [loading, names] = [loader.load(1), watch(2)]
    await tick()
    loader.clear()
    expect(names).toEqual([undefined])
    await call(0).answer()
    expect([await loading, loader.peek(1), sent()]).toEqual([row(1), undefined, [[1], [2]]])
  })

  test('an updater gets the value, and changes nothing by returning undefined', () => {
    const { loader } = setUp()
    loader.set(1, (user) => user && row(1, 'never'))
    expect(loader.peek(1)).toBeUndefined()
    loader.set(1, row(1, 'a'))
    loader.set(1, (user) => row(1, `${user!.name}b`))
    expect(loader.peek(1)).toEqual(row(1, 'ab'))
  })
})

describe('eviction', () => {
  test('an entry leaves once it has been both stale and unused for gcTime', async () => {
    const { loader, watch } = setUp({ staleTime: 100, gcTime: 1000 })
    loader.prime([row(1), row(2)])
    watch(2)
    await tick(1099)
    expect(loader.peek(1)).toEqual(row(1))
    await tick(1)
    expect([loader.peek(1), loader.peek(2)]).toEqual([undefined, row(2)])
  })

  test('past maxEntries the least recently used leave, but never a watched one', async () => {
    const { loader, watch } = setUp({ maxEntries: 3 })
    loader.prime([row(1), row(2), row(3)])
    watch(1)
    await loader.load(2)
    loader.set(4, row(4))
    expect(range(4, 1).map((id) => loader.peek(id)?.id)).toEqual([1, 2, undefined, 4])
  })

  test('a batch larger than maxEntries still reaches its callers', async () => {
    const loader = createLoader({ fetch: (ids: number[]) => ids, ordered: true, maxEntries: 2 })
    expect(await loader.loadMany(range(10))).toEqual(range(10))
    expect(range(10).filter((id) => loader.peek(id) !== undefined)).toEqual([8, 9])
    expect(vi.getTimerCount()).toBe(0)
  })
})

test.each([
  [{ maxBatchSize: 0 }, /maxBatchSize must be a whole number from 1.*got 0/],
  [{ wait: 'soon' }, /wait must be .*"soon"/],
  [{ waitStrategy: 'eager' }, /waitStrategy.*'throttle' or 'debounce'.*"eager"/],
  [{ staleTime: -1 }, /staleTime.*-1/],
  [{ timeout: NaN }, /timeout.*NaN/],
  [{ retry: 1.5 }, /retry.*1\.5/],
  [{ maxBatchCost: 5 }, /costOf/],
  [{ pool: {} }, /pool.*createPool/],
  [{ fetchOne: undefined }, /fetch must be/],
  [{ fetch: () => [] }, /fetch.*fetchOne/],
])('the option %j throws at once', (options, message) => {
  expect(() => createLoader({ fetchOne: () => 1, ...options } as never)).toThrow(message)
})

test('one key where a list belongs is an error, even a string', () => {
  const { loader } = setUp()
  expect(() => loader.invalidate('12' as never)).toThrow(/keys must be an array/)
  expect(() => loader.loadMany(undefined as never)).toThrow(/keys must be an array/)
})

test('a signal in the place of the options is an error, not ignored', () => {
  const { signal } = new AbortController()
  expect(() => setUp().loader.load(1, signal as never)).toThrow('options must be { signal }')
})
