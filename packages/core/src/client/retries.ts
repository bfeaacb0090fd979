import { startTimer, type Cancel } from '../base/clock.js'
import { ignore } from '../base/guard.js'
import { isOffline, onPageChange } from '../base/page.js'
import type { Ask } from './ask.js'
import type { Fetcher } from './fetcher.js'

/** The asks of one failed batch, and how to stop their wait. */
interface Wait<K, V> {
  readonly asks: Set<Ask<K, V>>
  cancel: Cancel
}

/** Asks whose request failed, on their way back to the queue. */
export class Retries<K, V> {
  readonly waiting = new Map<Ask<K, V>, Wait<K, V>>()
  readonly #fetcher: Fetcher<K, V>

  constructor(fetcher: Fetcher<K, V>) {
    this.#fetcher = fetcher
  }

  /** Queues the asks again after `ms`, and not before the browser is online. */
  after(ms: number, asks: Ask<K, V>[]): void {
    const wait = { asks: new Set(asks), cancel: ignore }
    const resume = (): void => {
      wait.cancel()
      if (isOffline()) wait.cancel = onPageChange(resume)
      else for (const ask of wait.asks) this.#requeue(ask)
    }
    for (const ask of asks) {
      ask.retries = (ask.retries ?? 0) + 1
      this.waiting.set(ask, wait)
    }
    if (ms) wait.cancel = startTimer(ms, resume)
    else resume()
  }

  /** Queues the asks again as two batches that take in no other keys. */
  halve(asks: Ask<K, V>[]): void {
    const halves = [{}, {}]
    asks.forEach((ask, index) => this.#requeue(ask, halves[+(index >= asks.length / 2)]))
  }

  /** Stops an ask's wait, if it has one. The last to leave takes the timer along. */
  forget(ask: Ask<K, V>): void {
    const wait = this.waiting.get(ask)
    this.waiting.delete(ask)
    if (wait?.asks.delete(ask) && !wait.asks.size) wait.cancel()
  }

  #requeue(ask: Ask<K, V>, group?: object): void {
    this.forget(ask)
    this.#fetcher.enqueue(ask, ask.priority, group)
  }

  /** Whether an ask needs a retry of its own. If not, it is dealt with: no key is queued twice. */
  isNeeded(ask: Ask<K, V>): boolean {
    const fetcher = this.#fetcher
    const { entry } = ask
    fetcher.client.onActivity?.(fetcher, entry.id)
    if (!ask.wanted) fetcher.drop(ask)
    else if (entry.ask === ask) return true
    else ask.rides = true
    return false
  }
}
