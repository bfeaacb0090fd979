import { beforeEach, describe, expect, it, vi } from 'vitest'
import { createClient, defineCreate, defineMutation, type Client } from '../../index.js'
import { outbox, persist } from '../../offline.js'
import { never, range, tick, useVirtualTime } from '../../testing/server.js'
import { issue, RULES, setUpLists } from '../../testing/tracker.js'
import { memoryStorage, stubDevice } from '../testing/device.js'

useVirtualTime()
beforeEach(() => void stubDevice())

const OPEN = { state: 'open' } as const

/** An app whose list of open issues is stored, and a way to load its page again. */
async function setUpApp(options: Parameters<typeof setUpLists>[0] = RULES.ordered) {
  const app = setUpLists({ count: 4, ...options })
  const storage = memoryStorage()
  const open = (...more: ReturnType<typeof persist>[]) =>
    createClient({
      scope: 'amber',
      plugins: [persist([app.issues, app.lists], { storage }), ...more],
    })
  const first = open()
  void first.list(app.lists).load(OPEN)
  await tick(50)

  /** Each row of keys that a page shows while the server does not answer, and whether it asked. */
  const look = async (page = open()) => {
    const request = vi.spyOn(app.server, 'request').mockImplementation(never)
    const frames: string[] = []
    page
      .list(app.lists)
      .observe(OPEN)
      .subscribe(({ keys }) => frames.at(-1) === keys.join() || frames.push(keys.join()))
    await tick(50)
    const refetched = request.mock.calls.some(([line]) => line.startsWith('list'))
    request.mockRestore()
    return { frames, refetched }
  }
  return { ...app, storage, first, open, look }
}

type App = Awaited<ReturnType<typeof setUpApp>>

describe.each([
  ['was in memory', (app: App) => app.first],
  ['was only on disk', (app: App) => app.open()],
])('after a reload, a list that %s', (_, pageOf) => {
  it.each<[string, (page: Client, app: App) => unknown, string]>([
    ['lacks a deleted row', (page, { remove }) => page.mutate(remove, 2), '1,3,4'],
    ['has a new row', (page, { create }) => page.mutate(create, { rank: 2.5 }), '1,2,1001,3,4'],
    [
      'lacks a row that left',
      (page, { edit }) => page.mutate(edit, 2, { state: 'closed' }),
      '1,3,4',
    ],
    [
      'has a row in its new place',
      (page, { edit }) => page.mutate(edit, 1, { rank: 9 }),
      '2,3,4,1',
    ],
    [
      'has a row that was set',
      (page, { issues }) => page.loader(issues).set(7, issue(7)),
      '1,2,3,4,7',
    ],
  ])('%s from its first frame', async (_name, change, keys) => {
    const app = await setUpApp()
    void change(pageOf(app), app)
    await tick(50)
    expect((await app.look()).frames).toEqual([keys])
  })
})

it('keeps an edited row in its place among those that sort alike', async () => {
  const app = await setUpApp({ ...RULES.matching, compare: () => 0 })
  void app.first.mutate(app.edit, 3, { title: 'renamed' })
  await tick(50)
  expect((await app.look()).frames).toEqual(['1,2,3,4'])
})

it("shows the server's list once that was fetched after a write", async () => {
  const app = await setUpApp(RULES.matching)
  void app.first.mutate(app.create, { rank: 9 })
  await tick(50)
  app.server.rows.delete(1001)
  void app.first.list(app.lists).load(OPEN)
  await tick(50)
  expect(await app.look()).toEqual({ frames: ['1,2,3,4'], refetched: false })
})

it("is refetched after another page's change, which it may or may not include", async () => {
  const app = await setUpApp({ ...RULES.matching, pageSize: 2 })
  app.open().loader(app.issues).set(4, issue(4))
  await tick(50)
  expect((await app.look()).refetched).toBe(true)
})

it('stays fresh after a row was set in the page that fetched it', async () => {
  const app = await setUpApp()
  app.first.loader(app.issues).set(7, issue(7))
  await tick(50)
  expect((await app.look()).refetched).toBe(false)
})

it('heeds a write that was confirmed while the stored list was being fetched', async () => {
  const app = await setUpApp()
  app.server.down = 100
  app.first.list(app.lists).invalidate()
  void app.first.list(app.lists).prefetch(OPEN)
  await tick(10)
  app.server.down = 5
  void app.first.mutate(app.edit, 2, { state: 'closed' })
  await tick(50)
  app.server.down = 1e9
  await tick(100)
  expect((await app.look()).frames).toEqual(['1,3,4'])
})

it('lacks all deleted rows, and is refetched, after more changes than are remembered', async () => {
  const app = await setUpApp({ ...RULES.ordered, count: 300, pageSize: 300 })
  for (const id of range(299, 1)) app.first.loader(app.issues).set(id, null)
  await tick(50)
  expect(await app.look()).toEqual({ frames: ['300'], refetched: true })
})

it.each<[string, (app: App) => unknown]>([
  ['deleted', ({ first, remove }) => first.mutate(remove, 2)],
  ['cleared', ({ first, issues }) => first.loader(issues).clear([2])],
  ['cleared with all others', ({ first, issues }) => first.loader(issues).clear()],
])('keeps no earlier value of a row that was %s', async (_, forget) => {
  const app = await setUpApp()
  void app.first.mutate(app.edit, 2, { title: 'renamed' })
  await tick(50)
  void forget(app)
  await tick(50)
  expect(JSON.stringify([...app.storage.records])).not.toContain('issue 2')
})

it('shows a created row once, though the outbox had no time to drop its write', async () => {
  const app = await setUpApp()
  const storage = memoryStorage()
  const open = () => app.open(outbox([app.create], { storage }))
  void open().mutate(app.create, { rank: 9 })
  storage.before = (_, changes) => [...(changes?.values() ?? [])].includes(undefined) && never()
  await tick(50)
  storage.before = () => 0
  expect((await app.look(open())).frames.map((keys) => keys.split(',').length)).toEqual([5])
})

describe('a stored list is not fresh if its page closed during', () => {
  const writes: [string, (app: App) => Promise<unknown>][] = [
    ['a create', ({ first, create }) => first.mutate(create, {})],
    ['an edit', ({ first, edit }) => first.mutate(edit, 1, { state: 'closed' })],
    [
      'a create that has no draft',
      ({ first, issues }) => first.mutate(defineCreate(issues, { name: 'post', run: never })),
    ],
    [
      'a write that invalidates it',
      ({ first, lists }) =>
        first.mutate(defineMutation({ name: 'import', run: never, invalidates: [lists] })),
    ],
    [
      'a write that invalidates its rows',
      ({ first, issues }) =>
        first.mutate(defineMutation({ name: 'import', run: never, invalidates: [issues] })),
    ],
  ]

  it.each(writes)('%s', async (_, write) => {
    const app = await setUpApp()
    app.server.up = 1e9
    void write(app)
    await tick(50)
    expect(await app.look()).toEqual({ frames: ['1,2,3,4'], refetched: true })
  })

  it.each(writes)('%s, which began before it was fetched', async (_, write) => {
    const app = await setUpApp()
    app.server.up = 1e9
    void write(app)
    await tick(50)
    app.server.up = 5
    app.first.list(app.lists).invalidate()
    void app.first.list(app.lists).prefetch(OPEN)
    await tick(50)
    expect((await app.look()).refetched).toBe(true)
  })
})

it('stays fresh through a write that has nothing to do with it', async () => {
  const app = await setUpApp()
  void app.first.mutate(defineMutation({ name: 'ping', run: never }))
  await tick(50)
  expect((await app.look()).refetched).toBe(false)
})
