import { ignore } from '../../base/guard.js'
import type { Session } from '../../client/session.js'
import { linkOf, type Link } from '../link.js'
import { reportStorage } from '../plugin.js'
import { whyNotCloneable } from '../storage/cloneable.js'
import type { Contents } from './contents.js'
import { RECEIPT, SENT } from './format.js'
import type { Journal } from './journal.js'
import { catchUp, type News, type Progress } from './news.js'
import type { Parcel } from './parcel.js'
import { creatorOf, toSentNote } from './records.js'
import { boardOf } from './view.js'

/** Far below a millisecond, so that a burst does not get ahead of other tabs' later writes. */
const ORDER_STEP = 2 ** -10

/**
 * A read lists every record. So while new writes can't be sent anyway, storage is read only once
 * they make up this share of the outbox, which is to notice if it was wiped.
 */
const UNCHECKED_SHARE = 0.1

/** Takes one tab's parcels to storage and back. Its calls report their failures, and must not overlap. */
export class Saver {
  readonly #session: Session
  readonly #journal: Journal
  readonly #contents: Contents
  readonly #link: Link
  /** Ended parcels keep their claims until their records are gone. */
  readonly #ended: Parcel[] = []
  /** The parcels that were saved since the last read. */
  readonly #unchecked = new Set<Parcel>()
  /** News of writes that this tab has yet to read, which a listing may be too old to show. */
  readonly #earlyNews: Progress[] = []
  #unreadable = false

  constructor(session: Session, journal: Journal, contents: Contents) {
    this.#session = session
    this.#journal = journal
    this.#contents = contents
    this.#link = linkOf(session)
  }

  /** Whether storage has left something undone. */
  get failing(): boolean {
    return this.#unreadable || this.#journal.owes
  }

  /**
   * Whether storage must be read before this parcel is sent. Another tab may have saved an earlier
   * write to its key, and closed before it could tell.
   */
  isUnchecked(parcel: Parcel): boolean {
    return this.#unchecked.has(parcel)
  }

  /** Has the next `read` look at storage. */
  markUnread(): void {
    this.#journal.unread = true
  }

  /** Keeps news of an unknown write until a `read` that begins from now on has ended. */
  keepForRead(news: Progress): void {
    this.#earlyNews.push(news)
  }

  /** Has the next `save` delete a write. `row` is what a create saved. */
  remove(parcel: Parcel, row: unknown): void {
    this.#contents.remove(parcel, row)
    this.#ended.push(parcel)
  }

  /** Saves the new writes among these, and deletes all that have ended. */
  async save(parcels: readonly Parcel[]): Promise<void> {
    const contents = this.#contents
    const ended = this.#ended.splice(0)
    const fresh = parcels.filter((parcel) => parcel.storage === 'new' && this.#place(parcel))
    const records = fresh.flatMap((parcel) => contents.recordsFor(parcel))
    const write = (): Promise<void> => this.#journal.write(records)
    try {
      // A database that was deleted fails one call, and then works again.
      await write().catch(write)
      if (fresh.length) this.#noteSaved(fresh)
    } catch (cause) {
      for (const parcel of fresh) {
        if (contents.parcels.has(parcel.writeId)) this.#giveUpSaving(parcel, cause)
      }
      // Deleting needs no space, so it may pass alone.
      await this.#journal.write().catch(ignore)
    }
    for (const parcel of ended) parcel.leave()
  }

  /**
   * Takes in what other tabs and earlier pages have done, if there may be any such thing. That
   * includes what the last holders did with those of `parcels` whose claims have come to this tab.
   */
  async read(parcels: readonly Parcel[]): Promise<void> {
    const granted = parcels.filter(({ claim }) => claim === 'granted')
    if (this.#session.endedBy || !(this.#journal.unread || granted.length)) return
    this.#unchecked.clear()
    const heardBefore = this.#earlyNews.length
    try {
      const listing = await this.#journal.read(this.#contents.lacks)
      if (this.#session.endedBy) return
      this.#link.echo(() => {
        this.#contents.update(listing)
        for (const news of this.#earlyNews) catchUp(this.#session, this.#contents, news)
      })
      for (const parcel of granted) parcel.claim = 'held'
      this.#unreadable = false
    } catch (cause) {
      if (this.#unreadable) return
      this.#unreadable = true
      reportStorage(this.#session, 'Writes of earlier pages cannot be read now.', cause, 'outbox')
    } finally {
      this.#earlyNews.splice(0, heardBefore)
      boardOf(this.#session).changed()
    }
  }

  /** Notes that the server may have these writes from now on. */
  async saveSentNotes(parcels: readonly Parcel[]): Promise<void> {
    const notes = parcels
      .filter(({ storage }) => storage === 'saved')
      .map(({ writeId, write }): [string, unknown] => [
        writeId + SENT,
        toSentNote(this.#session, write!),
      ])
    if (notes.length) await this.#journal.write(notes).catch(ignore)
  }

  /** Saves what is left after a log-out, and gives up this tab's claims. */
  async close(): Promise<void> {
    const { parcels } = this.#contents
    // No later round will end the discarded writes, or those to the row of a discarded create.
    const dropped = [...parcels.values()].filter(
      ({ discarded, record }) => discarded || parcels.get(record?.after ?? '')?.discarded,
    )
    for (const parcel of dropped) this.remove(parcel, undefined)
    await this.save([...parcels.values()])
    for (const parcel of [...parcels.values(), ...this.#ended]) parcel.leave()
    if (!parcels.size) await this.#dropLastReceipts().catch(ignore)
  }

  /** Deletes the receipts, unless another tab has saved a write that this one has not read. */
  async #dropLastReceipts(): Promise<void> {
    const { names } = await this.#journal.read(() => false)
    if (![...names].every((name) => name.endsWith(RECEIPT))) return
    await this.#journal.write(Array.from(names, (name) => [name, undefined]))
  }

  #noteSaved(parcels: readonly Parcel[]): void {
    for (const parcel of parcels) {
      parcel.storage = 'saved'
      this.#unchecked.add(parcel)
    }
    if (this.#unchecked.size >= this.#contents.parcels.size * UNCHECKED_SHARE) this.markUnread()
    this.#link.post<News>({ type: 'outbox changed' })
  }

  /** Gives a new write its place in the order, and tells whether it can be saved. */
  #place(parcel: Parcel): boolean {
    const contents = this.#contents
    const { record, write } = parcel
    if (parcel.order === Infinity) {
      parcel.order = contents.lastOrder = Math.max(record!.at, contents.lastOrder + ORDER_STEP)
    }
    parcel.record = { ...record!, order: parcel.order }
    const creator = this.#session.endedBy ? undefined : creatorOf(this.#session, write!)
    const orphaned = creator && ((creator.escort as Parcel)?.storage ?? 'unsafe') === 'unsafe'
    const problem = orphaned
      ? new Error('The create of its row is not saved in the outbox.')
      : whyNotCloneable(record)
    if (problem) this.#giveUpSaving(parcel, problem)
    return !problem
  }

  #giveUpSaving(parcel: Parcel, cause: unknown): void {
    const { resource, mutation, key } = parcel.record!
    parcel.storage = 'unsafe'
    const consequence = `${mutation}: the write is not saved, and is lost if the page closes before it is sent.`
    const keys = key === undefined ? [] : [key]
    reportStorage(this.#session, consequence, cause, resource ?? mutation, keys)
  }
}
