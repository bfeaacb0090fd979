// How values are laid out in a storage:
//
//   values/<scope>/<format>/<resource>/<key>     a StoredValue
//   values/<scope>/<format>/<resource>/epoch     an Epoch
//   values/<scope>/<format>/<resource>/changes   a ChangeLog, if the resource has stored lists
//
// The format's version is part of each key, so another version's records are never overwritten.
import { folder } from '../storage/storage.js'

export const FORMAT = 1
export const ALL_VALUES = folder('values')
/** So many of a resource's changes are remembered, as they are read and written all together. */
export const MAX_ROW_CHANGES = 200

/** The app's own version of its data. */
export type Version = string

export interface Expiring {
  readonly format: typeof FORMAT
  /** The wall time from which the record may be deleted. */
  readonly expires: number
}

export interface StoredValue extends Expiring {
  readonly version: Version
  /** `null` is missing. */
  readonly value: unknown
  /** The wall time at which it was learned. */
  readonly at: number
  /** Whether it was invalidated, or its key was written to, since. */
  readonly outdated: boolean
  /** The id of its resource's epoch when it was saved. */
  readonly epoch: string | undefined
  /** The session that saved it, and its place in that session's order. */
  readonly savedBy: string
  readonly order: number
}

/** Invalidating a whole resource begins a new epoch, which outdates its values with one write. */
export interface Epoch extends Expiring {
  readonly id: string
}

/** A confirmed write to a row, or a `set`, which may have moved it in lists that were stored earlier. */
export interface RowChange extends Pick<StoredValue, 'at' | 'savedBy' | 'order'> {
  readonly id: unknown
  readonly key: unknown
  /** What the row was until then, if that is known and the row is still stored. */
  readonly before: unknown
}

/** The latest changes to a resource's rows, oldest first. */
export interface ChangeLog extends Expiring {
  readonly version: Version
  readonly changes: readonly RowChange[]
}

export function scopeFolder(scope: string): string {
  return folder('values', scope)
}

export function resourceFolder(scope: string, name: string): string {
  return folder('values', scope, FORMAT, name)
}

/** A key's identity as text. Strings are quoted, so `7` and `'7'` differ, and none is `epoch`. */
export function spellId(id: unknown): string {
  if (typeof id === 'string') return JSON.stringify(id)
  return String(id) + (typeof id === 'bigint' ? 'n' : '')
}

export function isExpired(record: unknown, now: number): boolean {
  const { format, expires } = Object(record) as Partial<Expiring>
  return format === FORMAT && !(expires! > now)
}

export function isStoredValue(record: unknown): record is StoredValue {
  const { format, at, value } = Object(record) as Partial<StoredValue>
  return format === FORMAT && Number.isFinite(at) && value !== undefined
}
