import { expect, it, vi } from 'vitest'
import { backoff, retryDelay, toRetryPolicy } from './retry.js'
import { httpError, useVirtualTime } from './testing/time.js'

useVirtualTime()

it('doubles the wait up to 30 seconds, less a random part of up to half', () => {
  const random = vi.spyOn(Math, 'random').mockReturnValue(0)
  expect([1, 2, 3, 7, 5000].map(backoff)).toEqual([500, 1000, 2000, 30_000, 30_000])
  random.mockReturnValue(1)
  expect(backoff(1)).toBe(250)
})

it('retries three times when a policy names no count', () => {
  const policy = toRetryPolicy({ delay: (attempt) => `${attempt}s` })
  const waits = [1, 3, 4].map((attempt) => retryDelay(policy, attempt, httpError(500)))
  expect(waits).toEqual([1000, 3000, undefined])
})

it('gives up, and logs why, when the policy throws or gives a bad delay', () => {
  const logged = vi.spyOn(console, 'error').mockImplementation(() => {})
  const when = () => {
    throw new Error('policy')
  }
  for (const retry of [{ when }, { delay: () => -1 }]) {
    expect(retryDelay(toRetryPolicy(retry), 1, httpError(500))).toBeUndefined()
  }
  expect(logged).toHaveBeenCalledTimes(2)
})

it.each([1.5, true, null, { count: -1 }, { delay: 5 }])('refuses retry: %o', (retry) => {
  expect(() => toRetryPolicy(retry as never)).toThrow(/^(retry|delay)/)
})
