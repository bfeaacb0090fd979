import {
  createClient,
  createPool,
  defineList,
  defineMutation,
  defineResource,
  every,
  type Client,
} from '@sheaf/core'
import { outbox, persist, shareTabs } from '@sheaf/core/offline'
import {
  Hydrate,
  SheafProvider,
  useBatchedQueries,
  useBatchedQuery,
  useFetchStatus,
  useList,
  useMutation,
  useOutbox,
  usePagedQuery,
  usePool,
  useResourceMutation,
  useSchedule,
  useSuspenseBatchedQueries,
  useSuspenseBatchedQuery,
  useSuspenseList,
} from '@sheaf/react'
import { Suspense, useEffect, useState, type ReactNode } from 'react'
import { range, sleep, type Scalable } from '../measure.js'
import { fetchRows, rowOf, type Row } from '../rows.js'
import { lines, openScreen, type UseText } from './screen.js'

const rows = defineResource({
  name: 'rows',
  fetch: (ids: number[]) => fetchRows(ids),
  ordered: true,
  keyOf: (row) => row.id,
})

const spans = defineList(rows, {
  name: 'spans',
  fetch: ({ from, length }: { from: number; length: number }) =>
    fetchRows(range(length).map((offset) => from + offset)),
})

const edit = defineMutation(rows, {
  name: 'edit',
  runMany: (writes) => fetchRows(writes.map(({ key }) => key)),
  update: (row) => row,
})

/** It is never answered, so its optimistic value stays. */
const remove = defineMutation(rows, {
  name: 'remove',
  runMany: () => new Promise<void>(() => {}),
  optimistic: () => null,
})

/** Its result is the second version of the row, which no fetch gives. */
const rename = defineMutation(rows, {
  name: 'rename',
  runMany: (writes) =>
    fetchRows(
      writes.map(({ key }) => key),
      1,
    ),
  update: (row) => row,
})

const byObject = defineResource({
  name: 'byObject',
  fetch: (keys: { id: number }[]) => fetchRows(keys.map(({ id }) => id)),
  ordered: true,
})

const handleOf = (id: number): string => rowOf(id).handle
const renamedHandleOf = (id: number): string => rowOf(id, 1).handle

const useHandle: UseText = (id) => useBatchedQuery(rows, id).data?.handle

/** A client that has the second version of these rows. */
function withRenamed(ids: number[], client: Client = createClient()): Client {
  client.loader(rows).prime(new Map(ids.map((id) => [id, rowOf(id, 1)])))
  return client
}

/** Times from mounting a component for each id until all show their text, and the unmounting. */
async function mount(
  ids: number[],
  useText: UseText,
  textOf = handleOf,
  client: Client = createClient(),
  content: ReactNode = lines(ids, useText),
): Promise<number> {
  const screen = openScreen((children) => (
    <SheafProvider client={client}>
      <Suspense>{children}</Suspense>
    </SheafProvider>
  ))
  const start = performance.now()
  // Outside a transition, React holds a Suspense fallback for 300 ms, which would hide all else.
  screen.show(content, true)
  await screen.until(ids, textOf)
  screen.close()
  const ms = performance.now() - start
  await client.reset()
  return ms
}

/** So many components, each with a hook. */
const many =
  (useText: UseText, textOf?: (id: number) => string): Scalable =>
  (size) =>
    mount(range(size), useText, textOf)

/** One component, whose hook counts how many of so many items are right. */
const one =
  (useCount: (ids: number[]) => number, open: () => Client = createClient): Scalable =>
  (size) => {
    const ids = range(size)
    const useText = (): string => `${useCount(ids)}`
    return mount([size], useText, String, open())
  }

const countRight = (found: readonly (Row | null | undefined)[]): number =>
  found.filter((row, id) => row?.id === id).length

