import { describe, expect, test, vi } from 'vitest'
import {
  createPool,
  defineCreate,
  defineList,
  defineMutation,
  defineResource,
  inspect,
} from '../index.js'
import { httpError, range, sleep, tick, track, useVirtualTime } from '../testing/server.js'
import { issue, setUpTracker, type Issue } from '../testing/tracker.js'

useVirtualTime()

const saved = (title: string) => issue(1001, { title, rank: 0 })

test('a temporary key shows the draft, then the saved row, and is never fetched', async () => {
  const { client, create, loader, server } = setUpTracker()
  const result = track(client.mutate(create, { title: 'new' }))
  const ids: unknown[] = [loader.peek(-1)?.id]
  loader.subscribe(-1, (row) => ids.push(row?.id))
  const loading = track(loader.load(-1))
  await tick(50)
  expect([ids, result.value, loading.value]).toEqual([[-1, 1001], saved('new'), saved('new')])
  expect([loader.peek(1001), server.log]).toEqual([saved('new'), ['post']])
  loader.invalidate([-1])
  await tick(50)
  expect(server.log).toEqual(['post', 'get 1001'])
})

test('an edit and a delete made before the create is answered follow it, with the real key', async () => {
  const { client, create, editMany, remove, loader, server } = setUpTracker()
  void client.mutate(create, { title: 'new' })
  const titles: unknown[] = []
  loader.subscribe(-1, (row) => titles.push(row && row.title))
  void client.mutate(editMany, -1, { title: 'edited' })
  void client.mutate(remove, -1)
  await tick(100)
  expect([server.log, titles]).toEqual([
    ['post', 'bulk 1001', 'delete 1001'],
    ['edited', null],
  ])
})

test('writes by the temporary and the real key keep one order', async () => {
  const { client, create, edit, server, loader } = setUpTracker()
  void client.mutate(create, {})
  void client.mutate(edit, -1, { title: 'first' })
  await tick(11)
  void client.mutate(edit, 1001, { title: 'second' })
  void client.mutate(edit, -1, { title: 'third' })
  await tick(100)
  expect([server.rows.get(1001), loader.peek(-1)]).toEqual([saved('third'), saved('third')])
})

test('a failed create fails the writes that wait for it, and later ones, and its key is missing', async () => {
  const { client, create, edit, loader, server } = setUpTracker()
  const writes = [
    track(client.mutate(create, { title: 'no!' })),
    track(client.mutate(edit, -1, {})),
  ]
  loader.subscribe(-1, () => {})
  await tick(50)
  writes.push(track(client.mutate(edit, -1, {})))
  loader.invalidate()
  await tick(50)
  expect(writes.map(({ error }) => error)).toEqual(range(3).map(() => httpError(422)))
  expect([loader.peek(-1), server.log]).toEqual([null, ['post']])
})

test('savedKey resolves a key inside an input, even with one slot for all', async () => {
  const { client, issues, create } = setUpTracker(5, { pool: createPool({ concurrency: 1 }) })
  const link = defineMutation(issues, {
    name: 'link',
    async run(_id, parents: () => number[], { savedKey }) {
      await sleep(1)
      return Promise.all(parents().map((key) => savedKey(issues, key)))
    },
  })
  const linked = track(client.mutate(link, 1, () => [-1, 2]))
  void client.mutate(create, {})
  await tick(50)
  expect(linked.value).toEqual([1001, 2])
})

test('savedKey rejects if the create failed', async () => {
  const { client, issues, create } = setUpTracker()
  const pin = defineMutation({
    name: 'pin',
    run: (key: number, { savedKey }) => savedKey(issues, key),
  })
  track(client.mutate(create, { title: 'no!' }))
  const pinned = track(client.mutate(pin, -1))
  await tick(50)
  expect(pinned.error).toEqual(httpError(422))
})

test('savedKey rejects after a reset, and so gives no temporary key to send', async () => {
  const { client, issues, create } = setUpTracker()
  let key: ReturnType<typeof track> | undefined
  const pin = defineMutation({
    name: 'pin',
    run: (id: number, { savedKey }) => sleep(5).then(() => (key = track(savedKey(issues, id)))),
  })
  track(client.mutate(create, {}))
  track(client.mutate(pin, -1))
  await tick(1)
  void client.reset()
  await tick(50)
  expect(key).toMatchObject({ error: { name: 'AbortError' } })
})

test('a draft that is read does not count as being fetched', async () => {
  const { client, create, loader } = setUpTracker()
  void client.mutate(create, {})
  loader.subscribe(-1, () => {})
  await tick(1)
  expect(inspect(client)[0]!.entries).toMatchObject([{ key: -1, fetchStatus: 'idle' }])
})

test('a draft is never dehydrated', () => {
  const { client, create } = setUpTracker()
  void client.mutate(create, {})
  expect(client.dehydrate().resources.flatMap(([, batches]) => batches)).toEqual([])
})

test('a temporary key that is still watched is not fetched for the next user', async () => {
  const { client, create, loader, server } = setUpTracker()
  track(client.mutate(create, {}))
  loader.subscribe(-1, () => {})
  await tick(1)
  void client.reset()
  await tick(50)
  expect([loader.peek(-1), server.sent('get')]).toEqual([null, []])
})

test('a watcher of a saved temporary key does not ask for the real key for the next user', async () => {
  const { client, create, issues, server } = setUpTracker()
  void client.mutate(create, {})
  const before = client.observe(issues, -1)
  before.subscribe(() => {})
  await tick(50)
  const after = client.observe(issues, -1)
  after.subscribe(() => {})
  void client.reset()
  await tick(50)
  const statuses = [before, after].map(({ getSnapshot }) => getSnapshot().status)
  expect([statuses, server.sent('get')]).toEqual([['missing', 'missing'], []])
})

