import { defineResource, fetchJson, type Client, type DehydratedState } from '@sheaf/core'
import { SheafProvider, useBatchedQueries, useBatchedQuery } from '@sheaf/react'
import { useSuspenseBatchedQuery } from '@sheaf/react'
import { Suspense, useEffect, type ReactNode } from 'react'

export interface Note {
  id: number
  text: string
  written: Date
}

/** On the server, the client's context reads the notes. In the browser it is empty. */
export const notes = defineResource({
  name: 'notes',
  fetch: (ids: number[], { context }) =>
    (context as ((ids: number[]) => Note[]) | undefined)?.(ids) ??
    fetchJson<Note[]>(`/notes?${ids.join()}`),
  keyOf: (note) => note.id,
  staleTime: '1h',
})

function Prefetched(): ReactNode {
  const first = useBatchedQuery(notes, 1)
  const year = useBatchedQuery(notes, 1, { select: (note) => note.written.getUTCFullYear() })
  const list = useBatchedQueries(notes, [2, 404])
  return (
    <>
      <li>{first.data?.text}</li>
      <li>{year.data}</li>
      <li>{list.map(({ data, status }) => data?.text ?? status).join()}</li>
      <button onClick={() => void first.refetch()} disabled={!first.data}>
        refetch
      </button>
    </>
  )
}

function Suspending(): ReactNode {
  useEffect(() => void (document.title = 'hydrated'), [])
  return <li>{useSuspenseBatchedQuery(notes, 3)?.text}</li>
}

export function App(props: { client: Client; state?: DehydratedState }): ReactNode {
  return (
    <SheafProvider {...props}>
      <Prefetched />
      <Suspense fallback="loading">
        <Suspending />
      </Suspense>
    </SheafProvider>
  )
}
