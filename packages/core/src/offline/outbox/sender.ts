import { startTimer, type Cancel } from '../../base/clock.js'
import { isOffline, onPageChange } from '../../base/page.js'
import { randomId } from '../../base/random-id.js'
import type { Feature, Session } from '../../client/session.js'
import { backoff } from '../../pool/retry.js'
import { NO_ROW, type AnyWrite } from '../../writes/write.js'
import { writesOf } from '../../writes/writes.js'
import { linkOf, type Link } from '../link.js'
import { startupOf } from '../plugin.js'
import { presenceOf, type Presence } from '../presence.js'
import type { OfflineStorage } from '../storage/storage.js'
import type { Turns } from '../storage/turns.js'
import { Contents, RECEIPT_LIFE } from './contents.js'
import { Departures } from './departures.js'
import { byOrder } from './format.js'
import { Journal } from './journal.js'
import { hearEnding, toEnding, type News } from './news.js'
import { Parcel, type Depot } from './parcel.js'
import { toRecord, type Kind } from './records.js'
import { Saver } from './saver.js'
import { boardOf, type Board } from './view.js'

export interface SenderRules {
  readonly storage: OfflineStorage
  /** By name. */
  readonly kinds: ReadonlyMap<string, Kind>
  readonly turns: Turns
}

/**
 * `outbox` in one session. It works in rounds, one at a time:
 *
 *   save new writes, delete ended ones → read what other tabs did → note what goes next → send that
 *
 * A round looks only at the parcels that were woken, so its cost does not grow with those that wait.
 */
export class Sender implements Feature, Depot {
  readonly #session: Session
  readonly #rules: SenderRules
  readonly #contents: Contents
  readonly #saver: Saver
  readonly #departures: Departures
  readonly #link: Link
  readonly #presence: Presence
  readonly #board: Board
  readonly #stopWatchingPage: Cancel
  /** The parcels that have changed since a round dealt with them. New ones are in `mutate`'s order. */
  readonly #woken = new Set<Parcel>()
  #roundIsQueued = false
  #cancelNextRound: Cancel | undefined
  /** Rounds in a row in which storage failed. */
  #failures = 0

