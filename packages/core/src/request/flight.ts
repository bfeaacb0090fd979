import { monotonicNow } from '../base/clock.js'
import type { Link, List } from '../base/list.js'
import { Attempt, type Work } from '../pool/attempt.js'
import type { Limiter } from '../pool/limiter.js'
import type { AnyAsk, Ask, Sent } from './ask.js'
import { awaitRows, Question } from './match-answer.js'
import type { RequestRules } from './rules.js'
import { Relayed, Slot } from './slot.js'

/** How a request ended: with a row for each ask, or else with an error. */
export interface Landing {
  readonly rows: unknown[] | undefined
  readonly error: unknown
  /** Set if the failure is worth another try: the milliseconds to wait first. */
  readonly retryIn: number | undefined
}

/** Whoever sends a flight. */
export interface Sender<K, V> {
  readonly rules: RequestRules<K, V>
  readonly limiter: Limiter
  /** Calls the user's `fetch` or `fetchOne`. */
  fetch(keys: K[], slot: Slot<AnyAsk>): unknown
  land(flight: Flight<K, V>, landing: Landing): void
}

/** One request: a batch of asks, from the send to an answer that is matched to them. */
export class Flight<K, V> implements Work, Sent<K, V>, Link<Flight<K, V>> {
  readonly resource: string
  readonly asks: readonly Ask<K, V>[]
  /** Its number among the resource's requests. */
  readonly batch: number
  readonly slot: Slot<AnyAsk>
  readonly sentAt = monotonicNow()
  aborted = false
  list: List<Flight<K, V>> | undefined
  previous: Flight<K, V> | undefined
  next: Flight<K, V> | undefined
  readonly #sender: Sender<K, V>
  readonly #question: Question<K, V>

  constructor(sender: Sender<K, V>, asks: Ask<K, V>[], order: number, batch: number) {
    const { rules, limiter } = sender
    this.resource = rules.name
    this.asks = asks
    this.batch = batch
    this.#sender = sender
    this.#question = new Question(rules, asks, 'fetch')
    const attempt = new Attempt(limiter, rules, this, attemptNumber(asks, rules.retry.count))
    this.slot = new Slot(limiter, attempt, order)
  }

  perform(): unknown {
    const answer = this.#sender.fetch(this.#question.keys, this.slot)
    const { rules } = this.#sender
    const onAnswer = rules.single ? undefined : awaitRows
    return Promise.resolve(answer).then(onAnswer, (error: unknown) => this.slot.relay(error, rules))
  }

  abort(reason: unknown): void {
    this.aborted = true
    this.slot.attempt.abort(reason)
  }

  finish(failed: boolean, outcome: unknown, retryIn?: number): void {
    if (outcome instanceof Relayed) return this.finish(true, outcome.error)
    let rows: unknown[] | undefined
    let error = failed ? outcome : undefined
    try {
      if (!failed) rows = this.#question.match(outcome)
    } catch (mismatch) {
      error = mismatch
    }
    this.#sender.land(this, { rows, error, retryIn })
  }
}

/** Back-off follows the most tried key that may still be tried again. */
function attemptNumber<K, V>(asks: readonly Ask<K, V>[], allowed: number): number {
  const most = asks.reduce(
    (highest, { retries = 0 }) => (retries < allowed && retries > highest ? retries : highest),
    -1,
  )
  return (most < 0 ? allowed : most) + 1
}
