import { afterEach, beforeEach, expect, it, vi } from 'vitest'
import { hydrateUnseen, ownerOf } from '../adapter.js'
import {
  createClient,
  defineList,
  defineResource,
  type Client,
  type DehydratedState,
} from '../index.js'

beforeEach(() => void vi.useFakeTimers())
afterEach(() => void vi.useRealTimers())

const pass = (ms: number) => vi.advanceTimersByTimeAsync(ms)

/** Key n takes n * 10 ms. The server can't load key 4. */
function setUp() {
  const sent: string[] = []
  const rows = defineResource({
    name: 'rows',
    async fetchOne(id: number, { context }) {
      sent.push(`${context as string} ${id}`)
      await new Promise((resolve) => setTimeout(resolve, id * 10))
      if (id === 4 && context === 'server') throw { status: 403 }
      return { id, from: context as string }
    },
    keyOf: (row) => row.id,
  })
  const [server, browser] = ['server', 'browser'].map((context) => createClient({ context })) as [
    Client,
    Client,
  ]
  function send(...ids: number[]) {
    void server.loader(rows).prefetch(ids)
    browser.hydrate(server.dehydrate({ pending: true }))
  }
  return { sent, rows, server, browser, send, loader: browser.loader(rows) }
}

it('gives each key as it comes, with no request from the receiver', async () => {
  const { send, sent, loader } = setUp()
  send(1, 3)
  const loading = loader.loadMany([1, 3])
  await pass(15)
  expect([loader.peek(1)?.from, loader.peek(3)]).toEqual(['server', undefined])
  await pass(20)
  expect(await loading).toEqual([1, 3].map((id) => ({ id, from: 'server' })))
  expect(sent).toEqual(['server 1', 'server 3'])
})

it('leaves a key that failed to the receiver, while others are still loading', async () => {
  const { send, sent, loader } = setUp()
  send(4, 50)
  const loading = loader.load(4)
  await pass(100)
  expect(await loading).toEqual({ id: 4, from: 'browser' })
  expect(sent).toEqual(['server 4', 'server 50', 'browser 4'])
})

it.each(['is lost', 'is reset'])(
  'leaves every key to the receiver if the sender %s',
  async (how) => {
    const { rows, server, browser, loader } = setUp()
    void server.loader(rows).prefetch([1])
    const state = server.dehydrate({ pending: true })
    browser.hydrate(how === 'is lost' ? { ...state, next: Promise.reject(new Error()) } : state)
    if (how === 'is reset') void server.reset()
    const loading = loader.load(1)
    await pass(20)
    expect(await loading).toEqual({ id: 1, from: 'browser' })
  },
)

/** Next.js shows a prefetched shell first. Its state is from a prerender, whose loads never end. */
function shellState(...ids: number[]): DehydratedState {
  const next = new Promise<never>(() => {})
  return { version: 1, id: 'shell', resources: [], loading: [['rows', ids]], next }
}

it('refetches a key that a later state brought, though an earlier one never did', async () => {
  const { send, browser, loader } = setUp()
  browser.hydrate(shellState(1))
  send(1)
  await pass(20)
  expect(loader.peek(1)?.from).toBe('server')
  loader.invalidate([1])
  void loader.load(1)
  await pass(20)
  expect(loader.peek(1)?.from).toBe('browser')
})

it('loads a key that a later state gave up, though an earlier one never did', async () => {
  const { send, sent, browser, loader } = setUp()
  browser.hydrate(shellState(4))
  void loader.load(4)
  send(4)
  await pass(100)
  expect(loader.peek(4)?.from).toBe('browser')
  expect(sent).toEqual(['server 4', 'browser 4'])
})

it('goes on waiting for the keys that a later state does not name', async () => {
  const { rows, send, sent, browser, loader } = setUp()
  send(5)
  const other = createClient({ context: 'other' })
  void other.loader(rows).prefetch([1])
  browser.hydrate(other.dehydrate({ pending: true }))
  void loader.load(5)
  await pass(100)
  expect(sent).toEqual(['server 5', 'other 1'])
})

it('loads a key itself once its sender has been silent for ten seconds', async () => {
  const { sent, browser, loader } = setUp()
  browser.hydrate(shellState(1))
  void loader.load(1)
  await pass(9_900)
  expect(sent).toEqual([])
  await pass(200)
  expect(loader.peek(1)?.from).toBe('browser')
})

it('waits longer for a sender that is not silent', async () => {
  const { send, sent, loader } = setUp()
  send(800, 1600)
  void loader.load(1600)
  await pass(17_000)
  expect(sent).toEqual(['server 800', 'server 1600'])
})

it('stores nothing that comes after a reset of the receiver', async () => {
  const { send, browser, loader } = setUp()
  send(1)
  void browser.reset()
  await pass(20)
  expect(loader.peek(1)).toBeUndefined()
})

it.each(['client', 'key'])(
  'takes a value as stale if its %s was invalidated on the way',
  async (what) => {
    const { send, browser, loader } = setUp()
    send(1)
    if (what === 'client') browser.invalidate()
    else loader.invalidate([1])
    await pass(20)
    const loading = loader.load(1)
    await pass(20)
    expect(await loading).toEqual({ id: 1, from: 'browser' })
  },
)

it('carries a list with its rows', async () => {
  const { rows, server, browser, loader, sent } = setUp()
  const fetch = vi.fn(() => [{ id: 7, from: 'list' }])
  const lists = defineList(rows, { name: 'lists', fetch: (_filter: string) => fetch() })
  void server.list(lists).prefetch('all')
  browser.hydrate(server.dehydrate({ pending: true }))
  const loading = browser.list(lists).load('all')
  await pass(0)
  expect((await loading).keys).toEqual([7])
  expect([loader.peek(7)?.from, fetch.mock.calls.length, sent]).toEqual(['list', 1, []])
})

it('has no promise unless it is asked for and something is loading', () => {
  const { rows, server } = setUp()
  expect(server.dehydrate({ pending: true })).not.toHaveProperty('next')
  void server.loader(rows).prefetch([1])
  expect(Object.keys(server.dehydrate())).toEqual(['version', 'id', 'resources'])
})

it('refuses a pending state that went through JSON', () => {
  const { rows, server, browser } = setUp()
  void server.loader(rows).prefetch([1])
  const parsed = JSON.parse(JSON.stringify(server.dehydrate({ pending: true })))
  expect(() => browser.hydrate(parsed)).toThrow(/state.next must be a promise/)
})

it.each([
  ['before the reset are refused', 50, 'browser'],
  ['after the reset are taken', 0, 'server'],
])('of a state that names nobody, the later values from %s', async (_, age, from) => {
  const { rows, server, browser, loader } = setUp()
  void server.loader(rows).prefetch([1])
  const state = server.dehydrate({ pending: true })
  await pass(age)
  void browser.reset({ context: 'browser' })
  hydrateUnseen(ownerOf(browser), state, false)
  const loading = loader.load(1)
  await pass(50)
  expect(await loading).toEqual({ id: 1, from })
})
