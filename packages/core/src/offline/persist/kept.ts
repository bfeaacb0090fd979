import type { AnyRequester } from '../../client/session.js'
import type { ListDefinition } from '../../lists/definition.js'
import type { KeyEntry } from '../../request/ask.js'
import type { AnyWrite } from '../../writes/write.js'
import type { Shelf } from './shelf.js'

export type AnyEntry = KeyEntry<unknown, unknown>

/** A resource or list that `persist` keeps, in one session. */
export interface Kept {
  readonly resource: object
  readonly requester: AnyRequester
  readonly shelf: Shelf
  /** For a list, the resource that has its rows. */
  readonly rows: object | undefined
  /** Whether a list that is kept has its rows. */
  readonly isListed: boolean
  /** The writes under way that may change any of its keys. */
  readonly writes: Set<AnyWrite>
  /** The entries that nothing may ask for, and whose stored values may still matter. */
  readonly unasked: Set<AnyEntry>
  /** The entries that the next read is for, and its end. */
  next?: { readonly entries: Set<AnyEntry>; readonly done: Promise<void> } | undefined
}

/** The resource that has a list's rows. Any other definition has none. */
export function rowsOf(definition: object): object | undefined {
  return (definition as Partial<ListDefinition<unknown, unknown>>).rows
}

/** Whether a write may change what is kept, beyond the key that it is aimed at. */
export function mayChange({ kind }: AnyWrite, { resource, rows }: Kept): boolean {
  if (rows && kind.resource === rows) return true
  return !!kind.invalidates?.some((stale) => stale === resource || stale === rows)
}
