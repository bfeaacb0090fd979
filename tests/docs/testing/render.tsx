import { createClient, type Client } from '@sheaf/core'
import { SheafProvider } from '@sheaf/react'
import { act, renderHook, type RenderHookResult } from '@testing-library/react'
import { Suspense } from 'react'
import { vi } from 'vitest'

/** Lets virtual time pass, by default enough for a few requests, and React render. */
export async function pass(ms = 100): Promise<void> {
  await act(() => vi.advanceTimersByTimeAsync(ms))
}

/** Mounts a hook under a provider and a Suspense boundary. */
export function mount<Result, Props>(
  hook: (props: Props) => Result,
  { client = createClient(), props }: { client?: Client; props?: Props } = {},
): RenderHookResult<Result, Props> {
  return renderHook(hook, {
    initialProps: props,
    wrapper: ({ children }) => (
      <SheafProvider client={client}>
        <Suspense>{children}</Suspense>
      </SheafProvider>
    ),
  })
}
