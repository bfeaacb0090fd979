import { createClient, defineResource, HttpError } from '@sheaf/core'
import { SheafProvider, useBatchedQuery } from '@sheaf/react'
import { notifyManager, QueryClient, QueryClientProvider, useQuery } from '@tanstack/react-query'
import { create, indexedResolver, windowedFiniteBatchScheduler } from '@yornaath/batshit'
import DataLoader from 'dataloader'
import type { ReactNode } from 'react'
import useSWR, { SWRConfig, useSWRConfig, type SWRConfiguration } from 'swr'
import { sleep } from '../measure.js'
import type { Row } from '../rows.js'

/** Loads a batch, in any order. */
export type Fetch = (ids: readonly number[], request?: { signal: AbortSignal }) => Promise<Row[]>

/** A query library and a batcher, set up for rows. */
export interface Stack {
  provide: (children: ReactNode) => ReactNode
  useRow: (id: number) => Row | undefined
  invalidate: () => void
  /** Frees what the cache's timers would keep. */
  dispose: () => void
}

type Load = (id: number) => Promise<Row>

const FRESH = 30_000

/** Peers retry each key alone, which splits a refused batch. This retries it whole instead. */
function retrying(fetch: Fetch): Fetch {
  return async (ids) => {
    for (;;) {
      try {
        return await fetch(ids)
      } catch (error) {
        if (!(error instanceof HttpError && error.retryAfter)) throw error
        await sleep(error.retryAfter)
      }
    }
  }
}

// The query library is the cache, so DataLoader's own is off.
function dataLoader(fetch: Fetch): Load {
  const loader = new DataLoader<number, Row>(
    async (ids) => {
      const rows = new Map((await fetch(ids)).map((row) => [row.id, row]))
      return ids.map((id) => rows.get(id)!)
    },
    { cache: false, maxBatchSize: 100 },
  )
  return (id) => loader.load(id)
}

function batshit(fetch: Fetch): Load {
  const batcher = create({
    fetcher: async (ids: number[]) =>
      Object.fromEntries((await fetch(ids)).map((row) => [row.id, row])),
    resolver: indexedResolver(),
    scheduler: windowedFiniteBatchScheduler({ windowMs: 10, maxBatchSize: 100 }),
  })
  return batcher.fetch as Load
}

function sheaf(fetch: Fetch, refetchInterval?: number): Stack {
  const rows = defineResource<number, Row>({ name: 'rows', fetch, keyOf: (row) => row.id })
  const client = createClient()
  const options = refetchInterval ? { refetchInterval } : undefined
  return {
    provide: (children) => <SheafProvider client={client}>{children}</SheafProvider>,
    useRow: (id) => useBatchedQuery(rows, id, options).data,
    invalidate: () => client.invalidate(),
    dispose: () => client.reset(),
  }
}

function tanStack(load: Load, refetchInterval?: number): Stack {
  // By default each notice gets a timer, and so a render, of its own, which is many times slower.
  notifyManager.setScheduler(queueMicrotask)
  const client = new QueryClient({
    defaultOptions: { queries: { staleTime: FRESH, refetchInterval } },
  })
  const queryFn = ({ queryKey }: { queryKey: [string, number] }): Promise<Row> => load(queryKey[1])
  return {
    provide: (children) => <QueryClientProvider client={client}>{children}</QueryClientProvider>,
    useRow: (id) => useQuery({ queryKey: ['row', id], queryFn }).data,
    invalidate: () => void client.invalidateQueries(),
    dispose: () => client.clear(),
  }
}

function swr(load: Load, refreshInterval?: number): Stack {
  const cache = new Map()
  const config: SWRConfiguration = {
    provider: () => cache,
    // String keys spare SWR its hashing.
    fetcher: (key: string) => load(Number(key.slice(4))),
    revalidateIfStale: false,
    refreshInterval,
    // Deduping would swallow polls that come sooner than its two seconds.
    ...(refreshInterval && { dedupingInterval: 0 }),
  }
  let invalidate: () => void
  function Invalidator(): null {
    const { mutate } = useSWRConfig()
    invalidate = () => void mutate(() => true)
    return null
  }
  return {
    provide: (children) => (
      <SWRConfig value={config}>
        <Invalidator />
        {children}
      </SWRConfig>
    ),
    useRow: (id) => useSWR<Row>(`row/${id}`).data,
    invalidate: () => invalidate(),
    dispose: () => cache.clear(),
  }
}

type MakeStack = (fetch: Fetch, interval?: number) => Stack

/** Each makes a stack, which polls if it is given an interval. */
export const stacks = {
  Sheaf: sheaf,
  'TanStack Query': (fetch, interval?) => tanStack(dataLoader(retrying(fetch)), interval),
  'TanStack Query with batshit': (fetch, interval?) => tanStack(batshit(retrying(fetch)), interval),
  SWR: (fetch, interval?) => swr(dataLoader(retrying(fetch)), interval),
} satisfies Record<string, MakeStack>

/** The name of a stack. */
export type StackName = keyof typeof stacks
