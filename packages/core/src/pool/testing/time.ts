import { afterEach, beforeEach, vi } from 'vitest'

/** Puts every test of the file on virtual time. `performance.now()` starts at 0. */
export function useVirtualTime(): void {
  beforeEach(() => void vi.useFakeTimers({ now: Date.UTC(2030, 0, 1) }))
  afterEach(() => {
    vi.useRealTimers()
    vi.restoreAllMocks()
  })
}

/** Lets so much virtual time pass. */
export async function pass(ms = 0): Promise<void> {
  await vi.advanceTimersByTimeAsync(ms)
}

/** Resolves with the value after `ms`. */
export function sleep<T = void>(ms: number, value?: T): Promise<T> {
  return new Promise((resolve) => setTimeout(resolve, ms, value))
}

/** A promise that never settles. */
export function never(): Promise<never> {
  return new Promise(() => {})
}

/** The numbers from 0 to `length` - 1. */
export function range(length: number): number[] {
  return Array.from({ length }, (_, index) => index)
}

/** An error as HTTP clients throw it. */
export function httpError(status: number, retryAfter?: number): Error {
  return Object.assign(new Error(`HTTP ${status}`), { status, retryAfter })
}

/** Shows how a promise has settled so far. */
export function observe<T>(promise: Promise<T>): { value?: T; error?: unknown } {
  const seen: { value?: T; error?: unknown } = {}
  promise.then(
    (value) => (seen.value = value),
    (error: unknown) => (seen.error = error),
  )
  return seen
}