  constructor(session: Session, scope: string, rules: SenderRules) {
    this.#session = session
    this.#rules = rules
    const journal = new Journal(rules.storage, scope)
    this.#contents = new Contents(session, rules.kinds, journal, this)
    this.#saver = new Saver(session, journal, this.#contents)
    this.#departures = new Departures(this.#contents.blockers)
    this.#link = linkOf(session)
    this.#link.messages.on((message) => this.#hear(message as News))
    this.#presence = presenceOf(session)
    this.#presence.changes.on(() => this.#parcels.forEach((parcel) => parcel.wake()))
    this.#board = boardOf(session)
    this.#board.outbox = {
      list: () => this.#parcels.sort(byOrder).map((parcel) => parcel.describe()),
      discard: (id) => this.#discard(id, true),
    }
    writesOf(session).escortFor = (write) => this.#take(write)
    this.#stopWatchingPage = onPageChange(({ type }) => {
      if (type === 'online') for (const parcel of this.#parcels) parcel.endBackoff()
      this.#lookAgain()
    })
    // Stored writes are read before a new one is saved, so that it is placed after them.
    startupOf(session).writes = rules.turns.take(() => this.#saver.read([]))
    this.#queueRound()
  }

  get #parcels(): Parcel[] {
    return [...this.#contents.parcels.values()]
  }

  review(parcel: Parcel): void {
    if (this.#contents.parcels.get(parcel.writeId) === parcel) this.#woken.add(parcel)
    this.#queueRound()
  }

  ended(parcel: Parcel, failed: boolean, outcome: unknown): void {
    // A log-out ends the write's promise, and leaves the write for its user's return.
    if (this.#session.endedBy) return
    const { write, repeated } = parcel
    const result = failed || outcome === NO_ROW ? undefined : outcome
    this.#saver.remove(parcel, result)
    this.#woken.delete(parcel)
    this.#departures.delete(parcel)
    if (this.#contents.isAwaited(parcel)) this.#lookAgain()
    else this.#queueRound()
    if (!this.#link.echoing)
      this.#link.post(toEnding(this.#session, this.#contents, parcel, failed, outcome))
    // The answer to a repeated write may be a copy of the first one, and out of date.
    if (failed || !repeated || !write?.kind.resource) return
    const requester = this.#session.requester(write.kind.resource)
    const key = write.kind.creates ? requester.rules.keyOf!(result) : write.target!.entry.key
    requester.table.invalidate(requester.entry(key))
  }

  async end(): Promise<void> {
    this.#stopWatchingPage()
    this.#cancelNextRound?.()
    await this.#rules.turns.take(() => this.#saver.close())
  }

  #queueRound(): void {
    this.#board.changed()
    if (this.#roundIsQueued || this.#session.endedBy) return
    this.#roundIsQueued = true
    void this.#rules.turns.take(async () => {
      this.#roundIsQueued = false
      await this.#saver.save([...this.#woken])
      await this.#saver.read([...this.#woken])
      this.#sortOutWoken()
      await this.#send()
      this.#board.changed()
      this.#planNextRound()
    })
  }

  #lookAgain(): void {
    this.#saver.markUnread()
    this.#queueRound()
  }

  /** Takes charge of a new write, if it is of one of the outbox's mutations. */
  #take(write: AnyWrite): Parcel | undefined {
    if (this.#rules.kinds.get(write.kind.name!) !== write.kind) return undefined
    this.#presence.renew()
    const parcel = new Parcel(this, randomId(), toRecord(this.#session, write))
    parcel.write = write
    this.#contents.parcels.set(parcel.writeId, parcel)
    parcel.askForClaim(true)
    parcel.wake()
    return parcel
  }

  /** Ends the woken parcels that were discarded, and lines up those that are ready. */
  #sortOutWoken(): void {
    if (this.#session.endedBy) return
    const dropped: Parcel[] = []
    for (const parcel of this.#woken) {
      // One that has yet to be saved, or read, stays for the next round.
      if (parcel.storage !== 'new' && parcel.claim !== 'granted') this.#woken.delete(parcel)
      if (parcel.discarded || !this.#presence.here) this.#unqueue(parcel)
      if (parcel.discarded && parcel.claim === 'held' && !parcel.sending) dropped.push(parcel)
      else this.#departures.review(parcel)
    }
    // The newest goes first, as a rollback applies the later writes to its key again.
    for (const parcel of dropped.sort(byOrder).reverse()) this.#contents.settle(parcel, true)
  }

  async #send(): Promise<void> {
    if (this.#session.endedBy || isOffline() || !this.#presence.here) return
    const going = this.#departures.take()
    if (going.some((parcel) => this.#saver.isUnchecked(parcel))) {
      for (const parcel of going) parcel.wake()
      return this.#lookAgain()
    }
    const unsent = going.filter(({ sent }) => !sent)
    for (const parcel of going) {
      parcel.repeated = parcel.sent
      parcel.sending = true
      this.#contents.noteSent(parcel)
      this.#link.post<News>({ type: 'write sent', writeId: parcel.writeId })
    }
    if (unsent.length) await this.#saver.saveSentNotes(unsent)
    for (const { write } of going) writesOf(this.#session).release(write!)
  }

  /** Takes back a write that still waits for its batch, a slot or the end of a ban. */
  #unqueue(parcel: Parcel): void {
    const { write } = parcel
    if (!write?.group) return
    writesOf(this.#session).laneOf(write).remove(write)
    parcel.sending = false
  }

  /** Nothing else would start a round after storage has failed, or to delete receipts. */
  #planNextRound(): void {
    this.#cancelNextRound?.()
    if (this.#session.endedBy) return
    const { failing } = this.#saver
    this.#failures = failing ? this.#failures + 1 : 0
    if (!failing && !this.#contents.receipts.size) return
    const ms = failing ? backoff(this.#failures) : RECEIPT_LIFE
    this.#cancelNextRound = startTimer(ms, () => this.#lookAgain(), true)
  }

  #hear(news: News): void {
    if (news.type === 'outbox changed') return this.#lookAgain()
    if (news.type === 'discard write') return this.#discard(news.writeId, false)
    if (news.type !== 'write sent' && news.type !== 'write ended') return
    const parcel = this.#contents.parcels.get(news.writeId)
    if (!parcel) {
      this.#saver.keepForRead(news)
      this.#lookAgain()
    } else if (news.type === 'write sent') this.#contents.noteSent(parcel)
    else hearEnding(this.#session, this.#contents, parcel, news)
  }

  /** Only its holder can end a write, as only that tab knows whether it is in flight. */
  #discard(writeId: string, asked: boolean): void {
    const parcel = this.#contents.parcels.get(writeId)
    if (!parcel) return
    parcel.discarded = true
    parcel.wake()
    if (!asked) return
    this.#link.post<News>({ type: 'discard write', writeId })
    parcel.askForClaim(false)
  }
}
