import { beforeEach, describe, expect, it, vi } from 'vitest'
import { createClient, defineCreate, defineMutation } from '../../index.js'
import { persist, shareTabs } from '../../offline.js'
import { httpError, never, tick, useVirtualTime } from '../../testing/server.js'
import { issue, RULES, setUpLists } from '../../testing/tracker.js'
import { memoryStorage, stubChannels, stubDevice } from '../testing/device.js'

useVirtualTime()
let line: ReturnType<typeof stubChannels>
beforeEach(() => {
  stubDevice()
  line = stubChannels()
})

function setUp(options: Parameters<typeof setUpLists>[0] = {}, stored = false) {
  const app = setUpLists(options)
  const storage = memoryStorage()
  const open = (scope = 'amber') => {
    const onLogOut = vi.fn()
    const kept = persist(stored ? [app.issues, app.lists] : [], { storage })
    const client = createClient({ scope, context: scope, plugins: [kept, shareTabs({ onLogOut })] })
    const loader = client.loader(app.issues)
    const requests: string[] = []
    client.onEvent((event) => event.type === 'send' && requests.push(event.resource))
    return {
      client,
      loader,
      onLogOut,
      requests,
      watch(id: number) {
        const titles: (string | undefined)[] = []
        loader.subscribe(id, (row) => titles.push(row?.title))
        return titles
      },
      watchList() {
        const { getSnapshot, subscribe } = client.list(app.lists).observe({ state: 'open' })
        subscribe(() => {})
        return () => getSnapshot().keys
      },
    }
  }
  const editBlindly = defineMutation(app.issues, {
    name: 'edit blindly',
    run: (id, title: string) =>
      app.server.request('put', () => void app.server.patch(id, { title })),
  })
  return { ...app, editBlindly, open, a: open(), b: open() }
}

it('shows a write in the other tabs once it is confirmed, with no request of theirs', async () => {
  const { a, b, edit, open } = setUp()
  const [titles, strangers] = [b.watch(1), open('birch').watch(1)]
  await tick(50)
  void a.client.mutate(edit, 1, { title: 'one' })
  void a.client.mutate(edit, 1, { title: 'two' })
  await tick(9)
  expect(titles).toEqual(['issue 1'])
  await tick(5000)
  expect([titles, b.requests]).toEqual([['issue 1', 'one', 'two'], ['issues']])
  expect(strangers).toEqual(['issue 1'])
})

describe('a write whose answer has no row', () => {
  it('is read back by its own tab alone', async () => {
    const { a, b, editBlindly } = setUp()
    const [, titles] = [a.watch(1), b.watch(1)]
    await tick(50)
    void a.client.mutate(editBlindly, 1, 'one')
    await tick(5000)
    expect([titles, b.requests]).toEqual([['issue 1', 'one'], ['issues']])
  })

  it.each(['has no use for it', 'never gets it'])(
    'is read by the others if that tab %s',
    async (why) => {
      const { a, b, editBlindly, server } = setUp()
      if (why === 'never gets it') a.watch(1)
      const titles = b.watch(1)
      await tick(50)
      void a.client.mutate(editBlindly, 1, 'one')
      await tick(9)
      if (why === 'never gets it') vi.spyOn(server, 'request').mockImplementationOnce(never)
      await tick(5000)
      expect(titles).toEqual(['issue 1', 'one'])
    },
  )
})

it("ends with the server's value in both tabs, however two writes to a row overlap", async () => {
  for (const delay of [1, 7, 40])
    for (const gap of [0, 3, 8, 12, 30])
      for (const down of [1, 5, 25])
        for (const blind of [false, true]) {
          line = stubChannels()
          line.delay = delay
          const { a, b, edit, editBlindly, server } = setUp()
          const views = [a.watch(1), b.watch(1)]
          await tick(50)
          server.down = down
          void (blind
            ? a.client.mutate(editBlindly, 1, 'a')
            : a.client.mutate(edit, 1, { title: 'a' }))
          await tick(gap)
          server.down = 2
          void b.client.mutate(edit, 1, { title: 'b' })
          await tick(5000)
          const ends = views.map((titles) => titles.at(-1))
          expect({ delay, gap, down, blind, ends }).toMatchObject({ ends: ['b', 'b'] })
        }
})

describe.each(Object.entries(RULES))('with a %s list', (kind, rules) => {
  it("creates, closes and deletes rows in the other tab's list", async () => {
    const { a, b, create, edit, remove } = setUp({ ...rules, count: 3 })
    const keys = b.watchList()
    await tick(50)
    void a.client.mutate(create, { title: 'new' })
    void a.client.mutate(edit, 1, { state: 'closed' })
    void a.client.mutate(remove, 2)
    await tick(5000)
    expect(keys()).toEqual([1001, 3])
  })

  it('refetches it after an edit only as a write of its own would', async () => {
    const { a, b, edit } = setUp(rules)
    a.watchList()
    b.watchList()
    await tick(50)
    void a.client.mutate(edit, 1, { title: 'one' })
    await tick(5000)
    expect([b.loader.peek(1)?.title, b.requests.length]).toEqual([
      'one',
      kind === 'ordered' ? 1 : 2,
    ])
  })
})

