import { expect, test, vi } from 'vitest'
import { createLoader, createPool, TimeoutError } from '../index.js'
import { httpError, range, row, setUp, tick, track, useVirtualTime } from './testing/server.js'

useVirtualTime()

test.each([
  [httpError(500), 4],
  [httpError(408), 4],
  [new TypeError('fetch failed'), 4],
  [new Response('', { status: 503 }), 4],
  [{ response: { status: 502, headers: {} } }, 4],
  [httpError(404), 1],
  [new TypeError('x is not a function'), 1],
])('%s is tried %i times', async (error, times) => {
  const fetchOne = vi.fn(() => Promise.reject(error))
  const loading = track(createLoader({ fetchOne }).load(1))
  await tick(60_000)
  expect(loading.error).toBe(error)
  expect(fetchOne).toHaveBeenCalledTimes(times)
})

test('a batch backs off as one, and holds no slot meanwhile', async () => {
  const pool = createPool({ concurrency: 1 })
  const { loader, call, sent } = setUp({ pool, retry: { delay: () => '1s' } })
  void loader.loadMany([1, 2])
  await tick()
  await call(0).fail(httpError(500))
  void loader.load(3)
  await tick()
  await call(1).answer()
  await tick(1000)
  expect(sent()).toEqual([[1, 2], [3], [1, 2]])
})

test('a timeout counts from the send, aborts the signal and is retried', async () => {
  const { loader, call } = setUp({ timeout: 100, wait: 500, retry: { count: 1, delay: () => 0 } })
  const loading = track(loader.load(1))
  await tick(599)
  expect(call(0).signal.aborted).toBe(false)
  await tick(1000)
  expect(call(1).signal.aborted).toBe(true)
  expect(loading.error).toBeInstanceOf(TimeoutError)
})

test.each([
  ['seconds', () => '5'],
  ['a date', () => new Date(Date.now() + 5000).toUTCString()],
])(
  'a 429 with Retry-After as %s pauses every resource, and then all goes together',
  async (_, header) => {
    vi.setSystemTime(1e12)
    const pool = createPool()
    const [users, teams] = [setUp({ pool }), setUp({ pool })]
    void users.loader.load(0)
    await tick()
    await users
      .call(0)
      .fail(new Response('', { status: 429, headers: { 'Retry-After': header() } }))
    for (const id of range(4, 1)) {
      await tick(1000)
      void users.loader.load(id)
      void teams.loader.load(id)
    }
    await tick(999)
    expect([users.sent(), teams.sent()]).toEqual([[[0]], []])
    await tick(1)
    expect([users.sent(), teams.sent()]).toEqual([[[0], range(5)], [range(4, 1)]])
  },
)

test('during a ban over maxRetryAfter, queued and new loads fail at once, saying until when', async () => {
  vi.setSystemTime(0)
  const pool = createPool({ concurrency: 1 })
  const [users, teams] = [setUp({ pool }), setUp({ pool })]
  const loads = [track(users.loader.load(1)), track(teams.loader.load(1))]
  await tick()
  await users.call(0).fail(httpError(429, 3_600_000))
  loads.push(track(users.loader.load(2)))
  await tick()
  for (const { error } of loads) expect(String(error)).toMatch('until 1970-01-01T01:00:00.000Z')
  expect(vi.getTimerCount()).toBe(0)
})

test('isolateErrors halves a refused batch until the bad key stands alone', async () => {
  const fetch = vi.fn((ids: number[]) => (ids.includes(37) ? Promise.reject(httpError(400)) : ids))
  const results = await createLoader({ fetch, ordered: true, isolateErrors: true }).loadMany(
    range(100),
  )
  expect(results).toEqual(range(100).map((id) => (id === 37 ? httpError(400) : id)))
  expect(fetch.mock.calls.length).toBeLessThanOrEqual(15)
})

test('a key that is unwanted during its back-off is not retried', async () => {
  const { loader, call, sent } = setUp()
  const stop = loader.subscribe(1, () => {})
  await tick()
  await call(0).fail(httpError(500))
  stop()
  expect(vi.getTimerCount()).toBe(0)
  await tick(60_000)
  expect(sent()).toEqual([[1]])
})

test('an outdated request that fails follows the newer one, so no key is sent twice', async () => {
  const { loader, call, sent } = setUp()
  const older = loader.load(1)
  await tick()
  loader.invalidate()
  void loader.load(1)
  await tick()
  await call(0).fail(httpError(500))
  await tick(5000)
  await call(1).answer('new')
  expect([await older, sent().length]).toEqual([row(1, 'new'), 2])
})

test('offline, a first attempt is sent, and its retry waits for the connection', async () => {
  const [window, navigator] = [new EventTarget(), { onLine: false }]
  vi.stubGlobal('window', window).stubGlobal('navigator', navigator)
  const { loader, call, sent } = setUp()
  void loader.load(1)
  await tick()
  await call(0).fail(new TypeError('Failed to fetch'))
  await tick(600_000)
  expect(sent()).toEqual([[1]])
  navigator.onLine = true
  window.dispatchEvent(new Event('online'))
  await tick()
  expect(sent()).toEqual([[1], [1]])
})
