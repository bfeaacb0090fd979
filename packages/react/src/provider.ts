import type { Client, DehydratedState, ServerRender } from '@sheaf/core'
import {
  createContext,
  createElement,
  useContext,
  useEffect,
  useMemo,
  useTransition,
  type ReactElement,
  type ReactNode,
} from 'react'

export interface Scope {
  readonly client: Client
  /** React asks for the server snapshot both on the server and while hydrating; this tells which. */
  readonly onServer: ServerRender
}

const ScopeContext = /* @__PURE__ */ createContext<Scope | undefined>(undefined)

export interface SheafProviderProps {
  client: Client
  /** What `client.dehydrate()` gave on the server. Each state is applied once. */
  state?: DehydratedState | null | undefined
  children?: ReactNode
}

/** Gives a client to the query and mutation hooks below it. */
export function SheafProvider({ client, state, children }: SheafProviderProps): ReactElement {
  if (!client?.loader) throw new Error('<SheafProvider> needs a client from createClient().')
  // A server renderer can also run beside a DOM, as in tests. It has one stub for every transition.
  const onServer = useTransition()[1] === useTransition()[1] || typeof document === 'undefined'
  // A state is the data of one user, so it never follows into a client that replaces theirs.
  // oxlint-disable-next-line react/exhaustive-deps
  const owner = useMemo(() => client, [state?.id])
  const own = owner === client ? state : undefined
  if (own) client.hydrate(own, true)
  useEffect(() => {
    if (own) client.hydrate(own)
  }, [client, own])
  const value = useMemo(() => ({ client, onServer: onServer && {} }), [client, onServer])
  return createElement(ScopeContext.Provider, { value }, children)
}

export function useScope(): Scope {
  const scope = useContext(ScopeContext)
  if (!scope) throw new Error('This hook needs a <SheafProvider client={createClient()}> above it.')
  return scope
}

/** The client of the nearest `SheafProvider`. */
export function useClient(): Client {
  return useScope().client
}
