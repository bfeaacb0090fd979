import { describe, expect, test, vi } from 'vitest'
import { createClient, defineCreate } from '../index.js'
import { outbox } from '../offline.js'
import { memoryStorage, stubDevice } from '../offline/testing/device.js'
import { httpError, never, tick, track, useVirtualTime } from '../testing/server.js'
import { issue, RULES, setUpLists, type Issue } from '../testing/tracker.js'

useVirtualTime()

describe.each(Object.entries(RULES))('a %s list', (_, rules) => {
  test.each(['first loads', 'is refetched'])(
    'that %s during a create never shows its row if the draft was deleted',
    async (how) => {
      const { client, create, remove, server, watch } = setUpLists({ ...rules, count: 2 })
      let list = how === 'is refetched' ? watch() : undefined
      await tick(50)
      server.down = 500
      void client.mutate(create, {})
      await tick(10)
      server.down = 5
      void client.mutate(remove, -1)
      void list?.now().refetch()
      list ??= watch()
      await tick(1000)
      expect([list.frames.join(' '), list.now().keys]).toEqual([
        expect.not.stringContaining('1001'),
        [1, 2],
      ])
    },
  )

  test('loads though the create of a deleted draft hangs', async () => {
    const { client, create, remove, server, watch } = setUpLists({ ...rules, count: 2 })
    vi.spyOn(server, 'request').mockImplementationOnce(never)
    void client.mutate(create, {})
    void client.mutate(remove, -1)
    await tick(10)
    const list = watch()
    await tick(5000)
    expect(list.frames).toEqual(['1,2'])
  })
})

describe.each(Object.entries(RULES).slice(1))('a %s list with a draft', (_, rules) => {
  test('takes its new pages while an outbox keeps retrying the create', async () => {
    stubDevice()
    const { issues, lists, server } = setUpLists({ ...rules, pageSize: 2 })
    const create = defineCreate(issues, {
      name: 'failing',
      run: () => Promise.reject(httpError(500)),
      optimistic: () => issue(-1),
    })
    const plugins = [outbox([create], { storage: memoryStorage() })]
    const client = createClient({ scope: 'amber', plugins })
    const { getSnapshot: now, subscribe } = client.list(lists).observe({})
    const heard = vi.fn()
    subscribe(({ keys }) => heard(keys))
    await tick(50)
    void client.mutate(create)
    await tick(50)
    void now().loadMore()
    await tick(5000)
    expect([heard.mock.lastCall, now().loadingMore]).toEqual([[[-1, 1, 2, 3, 4]], false])
    server.patch(1, { rank: 3.5 })
    void now().refetch()
    await tick(50)
    expect(now().keys).toEqual([-1, 2, 3, 1, 4])
  })

  test('shows its row once and under one stable key, however late the reply', async () => {
    const { client, create, server, watch } = setUpLists({ ...rules, count: 3 })
    const list = watch()
    await tick(50)
    server.down = 60_000
    void client.mutate(create, {})
    await tick(10)
    server.down = 5
    server.rows.delete(2)
    server.rows.set(7, issue(7))
    void list.now().refetch()
    await tick(70_000)
    expect(list.frames).toEqual(['1,2,3', '-1,1,2,3', '-1,1,3', '1001,1,3,7'])
    expect(list.now().stableKey(1001)).toBe(-1)
  })
})

describe.each(Object.entries(RULES).slice(1))(
  'in a %s list, a row that keeps its key',
  (_, rules) => {
    async function add(run: (save: () => Issue) => Promise<Issue>) {
      const parts = setUpLists({ ...rules, count: 2 })
      const { client, issues, server, loader, watch } = parts
      const row = issue(7, { rank: 0 })
      const put = defineCreate(issues, {
        name: 'put',
        keepsKey: true,
        run: () => run(() => server.rows.set(7, row).get(7)!),
        optimistic: () => row,
      })
      const list = watch()
      await tick(50)
      const result = track(client.mutate(put))
      const views: unknown[] = []
      loader.subscribe(7, (view) => views.push(view))
      return { ...parts, list, result, views }
    }

    test('never leaves if its create arrived, and the reply was lost', async () => {
      const { list, result, views } = await add((save) => (save(), Promise.reject(httpError(502))))
      await tick(10_000)
      expect([result.error, list.frames, views]).toEqual([httpError(502), ['1,2', '7,1,2'], []])
    })

    test('leaves once the server has said that its create did not arrive', async () => {
      const { list, views } = await add(() => Promise.reject(httpError(502)))
      await tick(100)
      expect([list.frames, views]).toEqual([['1,2', '7,1,2', '1,2'], [null]])
    })

    test('leaves at once if its create is refused', async () => {
      const { list, views } = await add(() => Promise.reject(httpError(422)))
      await tick(1)
      expect([list.now().keys, views]).toEqual([[1, 2], [null]])
    })

    test('leaves if the server does not say whether its create arrived', async () => {
      const { list, server, loader } = await add(() => Promise.reject(httpError(502)))
      vi.spyOn(server, 'request').mockImplementation(never)
      await tick(5100)
      expect([list.now().keys, loader.peek(7)]).toEqual([[1, 2], undefined])
    })

    test('holds up no page', async () => {
      const { list, server } = await add(never)
      server.rows.set(8, issue(8))
      await tick(1)
      void list.now().refetch()
      await tick(50)
      expect(list.now().keys).toEqual([7, 1, 2, 8])
    })
  },
)
