import type { KeyEntry } from '../request/ask.js'
import type { Requester } from '../request/requester.js'
import type { Move } from './arrange.js'
import type { Listing, Listings } from './listings.js'

/** A move, with what tells whether the next change to its row matters. */
export interface Tracked<K, V> extends Move<K, V> {
  readonly entry: KeyEntry<K, V>
  origin: V | null | undefined
  strayed: boolean
  since: number
  /** The place of the row's latest confirmed change, or else `since`. A later answer includes that. */
  order: number
  /** What the row showed when it was last looked at. */
  row: V | null | undefined
  /** The place at which its value came, if it was unknown until then, and so may be a draft's saved row. */
  pushedAt: number | undefined
}

/** The rows of one list that were written or set since its pages. They stay cached, and `Owner` hears of them. */
export class Moves<K, V, Owner> {
  readonly #owner: Owner
  readonly #listings: Listings<Owner>
  readonly #rows: Requester<K, V>
  readonly #byId = new Map<unknown, Tracked<K, V> & { readonly listing: Listing<Owner> }>()

  constructor(owner: Owner, listings: Listings<Owner>, rows: Requester<K, V>) {
    this.#owner = owner
    this.#listings = listings
    this.#rows = rows
  }

  get byId(): ReadonlyMap<unknown, Tracked<K, V>> {
    return this.#byId
  }

  /** Begins a row's move from `origin`, at the place `order`. It is `pushed` if a confirmed value moved it. */
  add(
    entry: KeyEntry<K, V>,
    origin: V | null | undefined,
    order: number,
    pushed: boolean,
  ): Tracked<K, V> {
    this.#rows.table.entries.retain(entry)
    const move = {
      entry,
      listing: this.#listings.add(entry.id, this.#owner),
      origin,
      strayed: false,
      since: order,
      order,
      row: origin,
      pushedAt: pushed && origin === undefined ? order : undefined,
    }
    this.#byId.set(entry.id, move)
    return move
  }

  remove(entry: KeyEntry<K, V>): void {
    this.#listings.remove(this.#byId.get(entry.id)!.listing)
    this.#byId.delete(entry.id)
    this.#rows.table.entries.release(entry)
  }
}
