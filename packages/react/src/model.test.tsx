import { createClient, defineResource, type QueryResult, type Resource } from '@sheaf/core'
import { act, cleanup } from '@testing-library/react'
import fc from 'fast-check'
import { memo, startTransition, Suspense, useLayoutEffect, useState } from 'react'
import { expect, it, vi } from 'vitest'
import { useBatchedQueries, useBatchedQuery } from './index.js'
import { httpError, range, sleep } from './testing/api.js'
import { Activity, mount, pass, play, setUpStage, visibleText } from './testing/stage.js'

// For a long search: SHEAF_RUNS=20000 SHEAF_SEED=7 npx vitest run src/model
const numRuns = Number(process.env.SHEAF_RUNS ?? 200)
const seed = Number(process.env.SHEAF_SEED ?? 1)

setUpStage()

const PLACES = 4

/** `owner` counts the resets before the value was made. */
type Row = { owner: number; id: number; text: string }
type Rows = Resource<number, Row>
type Of<A> = A extends fc.Arbitrary<infer T> ? T : never

const ids = fc.nat(2)
const keys = fc.option(ids, { freq: 8 })
const places = fc.nat(PLACES - 1)
const delays = fc.constantFrom(0, 5, 10, 30)
const action = <T extends string, F extends object>(
  type: T,
  fields: { [N in keyof F]: fc.Arbitrary<F[N]> },
) => fc.record<F>(fields).map((values) => ({ type, ...values }))

const views = fc.record({
  list: fc.boolean(),
  keys: fc.array(keys, { minLength: 1, maxLength: 3 }),
  select: fc.boolean(),
  keepPreviousData: fc.boolean(),
})
/** `null` is an urgent update. A number is a transition that stays suspended for that long. */
const transition = fc.option(delays, { freq: 2 })
const actions = fc.oneof(
  action('mount', { place: places, view: fc.option(views), transition }),
  action('rekey', { place: places, key: keys, transition }),
  action('toggle', { place: places, transition }),
  action('write', {
    id: ids,
    delay: delays,
    outcome: fc.constantFrom('update', 'refetch', 'delete', 'fail'),
    optimistic: fc.boolean(),
  }),
  action('change', { id: ids, tell: fc.constantFrom('set', 'invalidate', 'clear', 'all') }),
  action('reset', {}),
  action('outage', { down: fc.boolean() }),
)
const scenarios = fc.record({
  strict: fc.boolean(),
  cache: fc.constantFrom({}, { staleTime: 0 }, { staleTime: 0, gcTime: 0 }, { maxBatchSize: 1 }),
  latencies: fc.array(delays, { minLength: 1, maxLength: 4 }),
  first: fc.array(fc.option(views), { minLength: PLACES, maxLength: PLACES }),
  steps: fc.array(
    fc.record({
      actions: fc.array(actions, { minLength: 1, maxLength: 3 }),
      wait: fc.option(delays),
    }),
    { maxLength: 14, size: 'max' },
  ),
})

type View = Of<typeof views>
type Place = { view: View | null; hidden: boolean }
type Gate = { open: boolean; opened: Promise<unknown> }
type Layout = { places: Place[]; gate?: Gate | undefined }
type Cell = { key: number | null; status: string; data?: Row; previousData?: Row }

const optionsOf = ({ select, keepPreviousData }: View) => ({
  keepPreviousData,
  select: select ? (row: Row) => ({ ...row }) : undefined,
})

const print = (key: number | null, { status, data, previousData }: QueryResult<Row>) =>
  `${JSON.stringify({ key, status, data, previousData })}\n`

function One({ rows, view }: { rows: Rows; view: View }) {
  const key = view.keys[0] ?? null
  return <p>{print(key, useBatchedQuery(rows, key, optionsOf(view)))}</p>
}

function List({ rows, view }: { rows: Rows; view: View }) {
  const results = useBatchedQueries(rows, view.keys, optionsOf(view))
  return <p>{results.map((result, at) => print(view.keys[at] ?? null, result))}</p>
}

// Memoized, so that a parent's render can't hide a missed notification.
const Reader = memo((props: { rows: Rows; view: View }) =>
  props.view.list ? <List {...props} /> : <One {...props} />,
)

function Wait({ gate }: Pick<Layout, 'gate'>) {
  if (gate && !gate.open) throw gate.opened
  return null
}

function closeGate(ms: number) {
  const gate: Gate = { open: false, opened: sleep(ms).then(() => (gate.open = true)) }
  return gate
}

function cellsOf(text: string) {
  return text.split('\n').flatMap((line) => (line ? (JSON.parse(line) as Cell) : []))
}

function faultIn(text: string, owner: number) {
  const shown = new Map<unknown, string>()
  for (const { key, status, data, previousData } of cellsOf(text)) {
    if (data && data.id !== key) return "another key's value"
    if ([data, previousData].some((row) => row && row.owner !== owner))
      return 'data from before a reset'
    const value = data?.text ?? status
    if ((shown.get(key) ?? value) !== value) return 'two values for one key'
    shown.set(key, value)
  }
  return undefined
}

