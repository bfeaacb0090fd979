import { startTimer, wallNow, type Cancel } from '../base/clock.js'
import { ignore } from '../base/guard.js'
import type { KeyEntry } from '../request/ask.js'
import type { Member } from './arrange.js'
import type { ListedKeys } from './listed-keys.js'
import type { Tracked } from './moves.js'

/** Pages wait for a create's reply no longer than this after it was first sent. */
const REPLY_TIME = 5000

/** A list's rows by identity: those of the server's pages, and those that have moved since. */
interface Rows<K, V> {
  readonly listed: ReadonlyMap<unknown, Member<K>>
  readonly moves: ReadonlyMap<unknown, Tracked<K, V>>
}

/** What the drafts need to know of their list's pages. */
interface Dated {
  /** Whether every page was answered before a wall time. */
  predates(time: number): boolean
}

/**
 * The rows among one list's moves that wait for their real keys. Once a create is sent, the server
 * may name its row under a key that is not known here yet, and that must not show beside the draft.
 */
export class Drafts<K, V> {
  readonly #entries = new Set<KeyEntry<K, V>>()
  readonly #pager: Dated
  readonly #listed: ListedKeys<K, unknown>
  readonly #matches: ((row: V) => boolean) | undefined
  readonly #onOverdue: () => void
  /** By identity, the place at which each listed row came that may be a draft's. */
  readonly #withheld = new Map<unknown, number>()
  #cancelTimer: Cancel | undefined

  /** `onOverdue` is called when pages that were held have waited long enough. */
  constructor(
    pager: Dated,
    listed: ListedKeys<K, unknown>,
    matches: ((row: V) => boolean) | undefined,
    onOverdue: () => void,
  ) {
    this.#onOverdue = onOverdue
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
    if (!this.#entries.delete(draft) || this.#entries.size) return
    this.#withheld.clear()
    this.#cancelTimer?.()
  }

  /** Those whose rows the pager's pages may have under other keys. */
  inFlight(): KeyEntry<K, V>[] {
    return [...this.#entries].filter((draft) => this.mayBeListed(draft))
  }

  /** Whether the pages may have a draft's row under another key. Stored ones may be from before its create was sent. */
  mayBeListed(draft: KeyEntry<K, V>): boolean {
    if (sentAt(draft) === Infinity || this.#listed.has(draft.id)) return false
    return !this.#pager.predates(sentTime(draft))
  }

  /** Whether a draft was in the list until a write that waits for its create took it out. */
  wasPlaced({ layers }: KeyEntry<K, V>): boolean {
    const { base, size } = layers!
    return !!this.#listed.pages.length && size > 1 && base != null && !!this.#matches?.(base)
  }

  /** Whether new pages should wait for the replies to the creates of these drafts. */
  holdPages(placed: readonly KeyEntry<K, V>[]): boolean {
    this.#cancelTimer?.()
    const ms = placed.reduce((longest, draft) => Math.max(longest, timeLeft(draft)), 0)
    if (ms) this.#cancelTimer = startTimer(ms, this.#onOverdue, true)
    return ms > 0
  }

  /** Has a listed row wait for the creates that were in flight at the place `cameAt`. */
  withhold(id: unknown, cameAt: number): void {
    this.#withheld.set(id, cameAt)
  }

  withholds(id: unknown): boolean {
    return (this.#withheld.get(id) ?? 0) > this.#firstSent()
  }

  /** Notes that a row is known to be no other draft's. Tells whether it was withheld. */
  release(id: unknown): boolean {
    return this.#withheld.delete(id)
  }

  /**
   * The rows that may show. Those that are withheld, and new ones from a socket or a tab, wait for the
   * creates that were in flight when they came.
   */
  sift({ listed, moves }: Rows<K, V>): Rows<K, V> {
    const firstSent = this.#firstSent()
    if (firstSent === Infinity) return { listed, moves }
    const shows = (id: unknown): boolean => {
      const cameAt = listed.has(id) ? this.#withheld.get(id) : moves.get(id)!.pushedAt
      return (cameAt ?? 0) < firstSent
    }
    return {
      listed: this.#withheld.size ? new Map([...listed].filter(([id]) => shows(id))) : listed,
      moves: new Map([...moves].filter(([id]) => shows(id))),
    }
  }

  /** The place at which the first create was sent whose row belongs in the list. */
  #firstSent(): number {
    let first = Infinity
    for (const draft of this.#entries) {
      const row = draft.layers?.base
      if (row != null && this.#matches?.(row)) first = Math.min(first, sentAt(draft))
    }
    return first
  }
}

/** Whether a write that waits for a draft's create has taken it out of the lists with this `matches`. */
export function wasTakenOut<K, V>(
  { layers, view }: KeyEntry<K, V>,
  matches: ((row: V) => boolean) | undefined,
): boolean {
  const belongs = (row: V | null | undefined): boolean => row != null && (matches?.(row) ?? true)
  return belongs(layers!.base) && !belongs(view)
}

/** Resolves when a draft's create has its `reply`, or that is overdue. */
export function awaitReply<K, V>(draft: KeyEntry<K, V>, reply: Promise<unknown>): Promise<void> {
  return new Promise((resolve) => {
    const cancel = startTimer(timeLeft(draft), resolve)
    void reply.catch(ignore).then(cancel).then(resolve)
  })
}

/** The milliseconds until the reply to a draft's create is overdue. A clock that is set back makes it so. */
function timeLeft<K, V>(draft: KeyEntry<K, V>): number {
  const waited = wallNow() - sentTime(draft)
  return waited < 0 ? 0 : Math.max(REPLY_TIME - waited, 0)
}

/** Whether the row is shown for a create that has not ended. */
export function isDraft<K, V>({ layers }: KeyEntry<K, V>): boolean {
  return !!layers?.drafted
}

/** The place at which a draft's create was sent. It is `Infinity` until then, and for other rows. */
export function sentAt<K, V>(row: KeyEntry<K, V>): number {
  return isDraft(row) ? row.layers!.first!.sent : Infinity
}

/** The wall time at which a draft's create was first sent, by any page. It is `Infinity` until then. */
export function sentTime<K, V>({ layers }: KeyEntry<K, V>): number {
  return layers!.first!.sentTime ?? Infinity
}
