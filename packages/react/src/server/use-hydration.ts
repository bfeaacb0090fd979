import type { Client, DehydratedState } from '@sheaf/core'
import { hydrateUnseen, ownerOf } from '@sheaf/core/adapter'
import { useEffect, useInsertionEffect, useSyncExternalStore } from 'react'
import { subscribeToNothing } from '../subscribe-to-nothing.js'
import type { Page } from './page.js'
import { isForeign } from './read-stream.js'

/** By id, the client that each state was shown with. Only a commit writes it, so a server never does. */
const owners = /* @__PURE__ */ new Map<string, symbol>()
const tokens = /* @__PURE__ */ new WeakMap<Client, symbol>()
const NOBODY = /* @__PURE__ */ Symbol()

/** Stands for a client, without keeping it alive. */
function tokenOf(client: Client): symbol {
  if (!tokens.has(client)) tokens.set(client, Symbol())
  return tokens.get(client)!
}

const no = (): boolean => false
const yes = (): boolean => true

/** Whether this render makes the server's HTML, or hydrates it. */
export function useIsForHtml(): boolean {
  return useSyncExternalStore(subscribeToNothing, no, yes)
}

/** Applies a state. It is one user's data, so it never follows into a client that replaces theirs. */
export function useHydration(
  client: Client,
  state: DehydratedState | null | undefined,
  page: Page,
): void {
  const forHtml = useIsForHtml()
  const owner = ownerOf(client)
  const token = tokenOf(client)
  // HTML shows the state's data in any case, unless its user left while it was on its way.
  const own =
    !!state &&
    (forHtml
      ? page.session === owner.session
      : (owners.get(state.id) ?? token) === token && !isForeign(state.id, owner.session))
  if (own) hydrateUnseen(owner, state, forHtml)
  useInsertionEffect(() => {
    if (state && (own || !owners.has(state.id))) owners.set(state.id, own ? token : NOBODY)
  }, [state, own, token])
  useEffect(() => {
    if (own) client.hydrate(state)
  }, [client, own, state])
}