test('savedKey gives a list and another resource the real key, even with one slot for all', async () => {
  const pool = createPool({ concurrency: 1 })
  const { client, issues, create } = setUpTracker(5, { pool })
  const votes = defineResource({
    name: 'votes',
    pool,
    fetchOne: async (id: number, { savedKey }) => `votes of ${await savedKey(issues, id)}`,
  })
  const related = defineList(issues, {
    name: 'related',
    fetch: async ({ to }: { to: number }, { savedKey }) => ({ keys: [await savedKey(issues, to)] }),
  })
  const slow = defineCreate(issues, {
    name: 'slow',
    run: async (_: void, { savedKey }) => issue((await savedKey(issues, -1)) + 1),
    optimistic: () => issue(-5),
  })
  void client.mutate(create, {})
  void client.mutate(slow)
  const loads = [
    track(client.loader(votes).loadMany([-5, 2])),
    track(client.list(related).load({ to: -5 })),
  ]
  await tick(100)
  expect(loads).toMatchObject([
    { value: ['votes of 1002', 'votes of 2'] },
    { value: { keys: [1002] } },
  ])
})

test('a create whose optimistic throws rejects, is reported, and is not sent', async () => {
  const [onError, run, error] = [vi.fn(), vi.fn(), new Error('No draft')]
  const { client, issues } = setUpTracker(5, {}, { onError })
  const broken = defineCreate(issues, {
    name: 'broken',
    run,
    optimistic() {
      throw error
    },
  })
  await expect(client.mutate(broken)).rejects.toBe(error)
  await tick()
  expect([onError.mock.calls, run.mock.calls]).toEqual([
    [[error, { resource: 'issues', keys: [], kind: 'write' }]],
    [],
  ])
})

describe('a create that keeps its key, and whose reply is lost', () => {
  function lose(arrives: boolean) {
    const parts = setUpTracker()
    const { client, issues, server } = parts
    const put = defineCreate(issues, {
      name: 'put',
      keepsKey: true,
      run(row: Issue) {
        if (arrives || row.title === 'again') server.rows.set(row.id, row)
        return row.title === 'again' ? row : Promise.reject(httpError(502))
      },
      optimistic: (row) => row,
    })
    track(client.mutate(put, issue(77)))
    return { ...parts, put }
  }

  test.each([
    [true, issue(77)],
    [false, null],
  ])('is read from the server (arrived: %s)', async (arrives, row) => {
    const { loader, server } = lose(arrives)
    const loading = track(loader.load(77))
    await tick(50)
    expect([loading.value, loader.peek(77), server.log]).toEqual([row, row, ['get 77']])
  })

  test('can be edited', async () => {
    const { client, edit, loader } = lose(true)
    await tick(1)
    void client.mutate(edit, 77, { title: 'edited' })
    await tick(50)
    expect(loader.peek(77)?.title).toBe('edited')
  })

  test('can be made again before the server has said whether it arrived', async () => {
    const { client, put, loader } = lose(false)
    await tick(1)
    void client.mutate(put, issue(77, { title: 'again' }))
    await tick(10_000)
    expect(loader.peek(77)?.title).toBe('again')
  })
})

test('a row whose key the app chooses keeps it, and is then an ordinary row', async () => {
  const { client, issues, edit, loader, server } = setUpTracker()
  const put = defineCreate(issues, {
    name: 'put',
    run: (row: Issue) => server.request('put', () => server.rows.set(row.id, row).get(row.id)!),
    optimistic: (row) => row,
  })
  void client.mutate(put, issue(77))
  void client.mutate(edit, 77, { title: 'edited' })
  loader.subscribe(77, () => {})
  await tick(50)
  loader.invalidate()
  await tick(50)
  expect([loader.peek(77)?.title, server.log]).toEqual(['edited', ['put', 'patch 77', 'get 77']])
})

test('a row with a key of its own can be edited if its create failed, but had arrived', async () => {
  const { client, issues, edit, loader, server } = setUpTracker()
  const put = defineCreate(issues, {
    name: 'put',
    run: (row: Issue) => (server.rows.set(row.id, row), Promise.reject(httpError(502))),
    optimistic: (row) => row,
  })
  track(client.mutate(put, issue(77)))
  await tick(50)
  loader.prime([issue(77)])
  void client.mutate(edit, 77, { title: 'edited' })
  await tick(50)
  expect(server.rows.get(77)!.title).toBe('edited')
})

test('a create without a draft stores its row', async () => {
  const { client, issues, loader } = setUpTracker()
  void client.mutate(defineCreate(issues, { name: 'plain', run: () => issue(9) }))
  await tick()
  expect(loader.peek(9)).toEqual(issue(9))
})

test('a draft with the key of another row, and a result with no key, are refused by name', async () => {
  const { client, issues, loader } = setUpTracker()
  loader.set(1, issue(1))
  const clash = defineCreate(issues, {
    name: 'clash',
    run: () => issue(2),
    optimistic: () => issue(1),
  })
  await expect(client.mutate(clash)).rejects.toThrow(
    /clash: optimistic gave the key 1, which another row has/,
  )
  const empty = defineCreate(issues, { name: 'empty', run: () => undefined as unknown as Issue })
  await expect(client.mutate(empty)).rejects.toThrow(
    /empty: the result of run must be a row with a key/,
  )
})

test('a resource with no keyOf is refused by name', () => {
  const single = defineResource({ name: 'single', fetchOne: (id: number) => id })
  expect(() => defineCreate(single, { name: 'add', run: () => 1 })).toThrow(/"single" has no keyOf/)
})
