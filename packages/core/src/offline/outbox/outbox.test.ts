import { beforeEach, describe, expect, it, vi } from 'vitest'
import { createClient, defineCreate, defineMutation, defineResource } from '../../index.js'
import type { KeyedInput } from '../../index.js'
import { httpError, never, sleep, tick, track, useVirtualTime } from '../../testing/server.js'
import { observeOutbox, outbox, persist, shareTabs } from '../../offline.js'
import { memoryStorage, stubChannels, stubDevice, stubLocks } from '../testing/device.js'

useVirtualTime()

interface Counter {
  id: number
  count: number
}

let disk: ReturnType<typeof memoryStorage>
let device: ReturnType<typeof stubDevice>
let server: ReturnType<typeof createServer>
beforeEach(() => {
  device = stubDevice()
  disk = memoryStorage()
  server = createServer()
})

/** Counters, so that a write applied twice shows. It honours `writeId`. */
function createServer() {
  const answers = new Map<string, Counter>()
  const state = {
    counts: new Map([1, 2, 3].map((id) => [id, 10])),
    log: [] as string[],
    writeIds: [] as string[],
    /** Run before and after a write takes effect. They may throw or hang. */
    before: (_by: number): unknown => undefined,
    after: (): unknown => undefined,
    async add(key: number | undefined, by: number, writeId: string): Promise<Counter> {
      state.log.push(`${key ?? 'new'}+${by}`)
      state.writeIds.push(writeId)
      await sleep(5)
      await state.before(by)
      const id = key ?? state.counts.size + 1
      if (!answers.has(writeId)) {
        state.counts.set(id, (state.counts.get(id) ?? 0) + by)
        answers.set(writeId, { id, count: state.counts.get(id)! })
      }
      await state.after()
      return answers.get(writeId)!
    },
  }
  return state
}

const fail = (error: Error) => () => Promise.reject(error)
const fine = () => undefined

/** A page load. After `close`, the page reaches neither storage nor the server. */
function open({
  scope = 'amber',
  without = '',
  stored = true,
  expired = false,
  shared = false,
} = {}) {
  let closed = false
  const live =
    <A extends unknown[], R>(call: (...args: A) => R) =>
    (...args: A) =>
      (closed ? never() : call(...args)) as R
  const storage = {
    get: live(disk.get.bind(disk)),
    keys: live(disk.keys.bind(disk)),
    write: live(disk.write.bind(disk)),
    clear: live(disk.clear.bind(disk)),
  }
  const refusals: unknown[] = []
  const refuse = (key: unknown): Promise<Counter> => {
    refusals.push(key)
    return Promise.reject(httpError(401))
  }
  const accept = server.add.bind(server)
  const send = live(expired ? (refuse as typeof accept) : accept)
  const counters = defineResource({
    name: 'counters',
    async fetch(ids: number[]) {
      await sleep(5)
      if (!navigator.onLine) throw new TypeError('Failed to fetch')
      return ids.flatMap((id) =>
        server.counts.has(id) ? { id, count: server.counts.get(id)! } : [],
      )
    },
    keyOf: ({ id }) => id,
  })
  const optimistic = (row: Counter, by: number) => ({ ...row, count: row.count + by })
  const add = defineMutation(counters, {
    name: 'add',
    run: (id, by: number, { writeId }) => send(id, by, writeId),
    optimistic,
    update: (saved) => saved,
  })
  const batches: number[] = []
  const addMany = defineMutation(counters, {
    name: 'add many',
    runMany(writes: KeyedInput<number, number>[]) {
      batches.push(writes.length)
      return Promise.all(writes.map(({ key, input, writeId }) => send(key, input, writeId!)))
    },
    optimistic,
  })
  let lastTemporary = 0
  const create = defineCreate(counters, {
    name: 'create',
    run: (count: number, { writeId }) => send(undefined, count, writeId),
    optimistic: (count) => ({ id: --lastTemporary, count }),
  })
  const touch = defineMutation({
    name: 'touch',
    run: async ({ id }: { id: number; extra?: unknown }, { savedKey, writeId }) =>
      send(await savedKey(counters, id), 100, writeId),
    invalidates: [counters],
  })
  const mutations = [add, addMany, create, touch].filter(({ name }) => name !== without)
  const plugins = [persist(stored ? [counters] : [], { storage }), outbox(mutations, { storage })]
  if (shared) plugins.push(shareTabs())
  const onError = vi.fn()
  const client = createClient({ scope, onError, plugins })
  const { getSnapshot } = observeOutbox(client)
  return {
    client,
    batches,
    refusals,
    loader: client.loader(counters),
    onError,
    errors: () => onError.mock.calls.map(([{ message }, { kind }]) => `${kind}: ${message}`),
    add: (id: number, by: number) => track(client.mutate(add, id, by)),
    addMany: (id: number, by: number) => track(client.mutate(addMany, id, by)),
    create: (count: number) => track(client.mutate(create, count)),
    touch: (id: number, extra?: unknown) => track(client.mutate(touch, { id, extra })),
    pending: () => getSnapshot().pending,
    discard: (index: number) => getSnapshot().discard(getSnapshot().pending[index]!.writeId),
    /** Each count that a view of the key shows. */
    watch(id: number) {
      const counts: (number | undefined)[] = []
      client.loader(counters).subscribe(id, (row) => counts.push(row?.count))
      return counts
    },
    async close() {
      await tick(50)
      closed = true
    },
  }
}

