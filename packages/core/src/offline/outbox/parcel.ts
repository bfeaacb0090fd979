import { startTimer, type Cancel } from '../../base/clock.js'
import { keepIfSame } from '../../base/keep-if-same.js'
import { toError } from '../../base/kind.js'
import { readFailure } from '../../pool/failure.js'
import { backoff, retryDelay } from '../../pool/retry.js'
import { isOffline } from '../../base/page.js'
import type { Escort, Setback } from '../../writes/escort.js'
import type { AnyWrite } from '../../writes/write.js'
import { claim } from './claim.js'
import type { StoredWrite } from './format.js'
import type { PendingWrite } from './view.js'

/** The outbox, as its parcels see it. */
export interface Depot {
  /** The parcel has changed, and may be ready to save or send. */
  review(parcel: Parcel): void
  ended(parcel: Parcel, failed: boolean, outcome: unknown): void
}

/** One write in an outbox, as one tab knows it. Every tab shows it, and one sends it. */
export class Parcel implements Escort {
  readonly writeId: string
  /** Missing if it is in an unknown format. */
  record: StoredWrite | undefined
  /** Its place in the order. A new write has none until it is saved, and comes last. */
  order = Infinity
  /** Missing while this tab can't restore it. */
  write: AnyWrite | undefined
  restored = false
  /** `'unsafe'` once saving has failed. */
  storage: 'new' | 'saved' | 'unsafe' = 'new'
  /** `'granted'` is short of `'held'` until the outbox has seen that the last holder left it unsent. */
  claim: 'none' | 'granted' | 'held' = 'none'
  /** Whether the server may have it. */
  sent = false
  /** Whether the server may have had it before the latest attempt, and so repeats an old answer. */
  repeated = false
  /** Whether this tab has it queued or in flight. */
  sending = false
  /** Set once the app has asked to drop it. */
  discarded = false
  /** Why it was not sent yet. */
  error: Error | undefined
  readonly #depot: Depot
  #failures = 0
  #cancelBackoff: Cancel | undefined
  #cancelClaim: Cancel | undefined
  #described: PendingWrite | undefined

  constructor(depot: Depot, writeId: string, record: StoredWrite | undefined) {
    this.#depot = depot
    this.writeId = writeId
    this.record = record
  }

  /** Whether nothing of its own keeps this tab from sending it. */
  get ready(): boolean {
    const idle = !this.sending && !this.#cancelBackoff && !this.discarded
    const hasTurn = !!this.write && !this.write.earlier
    return idle && hasTurn && this.claim === 'held' && this.storage !== 'new'
  }

  /** What a view sees of it. It is the same object until something in it changes. */
  describe(): PendingWrite {
    const { writeId, record, write, error } = this
    const now: PendingWrite = {
      writeId,
      mutation: record?.mutation,
      resource: record?.resource,
      key: write?.target ? write.target.entry.key : record?.key,
      input: record?.input,
      createdAt: record?.at,
      status: this.sending ? 'sending' : !write && error ? 'stuck' : 'waiting',
      saved: this.storage === 'saved',
      error,
    }
    return (this.#described = keepIfSame(this.#described ?? now, now))
  }

  /** Has the next round look at it. A round looks at no other parcel. */
  wake(): void {
    this.#depot.review(this)
  }

  /** Asks for the right to send it. A tab's `own` write has had no other holder. */
  askForClaim(own: boolean): void {
    this.#cancelClaim ??= claim(this.writeId, () => {
      this.claim = own ? 'held' : 'granted'
      this.wake()
    })
  }

  hasTurn(): void {
    this.wake()
  }

  keeps({ reason, banned, retry }: Setback): boolean {
    const { transient, status } = readFailure(reason, retry.classify)
    // A token that has expired while the write waited says nothing against the write.
    const mayPass = banned || transient || status === 401 || (isOffline() && !status)
    this.sending = false
    if (!mayPass) return false
    const always = { ...retry, count: Infinity, when: () => true }
    const ms = retryDelay(always, ++this.#failures, reason) ?? backoff(this.#failures)
    this.error = toError(reason)
    this.#cancelBackoff = startTimer(ms, () => this.endBackoff())
    if (status === 401 && this.restored) this.#offerToOthers()
    this.wake()
    return true
  }

  endBackoff(): void {
    this.#cancelBackoff?.()
    this.#cancelBackoff = undefined
    this.wake()
  }

  ended(failed: boolean, outcome: unknown): void {
    this.#cancelBackoff?.()
    this.#depot.ended(this, failed, outcome)
  }

  /** Lets another tab have it. */
  leave(): void {
    this.#cancelClaim?.()
  }

  /** Goes to the back of the queue for its claim, as another tab may have a newer token. */
  #offerToOthers(): void {
    this.leave()
    this.#cancelClaim = undefined
    this.claim = 'none'
    this.askForClaim(false)
  }
}
