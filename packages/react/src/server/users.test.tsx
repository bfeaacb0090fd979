import { createClient, type Client, type DehydratedState, type Resource } from '@sheaf/core'
import { act, render } from '@testing-library/react'
import { describe, expect, it } from 'vitest'
import { Hydrate, SheafProvider, useBatchedQuery } from '../index.js'
import { createApi, type User } from '../testing/api.js'
import { play, setUpStage } from '../testing/stage.js'

setUpStage()

type Users = Resource<number, User>

function stateFor(users: Users, name: string, scope?: string | number): DehydratedState {
  const server = createClient({ scope })
  server.loader(users).set(1, { id: 1, name })
  return JSON.parse(JSON.stringify(server.dehydrate())) as DehydratedState
}

describe.each(['the provider', '<Hydrate>'])('a state that %s first mounts', (by) => {
  function setUp() {
    const api = createApi()
    const shown = new Set<string>()
    function Name() {
      shown.add(useBatchedQuery(api.users, 1).data?.name ?? 'pending')
      return null
    }
    const page = (client: Client, state: DehydratedState) => (
      <SheafProvider client={client} state={by === 'the provider' ? state : undefined}>
        <Hydrate state={by === '<Hydrate>' ? state : undefined}>
          <Name />
        </Hydrate>
      </SheafProvider>
    )
    return { ...api, page, shown: () => [...shown] }
  }

  it.each([
    ['is older, and names nobody', undefined, undefined],
    ['is older and names nobody, though the client has a scope', undefined, 'bob'],
    ['names the last user', 'amber', 'bob'],
    ['names a user, and the client has none', 'amber', undefined],
  ])('after a reset is never shown or passed on if it %s', async (_, made, scope) => {
    const { client, users, page, shown } = setUp()
    const state = stateFor(users, 'amber 1', made)
    await play(1000)
    void client.reset({ context: 'bob', scope })
    render(page(client, state))
    expect(JSON.stringify(client.dehydrate())).not.toContain('amber')
    await play(50)
    expect(shown()).toEqual(['pending', 'bob 1'])
  })

  it.each(['7', 7])('after a reset hydrates the user that it names as %o', async (scope) => {
    const { client, users, server, page, shown } = setUp()
    void client.reset({ context: 'bob', scope: 7 })
    render(page(client, stateFor(users, 'served', scope)))
    await play(50)
    expect([shown(), server.sent]).toEqual([['served'], []])
  })

  it('after a reset hydrates the new user if it is newer, and names nobody', async () => {
    const { client, users, server, page, shown } = setUp()
    void client.reset({ context: 'bob' })
    await play(50)
    render(page(client, stateFor(users, 'served')))
    await play(50)
    expect([shown(), server.sent]).toEqual([['served'], []])
  })

  it('has its keys read again if it is refused, as a clock may be wrong', async () => {
    const { client, users, server, page, shown } = setUp()
    const [first, second] = [stateFor(users, 'bob 1'), stateFor(users, 'renamed')]
    await play(1000)
    act(() => void client.reset({ context: 'bob' }))
    const { rerender } = render(page(client, first))
    await play(50)
    server.names.set(1, 'renamed')
    rerender(page(client, second))
    await play(50)
    expect([shown(), server.sent]).toEqual([
      ['pending', 'bob 1', 'renamed'],
      [[1], [1]],
    ])
  })

  it('under the new client of another user is never shown', async () => {
    const { users, page, shown } = setUp()
    render(
      page(createClient({ context: 'bob', scope: 'bob' }), stateFor(users, 'amber 1', 'amber')),
    )
    await play(50)
    expect(shown()).toEqual(['pending', 'bob 1'])
  })

  it("hydrates a client's first user, who needs no scope", async () => {
    const { client, users, server, page, shown } = setUp()
    render(page(client, stateFor(users, 'served', 'amber')))
    await play(50)
    expect([shown(), server.sent]).toEqual([['served'], []])
  })
})