const storedWrites = () => [...disk.records.keys()].filter((key) => key.startsWith('writes/'))

it('saves a write before sending it, and deletes it after the answer', async () => {
  const page = open()
  const atSend: number[] = []
  server.before = () => atSend.push(storedWrites().length)
  const write = page.add(1, 1)
  expect(page.pending()).toMatchObject([{ mutation: 'add', key: 1, input: 1, saved: false }])
  await tick(50)
  expect([write.value, atSend]).toEqual([{ id: 1, count: 11 }, [2]])
  expect([storedWrites(), page.pending()]).toEqual([[], []])
})

it("waits while offline, and then keeps each key's order", async () => {
  const page = open()
  device.connect(false)
  for (const by of [1, 2, 3]) page.add(1, by)
  await tick(600_000)
  expect(server.log).toEqual([])
  device.connect(true)
  await tick(100)
  expect(server.log).toEqual(['1+1', '1+2', '1+3'])
})

it('does not list storage again for each write of a long queue', async () => {
  const page = open({ stored: false })
  await tick(2100)
  device.connect(false)
  for (let count = 0; count < 200; count++) page.add(1, 1)
  await tick(50)
  disk.calls.length = 0
  device.connect(true)
  await tick(5000)
  expect([server.counts.get(1), storedWrites()]).toEqual([210, []])
  expect(disk.calls.filter(({ method }) => method === 'keys')).toHaveLength(1)
})

it('does not list storage again for each create of a long queue', async () => {
  const page = open({ stored: false })
  await tick(50)
  device.connect(false)
  for (let count = 0; count < 60; count++) page.create(count)
  await tick(50)
  device.connect(true)
  await tick(5)
  disk.calls.length = 0
  await tick(5000)
  expect([server.log.length, page.pending()]).toEqual([60, []])
  expect(disk.calls).not.toContainEqual({ method: 'keys', keys: ['writes/"amber"/'] })
})

it('does not list storage again for each write that joins a long queue offline', async () => {
  const page = open({ stored: false })
  device.connect(false)
  for (let count = 0; count < 2000; count++) page.add(1, 1)
  await tick(2100)
  disk.calls.length = 0
  for (let count = 0; count < 10; count++) {
    page.add(2, 1)
    await tick(10)
  }
  expect(page.pending().filter(({ saved }) => saved)).toHaveLength(2010)
  expect(disk.calls.filter(({ method }) => method === 'keys')).toEqual([])
})

it("sends a closed tab's untold write ahead of a later one, however long the queue", async () => {
  const [page, other] = [open({ stored: false }), open({ stored: false })]
  server.before = (by) => by === 0 && never()
  for (let count = 0; count < 300; count++) page.add(2, 0)
  await tick(50)
  // Without an event, so that only the new write makes the page look.
  Object.assign(navigator, { onLine: false })
  other.add(1, 1)
  await other.close()
  Object.assign(navigator, { onLine: true })
  page.add(1, 2)
  await tick(100)
  expect(server.log).toEqual(['2+0', '1+1', '1+2'])
})

