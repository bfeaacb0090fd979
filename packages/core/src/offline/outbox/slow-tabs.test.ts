import { describe, expect, it } from 'vitest'
import { createClient, defineMutation } from '../../index.js'
import { observeOutbox, outbox, shareTabs, type OfflineStorage } from '../../offline.js'
import { sleep, tick, useVirtualTime } from '../../testing/server.js'
import { RULES, setUpLists } from '../../testing/tracker.js'
import { memoryStorage, stubChannels, stubDevice, stubLocks } from '../testing/device.js'

useVirtualTime()

/** Two tabs. The slow one lists a write that is saved offline, and from then on gets listings 200 ms late. */
async function setUp(options: Parameters<typeof setUpLists>[0] = { ...RULES.ordered, count: 1 }) {
  const device = stubDevice()
  stubChannels()
  stubLocks()
  const app = setUpLists(options)
  const { server, issues, lists, create } = app
  const append = defineMutation(issues, {
    name: 'append',
    run: (id, text: string) =>
      server.request('patch', () => server.patch(id, { title: server.rows.get(id)!.title + text })),
    optimistic: (row, text) => ({ ...row, title: row.title + text }),
    update: (saved) => (saved instanceof Error ? undefined : saved),
  })
  const disk = memoryStorage()
  let hasRead = false
  const lagging: OfflineStorage = {
    ...disk,
    get: (keys) => ((hasRead = true), disk.get(keys)),
    async keys(prefix) {
      const keys = await disk.keys(prefix)
      if (!hasRead) return keys
      device.connect(true)
      return sleep(200).then(() => keys)
    },
  }
  const open = (storage: OfflineStorage) =>
    createClient({ scope: 'amber', plugins: [outbox([append, create], { storage }), shareTabs()] })
  const [quick, slow] = [open(disk), open(lagging)]
  const [frames, titles] = [new Set<string>(), new Set<string | undefined>()]
  slow
    .list(lists)
    .observe({})
    .subscribe(({ keys }) => frames.add(keys.join()))
  slow.loader(issues).subscribe(1, (row) => titles.add(row?.title))
  await tick(50)
  device.connect(false)
  return { ...app, append, quick, slow, frames, titles }
}

describe('a tab that reads a write from storage after it has heard', () => {
  it('of its end shows a created row once', async () => {
    const { quick, slow, create, frames } = await setUp()
    void quick.mutate(create, {})
    await tick(1000)
    expect([...frames]).toEqual(['1', '1001,1'])
    expect(observeOutbox(slow).getSnapshot().pending).toEqual([])
  })

  it('of its end applies an edit once', async () => {
    const { quick, append, titles } = await setUp()
    void quick.mutate(append, 1, '+')
    await tick(1000)
    expect([...titles]).toEqual(['issue 1', 'issue 1+'])
  })

  it("of its end leaves an edited row on the server's page for it", async () => {
    const { quick, slow, lists, append } = await setUp({ ...RULES.matching, pageSize: 1 })
    void quick.mutate(append, 2, '+')
    await tick(1000)
    expect(slow.list(lists).observe({}).getSnapshot().keys).toEqual([1])
  })

  it('that it was sent puts no later answer under it', async () => {
    const { quick, slow, server, issues, append, titles } = await setUp()
    server.down = 5000
    void quick.mutate(append, 1, '+')
    await tick(100)
    server.down = 200
    slow.loader(issues).invalidate()
    await tick(10_000)
    expect([...titles]).toEqual(['issue 1', 'issue 1+'])
  })
})

it('leaves a draft out of a list that was fetched before its tab read of the sent create', async () => {
  stubDevice()
  stubChannels().delay = 200
  stubLocks()
  const { server, lists, create } = setUpLists({ ...RULES.ordered, count: 1 })
  const storage = memoryStorage()
  const open = () => createClient({ scope: 'amber', plugins: [outbox([create], { storage })] })
  const [quick, slow] = [open(), open()]
  await tick(50)
  server.down = 5000
  void quick.mutate(create, {})
  await tick(50)
  server.down = 5
  const frames = new Set<string>()
  slow
    .list(lists)
    .observe({})
    .subscribe(({ keys }) => frames.add(keys.join()))
  await tick(10_000)
  expect([...frames]).toEqual(['1001,1'])
})

it("loses no other tab's write to a new row at a log-out, though it has yet to read of that", async () => {
  stubDevice()
  const line = stubChannels()
  stubLocks()
  const { server, create, edit } = setUpLists()
  const storage = memoryStorage()
  const open = () =>
    createClient({ scope: 'amber', plugins: [outbox([create, edit], { storage })] })
  const [creating, editing] = [open(), open()]
  server.down = 100
  void creating.mutate(create, {})
  await tick(50)
  line.delay = 1000
  editing.mutate(edit, -1, { title: 'edited' }).catch(() => {})
  void editing.reset()
  await tick(100)
  void creating.reset()
  await tick(2000)
  open()
  await tick(500)
  expect(server.rows.get(1001)?.title).toBe('edited')
})

it("deletes a created row's receipt at a log-out, though the tab has yet to read it", async () => {
  stubDevice()
  const { create } = setUpLists()
  const storage = memoryStorage()
  const open = () => createClient({ scope: 'amber', plugins: [outbox([create], { storage })] })
  void open().mutate(create, {})
  await tick(50)
  void open().reset()
  await tick(50)
  expect([...storage.records]).toEqual([])
})