type Tab = ReturnType<typeof setUp>['a']

it.each([
  ['a key', ({ loader }: Tab) => loader.invalidate([1])],
  ['a resource', ({ loader }: Tab) => loader.invalidate()],
  ['a client', ({ client }: Tab) => client.invalidate()],
  ['a cleared key', ({ loader }: Tab) => loader.clear([1])],
])('passes on the invalidation of %s, and none comes back', async (_, invalidate) => {
  const { a, b, server } = setUp()
  const titles = b.watch(1)
  await tick(50)
  server.rows.set(1, issue(1, { title: 'new' }))
  invalidate(a)
  await tick()
  const { length } = line.posted
  await tick(5000)
  expect([titles.at(-1), b.requests.length, line.posted.length]).toEqual(['new', 2, length])
})

it("passes on what a mutation's invalidates names", async () => {
  const { a, b, lists } = setUp()
  b.watchList()
  await tick(50)
  void a.client.mutate(defineMutation({ name: 'import', run: () => {}, invalidates: [lists] }))
  await tick(50)
  expect(b.requests).toEqual(['issue lists', 'issue lists'])
})

it('tells nothing of reads, evictions, or stale values from storage', async () => {
  const { a, open } = setUp({ rows: { gcTime: 1000 } }, true)
  a.watchList()
  void a.loader.load(99)
  await tick(50)
  a.loader.invalidate()
  await tick(5)
  const c = open()
  await tick(0)
  line.posted.length = 0
  c.watchList()
  c.watch(1)
  await tick(600_000)
  void a.loader.load(98)
  await tick(50)
  expect(line.posted).toEqual([])
})

it('holds the requests of every tab during a ban', async () => {
  const { a, b, server } = setUp()
  vi.spyOn(server, 'request').mockRejectedValueOnce(httpError(429, 5000))
  a.watch(1)
  await tick(50)
  const titles = b.watch(2)
  await tick(4000)
  expect(b.requests).toEqual([])
  await tick(2000)
  const bans = line.posted.filter(({ type }) => type === 'ban')
  expect([titles, bans.length]).toEqual([['issue 2'], 1])
})

it.each([undefined, 'birch', 'amber'])(
  'logs out the other tabs on a reset to %s',
  async (scope) => {
    const { a, b, open } = setUp()
    const stranger = open('birch')
    b.loader.set(1, issue(1))
    void a.client.reset({ scope, context: 'next' })
    await tick(50)
    expect([b.loader.peek(1), b.client.context]).toEqual([undefined, undefined])
    expect([a, b, stranger].map(({ onLogOut }) => onLogOut.mock.calls.length)).toEqual([0, 1, 0])
    expect(a.client.context).toBe('next')
  },
)

it("costs the other tabs nothing when a list is refetched only to line up one tab's pages", async () => {
  const { a, b, lists, server } = setUp({ ...RULES.ordered, pageSize: 2 })
  const [keys] = [a.watchList(), b.watchList()]
  await tick(50)
  server.rows.delete(1)
  a.loader.set(1, null)
  void a.client.list(lists).observe({ state: 'open' }).getSnapshot().loadMore()
  await tick(100)
  expect([keys(), b.requests]).toEqual([[2, 3, 4, 5], ['issue lists']])
})

it("has the other tabs' lists find the row of a create whose reply was lost", async () => {
  const { a, b, issues, server } = setUp({ ...RULES.ordered, count: 1 })
  const create = defineCreate(issues, {
    name: 'create',
    run() {
      server.create({})
      throw httpError(502)
    },
  })
  const keys = b.watchList()
  await tick(50)
  a.client.mutate(create).catch(() => {})
  await tick(50)
  expect([keys(), b.requests]).toEqual([
    [1001, 1],
    ['issue lists', 'issue lists'],
  ])
})

it('keeps a row that another tab wrote from showing beside its own draft', async () => {
  const { a, b, server, create, edit } = setUp({ ...RULES.ordered, count: 1 })
  const keys = b.watchList()
  await tick(50)
  server.down = 1000
  void b.client.mutate(create, {})
  await tick(50)
  server.down = 5
  void a.client.mutate(edit, 1001, { title: 'found' })
  await tick(50)
  expect(keys()).toEqual([-1, 1])
  await tick(1000)
  expect(keys()).toEqual([1001, 1])
})

it("moves a row into another tab's list, though that tab has it only stale and unwatched", async () => {
  const { a, b, server, edit } = setUp({ ...RULES.ordered, count: 2 })
  server.patch(2, { state: 'closed' })
  const keys = b.watchList()
  void b.loader.load(2)
  await tick(50)
  b.loader.invalidate([2])
  await tick(50)
  void a.client.mutate(edit, 2, { state: 'open' })
  await tick(100)
  expect(keys()).toEqual([1, 2])
})
