import { startTimer, wallNow } from '../../base/clock.js'
import { isOutdated, type Stamp } from '../../cache/entry.js'
import { isEqual } from '../../cache/share.js'
import type { AnyRequester, Feature, Session } from '../../client/session.js'
import type { KeyEntry } from '../../request/ask.js'
import { createsOf } from '../../writes/creates.js'
import { linkOf, type Link } from '../link.js'
import { isForeign } from '../plugin.js'
import type { News, Touched, Written } from './news.js'

/** How long a tab waits for a value that another is reading back, before it asks for itself. */
const HANDOVER_TIME = 2000

type AnyEntry = KeyEntry<unknown, unknown>

/** A value that another tab is about to tell. */
interface Awaited {
  readonly from: string
  /** The entry's `validFrom` since. If that moves, the value may be too old. */
  readonly validFrom: number
  readonly over: Promise<void>
  readonly end: () => void
}

/** Applies what the other tabs tell. */
export class Hearer implements Feature {
  readonly #session: Session
  readonly #link: Link
  readonly #logOut: (from: string) => void
  /** The tab that each value came from. Its next value is later still. */
  readonly #sources = new WeakMap<Stamp, string>()
  readonly #awaited = new Map<AnyEntry, Awaited>()
  /** By name, when the bans end, for resources that come into use later. */
  readonly #bans = new Map<string, number>()

  constructor(session: Session, logOut: (from: string) => void) {
    this.#session = session
    this.#link = linkOf(session)
    this.#logOut = logOut
    for (const requester of session.requesters.values()) this.opened(requester)
    this.#link.messages.on((message) => session.endedBy ?? this.#hear(message as News))
  }

  opened(requester: AnyRequester): void {
    this.#ban(requester)
    // The rest of what is being heard may say that the key's value is coming.
    requester.asks.addSupplier((entry) =>
      this.#link.echoing ? Promise.resolve() : this.#awaited.get(entry)?.over,
    )
  }

  #hear(news: News): void {
    if (news.type === 'log out') return this.#logOut(news.from)
    if (news.type === 'ban') this.#bans.set(news.resource, news.until)
    if (news.type === 'invalidate' && !news.resource) return this.#session.invalidate()
    const namesakes = this.#session.named(news.resource!)
    if (!namesakes) return
    const requester = namesakes.newest
    if (news.type === 'ban') this.#ban(requester)
    else if (news.type === 'invalidate' || news.type === 'clear')
      requester.table.outdateKeys(news.type, news.ids)
    else if (news.type === 'create failed')
      createsOf(this.#session).ends.emit({ requester, draft: undefined, saved: undefined })
    else if (news.type === 'touched') this.#touch(requester, news)
    else if (news.type === 'written') {
      // A name that two definitions have does not say whose the value is.
      if (namesakes.shared || isForeign(this.#session, news) || !this.#put(requester, news)) {
        this.#touch(requester, { ...news, type: 'touched', coming: false })
      }
    }
  }

  /**
   * Stores another tab's value, unless this one may know better.
   *
   *   there    began ────────────── confirmed, told
   *   here             a read or a write ends        either may be the later: the server has to say
   */
  #put(requester: AnyRequester, { key, value, from, began }: Written): boolean {
    const { table } = requester
    const entry = requester.entry(key)
    const awaited = this.#awaited.get(entry)
    const expected = awaited?.from === from && awaited.validFrom === entry.validFrom
    const overlaps = entry.stamp.at >= began && this.#sources.get(entry.stamp) !== from
    if (overlaps && entry.value !== undefined && !isEqual(entry.value, value)) return false
    if (isOutdated(entry) && !expected) return false
    const cause = expected && entry.layers ? 'extra' : 'write'
    table.put(entry, value, table.stamp(table.store.next()), cause)
    this.#sources.set(entry.stamp, from)
    awaited?.end()
    return true
  }

  /** Counts a write of unknown effect as if it were this tab's, so that lists heed it too. */
  #touch(requester: AnyRequester, { key, from, coming }: Touched): void {
    const { table } = requester
    const entry = requester.entry(key)
    const earlier = this.#awaited.get(entry)
    // This tab's own doubt about the key is not settled by what the other reads.
    const doubted = isOutdated(entry) && !earlier && !entry.layers
    earlier?.end()
    if (entry.layers?.pending) table.invalidate(entry)
    else {
      const layer = table.addLayer(entry, undefined)
      table.markSent(entry, layer, table.store.next())
      table.confirm(entry, layer)
      // Lists learn what became of a cached row only as it is read back, watched or not.
      if (entry.watchers) requester.refresh(entry)
      else if (entry.value !== undefined) requester.waitFor(entry, 0)
    }
    if (coming && !doubted) this.#await(entry, from)
  }

  #await(entry: AnyEntry, from: string): void {
    let resolve!: () => void
    const over = new Promise<void>((given) => (resolve = given))
    const end = (): void => {
      cancel()
      this.#awaited.delete(entry)
      resolve()
    }
    const cancel = startTimer(HANDOVER_TIME, end)
    this.#awaited.set(entry, { from, validFrom: entry.validFrom, over, end })
  }

  #ban({ rules, limiter }: AnyRequester): void {
    const until = this.#bans.get(rules.name) ?? 0
    if (until > limiter.bannedUntil) this.#link.echo(() => limiter.ban(until - wallNow()))
  }
}
