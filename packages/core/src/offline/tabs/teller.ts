import { wallNow, type Cancel } from '../../base/clock.js'
import { isOutdated, type Entry } from '../../cache/entry.js'
import { UNCACHED, type Change, type Tidied } from '../../cache/store.js'
import type { AnyRequester, Feature, Session } from '../../client/session.js'
import { isPaging } from '../../lists/paging-scope.js'
import { createsOf } from '../../writes/creates.js'
import { writesOf } from '../../writes/writes.js'
import { linkOf, type Link } from '../link.js'
import { startupOf } from '../plugin.js'
import { whyNotCloneable } from '../storage/cloneable.js'
import type { News } from './news.js'

type AnyEntry = Entry<unknown, unknown>

/** Tells the other tabs of this session's writes, invalidations, bans and end. */
export class Teller implements Feature, Tidied {
  readonly #session: Session
  readonly #link: Link
  readonly #id: string
  /** The names of the resources, by table. */
  readonly #names = new Map<object, string>()
  /** The wall time at which each entry's present run of writes began. */
  readonly #began = new WeakMap<AnyEntry, number>()
  /** The entries whose value the other tabs wait for. */
  readonly #owed = new WeakSet<AnyEntry>()
  /** A pool may outlive the session. */
  readonly #stops: Cancel[] = []
  #changes: Change[] = []

  constructor(session: Session, id: string) {
    this.#id = id
    this.#session = session
    this.#link = linkOf(session)
    for (const requester of session.requesters.values()) this.opened(requester)
    session.store.changes.on((changes) => this.#gather(changes))
    writesOf(session).ends.on(({ kind, sentAt }) => {
      if (sentAt === undefined || session.endedBy) return
      for (const { name } of kind.invalidates ?? [])
        this.#post({ type: 'invalidate', resource: name })
    })
    createsOf(session).ends.on(({ requester, saved }) => {
      if (!saved) this.#post({ type: 'create failed', resource: requester.rules.name })
    })
  }

  opened({ rules: { name }, table, limiter }: AnyRequester): void {
    this.#names.set(table, name)
    this.#stops.push(
      limiter.bans.on(() =>
        this.#post({ type: 'ban', resource: name, until: limiter.bannedUntil }),
      ),
    )
  }

  invalidated(): void {
    this.#post({ type: 'invalidate' })
  }

  end(): void {
    for (const stop of this.#stops) stop()
    this.#post({ type: 'log out', from: this.#id })
  }

  /** Called as a transaction ends, when all that it led to is known. */
  tidy(): void {
    const changes = this.#changes.splice(0)
    // Beside other changes, an invalidation is the cache's own doing, as when a write makes a list
    // stale or a stored value turns out to be old. Each tab works those out for itself.
    if (!changes.every(({ cause }) => cause === 'invalidate' || cause === 'clear')) {
      this.#tellWrites(changes)
    } else this.#tellOutdated(changes)
  }

  #gather(changes: readonly Change[]): void {
    for (const { cause, entry } of changes) {
      if (cause === 'layer' && entry!.layers?.size === 1) this.#began.set(entry!, wallNow())
    }
    if (this.#link.echoing || isPaging(this.#session.store)) return
    if (!this.#changes.length) this.#session.store.tidyAtEnd(this)
    for (const change of changes) this.#changes.push(change)
  }

  #tellWrites(changes: Change[]): void {
    const { version } = startupOf(this.#session)
    for (const { cause, entry, table } of changes) {
      if (!entry?.used) continue
      const outdated = isOutdated(entry)
      // A write that failed after it was sent may have arrived, and leaves its key outdated.
      const ended = cause === 'write' || cause === 'confirm' || (cause === 'rollback' && outdated)
      if (!ended && (outdated || !this.#owed.has(entry))) continue
      const { key, value } = entry
      if (whyNotCloneable(key)) {
        this.#post({ type: 'invalidate', resource: this.#names.get(table)!, ids: [entry.id] })
        continue
      }
      const began = this.#began.get(entry) ?? 0
      const about = { resource: this.#names.get(table)!, key, from: this.#id, began }
      const coming = outdated && (!!entry.ask || !!entry.layers?.pending)
      if (coming) this.#owed.add(entry)
      else this.#owed.delete(entry)
      if (outdated || value === undefined || whyNotCloneable(value)) {
        this.#post({ type: 'touched', ...about, coming })
      } else this.#post({ type: 'written', ...about, value, version })
    }
  }

  #tellOutdated(changes: Change[]): void {
    for (const type of ['clear', 'invalidate'] as const) {
      const byTable = new Map<object, unknown[]>()
      for (const { cause, table, id } of changes) {
        if (cause !== type) continue
        if (!byTable.has(table)) byTable.set(table, [])
        byTable.get(table)!.push(id)
      }
      for (const [table, ids] of byTable) {
        const resource = this.#names.get(table)!
        this.#post({ type, resource, ids: ids.includes(UNCACHED) ? undefined : ids })
      }
    }
  }

  #post(news: News): void {
    if (!this.#link.echoing) this.#link.post(news)
  }
}