async function run({ strict, cache, latencies, first, steps }: Of<typeof scenarios>) {
  let owner = 0
  let requests = 0
  let edits = 0
  let down = false
  let refused = false
  const changed = new Map<string, Row | null>()
  const read = (who: number, id: number) => {
    const row = changed.get(`${who} ${id}`)
    return row === undefined ? { owner: who, id, text: 'first' } : row
  }
  const edit = (id: number): Row => ({ owner, id, text: `edit ${++edits}` })
  const rows = defineResource({
    name: 'rows',
    ...cache,
    async fetch(wanted: number[], { context }) {
      const answer = wanted.map((id) => read(context as number, id))
      await sleep(latencies[requests++ % latencies.length]!)
      refused ||= down
      if (down) throw httpError(403)
      return answer
    },
    ordered: true,
  })
  const client = createClient({ context: owner })
  const loader = client.loader(rows)
  /** The keys with a write under way. A change made beside one would have no known order. */
  const writing: number[] = []

  let setLayout: (update: (layout: Layout) => Layout) => void
  function Screen() {
    const [layout, set] = useState<Layout>({
      places: first.map((view) => ({ view, hidden: false })),
    })
    useLayoutEffect(() => void (setLayout = set), [])
    return (
      <Suspense>
        {layout.places.map(({ view, hidden }, at) => {
          const reader = view && <Reader key={at} rows={rows} view={view} />
          if (!Activity) return !hidden && reader
          return (
            <Activity key={at} mode={hidden ? 'hidden' : 'visible'}>
              {reader}
            </Activity>
          )
        })}
        <Wait gate={layout.gate} />
      </Suspense>
    )
  }

  function arrange(at: number, delay: number | null, change: (place: Place) => Partial<Place>) {
    const gate = delay ? closeGate(delay) : undefined
    const update = () =>
      setLayout((layout) => ({
        gate: gate ?? layout.gate,
        places: layout.places.map((old, index) =>
          index === at ? { ...old, ...change(old) } : old,
        ),
      }))
    if (delay === null) update()
    else startTransition(update)
  }

  function write({ id, delay, outcome, optimistic }: Of<typeof actions> & { type: 'write' }) {
    const row = outcome === 'delete' ? null : edit(id)
    const send = async ({ context }: { context: unknown }) => {
      await sleep(delay)
      if (outcome === 'fail') throw httpError(409)
      changed.set(`${context as number} ${id}`, row)
      await sleep(delay)
    }
    const end = () => writing.splice(writing.indexOf(id), 1)
    writing.push(id)
    void loader
      .mutate(id, send, {
        optimistic: optimistic ? () => row : undefined,
        update: outcome === 'refetch' ? undefined : () => row,
      })
      .then(end, end)
  }

  function perform(step: Of<typeof actions>) {
    if (step.type === 'mount') arrange(step.place, step.transition, () => ({ view: step.view }))
    if (step.type === 'toggle') {
      arrange(step.place, step.transition, ({ hidden }) => ({ hidden: !hidden }))
    }
    if (step.type === 'rekey') {
      arrange(step.place, step.transition, ({ view }) => ({
        view: view && { ...view, keys: [step.key, ...view.keys.slice(0, -1)] },
      }))
    }
    if (step.type === 'write') write(step)
    if (step.type === 'outage') down = step.down
    if (step.type === 'reset') client.reset({ context: ++owner })
    if (step.type === 'change' && !writing.includes(step.id)) {
      const row = edit(step.id)
      changed.set(`${owner} ${step.id}`, row)
      if (step.tell === 'set') loader.set(step.id, row)
      else if (step.tell === 'all') client.invalidate()
      else loader[step.tell]([step.id])
    }
  }

  const stage = mount(client, <Screen />, strict)
  let checked = 0
  function checkCommits() {
    for (const text of [...stage.frames.slice(checked), stage.text()]) {
      const fault = faultIn(text, owner)
      if (fault) throw new Error(`A commit shows ${fault}, after ${owner} resets:\n${text}`)
    }
    checked = stage.frames.length
  }

  async function checkQuiet() {
    do await play(40, 10)
    while (writing.length)
    await play(100, 10)
    checkCommits()
    for (const { key, status, data } of cellsOf(visibleText(stage.container))) {
      expect(data ?? status).toEqual(key === null ? 'idle' : (read(owner, key) ?? 'missing'))
    }
  }

  for (const step of steps) {
    act(() => step.actions.forEach(perform))
    if (step.wait !== null) await play(step.wait)
    checkCommits()
  }
  down = false
  // Nothing else asks again after a refusal.
  if (refused) act(() => client.invalidate())
  await checkQuiet()
  act(() => range(PLACES).forEach((at) => arrange(at, null, () => ({ hidden: false }))))
  await checkQuiet()
  stage.unmount()
  await pass(100)
  expect(vi.getTimerCount()).toBe(0)
  expect(vi.mocked(console.error).mock.calls).toEqual([])
}

const plain: View = { list: false, keys: [1], select: false, keepPreviousData: false }

/** Too rare for a short search: a key fails, and its only reader is hidden beside another. */
const hiddenFailure: Of<typeof scenarios> = {
  strict: false,
  cache: {},
  latencies: [0],
  first: [null, null, null, plain],
  steps: [
    {
      actions: [
        { type: 'outage', down: true },
        { type: 'toggle', place: 2, transition: null },
        { type: 'toggle', place: 3, transition: 30 },
      ],
      wait: null,
    },
    {
      actions: [
        { type: 'mount', place: 2, view: plain, transition: 10 },
        { type: 'rekey', place: 0, key: null, transition: null },
      ],
      wait: 10,
    },
  ],
}

it(`shows only what is true through ${numRuns} random sequences`, { timeout: 0 }, async () => {
  const property = fc.asyncProperty(scenarios, run).afterEach(() => {
    cleanup()
    vi.clearAllTimers()
    vi.mocked(console.error).mockClear()
  })
  await fc.assert(property, {
    numRuns,
    seed,
    examples: [[hiddenFailure]],
    includeErrorInReport: true,
  })
})
