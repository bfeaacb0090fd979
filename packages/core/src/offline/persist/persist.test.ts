import { beforeEach, describe, expect, it, vi } from 'vitest'
import { createClient } from '../../index.js'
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
} from '../../testing/server.js'
import { issue, setUpLists } from '../../testing/tracker.js'
import { persist, type PersistOptions } from '../../offline.js'
import { memoryStorage, stubChannels, stubDevice } from '../testing/device.js'

useVirtualTime()
let disk: ReturnType<typeof memoryStorage>
beforeEach(() => {
  stubDevice()
  disk = memoryStorage()
})

/** A page load. */
function open(options: PersistOptions & { scope?: string } = {}, resource = {}) {
  const { scope = 'amber', ...rest } = options
  const { users, sent, call } = setUp({ retry: 0, ...resource })
  const onError = vi.fn()
  const plugins = [persist([users], { storage: disk, ...rest })]
  const client = createClient({ scope, onError, plugins })
  const loader = client.loader(users)
  /** What a view of the key shows once storage has answered. */
  const show = async (id: number) => {
    loader.subscribe(id, () => {})
    await tick(20)
    return loader.peek(id)?.name
  }
  return { client, loader, sent, call, onError, show }
}

async function store(...ids: number[]) {
  open().loader.prime(ids.map((id) => row(id)))
  await tick(20)
}

const storedValues = () =>
  [...disk.records.values()].flatMap((record) => Object(record).value ?? [])

describe('after a reload', () => {
  it('reads only the keys asked for, in one batch, and requests only those that it lacks', async () => {
    await store(...range(100))
    const { loader, sent } = open()
    disk.calls.length = 0
    const loads = [1, 2, 500].map((id) => track(loader.load(id)))
    await tick(20)
    expect(loads.map(({ value }) => value)).toEqual([row(1), row(2), undefined])
    expect(sent()).toEqual([[500]])
    expect(disk.calls.map(({ method, keys }) => [method, keys.length])).toEqual([['get', 4]])
  })

  it('shows a stale value while it is refetched, and keeps it if that fails', async () => {
    await store(1)
    await tick(31_000)
    const page = open()
    expect(await page.show(1)).toBe('user 1')
    await page.call(0).fail(httpError(500))
    expect(await open().show(1)).toBe('user 1')
  })

  it.each([
    ['another scope', { scope: 'birch' }],
    ['a scope that begins like it', { scope: 'amber"/1' }],
    ['another version', { version: 2 }],
    ['a shorter maxAge', { maxAge: 10 }],
  ])('shows nothing to %s', async (_, options) => {
    await store(1)
    expect(await open(options).show(1)).toBeUndefined()
  })

  it('does not trust the age of a value once the clock was set back', async () => {
    await store(1)
    vi.setSystemTime(Date.now() - 3_600_000)
    const page = open()
    expect([await page.show(1), page.sent()]).toEqual(['user 1', [[1]]])
  })

  it('has no optimistic value, and refetches a key whose write was under way', async () => {
    await store(1)
    const first = open()
    await first.show(1)
    void first.loader.mutate(1, never, { optimistic: () => row(1, 'hoped') })
    await tick(20)
    const page = open()
    expect([await page.show(1), page.sent()]).toEqual(['user 1', [[1]]])
  })

  it('refetches a key that was only on disk when a write to it was confirmed', async () => {
    await store(1)
    await Promise.all([open().loader.mutate(1, () => {}), tick(20)])
    const page = open()
    expect([await page.show(1), page.sent()]).toEqual(['user 1', [[1]]])
  })
})

type Page = ReturnType<typeof open>

describe.each([
  ['its key is invalidated', ({ loader }: Page) => loader.invalidate([1]), 'user 1'],
  ['its resource is invalidated', ({ loader }: Page) => loader.invalidate(), 'user 1'],
  ['a function invalidates', ({ loader }: Page) => loader.invalidate(() => true), 'user 1'],
  ['the client is invalidated', ({ client }: Page) => client.invalidate(), 'user 1'],
  ['its key is cleared', ({ loader }: Page) => loader.clear([1]), undefined],
  ['its resource is cleared', ({ loader }: Page) => loader.clear(), undefined],
])('a stored value is not fresh once %s', (_, outdate, shown) => {
  beforeEach(() => store(1))

  it('while it is only on disk', async () => {
    outdate(open())
    await tick(20)
    const page = open()
    expect([await page.show(1), page.sent()]).toEqual([shown, [[1]]])
    await page.call(0).answer('new')
    await tick(20)
    const next = open()
    expect([await next.show(1), next.sent()]).toEqual(['new', []])
  })

  it('while it is being read', async () => {
    const page = open()
    await tick(20)
    const showing = page.show(1)
    disk.before = vi.fn().mockImplementationOnce(() => outdate(page))
    expect([await showing, page.sent()]).toEqual([shown, [[1]]])
  })
})

