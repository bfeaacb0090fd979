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
export interface Retries<K, V> {
  readonly waiting: ReadonlyMap<Ask<K, V>, unknown>
  /**
   * Queues a failed batch's asks again: after `ms`, and not before the browser is online, or without
   * `ms`, at once and as two batches that take in no other keys. Tells whether any was still needed.
   */
  add(asks: Ask<K, V>[], ms: number | undefined): boolean
  /** Stops an ask's wait, if it has one. The last to leave takes the timer along. */
  forget(ask: Ask<K, V>): void
}

export function createRetries<K, V>(fetcher: Fetcher<K, V>): Retries<K, V> {
  const waiting = new Map<Ask<K, V>, Wait<K, V>>()

  const forget = (ask: Ask<K, V>): void => {
    const wait = waiting.get(ask)
    waiting.delete(ask)
    if (wait?.asks.delete(ask) && !wait.asks.size) wait.cancel()
  }

  const requeue = (ask: Ask<K, V>, group?: object): void => {
    forget(ask)
    fetcher.enqueue(ask, ask.priority, group)
  }

  /** Whether an ask needs a retry of its own. If not, it is dealt with: no key is queued twice. */
  const isNeeded = (ask: Ask<K, V>): boolean => {
    const { entry } = ask
    fetcher.client.onActivity?.(fetcher, entry.id)
    if (!ask.wanted) fetcher.drop(ask)
    else if (entry.ask === ask) return true
    else ask.rides = true
    return false
  }

  const after = (ms: number, asks: Ask<K, V>[]): void => {
    const wait = { asks: new Set(asks), cancel: ignore }
    const resume = (): void => {
      wait.cancel()
      if (isOffline()) wait.cancel = onPageChange(resume)
      else for (const ask of wait.asks) requeue(ask)
    }
    for (const ask of asks) {
      ask.retries = (ask.retries ?? 0) + 1
      waiting.set(ask, wait)
    }
    if (ms) wait.cancel = startTimer(ms, resume)
    else resume()
  }

  const halve = (asks: Ask<K, V>[]): void => {
    const halves = [{}, {}]
    asks.forEach((ask, index) => requeue(ask, halves[+(index >= asks.length / 2)]))
  }

  return {
    waiting,
    forget,
    add(failed, ms) {
      const asks = failed.filter(isNeeded)
      if (!asks[0]) return false
      if (ms === undefined) halve(asks)
      else after(ms, asks)
      return true
    },
  }
}