it('does not list storage again for each create while another write is stuck', async () => {
  device.connect(false)
  const first = open({ stored: false })
  first.addMany(1, 1)
  for (let count = 0; count < 60; count++) first.create(count)
  await first.close()
  const page = open({ stored: false, without: 'add many' })
  await tick(2100)
  device.connect(true)
  await tick(5)
  disk.calls.length = 0
  await tick(5000)
  expect([server.log.length, page.pending().length]).toEqual([60, 1])
  expect(disk.calls).not.toContainEqual({ method: 'keys', keys: ['writes/"amber"/'] })
})

describe('a view of the outbox', () => {
  it('keeps the object of each write that has not changed', async () => {
    const page = open()
    device.connect(false)
    page.add(1, 1)
    await tick(50)
    const [before] = page.pending()
    page.add(2, 1)
    await tick(50)
    expect(page.pending()).toHaveLength(2)
    expect(page.pending()[0]).toBe(before)
  })

  it('is told of several writes at a time while there are many, and of each of the last', async () => {
    const page = open()
    const counts = new Set<number>()
    observeOutbox(page.client).subscribe(({ pending }) => counts.add(pending.length))
    for (let count = 0; count < 2000; count++) page.add(1, 1)
    await tick(30_000)
    expect(counts.size).toBeLessThan(1200)
    expect([...counts].slice(-4)).toEqual([3, 2, 1, 0])
  })
})

it('sends writes of one turn in one batch, though their locks are granted one by one', async () => {
  let delay = 0
  const request = (_name: string, _options: unknown, hold: () => unknown) =>
    sleep((delay += 5)).then(hold)
  Object.assign(navigator, { locks: { request } })
  const page = open()
  for (const id of [1, 2, 3]) page.addMany(id, 1)
  await tick(100)
  expect(page.batches).toEqual([3])
})

it('sends restored writes in one batch, each with its own writeId', async () => {
  device.connect(false)
  const first = open()
  for (const id of [1, 2, 3]) first.addMany(id, 1)
  await first.close()
  const page = open()
  device.connect(true)
  await tick(100)
  expect([page.batches, new Set(server.writeIds).size]).toEqual([[3], 3])
})

it.each([
  ['a network fault', new TypeError('Failed to fetch')],
  ['a 503', httpError(503)],
  ['an expired token', httpError(401)],
  ['a ban of ten minutes', httpError(429, 600_000)],
])('keeps a write and its optimistic value through %s', async (_, error) => {
  const page = open()
  const counts = page.watch(1)
  await tick(50)
  server.before = fail(error)
  const write = page.add(1, 1)
  await tick(300_000)
  expect(page.pending()).toMatchObject([{ saved: true, error: expect.any(Error) }])
  server.before = fine
  await tick(400_000)
  expect([write.value?.count, counts, page.errors()]).toEqual([11, [10, 11], []])
  expect(new Set(server.writeIds).size).toBe(1)
})

it('rolls back and reports a refused write, even from an earlier page, and goes on', async () => {
  device.connect(false)
  const first = open()
  first.add(1, 1)
  first.add(1, 2)
  await first.close()
  server.before = (by) => by === 1 && Promise.reject(httpError(422))
  device.connect(true)
  const page = open()
  const counts = page.watch(1)
  await tick(200)
  expect([counts.at(-1), page.errors(), storedWrites()]).toEqual([12, ['write: HTTP 422'], []])
  expect(page.onError.mock.calls[0]![1].restored).toEqual([{ mutation: 'add', key: 1, input: 1 }])
})

describe.each([true, false])('after a reload, with persist: %s,', (stored) => {
  it.each([
    ['in flight', () => (server.after = never)],
    ['whose reply was lost', () => (server.after = fail(httpError(504)))],
    ['backing off', () => (server.before = fail(httpError(503)))],
  ])('a write %s shows once, and is sent with the same writeId', async (_, arrange) => {
    const first = open({ stored })
    first.watch(1)
    await tick(50)
    arrange()
    first.add(1, 1)
    await tick(50)
    first.loader.invalidate()
    await first.close()
    const page = open({ stored })
    const counts = page.watch(1)
    await tick(50)
    await page.close()
    server.before = server.after = fine
    const last = open({ stored }).watch(1)
    await tick(100)
    expect([counts, last, server.counts.get(1)]).toEqual([[11], [11], 11])
    expect([new Set(server.writeIds).size, storedWrites()]).toEqual([1, []])
  })
})

