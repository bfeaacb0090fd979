import fc from 'fast-check'
import { expect, test, vi } from 'vitest'
import { defineCreate, defineMutation, type ListResult } from '../index.js'
import { httpError, sleep, tick, useVirtualTime } from '../testing/server.js'
import {
  issue,
  RULES,
  setUpLists,
  type Filter,
  type Issue,
  type Patch,
} from '../testing/tracker.js'

useVirtualTime()

const RUNS = Number(process.env.SHEAF_RUNS ?? 1000)
const FILTERS: Filter[] = [{}, { state: 'open' }, { state: 'closed' }]

const patch = fc.record(
  {
    state: fc.constantFrom('open', 'closed'),
    rank: fc.integer({ min: 0, max: 9 }),
    title: fc.constantFrom('a', 'b', 'refused!', 'locked'),
  },
  { requiredKeys: [] },
)
const step = fc.record({
  does: fc.constantFrom(
    ...(['edit', 'editMany', 'blind', 'lost', 'remove', 'create', 'push'] as const),
    ...(['slowCreate', 'lostPut'] as const),
    ...(['watch', 'leave', 'more', 'refetch', 'clear', 'reset'] as const),
  ),
  pick: fc.nat(20),
  patch,
  up: fc.constantFrom(1, 5, 40),
  down: fc.constantFrom(1, 5, 40),
  wait: fc.constantFrom(0, 0, 0, 3, 3, 20, 20, 200, 200, 5500),
})
const setup = fc.record({
  rules: fc.constantFrom('plain', 'matching', 'ordered'),
  pageSize: fc.constantFrom(2, 3, 100),
  idsOnly: fc.boolean(),
  maxEntries: fc.constantFrom(1000, 0),
})

type Step = typeof step extends fc.Arbitrary<infer T> ? T : never
type Setup = typeof setup extends fc.Arbitrary<infer T> ? T : never
type List = ListResult<number, { total: number }>

