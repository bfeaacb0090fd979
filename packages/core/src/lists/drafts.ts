import type { KeyEntry } from '../request/ask.js'
import type { ListedKeys } from './listed-keys.js'
import type { Tracked } from './moves.js'

/** What the drafts need to know of their list's pages. */
interface Dated {
  /** Whether every page was answered before a wall time. */
  predates(time: number): boolean
}

/**
 * The rows among one list's moves whose creates have not ended. Once a create is sent, the server
 * may name its row under a key that is not known here yet, and that must not show beside the draft.
 */
export class Drafts<K, V> {
  readonly #entries = new Set<KeyEntry<K, V>>()
  readonly #pager: Dated
  readonly #listed: ListedKeys<K, unknown>
  readonly #matches: ((row: V) => boolean) | undefined

  constructor(
    pager: Dated,
    listed: ListedKeys<K, unknown>,
    matches: ((row: V) => boolean) | undefined,
  ) {
    this.#pager = pager
    this.#listed = listed
    this.#matches = matches
  }

  add(draft: KeyEntry<K, V>): void {
    this.#entries.add(draft)
  }

  has(draft: KeyEntry<K, V>): boolean {
    return this.#entries.has(draft)
  }

  delete(draft: KeyEntry<K, V>): void {
    this.#entries.delete(draft)
  }

  /** Those whose rows the pager's pages may have under other keys. */
  inFlight(): KeyEntry<K, V>[] {
    return [...this.#entries].filter((draft) => this.mayBeListed(draft))
  }

  /** Whether the pages may have a draft's row under another key. Stored ones may be from before its create was sent. */
  mayBeListed(draft: KeyEntry<K, V>): boolean {
    if (sentAt(draft) === Infinity || this.#listed.has(draft.id)) return false
    return !this.#pager.predates(draft.layers!.first!.sentTime!)
  }

  /** Whether a draft was in the list until a write that waits for its create took it out. */
  wasPlaced({ layers }: KeyEntry<K, V>): boolean {
    const { base, size } = layers!
    return !!this.#listed.pages.length && size > 1 && base != null && !!this.#matches?.(base)
  }

  /**
   * The moves that may show. A socket may push a new row before its create is answered, so new rows
   * wait, as pages do, for the creates that were in flight when they came.
   */
  sift(moves: ReadonlyMap<unknown, Tracked<K, V>>): ReadonlyMap<unknown, Tracked<K, V>> {
    let firstSent = Infinity
    for (const draft of this.#entries) {
      const row = draft.layers?.base
      if (row != null && this.#matches?.(row)) firstSent = Math.min(firstSent, sentAt(draft))
    }
    if (firstSent === Infinity) return moves
    return new Map(
      [...moves].filter(([id, { pushedAt = 0 }]) => pushedAt < firstSent || this.#listed.has(id)),
    )
  }
}

/** Whether the row is shown for a create that has not ended. */
export function isDraft<K, V>({ layers }: KeyEntry<K, V>): boolean {
  return !!layers?.drafted
}

/** The place at which a draft's create was sent. It is `Infinity` until then, and for other rows. */
export function sentAt<K, V>(row: KeyEntry<K, V>): number {
  return isDraft(row) ? row.layers!.first!.sent : Infinity
}
