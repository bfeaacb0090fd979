import {
  createClient,
  defineResource,
  HttpError,
  type ClientOptions,
  type Resource,
} from '@sheaf/core'

export interface User {
  id: number
  name: string
}

export const range = (length: number, from = 0) => Array.from({ length }, (_, at) => from + at)

export const sleep = (ms: number) => new Promise((resolve) => setTimeout(resolve, ms))

export const httpError = (status: number, retryAfter?: number) =>
  new HttpError(`HTTP ${status}`, { status, retryAfter })

/** A client, and a resource whose server reads its rows at the send and answers after `latency`. */
export function createApi(
  options: Partial<Resource<number, User>> = {},
  clientOptions?: ClientOptions,
) {
  const server = {
    latency: 10,
    /** Names other than the default, `user 1` or `<context> 1`. `null` is no row. */
    names: new Map<number, string | null>(),
    refuse: undefined as ((ids: number[]) => Error | false) | undefined,
    sent: [] as number[][],
    signals: [] as AbortSignal[],
    contexts: [] as unknown[],
  }
  const users = defineResource<number, User>({
    name: 'users',
    ...(options as object),
    async fetch(ids, { signal, context }) {
      server.sent.push(ids)
      server.signals.push(signal)
      server.contexts.push(context)
      const error = server.refuse?.(ids)
      const rows = ids.flatMap((id) => {
        const name = server.names.get(id)
        return name === null ? [] : { id, name: name ?? `${(context as string) ?? 'user'} ${id}` }
      })
      await sleep(server.latency)
      signal.throwIfAborted()
      if (error) throw error
      return rows.reverse()
    },
    keyOf: (user) => user.id,
  })
  const client = createClient(clientOptions)
  return { server, users, client, loader: client.loader(users) }
}
