import { expect, test, vi } from 'vitest'
import { range, row, setUp, tick, useVirtualTime } from './testing/server.js'

useVirtualTime()

function stubPage() {
  const [window, navigator] = [new EventTarget(), { onLine: true }]
  const document = Object.assign(new EventTarget(), { visibilityState: 'visible' })
  vi.stubGlobal('window', window)
    .stubGlobal('document', document)
    .stubGlobal('navigator', navigator)
  return {
    show(visible: boolean) {
      document.visibilityState = visible ? 'visible' : 'hidden'
      document.dispatchEvent(new Event('visibilitychange'))
    },
    connect(online: boolean) {
      navigator.onLine = online
      window.dispatchEvent(new Event(online ? 'online' : 'offline'))
    },
  }
}

test('200 keys that began polling in 20 waves take two requests a tick, and leave no timer', async () => {
  const { loader, sent } = setUp({ latency: 1 })
  const stops = []
  for (const wave of range(20)) {
    for (const id of range(10, wave * 10)) {
      stops.push(loader.subscribe(id, () => {}, { refetchInterval: '1s' }))
    }
    await tick(30)
  }
  await tick(2500)
  expect(
    sent()
      .slice(20)
      .map((keys) => keys.length),
  ).toEqual(Array(6).fill(100))
  for (const stop of stops) stop()
  expect(vi.getTimerCount()).toBe(0)
})

test('an interval function stops the poll by returning false', async () => {
  const { loader, call, sent } = setUp()
  loader.subscribe(1, () => {}, { refetchInterval: (job) => job?.name !== 'done' && 100 })
  await tick()
  await call(0).answer('running')
  await tick(100)
  await call(1).answer('done')
  await tick(1000)
  expect(sent().length).toBe(2)
})

test.each(['show', 'connect'] as const)(
  'polls pause with %s(false), and run once on return',
  async (set) => {
    const page = stubPage()
    const { loader, sent } = setUp({ latency: 1, staleTime: Infinity })
    loader.set(1, row(1))
    loader.subscribe(1, () => {}, { refetchInterval: 100 })
    page[set](false)
    await tick(1000)
    expect(sent()).toEqual([])
    page[set](true)
    await tick(50)
    expect(sent()).toEqual([[1]])
  },
)

test.each([
  ['show', 'refetchOnFocus'],
  ['connect', 'refetchOnReconnect'],
] as const)('%s(true) refetches stale keys, unless %s is off', async (set, option) => {
  const page = stubPage()
  const { loader, sent } = setUp({ staleTime: (id) => (id === 3 ? '1h' : '1s') })
  loader.prime([row(1), row(2), row(3)])
  for (const id of [1, 2, 3]) loader.subscribe(id, () => {}, { [option]: id !== 2 })
  await tick(1000)
  page[set](true)
  await tick()
  expect(sent()).toEqual([[1]])
})
