import { wallNow } from '../../base/clock.js'
import { abortError } from '../../base/errors.js'
import { toError } from '../../base/kind.js'
import { show } from '../../base/validate.js'
import type { Resource } from '../../client/resource.js'
import type { Session } from '../../client/session.js'
import { temporariesOf } from '../../writes/temporaries.js'
import { NO_ROW } from '../../writes/write.js'
import { writesOf } from '../../writes/writes.js'
import { isForeign, reportStorage } from '../plugin.js'
import { Blockers } from './blockers.js'
import { byOrder, FORMAT, isReadable, RECEIPT, SENT } from './format.js'
import type { Receipt, SentNote, StoredWrite } from './format.js'
import type { Journal, Listing } from './journal.js'
import { Parcel, type Depot } from './parcel.js'
import { PastCreates } from './past-creates.js'
import { restore, toReceipt, toRecord, type Kind } from './records.js'

/** How long a receipt is kept for a write that another tab is about to save. */
export const RECEIPT_LIFE = 60_000

/** The parcels and receipts that one tab knows of, kept in step with storage. */
export class Contents {
  /** By `writeId`. */
  readonly parcels = new Map<string, Parcel>()
  /** By the `writeId` of the create. */
  readonly receipts = new Map<string, Receipt>()
  readonly blockers = new Blockers()
  /** The greatest `order` seen. */
  lastOrder = 0
  readonly #session: Session
  readonly #kinds: ReadonlyMap<string, Kind>
  readonly #journal: Journal
  readonly #depot: Depot
  readonly #past = new PastCreates()
  /** By `writeId`, what gives `savedKey` a stuck create's real key, if it gets one. */
  readonly #stuckCreates = new Map<string, (real: unknown) => void>()
  /** The creates whose receipts the last `update` lacked to restore a write. */
  readonly #awaited = new Set<Parcel>()

  constructor(session: Session, kinds: ReadonlyMap<string, Kind>, journal: Journal, depot: Depot) {
    this.#session = session
    this.#kinds = kinds
    this.#journal = journal
    this.#depot = depot
  }

  /** Whether a stored write can't be started in this tab until this create has ended. */
  isAwaited(create: Parcel): boolean {
    return this.#awaited.has(create)
  }

  /** Whether the record with this name has to be read. */
  readonly lacks = (name: string): boolean => {
    if (name.endsWith(RECEIPT)) return !this.receipts.has(idOf(name))
    const parcel = this.parcels.get(idOf(name))
    return !parcel || (name.endsWith(SENT) && !parcel.write && !!parcel.record)
  }

