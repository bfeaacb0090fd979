import { monotonicNow } from '../base/clock.js'
import type { Obstacle } from '../batcher/batcher.js'
import { isError } from '../base/kind.js'
import { Attempt, type Work } from '../pool/attempt.js'
import { statusOf } from '../pool/failure.js'
import type { Ask } from './ask.js'
import { matchAnswer } from './match-answer.js'
import { SlotUser } from './slot-user.js'

/** One request: a batch of asks, from the send to what its answer means for each. */
export class Flight<K, V> extends SlotUser<K, V> implements Work {
  asks!: Ask<K, V>[]
  /** The cache's version at the send. */
  version = 0
  /** The wall time of the send. */
  at = 0
  aborted = false
  #keys!: K[]

  start(asks: Ask<K, V>[], waitedFor: Obstacle): void {
    const { cache, client, limiter, settings, flights } = this.fetcher
    const { count } = settings.retry
    // Back-off follows the most tried key that may still be tried again.
    let number = 0
    this.asks = asks
    this.version = ++cache.version
    this.at = cache.now().at
    this.#keys = asks.map((ask) => {
      ask.flight = this
      const { retries = 0 } = ask
      if (retries < count && retries >= number) number = retries + 1
      client.onActivity?.(this.fetcher, ask.entry.id)
      return ask.entry.key
    })
    flights.add(this)
    this.attempt = new Attempt(limiter, settings, this, (number ||= count + 1))
    const event = client.events.heard && {
      type: 'send' as const,
      resource: settings.name,
      batch: this.version,
      keys: [...this.#keys],
      asks: asks.reduce((sum, ask) => sum + ask.holders + (ask.entry.watchers?.size ?? 0), 0),
      attempt: number,
      queuedFor: Math.max(0, monotonicNow() - (asks[0]!.since ?? Infinity)),
      waitedFor: waitedFor === 'window' && number > 1 ? ('retry' as const) : waitedFor,
    }
    this.attempt.start()
    if (event && !this.aborted) client.events.emit(event)
  }

  perform(): unknown {
    const { fetch, fetchOne } = this.fetcher.settings.definition
    return fetchOne ? fetchOne(this.#keys[0]!, this.context()) : fetch!(this.#keys, this.context())
  }

  abort(reason: unknown): void {
    this.aborted = true
    this.attempt!.abort(reason)
  }

  finish(failed: boolean, answer: unknown, retryIn?: number): void {
    let rows: unknown[] | undefined
    try {
      if (!failed) rows = matchAnswer(this.fetcher.settings, this.asks, this.#keys, answer)
    } catch (error) {
      answer = error
    }
    const watched = this.fetcher.watchers > 0
    this.fetcher.land(() => this.#apply(rows, answer, retryIn), !!rows && watched)
  }

  /** Gives each ask its row, or else deals with `answer` as the batch's failure. */
  #apply(rows: unknown[] | undefined, answer: unknown, retryIn: number | undefined): void {
    const { fetcher, asks, aborted, version } = this
    const { client, settings } = fetcher
    fetcher.flights.delete(this)
    fetcher.abandoned.forget(this)
    const isolate =
      !rows && settings.isolateErrors && asks[1] && [400, 404, 422].includes(statusOf(answer)!)
    const stamp = fetcher.stamp(version)
    const again: Ask<K, V>[] = []
    asks.forEach((ask, index) => {
      const row = rows?.[index]
      ask.flight = undefined
      if (ask.settled) return
      // Code that swallows an abort may return too few rows, so only the values are believed.
      if (rows && !isError(row) && (row != null || !aborted)) {
        fetcher.store(ask.entry, (row ?? null) as V | null, stamp, ask)
      } else if (aborted) fetcher.drop(ask)
      else if (isolate || (retryIn !== undefined && (ask.retries ?? 0) < settings.retry.count)) {
        again.push(ask)
      } else fetcher.fail(ask, rows ? row : answer, version)
      if (ask.entry.validFrom > version) fetcher.refresh(ask.entry)
    })
    const retrying = fetcher.retries.add(again, isolate ? undefined : retryIn)
    if (client.events.heard) {
      const failure = retrying ? 'retrying' : 'failed'
      client.events.emit({
        type: 'settle',
        resource: settings.name,
        batch: version,
        outcome: aborted ? 'aborted' : rows ? 'answered' : failure,
        error: rows ? undefined : answer,
      })
    }
  }
}