async function play({ rules, pageSize, idsOnly, maxEntries }: Setup, steps: Step[]) {
  const world = setUpLists({
    ...RULES[rules],
    count: 6,
    pageSize,
    idsOnly,
    maxEntries,
    rows: { maxEntries },
  })
  const { client, server, loader } = world
  const faults: string[] = []
  const watched = new Map<Filter, { now: () => List; stop: () => void }>()
  /** The keys that steps pick from: the first rows, and the temporary key of each create. */
  let keys = [1, 2, 3, 4, 5, 6]
  let creates = 0
  /** For each temporary key, the real one, from the moment that the server saves its row. */
  const realOf = new Map<number, number>()

  /** When each temporary key was made. */
  const madeAt = new Map<number, number>()
  /** Once a reply is overdue further pages show, and the server may sort the draft's row onto one. */
  const mayBeOnFurtherPage = (key: number) =>
    pageSize < 100 &&
    steps.some(({ does }) => does === 'more') &&
    Date.now() - madeAt.get(key)! >= 5000

  const optimistic = <T extends object>(row: T, change: Patch): T => ({ ...row, ...change })
  const save = (id: number, change: Patch) =>
    server.request(`patch ${id}`, () => server.patch(id, change))
  const mutations = {
    edit: world.edit,
    editMany: world.editMany,
    blind: defineMutation(world.issues, { name: 'blind', run: save, optimistic }),
    lost: defineMutation(world.issues, {
      name: 'lost',
      run: (id, change: Patch) => save(id, change).then(() => Promise.reject(httpError(502))),
      optimistic,
    }),
  }
  const createAfter = (ms: number) =>
    defineCreate(world.issues, {
      name: `create in ${ms} ms`,
      async run(draft: Patch) {
        const row = await server.request('post', () => server.create(draft))
        if (ms) await sleep(ms)
        return row as Issue
      },
      optimistic: (draft) => issue(-creates, { rank: 0, ...draft }),
    })
  const [quickCreate, slowCreate] = [createAfter(0), createAfter(7000)]
  const lostPut = defineCreate(world.issues, {
    name: 'lost put',
    keepsKey: true,
    async run(row: Issue) {
      await server.request('put', () => row.title !== 'refused!' && server.rows.set(row.id, row))
      throw httpError(502)
    },
    optimistic: (row) => row,
  })
  const create = server.create.bind(server)
  server.create = ({ temporary, ...draft }: Patch & { temporary?: number }) => {
    const row = create(draft)
    if ('id' in row) realOf.set(temporary!, row.id)
    return row
  }

  function watch(filter: Filter) {
    const { getSnapshot: now, subscribe } = client.list(world.lists).observe(filter)
    const rows = new Map<number, () => void>()
    const render = ({ keys, stableKey }: List) => {
      const rowOf = (key: number) => (mayBeOnFurtherPage(key) ? key : (realOf.get(key) ?? key))
      if (new Set(keys.map(rowOf)).size < keys.length)
        faults.push(`A row shows twice in ${keys.join()}`)
      if (new Set(keys.map(stableKey)).size < keys.length)
        faults.push('Two rows have one stable key')
      for (const key of keys)
        if (!rows.has(key))
          rows.set(
            key,
            loader.subscribe(key, () => {}),
          )
      for (const [key, stop] of rows) if (!keys.includes(key) && rows.delete(key)) stop()
    }
    const stop = subscribe(render)
    render(now())
    watched.set(filter, { now, stop: () => (stop(), rows.forEach((each) => each())) })
  }

  /** Lets every request end, as the next user's view of the server must not race the last one's writes. */
  const settle = () => tick(60_000)

  async function take({ does, pick, patch }: Step) {
    const key = keys[pick % keys.length]!
    const filter = FILTERS[pick % FILTERS.length]!
    const list = watched.get(filter)
    if (does === 'remove') client.mutate(world.remove, key).catch(() => {})
    else if (does === 'create' || does === 'slowCreate') {
      const temporary = -++creates
      keys.push(temporary)
      madeAt.set(temporary, Date.now())
      const mutation = does === 'create' ? quickCreate : slowCreate
      client.mutate(mutation, { ...patch, temporary } as Patch).catch(() => {})
    } else if (does === 'lostPut') {
      keys.push(500 + ++creates)
      client.mutate(lostPut, issue(500 + creates, patch)).catch(() => {})
    } else if (does === 'push') {
      // Only a list that is told its rows and their order can follow a socket by itself.
      // And no client can tell which side of a page's request a push fell on.
      if (pageSize < 100) await settle()
      const row = rules === 'ordered' && key > 0 && server.patch(key, patch)
      if (row && 'id' in row) loader.prime([row])
    } else if (does === 'watch') {
      if (!list) watch(filter)
    } else if (does === 'leave') {
      list?.stop()
      watched.delete(filter)
    } else if (does === 'more') void list?.now().loadMore()
    else if (does === 'refetch') void list?.now().refetch()
    else if (does === 'clear') loader.clear([key])
    else if (does === 'reset') {
      await settle()
      keys = keys.filter((each) => each > 0)
      void client.reset()
    } else client.mutate(mutations[does] as typeof world.editMany, key, patch).catch(() => {})
  }

  watch(FILTERS[0]!)
  for (const each of steps) {
    Object.assign(server, { up: each.up, down: each.down })
    await take(each)
    if (each.wait) await tick(each.wait)
  }
  await settle()
  for (const filter of FILTERS) if (!watched.has(filter)) watch(filter)
  await settle()

  const pushed = steps.some(({ does }) => does === 'push')
  for (const [filter, { now }] of watched) {
    const expected = world.listed(filter)
    const start = expected.slice(0, now().hasMore || pushed ? now().keys.length : undefined)
    expect(now().keys.join(), `the loaded pages, after ${server.log.join('; ')}`).toBe(
      start.map(({ id }) => id).join(),
    )
    if (!pushed && now().hasMore)
      expect(now().keys.length % pageSize, 'rows short of full pages').toBe(0)
    for (let more = 20; now().hasMore && more--; await settle()) void now().loadMore()
    expect(now().keys.join(), `all pages, after ${server.log.join('; ')}`).toBe(
      expected.map(({ id }) => id).join(),
    )
    for (const row of expected)
      expect(loader.peek(row.id), `row ${row.id}, after ${server.log.join('; ')}`).toEqual(row)
  }
  expect(
    server.log.filter((line) => line.includes('-')),
    'temporary keys sent',
  ).toEqual([])
  expect(faults).toEqual([])
  for (const { stop } of watched.values()) stop()
  await settle()
  expect(vi.getTimerCount()).toBe(0)
}

test(
  `lists, pages, creates and batched writes agree with the server through ${RUNS} sequences`,
  { timeout: 0 },
  async () => {
    const seed = Number(process.env.SHEAF_SEED ?? 1)
    await fc.assert(fc.asyncProperty(setup, fc.array(step, { maxLength: 25, size: 'max' }), play), {
      numRuns: RUNS,
      seed,
      includeErrorInReport: true,
    })
  },
)
