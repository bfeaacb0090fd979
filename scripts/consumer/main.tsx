import { createClient, defineResource } from '@sheaf/core'
import { SheafProvider, useBatchedQuery, useClient } from '@sheaf/react'
import { SheafDevtools } from '@sheaf/react/devtools'
import type { ReactElement } from 'react'
import { createRoot } from 'react-dom/client'

declare module '@sheaf/core' {
  interface Register {
    context: { greeting: string }
  }
}

const greetings = defineResource({
  name: 'greetings',
  fetch: (ids: number[], { context }) => ids.map((id) => ({ id, text: context.greeting })),
  keyOf: (row) => row.id,
})

function Greeting({ id }: { id: number }): ReactElement {
  const { data } = useBatchedQuery(greetings, id)
  // @ts-expect-error The key's type reaches the hook.
  useBatchedQuery(greetings, 'one')
  return <p title={useClient().context.greeting}>{data?.text}</p>
}

// @ts-expect-error `Register` types the context.
createClient({ context: { greeting: 1 } })

createRoot(document.getElementById('root')!).render(
  <SheafProvider client={createClient({ context: { greeting: 'Hello' } })}>
    <Greeting id={1} />
    <SheafDevtools />
  </SheafProvider>,
)
