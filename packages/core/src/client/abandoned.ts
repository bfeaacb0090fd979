import { atTurnEnd, monotonicNow, startTimer, type Cancel } from '../base/clock.js'
import { abortError } from '../base/errors.js'
import type { Flight } from './flight.js'

/** While keys keep coming, requests are aborted no more often than this. */
const CHURN_PAUSE = 1000

/** The requests that may have nobody who wants them. */
export interface Abandoned<K, V> {
  /** Notes that a request lost someone who wanted one of its keys. */
  suspect(flight: Flight<K, V>): void
  /** Notes that a request ended. */
  forget(flight: Flight<K, V>): void
}

/**
 * Aborts requests that nobody wants. It waits for the end of the turn, since StrictMode and moved
 * rows subscribe again at once.
 *
 * An abort frees a slot, but the server has already been asked. Aborting each request during a
 * scroll would send every row scrolled past, so under such churn they are left to finish.
 */
export function createAbandoned<K, V>(): Abandoned<K, V> {
  const flights = new Set<Flight<K, V>>()
  let due = false
  let lastAbort = -Infinity
  let cancelTimer: Cancel | undefined

  const check = (): void => {
    due = false
    cancelTimer?.()
    const pause = lastAbort + CHURN_PAUSE - monotonicNow()
    for (const flight of flights) {
      if (!flight.aborted && !flight.asks.some((ask) => ask.wanted)) {
        if (pause > 0 && flight.fetcher.batcher.groups.size) continue
        lastAbort = monotonicNow()
        flight.abort(abortError('Nobody wants these keys any more.'))
      }
      flights.delete(flight)
    }
    if (flights.size) cancelTimer = startTimer(pause, check, true)
  }

  return {
    suspect(flight) {
      flights.add(flight)
      if (!due) atTurnEnd(check)
      due = true
    },
    forget(flight) {
      if (flights.delete(flight) && !flights.size) cancelTimer?.()
    },
  }
}