  /** Takes in what other tabs and earlier pages have done. */
  update({ names, records }: Listing): void {
    const arrived = new Map<string, Receipt>()
    for (const [name, record] of records) {
      if (this.#journal.isLeaving(name)) continue
      if (name === idOf(name)) this.#add(name, record)
      else if (name.endsWith(RECEIPT) && isReadable(record)) {
        arrived.set(idOf(name), record as Receipt)
        this.#keepReceipt(idOf(name), record as Receipt)
      }
    }
    const parcels = [...this.parcels.values()].sort(byOrder)
    for (const parcel of parcels) {
      if (names.has(parcel.writeId + SENT)) this.noteSent(parcel)
      if (parcel.storage === 'saved' && !names.has(parcel.writeId)) this.#missed(parcel)
    }
    for (const receipt of [...arrived.values()].sort((a, b) => a.order - b.order))
      this.#recall(receipt)
    this.#restoreAll(parcels, records)
    this.#dropOldReceipts()
  }

  /** Notes that some tab sends the write, so that no value that arrives from now goes under it. */
  noteSent(parcel: Parcel): void {
    if (parcel.sent) return
    parcel.sent = true
    parcel.write?.markSent(this.#session.store.next())
  }

  /** Ends a write as the tab that sent it did. `NO_ROW` is a success whose result is unknown. */
  settle(parcel: Parcel, failed: boolean, result?: unknown): void {
    const { write } = parcel
    if (!write) return parcel.ended(failed, result)
    const writes = writesOf(this.#session)
    if (!failed) this.noteSent(parcel)
    this.#session.store.transact(() => {
      // Out of turn, its result can't be placed. Its rollback has the key read again.
      if (failed || write.earlier) writes.fail(write, abortError('The write was discarded.'))
      else writes.succeed(write, result)
      if (!parcel.sent) return
      // No answer lands here to do this, and even a write that failed may have reached the server.
      for (const stale of write.kind.invalidates ?? []) {
        this.#session.requesters.get(stale as Resource<unknown, unknown>)?.table.invalidateAll()
      }
    })
  }

  /** Takes a parcel out, here and in storage. `row` is what a create saved. */
  remove(parcel: Parcel, row: unknown): void {
    const { writeId, record } = parcel
    this.parcels.delete(writeId)
    this.#stuckCreates.get(writeId)?.(this.receipts.get(writeId)?.key)
    this.blockers.delete(parcel)
    this.#journal.owe(writeId)
    this.#journal.owe(writeId + SENT)
    if (record?.draft === undefined || this.receipts.has(writeId)) return
    const receipt = toReceipt(this.#session, record, this.#kinds.get(record.mutation), row)
    this.addReceipt(parcel, receipt)
  }

  /** Has a create's receipt saved with the deletion of its record, so that storage always has one of them. */
  addReceipt({ writeId, record, write }: Parcel, receipt: Receipt): void {
    // With no draft here, nothing else ties the temporary key to its row.
    if (!write || isForeign(this.#session, record!)) this.#recall(receipt)
    this.#keepReceipt(writeId, receipt)
    this.#journal.owe(writeId + RECEIPT, receipt)
  }

  /** The records that save a new write: its own, and the receipts for the temporary keys in it. */
  recordsFor({ writeId, record, sent }: Parcel): [name: string, record: unknown][] {
    const records: [string, unknown][] = [[writeId, record]]
    // One that is saved again has lost its note too, and what that knew.
    if (sent) records.push([writeId + SENT, { format: FORMAT, base: undefined } satisfies SentNote])
    for (const [create, receipt] of this.#past.namedBy(record!)) {
      if (!this.receipts.has(create)) this.receipts.set(create, receipt)
      records.push([create + RECEIPT, this.receipts.get(create)])
    }
    return records
  }

  /** Deletes the receipts that have had their time, unless a write may need them. */
  #dropOldReceipts(): void {
    const before = wallNow() - RECEIPT_LIFE
    for (const [writeId, { at }] of this.parcels.size ? [] : this.receipts) {
      if (at >= before) continue
      this.receipts.delete(writeId)
      this.#journal.owe(writeId + RECEIPT)
    }
  }

  #recall({ mutation, resource, temporary, key }: Receipt): void {
    if (this.#session.endedBy) return
    const kind = this.#kinds.get(mutation)
    const temporaries = temporariesOf(this.#session)
    if (!kind?.resource) temporaries.expect(resource, temporary)(key)
    else if (key !== undefined || !kind.keepsKey) temporaries.recall(kind.resource, temporary, key)
  }

  #keepReceipt(writeId: string, receipt: Receipt): void {
    this.receipts.set(writeId, receipt)
    this.#past.add(writeId, receipt)
  }

  #add(writeId: string, found: unknown): void {
    const record = isReadable(found) ? (found as StoredWrite) : undefined
    const parcel = new Parcel(this.#depot, writeId, record)
    parcel.storage = 'saved'
    parcel.order = record?.order ?? 0
    this.lastOrder = Math.max(this.lastOrder, parcel.order)
    this.parcels.set(writeId, parcel)
    this.blockers.add(parcel)
  }

  /** Deals with a parcel whose record is gone, though no tab has said that it ended. */
  #missed(parcel: Parcel): void {
    const { write, record } = parcel
    if (write && parcel.claim === 'held') {
      // Only its holder ends a write, so storage was wiped.
      this.blockers.delete(parcel)
      parcel.record = toRecord(this.#session, write, record!.at)
      parcel.storage = 'new'
      return parcel.wake()
    }
    const receipt = this.receipts.get(parcel.writeId)
    // A draft can't end without its row, even one of another version. That is then read again.
    const usable = receipt && (write?.target || !isForeign(this.#session, receipt))
    const row = usable ? receipt.row : undefined
    if (write && !write.kind.creates) return this.settle(parcel, false, NO_ROW)
    parcel.repeated = true
    this.settle(parcel, row === undefined, row)
  }

  /** Starts the stored writes that this tab has yet to, and can. `parcels` are in their order. */
  #restoreAll(parcels: readonly Parcel[], records: Listing['records']): void {
    this.#awaited.clear()
    // Another version's draft is not shown, so its temporary key is unknown here until it is saved.
    // Any later write of that version may hold the key, and waits.
    let foreignDraft: Parcel | undefined
    for (const parcel of parcels) {
      const { writeId, record } = parcel
      if (!this.parcels.has(writeId)) continue
      const foreign = !!record && isForeign(this.#session, record)
      if (foreign && foreignDraft) {
        this.#awaited.add(foreignDraft)
        continue
      }
      if (!parcel.write) this.#restore(parcel, records.get(writeId + SENT) as SentNote | undefined)
      if (foreign && parcel.write && record.draft !== undefined) foreignDraft = parcel
    }
  }

  #restore(parcel: Parcel, note: SentNote | undefined): void {
    const { record } = parcel
    if (parcel.error) return
    if (!record) return this.#strand(parcel, 'It is in a format that this release does not know.')
    const kind = this.#kinds.get(record.mutation)
    if (!kind || kind.resource?.name !== record.resource) {
      return this.#strand(
        parcel,
        `The outbox has no mutation named ${show(record.mutation)} for it.`,
      )
    }
    let { key } = record
    const creator = record.after === undefined ? undefined : this.parcels.get(record.after)
    // Without its create's draft there is no row to write to, until the receipt comes.
    if (creator && !creator.write?.target) return void this.#awaited.add(creator)
    if (record.after !== undefined && !creator) {
      key = this.receipts.get(record.after)?.key
      if (key === undefined) return this.settle(parcel, true)
    }
    try {
      restore(this.#session, parcel, kind, key, note)
    } catch (cause) {
      return this.#strand(parcel, cause)
    }
    if (parcel.write?.target) this.blockers.delete(parcel)
    parcel.askForClaim(false)
  }

  #strand(parcel: Parcel, cause: unknown): void {
    const { resource, mutation = 'outbox', key } = parcel.record ?? {}
    parcel.error = toError(typeof cause === 'string' ? new Error(cause) : cause)
    if (parcel.record?.draft !== undefined) {
      this.#stuckCreates.set(parcel.writeId, temporariesOf(this.#session).expect(resource, key))
    }
    const consequence = 'A stored write is kept, but this page cannot send it.'
    const keys = key === undefined ? [] : [key]
    reportStorage(this.#session, consequence, parcel.error, resource ?? mutation, keys)
  }
}

function idOf(name: string): string {
  return name.split('/', 1)[0]!
}
