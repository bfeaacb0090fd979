import { afterEach, beforeEach, vi } from 'vitest'
import type { JobContext } from '../job.js'

/** When each test begins: midnight in UTC. */
export const START = Date.UTC(2025, 0, 1)

/** Puts every test of a file on fake timers. */
export function onVirtualTime(): void {
  beforeEach(() => void vi.useFakeTimers({ now: START }))
  afterEach(() => {
    vi.restoreAllMocks()
    vi.useRealTimers()
  })
}

export const advance = (ms: number) => vi.advanceTimersByTimeAsync(ms)

export const sleep = (ms: number) => new Promise((resolve) => setTimeout(resolve, ms))

/** Moves the wall clock and not the timers, as sleep or a clock step does. */
export const stepClock = (ms: number) => vi.setSystemTime(Date.now() + ms)

/** A task that takes `ms`, and notes when it ran and for which instant, both from `START`. */
export function recorder(ms = 0) {
  const ran: number[] = []
  const instants: number[] = []
  const signals: AbortSignal[] = []
  const task = ({ scheduledAt, signal }: JobContext) => {
    ran.push(Date.now() - START)
    instants.push(scheduledAt - START)
    signals.push(signal)
    return ms ? sleep(ms) : undefined
  }
  return { ran, instants, signals, task }
}