it.each([
  ['invalidate', [1], 'user 1'],
  ['invalidate', undefined, 'user 1'],
  ['clear', [1], undefined],
] as const)(
  'heeds %s(%j) though the page closes before storage answers',
  async (how, keys, name) => {
    await store(1)
    const { loader } = open()
    await tick(20)
    disk.before = (method) => method === 'get' && never()
    loader[how](keys)
    await tick(0)
    window.dispatchEvent(new Event('pagehide'))
    await tick(20)
    disk.before = () => 0
    const next = open()
    expect([await next.show(1), next.sent()]).toEqual([name, [[1]]])
  },
)

it('keeps saved values fresh as the page closes', async () => {
  await store(1)
  window.dispatchEvent(new Event('pagehide'))
  await tick(20)
  const next = open()
  expect([await next.show(1), next.sent()]).toEqual(['user 1', []])
})

describe('when two pages disagree on a value, it is refetched after a reload', () => {
  const renamed = { ...row(1), name: 'renamed' }

  it('and a tab that has an older one does not bring that back', async () => {
    await store(1)
    const [page, other] = [open(), open()]
    await other.show(1)
    page.loader.set(1, renamed)
    await tick(20)
    other.loader.invalidate([1])
    await tick(20)
    const next = open()
    expect([await next.show(1), next.sent()]).toEqual(['renamed', [[1]]])
  })

  it("as one tab's slow answer may be from before the other's change", async () => {
    const [page, other] = [open(), open()]
    await other.show(1)
    page.loader.set(1, renamed)
    await tick(20)
    await other.call(0).answer()
    await tick(20)
    const next = open()
    await next.show(1)
    expect(next.sent()).toEqual([[1]])
  })

  it('and HTML from a cache does not undo the later one', async () => {
    const first = open()
    first.loader.set(1, row(1))
    const state = first.client.dehydrate()
    await tick(20)
    first.loader.set(1, renamed)
    await tick(20)
    const page = open()
    page.client.hydrate(state)
    expect([await page.show(1), page.sent()]).toEqual(['renamed', [[1]]])
    expect(await open().show(1)).toBe('renamed')
  })
})

it("lets a new page's hydrated value replace an older stored one, with no request", async () => {
  await store(1)
  const server = open({ scope: 'server' })
  server.loader.set(1, { ...row(1), name: 'renamed' })
  const page = open()
  page.client.hydrate(server.client.dehydrate())
  expect([await page.show(1), page.sent()]).toEqual(['renamed', []])
  const next = open()
  expect([await next.show(1), next.sent()]).toEqual(['renamed', []])
})

it('brings back a saved edit that has left memory', async () => {
  const page = open({}, { gcTime: 1000 })
  await Promise.all([
    page.loader.mutate(1, () => row(1, 'saved'), { update: (saved) => saved }),
    tick(20),
  ])
  await tick(60_000)
  expect(page.loader.peek(1)).toBeUndefined()
  expect(await page.show(1)).toBe('saved')
})

it("purges the old scope's values on a reset, with those about to be saved", async () => {
  open({ scope: 'birch' }).loader.set(9, row(9))
  await store(1)
  const page = open()
  page.loader.set(2, row(2))
  const purged = track(page.client.reset({ scope: 'amber' }) as Promise<void>)
  expect(await page.show(1)).toBeUndefined()
  expect([purged.done, storedValues()]).toEqual([true, [row(9)]])
})

it("stores nothing more in a tab whose user has logged out in another, as it may be the next user's", async () => {
  stubChannels()
  const [page, other] = [open(), open()]
  await tick(20)
  void page.client.reset({ scope: 'birch' })
  other.loader.set(1, row(1))
  await tick(20)
  other.loader.set(2, row(2))
  await tick(20)
  expect(storedValues()).toEqual([])

  void page.client.reset({ scope: 'amber' })
  await tick(20)
  other.loader.invalidate()
  await tick(20)
  expect(storedValues()).toEqual([])
})

