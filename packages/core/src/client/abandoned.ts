import { atTurnEnd, monotonicNow, startTimer, type Cancel } from '../base/clock.js'
import { abortError } from '../base/errors.js'
import { isWanted } from './ask.js'
import type { Flight } from './flight.js'

/** While keys keep coming, requests are aborted no more often than this. */
const CHURN_PAUSE = 1000

/**
 * Aborts requests that nobody wants. It waits for the end of the turn, since StrictMode and moved
 * rows subscribe again at once.
 *
 * An abort frees a slot, but the server has already been asked. Aborting each request during a
 * scroll would send every row scrolled past, so under such churn they are left to finish.
 */
export class Abandoned<K, V> {
  readonly #flights = new Set<Flight<K, V>>()
  #due = false
  #lastAbort = -Infinity
  #cancelTimer: Cancel | undefined

  /** Notes that a request lost someone who wanted one of its keys. */
  suspect(flight: Flight<K, V>): void {
    this.#flights.add(flight)
    if (!this.#due) atTurnEnd(() => this.#check())
    this.#due = true
  }

  /** Notes that a request ended. */
  forget(flight: Flight<K, V>): void {
    if (this.#flights.delete(flight) && !this.#flights.size) this.#cancelTimer?.()
  }

  #check(): void {
    this.#due = false
    this.#cancelTimer?.()
    const pause = this.#lastAbort + CHURN_PAUSE - monotonicNow()
    for (const flight of this.#flights) {
      if (!flight.aborted && !flight.asks.some((ask) => isWanted(ask))) {
        if (pause > 0 && flight.fetcher.batcher.groups.size) continue
        this.#lastAbort = monotonicNow()
        flight.abort(abortError('Nobody wants these keys any more.'))
      }
      this.#flights.delete(flight)
    }
    if (this.#flights.size) this.#cancelTimer = startTimer(pause, () => this.#check(), true)
  }
}
