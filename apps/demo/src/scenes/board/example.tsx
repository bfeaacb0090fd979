import { defineResource, fetchJson } from '@sheaf/core'
import { useBatchedQuery } from '@sheaf/react'
import type { ReactElement } from 'react'
import type { User } from '../../../server/data.js'
import { Avatar, type Props } from './avatar.js'

// Say once how to load many users…
const users = defineResource({
  name: 'users',
  fetch: (ids: number[], { context, signal }) =>
    fetchJson<User[]>(
      `${context.api}/users?ids=${ids.join()}`,
      { signal },
    ),
  keyOf: (user) => user.id,
})

// …and let each component ask for one.
export function Person({ id }: Props): ReactElement {
  const { status, data } = useBatchedQuery(users, id)
  return <Avatar id={id} status={status} user={data} />
}