it('stores nothing while nobody is logged in', async () => {
  const page = open()
  void page.client.reset()
  page.loader.set(1, row(1))
  await tick(20)
  expect([storedValues(), page.onError.mock.calls]).toEqual([[], []])
})

it('deletes expired values of any scope, and those of another version, but no unknown format', async () => {
  open({ scope: 'birch', maxAge: '4s' }).loader.set(9, row(9))
  await store(1)
  await tick(3000)
  disk.records.set('values/"amber"/2/"users"/1', { format: 2, expires: 0, value: 'later' })
  open({ version: 2 }).loader.set(2, row(2))
  await tick(3000)
  expect(storedValues()).toEqual(['later', row(2)])
})

describe('when storage fails', () => {
  it('reports a full disk once, and never brings back the older value', async () => {
    await store(1, 2)
    disk.before = (_, changes) => {
      if ([...(changes?.values() ?? [])].some(Boolean)) throw new Error('Full.')
    }
    const page = open()
    for (const name of ['new', 'newer']) {
      page.loader.set(1, row(1, name))
      await tick(20)
    }
    expect(page.onError.mock.calls).toEqual([
      [
        new Error('Some values will not outlast a reload. Full.', { cause: new Error('Full.') }),
        { resource: 'users', keys: [], kind: 'storage' },
      ],
    ])
    expect([page.loader.peek(1)?.name, storedValues()]).toEqual(['newer', [row(2)]])
  })

  it.each([
    [() => {}],
    [
      new (class Money {
        cents = 1
      })(),
    ],
    [new Map([[1, Symbol('s')]])],
  ])('drops only the key whose value holds %o', async (part) => {
    await store(1)
    const page = open()
    page.loader.prime([{ ...row(1), part } as never, row(2)])
    await tick(20)
    expect([storedValues(), page.onError.mock.calls.length]).toEqual([[row(2)], 1])
  })

  it('clears what it could not replace, once storage is back', async () => {
    await store(1)
    const page = open()
    disk.before = () => Promise.reject(new Error('Away.'))
    page.loader.set(1, row(1, 'new'))
    await tick(20)
    disk.before = () => {}
    page.loader.set(2, row(2))
    await tick(20)
    expect(storedValues()).toEqual([row(2)])
  })

  it('waits only once for a storage that never answers', async () => {
    disk.before = never
    const page = open()
    await page.show(1)
    await tick(3000)
    await page.show(2)
    expect([page.sent(), page.onError.mock.calls.length]).toEqual([[[1], [2]], 1])
  })
})

it.each([undefined, null, '', ' ', NaN, {}])('refuses to start with the scope %o', (scope) => {
  const plugins = [persist([setUp().users], { storage: disk })]
  expect(() => createClient({ scope: scope as never, plugins })).toThrow("needs the client's scope")
})

it('refuses what it could not store', () => {
  expect(() => persist([{ name: 'users' }])).toThrow('from defineResource or defineList')
  expect(() => persist([setUp().users, setUp().users])).toThrow('two definitions are named "users"')
  expect(() => persist([], { storage: {} as never })).toThrow('storage.get must be')
})

it('does nothing on a server', async () => {
  vi.unstubAllGlobals()
  const page = open()
  await page.show(1)
  await page.call(0).answer()
  expect([page.client.reset(), disk.calls]).toEqual([undefined, []])
})

it('stores a list only after its rows, so a page that closes in between leaves no holes', async () => {
  const { issues, lists, server } = setUpLists()
  const plugins = [persist([lists, issues], { storage: disk })]
  const client = createClient({ scope: 'amber', plugins })
  const isOf = (name: string) => (key: string) => key.includes(`/${JSON.stringify(name)}/`)
  server.down = 100
  void client.list(lists).load({})
  await tick(100)
  // The answer comes during another save, and its rows take longer to look up than its list.
  const get = disk.get.bind(disk)
  disk.get = (keys) => sleep(20 * keys.length).then(() => get(keys))
  client.loader(issues).set(99, issue(99))
  await tick(1000)
  const written = disk.calls.filter(({ method }) => method === 'write').flatMap(({ keys }) => keys)
  expect(written.findLastIndex(isOf(issues.name))).toBe(6)
  expect(written.findIndex(isOf(lists.name))).toBe(7)
})