it('shows an unsent write over the stored value, with no flash of that value', async () => {
  const first = open()
  first.watch(1)
  await tick(50)
  device.connect(false)
  first.add(1, 1)
  first.add(1, 2)
  await first.close()
  const counts = open().watch(1)
  await tick(50)
  expect(counts).toEqual([13])
})

it('applies no sent write over a row that had not loaded when it was sent', async () => {
  const first = open()
  server.after = never
  first.add(1, 1)
  await first.close()
  const counts = open().watch(1)
  await tick(50)
  expect(counts).toEqual([11])
})

it('does not take the repeated answer to an old write for the present value', async () => {
  const first = open()
  server.after = never
  first.add(1, 1)
  await first.close()
  server.after = fine
  server.counts.set(1, 50)
  const counts = open().watch(1)
  await tick(100)
  expect(counts.at(-1)).toBe(50)
})

it('puts stored writes ahead of one made as the page starts, though the clock was set back', async () => {
  device.connect(false)
  const first = open()
  first.add(1, 1)
  await first.close()
  vi.setSystemTime(Date.now() - 3_600_000)
  const second = open()
  second.add(1, 2)
  await second.close()
  device.connect(true)
  open().add(1, 3)
  await tick(200)
  expect(server.log).toEqual(['1+1', '1+2', '1+3'])
})

it('shows a draft after a reload, though its key was stored as missing', async () => {
  const first = open()
  first.watch(-1)
  await tick(50)
  device.connect(false)
  first.create(5)
  await tick(50)
  const second = open()
  second.watch(-1)
  await tick(50)
  expect(second.loader.peek(-1)).toEqual({ id: -1, count: 5 })
})

describe('a row that was created offline', () => {
  beforeEach(async () => {
    device.connect(false)
    const first = open()
    first.create(5)
    first.add(-1, 1)
    first.touch(-1)
    await first.close()
  })

  it('keeps its temporary key through a reload, and its edits go out with the real one', async () => {
    const counts = open().watch(-1)
    await tick(50)
    expect(counts).toEqual([6])
    device.connect(true)
    await tick(200)
    expect(server.log.toSorted()).toEqual(['4+1', '4+100', 'new+5'])
    await tick(130_000)
    expect(storedWrites()).toEqual([])
  })

  it('has its edits sent with the real key after a reload that follows its saving', async () => {
    server.before = (by) => by !== 5 && never()
    device.connect(true)
    await open().close()
    server.before = fine
    server.log.length = 0
    open()
    await tick(200)
    expect(server.log.toSorted()).toEqual(['4+1', '4+100'])
  })

  it.each(['refused', 'discarded'])('takes its edits with it when it is %s', async (how) => {
    server.before = fail(httpError(422))
    const page = open()
    await tick(50)
    if (how === 'discarded') page.discard(0)
    device.connect(true)
    await tick(200)
    expect([server.log, page.pending()]).toEqual([how === 'refused' ? ['new+5'] : [], []])
  })

  it('is told from a later row that was given the same temporary key', async () => {
    const page = open()
    page.create(7)
    page.add(-1, 2)
    await tick(50)
    device.connect(true)
    await tick(300)
    expect([...server.counts.values()].slice(3).map((count) => count % 100)).toEqual([6, 9])
  })
})

it('keeps the writes of a user who logs out, even unsaved ones, until that user returns', async () => {
  const page = open()
  const write = page.add(1, 1)
  const loggedOut = track(page.client.reset({ scope: 'birch' }) as Promise<void>)
  await tick(60_000)
  expect(write.error).toMatchObject({ name: 'AbortError' })
  expect([loggedOut.done, server.log, page.pending()]).toEqual([true, [], []])
  void page.client.reset({ scope: 'amber' })
  await tick(100)
  expect([server.log, storedWrites()]).toEqual([['1+1'], []])
})

