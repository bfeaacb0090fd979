import { defineResource, fetchJson, type Register } from '@sheaf/core'
import type { Issue } from '../../../server/data.js'

interface Call {
  context: Register['context']
  signal?: AbortSignal
}

function urlOf(ids: number[], { context }: Call): string {
  return `${context.api}/drafts?account=${context.account}&ids=${ids.join()}`
}

/** The same ids name different rows for each account, so a leak would show. */
export const drafts = defineResource({
  name: 'drafts',
  fetch: (ids: number[], call) => fetchJson<Issue[]>(urlOf(ids, call), { signal: call.signal }),
  keyOf: (draft) => draft.id,
})

/** Renames a draft on the server, which answers with the saved row. */
export function saveTitle(id: number, title: string, call: Call): Promise<Issue> {
  return fetchJson<Issue>(urlOf([id], call), {
    method: 'PATCH',
    body: JSON.stringify({ title }),
    signal: call.signal,
  })
}