/** Every hook, by the number of components or of items in one component. */
export const hookCases: Record<string, Scalable> = {
  '`useBatchedQuery`, one key each': many(function useText(id) {
    return useBatchedQuery(rows, id).data?.handle
  }),
  '`useBatchedQuery`, all on one key': many(
    function useText() {
      return useBatchedQuery(rows, 0).data?.handle
    },
    () => handleOf(0),
  ),
  '`useBatchedQuery`, inline object keys': many(function useText(id) {
    return useBatchedQuery(byObject, { id }).data?.handle
  }),
  '`useBatchedQuery`, inline `select`': many(function useText(id) {
    return useBatchedQuery(rows, id, { select: (row) => row.handle }).data
  }),
  '`useBatchedQuery`, `refetchInterval`': many(function useText(id) {
    return useBatchedQuery(rows, id, { refetchInterval: '1m' }).data?.handle
  }),
  '`useBatchedQuery` and `useFetchStatus` of its key': many(function useText(id) {
    const { data } = useBatchedQuery(rows, id)
    return useFetchStatus(rows, id) === 'idle' ? data?.handle : undefined
  }),
  '`useBatchedQuery` and `useFetchStatus` of the resource': many(function useText(id) {
    const { data } = useBatchedQuery(rows, id)
    return useFetchStatus(rows) === 'idle' ? data?.handle : undefined
  }),
  '`useSuspenseBatchedQuery`': many(function useText(id) {
    return useSuspenseBatchedQuery(rows, id)?.handle
  }),
  '`useBatchedQueries`, keys of one hook': one(function useCount(ids) {
    return countRight(useBatchedQueries(rows, ids).map(({ data }) => data))
  }),
  '`useSuspenseBatchedQueries`, keys of one hook': one(function useCount(ids) {
    return countRight(useSuspenseBatchedQueries(rows, ids))
  }),
  '`usePagedQuery`, one list each': many(function useText(id) {
    return usePagedQuery(rows, id, { getNextKey: () => undefined }).pages[0]?.handle
  }),
  '`useList`, one list each': many(function useText(id) {
    const [key] = useList(spans, { from: id, length: 1 }).keys
    return useBatchedQuery(rows, key).data?.handle
  }),
  '`useList`, all on one list': many(function useText(id) {
    return useList(spans, { from: 0, length: 100 }).keys.length ? handleOf(id) : undefined
  }),
  '`useSuspenseList`, rows of one hook': one(function useCount({ length }) {
    return useSuspenseList(spans, { from: 0, length }).keys.length
  }),
  '`useList` and `useMutation`, deleting each row': one(function useCount(ids) {
    const { status, keys } = useList(spans, { from: 0, length: ids.length })
    const { mutate } = useMutation(remove)
    useEffect(() => {
      if (status === 'success') for (const id of ids) mutate(id)
    }, [status, mutate, ids])
    return status === 'success' ? ids.length - keys.length : 0
  }),
  '`useMutation`, one batched write each': many(function useText(id) {
    const { mutate, data } = useMutation(edit)
    useEffect(() => mutate(id), [mutate, id])
    return data?.handle
  }),
  '`useResourceMutation`, one write each': many(function useText(id) {
    const { mutate, status } = useResourceMutation(rows, {
      run: (key) => rowOf(key),
      update: (row) => row,
    })
    useEffect(() => mutate(id), [mutate, id])
    return status === 'success' ? handleOf(id) : undefined
  }),
  '`usePool`, one pool each': many(function useText(id) {
    const { run, done } = usePool()
    useEffect(() => void run(() => id), [run, id])
    return done ? handleOf(id) : undefined
  }),
  '`usePool`, tasks of one hook': one(function useCount(ids) {
    const { run, done } = usePool()
    useEffect(() => ids.forEach((id) => void run(() => id)), [run, ids])
    return done
  }),
  '`usePool`, all on one pool': (size) => {
    const pool = createPool()
    return many(function useText(id) {
      const { run, done } = usePool(pool)
      useEffect(() => void run(() => id), [run, id])
      return done === size ? handleOf(id) : undefined
    })(size)
  },
  '`useSchedule`, one immediate run each': many(function useText(id) {
    return useSchedule(every('1m'), () => handleOf(id), { immediate: true }).data
  }),
  '`useBatchedQuery` on hydrated state': (size) => {
    const client = createClient()
    client.hydrate(withRenamed(range(size)).dehydrate())
    return mount(range(size), useHandle, renamedHandleOf, client)
  },
  '`<Hydrate>`, one state each': (size) => {
    const ids = range(size)
    const parts = ids.map((id) => (
      <Hydrate key={id} state={withRenamed([id]).dehydrate()}>
        {lines([id], useHandle)}
      </Hydrate>
    ))
    return mount(ids, useHandle, renamedHandleOf, createClient(), <div>{parts}</div>)
  },
  '`<Hydrate>`, one state whose loads are pending': (size) => {
    const [ids, server] = [range(size), createClient()]
    const renamed = defineResource({
      name: rows.name,
      fetch: (keys: number[]) => fetchRows(keys, 1),
      ordered: true,
    })
    void server.loader(renamed).prefetch(ids)
    const state = server.dehydrate({ pending: true })
    const page = <Hydrate state={state}>{lines(ids, useHandle)}</Hydrate>
    return mount(ids, useHandle, renamedHandleOf, createClient(), page)
  },
  '`useBatchedQuery` on rows that `persist` has in IndexedDB': async (size) => {
    const ids = range(size)
    const options = { scope: crypto.randomUUID(), plugins: [persist([rows])] }
    const first = withRenamed(ids, createClient(options))
    // Clients that share a plugin take turns at its storage, so this read follows the save.
    await first.loader(rows).load(size)
    const ms = await mount(ids, useHandle, renamedHandleOf, createClient(options))
    await first.reset()
    return ms
  },
  '`useBatchedQuery` on rows that another tab edits, with `shareTabs`': async (size) => {
    const options = { scope: crypto.randomUUID(), plugins: [shareTabs()] }
    const [ids, here, there] = [range(size), createClient(options), createClient(options)]
    await here.loader(rows).loadMany(ids)
    // A row that was read in the millisecond of a write may be the later one.
    await sleep(2)
    const useText: UseText = (id) => {
      useEffect(() => void there.mutate(rename, id), [id])
      return useHandle(id)
    }
    return mount(ids, useText, renamedHandleOf, here)
  },
  '`useOutbox`, until its batched writes are saved in IndexedDB and sent': one(
    function useCount(ids) {
      const { pending } = useOutbox()
      const { mutateAsync } = useMutation(edit)
      const [saved, setSaved] = useState<(Row | undefined)[]>([])
      useEffect(() => {
        void Promise.all(ids.map((id) => mutateAsync(id))).then(setSaved)
      }, [mutateAsync, ids])
      return countRight(saved) - pending.length
    },
    () => createClient({ scope: crypto.randomUUID(), plugins: [outbox([edit])] }),
  ),
}
