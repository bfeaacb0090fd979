import { createClient, defineResource } from '@sheaf/core'
import { act, Suspense } from 'react'
import { createRoot } from 'react-dom/client'
import { expect, it, vi } from 'vitest'
import { SheafProvider, useBatchedQueries, useBatchedQuery, useFetchStatus } from './index.js'

const ROWS = 500
const ROUNDS = 200

it('100,000 mounts and unmounts, each with a new key, leave the heap bounded', async () => {
  vi.stubGlobal('IS_REACT_ACT_ENVIRONMENT', true)
  const users = defineResource({
    name: 'users',
    fetch: (ids: number[]) => ids.map((id) => ({ id })),
    ordered: true,
    maxEntries: 2 * ROWS,
  })
  const client = createClient()
  const root = createRoot(document.createElement('div'))
  let answered = 0

  function Row({ id }: { id: number }) {
    const options = { refetchInterval: '1h', keepPreviousData: true } as const
    const { data } = useBatchedQuery(users, id, options)
    useFetchStatus(users, id)
    if (data?.id === id) answered = Math.max(answered, id + 1)
    return null
  }

  /** It stays mounted, and its keys change. */
  function Table({ ids }: { ids: number[] }) {
    useBatchedQueries(users, ids)
    useBatchedQuery(users, ids[0], { keepPreviousData: true })
    return ids.map((id) => <Row key={id} id={id} />)
  }

  const heap: number[] = []
  for (let round = 0; round < ROUNDS; round++) {
    const ids = Array.from({ length: ROWS }, (_, index) => round * ROWS + index)
    act(() => {
      root.render(
        <SheafProvider client={client}>
          <Table ids={ids} />
        </SheafProvider>,
      )
    })
    // Every other set of rows leaves before its answer comes.
    if (round % 2) await act(() => client.loader(users).prefetch(ids))
    if (round !== 39 && round !== ROUNDS - 1) continue
    await new Promise((resolve) => setTimeout(resolve))
    gc!()
    heap.push(process.memoryUsage().heapUsed)
  }
  act(() => root.unmount())

  expect(answered).toBe(ROUNDS * ROWS)
  expect(heap[1]! - heap[0]!).toBeLessThan(3 * 2 ** 20)
})

// Before React 19.2, such a component's insertion effects are never cleaned up.
it('components that unmount while Suspense hides them are collected', async () => {
  vi.stubGlobal('IS_REACT_ACT_ENVIRONMENT', true)
  const users = defineResource({ name: 'users', fetchOne: (id: number) => id })
  const client = createClient()
  const root = createRoot(document.createElement('div'))

  const selectors: WeakRef<object>[] = []

  function Row({ id, select }: { id: number; select: (id: number) => number }) {
    useBatchedQuery(users, id, { select })
    useBatchedQueries(users, [id], { select })
    return null
  }

  function Sibling({ suspends }: { suspends: boolean }) {
    if (suspends) throw new Promise(() => {})
    return null
  }

  for (let id = 0; id < 50; id++) {
    const select = (value: number) => value
    selectors.push(new WeakRef(select))
    for (const suspends of [false, true]) {
      await act(async () => {
        root.render(
          <SheafProvider client={client}>
            <Suspense key={id}>
              <Row id={id} select={select} />
              <Sibling suspends={suspends} />
            </Suspense>
          </SheafProvider>,
        )
      })
    }
  }
  act(() => root.unmount())
  await new Promise((resolve) => setTimeout(resolve))
  gc!()

  // React itself holds on to its last few renders.
  expect(selectors.filter((selector) => selector.deref()).length).toBeLessThan(5)
  expect(client.loader(users).peek(0)).toBe(0)
})
