import { monotonicNow } from '../base/clock.js'
import { toMs, type Duration } from '../base/duration.js'
import { checkCount, checkType, invalid } from '../base/validate.js'
import type { StartLimit } from './limiter.js'

/** At most `limit` starts in any window of length `per`. */
export interface Rate {
  limit: number
  per: Duration
}

/** Starts remembered beyond the window, so that a longer window counts them too. */
const HISTORY = 1000

/**
 * A sliding window over `starts`, the times of past starts in order. A window that replaces
 * another is given the same array, so a change of rate hands out no fresh budget.
 */
export function rateWindow(rate: Rate, starts: number[]): StartLimit {
  const limit = checkCount('rate.limit', checkType('rate', rate, 'object').limit)
  const per = toMs('rate.per', rate.per, true)
  if (per === Infinity) invalid('rate.per', per, 'finite')
  return {
    // The start that must leave the window is the limit-th latest, counting the pending ones.
    delay: (pending) =>
      pending < limit
        ? Math.max((starts.at(pending - limit) ?? -per) + per - monotonicNow(), 0)
        : per,
    record() {
      const now = monotonicNow()
      // Dropping half at a time keeps the cost of a start constant.
      const half = starts.push(now) >> 1
      if (half > HISTORY && starts[half]! + per < now) starts.splice(0, half)
    },
  }
}
