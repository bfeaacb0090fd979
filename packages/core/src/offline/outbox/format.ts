// How an outbox is laid out in a storage. No record is ever changed, so a list of the keys tells a
// tab all that has happened.
//
//   writes/<scope>/<writeId>            a StoredWrite, from `mutate` until the write ends
//   writes/<scope>/<writeId>/sent       a SentNote, from before its first request until then
//   writes/<scope>/<writeId>/receipt    a Receipt, from the end of a create until none needs it

import type { Versioned } from '../plugin.js'

export const FORMAT = 1
export const SENT = '/sent'
export const RECEIPT = '/receipt'

export interface StoredWrite extends Versioned {
  readonly format: typeof FORMAT
  readonly mutation: string
  /** The name of its resource, unless it is keyless. */
  readonly resource: string | undefined
  /** Its key, which for a create is its draft's. */
  readonly key: unknown
  /** The same for all writes that keep their order: the resource and the key's identity. */
  readonly line: string | undefined
  readonly input: unknown
  /** The row that a create shows meanwhile. */
  readonly draft: unknown
  /** If its key is temporary: the `writeId` of the create. */
  readonly after: string | undefined
  /** The wall time of `mutate`. */
  readonly at: number
  /** Its place among the writes: that time, or more if an earlier write has as much. */
  readonly order: number
}

/** Says that the server may have the write, so that no value from there can go under it. */
export interface SentNote extends Versioned {
  readonly format: typeof FORMAT
  /** The value that its optimistic one was made from, which is known to lack it. */
  readonly base: unknown
  /** The wall time, from before its first request. */
  readonly at?: number
}

/** What became of a temporary key, for the writes that still name it. */
export interface Receipt extends Versioned {
  readonly format: typeof FORMAT
  readonly mutation: string
  /** The name of its resource. An older release leaves it out. */
  readonly resource?: string | undefined
  readonly temporary: unknown
  /** The real key and the saved row. A create that failed has neither. */
  readonly key: unknown
  readonly row: unknown
  readonly at: number
  readonly order: number
}

/** Whether a record is a write or a receipt in this format. */
export function isReadable(record: unknown): record is StoredWrite | Receipt {
  const { format, mutation, order } = Object(record) as Partial<StoredWrite>
  return format === FORMAT && typeof mutation === 'string' && Number.isFinite(order)
}

/** The order that every tab agrees on. */
export function byOrder(a: Placed, b: Placed): number {
  // Writes that have no place yet stay as they were submitted.
  if (a.order === Infinity && b.order === Infinity) return 0
  return a.order - b.order || (a.writeId < b.writeId ? -1 : 1)
}

interface Placed {
  readonly order: number
  readonly writeId: string
}
