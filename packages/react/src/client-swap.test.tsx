import { createClient, defineResource, type Client } from '@sheaf/core'
import { render } from '@testing-library/react'
import { expect, it } from 'vitest'
import { SheafProvider, useBatchedQuery } from './index.js'

const account = defineResource({
  name: 'account',
  fetchOne: (_: 'me') => new Promise<string>(() => {}),
  timeout: Infinity,
})

function Name() {
  return useBatchedQuery(account, 'me').data ?? 'nobody'
}

it("a log-out that swaps the client does not hydrate the new one with the last user's state", () => {
  const server = createClient()
  server.loader(account).set('me', 'first user')
  const state = server.dehydrate()
  const app = (client: Client) => (
    <SheafProvider client={client} state={state}>
      <Name />
    </SheafProvider>
  )
  const { container, rerender } = render(app(createClient()))
  expect(container.textContent).toBe('first user')
  rerender(app(createClient()))
  expect(container.textContent).toBe('nobody')
})