describe('beside a second client of the same user, as StrictMode leaves behind', () => {
  beforeEach(() => {
    stubChannels()
    stubLocks()
  })

  async function logOutWithUnsentWrite(writer: 'page' | 'other' = 'page') {
    device.connect(false)
    const [page, other] = [open(), open()]
    const clients = { page, other }
    clients[writer].add(1, 1)
    await tick(50)
    void page.client.reset({ scope: 'birch' })
    await tick(50)
    device.connect(true)
    await tick(60_000)
    return { page, other }
  }

  it('sends no write of a user who has logged out, until they return', async () => {
    const { page } = await logOutWithUnsentWrite()
    expect(server.log).toEqual([])
    void page.client.reset({ scope: 'amber' })
    await tick(100)
    expect([server.log, storedWrites()]).toEqual([['1+1'], []])
  })

  it('holds back the writes that the other client made itself, too', async () => {
    const { page } = await logOutWithUnsentWrite('other')
    expect(server.log).toEqual([])
    void page.client.reset({ scope: 'amber' })
    await tick(100)
    expect(server.log).toEqual(['1+1'])
  })

  it('sends the writes of a user who logs in again, though that logs the other client out', async () => {
    device.connect(false)
    const [page] = [open({ shared: true }), open({ shared: true })]
    page.add(1, 1)
    await tick(50)
    void page.client.reset({ scope: 'amber' })
    await tick(50)
    device.connect(true)
    await tick(100)
    expect([server.log, storedWrites()]).toEqual([['1+1'], []])
  })

  it('sends them after two resets in one go, whose news the last session hears', async () => {
    device.connect(false)
    const page = open()
    page.add(1, 1)
    await tick(50)
    void page.client.reset({ scope: 'amber' })
    vi.setSystemTime(Date.now() + 1)
    void page.client.reset({ scope: 'amber' })
    await tick(50)
    device.connect(true)
    await tick(100)
    expect(server.log).toEqual(['1+1'])
  })

  it('sends them once the user writes in that client', async () => {
    const { other } = await logOutWithUnsentWrite()
    other.add(1, 2)
    await tick(100)
    expect(server.log).toEqual(['1+1', '1+2'])
  })

  it('leaves a write to the other client after a 401, as that may have a newer token', async () => {
    device.connect(false)
    const first = open()
    first.add(1, 1)
    await tick(50)
    const [stale, page] = [open({ expired: true }), open()]
    await tick(50)
    void first.client.reset()
    await tick(50)
    void page.client.reset({ scope: 'amber' })
    await tick(50)
    device.connect(true)
    await tick(100)
    expect([stale.refusals.length, server.log, storedWrites()]).toEqual([1, ['1+1'], []])
  })
})

it('discards a waiting write, and rolls it back', async () => {
  const page = open()
  const counts = page.watch(1)
  await tick(50)
  device.connect(false)
  const write = page.add(1, 1)
  page.add(1, 2)
  page.discard(0)
  await tick(50)
  expect(write.error).toMatchObject({ name: 'AbortError' })
  expect([counts, storedWrites().length, page.errors()]).toEqual([[10, 11, 13, 12], 1, []])
})

it('drops the writes that are discarded just before a log-out', async () => {
  device.connect(false)
  const page = open()
  page.add(1, 1)
  page.create(5)
  page.add(-1, 1)
  await tick(50)
  page.discard(0)
  page.discard(1)
  void page.client.reset()
  await tick(50)
  expect([...disk.records.keys()]).toEqual([])
})

describe('a write that waits for the end of a ban is not sent', () => {
  async function writeDuringBan() {
    const page = open()
    server.before = (by) => (by === 1 ? Promise.reject(httpError(429, 5000)) : undefined)
    page.add(1, 1)
    await tick(50)
    page.add(2, 2)
    await tick(50)
    return page
  }

  it('if it is discarded', async () => {
    const page = await writeDuringBan()
    server.before = fine
    page.discard(1)
    await tick(10_000)
    expect([server.log, storedWrites()]).toEqual([['1+1', '1+1'], []])
  })

  it('while its user is logged out in another tab', async () => {
    stubChannels()
    stubLocks()
    await writeDuringBan()
    server.before = fine
    const other = open()
    await tick(50)
    void other.client.reset({ scope: 'birch' })
    await tick(10_000)
    expect(server.log).toEqual(['1+1'])
    void other.client.reset({ scope: 'amber' })
    await tick(100)
    expect(server.log.toSorted()).toEqual(['1+1', '1+1', '2+2'])
  })
})

