import { defineResource } from '@sheaf/core'
import {
  useBatchedQueries,
  useBatchedQuery,
  useResourceMutation,
  useSuspenseBatchedQuery,
} from '@sheaf/react'

const users = defineResource({
  name: 'users',
  fetch: (ids: number[]) => ids.map((id) => ({ id, name: `user ${id}` })),
  keyOf: (user) => user.id,
})

export function App({ id }: { id: number }) {
  const one = useBatchedQuery(users, id, { select: (user) => user.name })
  const many = useBatchedQueries(users, [id, id + 1])
  const suspended = useSuspenseBatchedQuery(users, id)
  const rename = useResourceMutation(users, {
    run: (_, name: string) => name,
    update: (name, user) => user && { ...user, name },
  })
  return (
    <button onClick={() => rename.mutate(id, 'new')}>
      {[one.data, ...many.map(({ data }) => data?.name), suspended?.name, rename.status].join()}
    </button>
  )
}
