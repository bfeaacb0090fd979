import type { Member } from './arrange.js'
import type { ListPage } from './list.js'
import type { Listing, Listings } from './listings.js'

interface Listed<K, Owner> extends Member<K> {
  readonly listing: Listing<Owner>
}

/** The keys of the server's pages for one list. `Owner` hears of changes to their rows. */
export class ListedKeys<K, Owner> {
  pages: readonly ListPage<K>[] = []
  /** By identity and in order. Each comes once, though rows that shift between two requests can come twice. */
  byId: ReadonlyMap<unknown, Listed<K, Owner>> = new Map()
  readonly #owner: Owner
  readonly #listings: Listings<Owner>
  readonly #identify: (key: K) => unknown

  constructor(owner: Owner, listings: Listings<Owner>, identify: (key: K) => unknown) {
    this.#owner = owner
    this.#listings = listings
    this.#identify = identify
  }

  /** That of the latest page that has one. */
  get meta(): unknown {
    return this.pages.findLast((page) => page.meta !== undefined)?.meta
  }

  has(id: unknown): boolean {
    return this.byId.has(id)
  }

  replace(pages: readonly ListPage<K>[]): void {
    const byId = new Map<unknown, Listed<K, Owner>>()
    for (const { keys } of pages) {
      for (const key of keys) {
        const id = this.#identify(key)
        if (byId.has(id)) continue
        byId.set(id, this.byId.get(id) ?? { id, key, listing: this.#listings.add(id, this.#owner) })
      }
    }
    for (const { id, listing } of this.byId.values()) {
      if (!byId.has(id)) this.#listings.remove(listing)
    }
    this.pages = pages
    this.byId = byId
  }

  dispose(): void {
    for (const { listing } of this.byId.values()) this.#listings.remove(listing)
  }
}