describe("what a mutation's invalidates names is refetched", () => {
  it('when another tab sends the write', async () => {
    stubChannels()
    stubLocks()
    const [page, other] = [open(), open()]
    const counts = other.watch(1)
    await tick(50)
    page.touch(1)
    await tick(100)
    expect(counts).toEqual([10, 110])
  })

  it('when a write whose reply was lost is discarded', async () => {
    const page = open()
    const counts = page.watch(1)
    await tick(50)
    server.after = fail(httpError(504))
    page.touch(1)
    await tick(50)
    page.discard(0)
    await tick(100)
    expect(counts).toEqual([10, 110])
  })
})

describe('a stored write that this page cannot send', () => {
  beforeEach(async () => {
    device.connect(false)
    const first = open()
    first.addMany(1, 1)
    await first.close()
    device.connect(true)
  })

  it('is kept and reported once, and holds up only its own key, until it is discarded', async () => {
    const page = open({ without: 'add many' })
    page.add(1, 2)
    page.add(2, 3)
    await tick(60_000)
    expect(page.errors()).toEqual([expect.stringContaining('no mutation named "add many"')])
    expect([server.log, page.pending()[0]!.status]).toEqual([['2+3'], 'stuck'])
    page.discard(0)
    await tick(100)
    expect([server.log, storedWrites()]).toEqual([['2+3', '1+2'], []])
  })

  it('is neither sent nor changed if its format is unknown', async () => {
    const [key] = storedWrites() as [string]
    const record = { ...(disk.records.get(key) as object), format: 2 }
    disk.records.set(key, record)
    const page = open()
    await tick(60_000)
    expect([server.log, disk.records.get(key)]).toEqual([[], record])
    expect(page.errors()).toEqual([expect.stringContaining('format')])
  })
})

describe('a write that cannot be saved is still sent, and reported', () => {
  it.each([
    ['fails', fail(new Error('Full.'))],
    ['never answers', never],
  ])('if storage %s', async (_, before) => {
    const page = open({ stored: false })
    await tick(2100)
    disk.before = before
    const write = page.add(1, 1)
    await tick(3100)
    expect(write.value?.count).toBe(11)
    expect(page.errors()[0]).toMatch(/^storage: add: the write is not saved/)
  })

  it('if its input cannot be cloned, which leaves the others safe', async () => {
    device.connect(false)
    const page = open()
    page.touch(1, () => {})
    page.add(2, 1)
    await tick(50)
    expect(page.pending().map(({ saved }) => saved)).toEqual([false, true])
    device.connect(true)
    await tick(50)
    expect([server.log.length, page.errors().length]).toEqual([2, 1])
  })
})

it('saves its writes again when storage was wiped', async () => {
  device.connect(false)
  const first = open()
  first.add(1, 1)
  await tick(50)
  disk.records.clear()
  first.add(1, 2)
  await first.close()
  device.connect(true)
  open()
  await tick(200)
  expect(server.log).toEqual(['1+1', '1+2'])
})

it('shows a sent write once after a reload, though storage was wiped since it was sent', async () => {
  const first = open()
  server.after = never
  first.add(1, 1)
  await tick(50)
  disk.records.clear()
  first.add(2, 1)
  first.watch(1)
  first.loader.invalidate()
  await first.close()
  device.connect(false)
  const counts = open().watch(1)
  await tick(200)
  expect(counts).toEqual([11])
})

it('leaves the writes of other mutations alone', async () => {
  const page = open({ without: 'add' })
  server.before = fail(httpError(503))
  const write = page.add(1, 1)
  await tick(50)
  expect([write.error, storedWrites()]).toEqual([httpError(503), []])
})

it('refuses anything but mutations', () => {
  expect(() => outbox([{ name: 'add' }])).toThrow('from defineMutation or defineCreate')
})

it('refuses a second outbox in one client', () => {
  const plugins = [outbox([], { storage: disk }), outbox([], { storage: disk })]
  expect(() => createClient({ scope: 'amber', plugins })).toThrow('A client takes one outbox')
})
