import { List, type Link } from '../base/list.js'

/** One list's interest in one row. */
export interface Listing<T> extends Link<Listing<T>> {
  readonly id: unknown
  readonly owner: T
}

/** By a row's identity, the lists that have it, so that reading a row does not visit the others. */
export class Listings<T> {
  readonly #byId = new Map<unknown, List<Listing<T>>>()

  /** A list comes once for each of its listings. */
  ownersOf(id: unknown): T[] {
    const owners: T[] = []
    for (let each = this.#byId.get(id)?.first; each; each = each.next) owners.push(each.owner)
    return owners
  }

  add(id: unknown, owner: T): Listing<T> {
    const listing = { id, owner, list: undefined, previous: undefined, next: undefined }
    const list = this.#byId.get(id) ?? new List()
    if (!list.size) this.#byId.set(id, list)
    list.push(listing)
    return listing
  }

  remove(listing: Listing<T>): void {
    const { list, id } = listing
    list?.remove(listing)
    if (list?.size === 0) this.#byId.delete(id)
  }
}
