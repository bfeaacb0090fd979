import { createClient, fetchJson, type Client } from '@sheaf/core'
import { createContext, useContext } from 'react'

declare module '@sheaf/core' {
  interface Register {
    context: { api: string; account: number }
  }
}

/** This tab's part of the API. The server keeps its settings and counts apart from other tabs'. */
export const visitorUrl = `/api/${crypto.randomUUID()}`

const secondOrigin = await fetchJson<string>('/api/second-origin')

/** One playing of a scene. It starts with an empty cache, and the server's counts at zero. */
export interface Run {
  id: number
  client: Client
  /** Where Sheaf's requests go. */
  api: string
  /** Where plain `fetch` goes: another origin, with six connections of its own. */
  plainApi: string
}

/** Makes a tab's run number `id`. */
export function createRun(id: number): Run {
  const api = `${visitorUrl}/sheaf-${id}`
  return {
    id,
    api,
    plainApi: `${secondOrigin}${visitorUrl}/plain-${id}`,
    client: createClient({ context: { api, account: 1 } }),
  }
}

export const RunContext = createContext<Run | null>(null)

/** The run that is on screen. */
export function useRun(): Run {
  return useContext(RunContext)!
}
