import { gzipSync } from 'node:zlib'
import { bundle } from '../bundle.js'
import type { Suite } from '../report.js'

const QUERY = `
  export { createClient, defineResource } from '@sheaf/core'
  export { SheafProvider, useBatchedQuery } from '@sheaf/react'`

const PEER_QUERY = `
  export { QueryClient, QueryClientProvider, useQuery } from '@tanstack/react-query'
  export { create, keyResolver, windowedFiniteBatchScheduler } from '@yornaath/batshit'`

/** The import sets, with the bytes that each must not grow past. */
const SETS = [
  {
    name: 'Client, provider and `useBatchedQuery`',
    limit: 28_700,
    sheaf: QUERY,
    peers: 'TanStack Query and batshit',
    peer: PEER_QUERY,
  },
  {
    name: 'That with lists, mutations, the offline plugins, the pool and cron',
    limit: 64_300,
    sheaf: `${QUERY}
      export { createPool, cron, defineCreate, defineList, defineMutation } from '@sheaf/core'
      export { outbox, persist, shareTabs } from '@sheaf/core/offline'
      export { useList, useMutation, usePool, useSchedule } from '@sheaf/react'`,
    peers: 'Those with Normy, a persister, tab sync, p-queue and Croner',
    peer: `${PEER_QUERY}
      export { useInfiniteQuery, useMutation } from '@tanstack/react-query'
      export { QueryNormalizerProvider } from '@normy/react-query'
      export { PersistQueryClientProvider } from '@tanstack/react-query-persist-client'
      export { createAsyncStoragePersister } from '@tanstack/query-async-storage-persister'
      export { broadcastQueryClient } from '@tanstack/query-broadcast-client-experimental'
      export { default as PQueue } from 'p-queue'
      export { Cron } from 'croner'`,
  },
]

async function weigh(source: string): Promise<number> {
  return gzipSync(await bundle(source, [/^react(-dom)?($|\/)/]), { level: 9 }).length
}

const kB = (bytes: number): string => `${(bytes / 1000).toFixed(2)} kB`

/** Bundle sizes. A set that is over its limit fails the run. */
export const size: Suite = {
  name: 'size',
  title: 'Size',
  method: 'Bundled and minified by Vite, gzipped at level 9, without React. A kB is 1,000 bytes.',
  columns: ['Imports', 'Sheaf', 'Peers'],
  async *rows(wanted) {
    for (const { name, limit, sheaf, peers, peer } of SETS.filter((set) => wanted(set.name))) {
      const bytes = await weigh(sheaf)
      yield [name, kB(bytes), `${peers}: ${kB(await weigh(peer))}`]
      if (bytes <= limit) continue
      console.error(
        `That is over its limit of ${kB(limit)}, which is set in bench/src/suites/size.ts.`,
      )
      process.exitCode = 1
    }
  },
}
