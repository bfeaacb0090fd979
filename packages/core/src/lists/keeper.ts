import { isOutdated } from '../cache/entry.js'
import { UNCACHED, type Change } from '../cache/store.js'
import type { FetchContext, Resource } from '../client/resource.js'
import type { Session } from '../client/session.js'
import { shareBans } from '../pool/share-bans.js'
import type { KeyEntry } from '../request/ask.js'
import type { Requester } from '../request/requester.js'
import { createsOf, type CreateEnd } from '../writes/creates.js'
import { temporariesOf, type Temporaries } from '../writes/temporaries.js'
import type { AnyWrite } from '../writes/write.js'
import { writesOf } from '../writes/writes.js'
import { Burst } from './burst.js'
import { awaitReply, isDraft, sentAt, wasTakenOut } from './drafts.js'
import { FilterRules } from './filter-rules.js'
import type { ListOptions, ListPage, PageKey } from './list.js'
import { Listings } from './listings.js'
import { splitAnswer } from './page-answer.js'
import { PageRows } from './page-rows.js'
import { pagerFrom } from './pagers.js'
import { Piggyback } from './piggyback.js'
import { Roster } from './roster.js'
import { Staleness } from './staleness.js'

type PageEntry<F, K> = KeyEntry<PageKey<F>, ListPage<K>>

const keepers = /* @__PURE__ */ new WeakMap<object, unknown>()

/** Makes a list stale if a write of unknown effect came after it. Only the server can say what it holds now. */
export function doubtList<F, K, M>(
  pages: Requester<PageKey<F>, ListPage<K, M>>,
  first: KeyEntry<PageKey<F>, ListPage<K, M>>,
): void {
  const keeper = keepers.get(pages) as Keeper<F, K, unknown>
  keeper.doubt(first as unknown as PageEntry<F, K>)
}

/** The roster that begins with this page of a list. */
export function rosterOf<F, K, M>(
  pages: Requester<PageKey<F>, ListPage<K, M>>,
  first: KeyEntry<PageKey<F>, ListPage<K, M>>,
): Roster<F, K, unknown> {
  return (keepers.get(pages) as Keeper<F, K, unknown>).roster(first as unknown as PageEntry<F, K>)
}

/**
 * One list definition in one session. It passes the changes of its rows to the roster of each
 * filter and to `Staleness`, and fetches its pages.
 */
export class Keeper<F, K, V> {
  readonly #rows: Requester<K, V>
  readonly #resource: Resource<K, V>
  readonly #pages: Requester<PageKey<F>, ListPage<K>>
  readonly #options: ListOptions<F, K, V, unknown, unknown>
  readonly #temporaries: Temporaries
  readonly #pageRows: PageRows<K, V>
  readonly #piggyback = new Piggyback()
  /** Whether the server gives rows with a page, as far as is known. */
  #givesRows = true
  readonly #rosters = new Map<PageEntry<F, K>, Roster<F, K, V>>()
  readonly #listings = new Listings<Roster<F, K, V>>()
  /** The rows that show a write which no answer has included yet. */
  readonly #layered = new Set<KeyEntry<K, V>>()
  readonly #staleness: Staleness<F, K, V>

  constructor(
    session: Session,
    pages: Requester<PageKey<F>, ListPage<K>>,
    resource: Resource<K, V>,
    options: ListOptions<F, K, V, unknown, unknown>,
  ) {
    keepers.set(pages, this)
    this.#rows = session.requester(resource)
    this.#resource = resource
    this.#pages = pages
    this.#options = options
    this.#pageRows = new PageRows(this.#rows)
    const writes = writesOf(session)
    const burst = new Burst(() => !!writes.lanes.get(resource)?.unsettled)
    writes.ends.on(() => burst.review())
    const predictable = !!(options.matches && options.compare)
    this.#staleness = new Staleness(pages, this.#rosters, burst, predictable)
    if (!pages.rules.limiter && !this.#rows.rules.limiter)
      shareBans(pages.limiter, this.#rows.limiter)
    for (const row of this.#rows.table.entries.all()) if (row.layers) this.#noteLayers(row)
    session.store.changes.on((changes) => this.#hear(changes))
    this.#temporaries = temporariesOf(session)
    createsOf(session).ends.on((end) => this.#endCreate(end))
    pages.table.entries.evictions.on((page) => this.#evict(page))
    pages.asks.addSupplier((page) => (isOutdated(page) ? burst.ending : undefined))
    this.#rows.asks.addSupplier((row) => this.#listRefreshFor(row))
  }

  /** The roster that begins with this page, made on first use. */
  roster(first: PageEntry<F, K>): Roster<F, K, V> {
    let roster = this.#rosters.get(first)
    if (roster) return roster
    const announce = (): void => this.#pages.table.entries.announce(first)
    roster = new Roster(pagerFrom(this.#pages, first), {
      rows: this.#rows,
      rules: this.#options,
      listings: this.#listings,
      announce,
      isTemporary: (row) => !!this.#creatorOf(row),
    })
    this.#rosters.set(first, roster)
    for (const row of this.#layered) {
      if (!row.used) this.#layered.delete(row)
      else roster.move(row, row.layers?.base, 'layer')
    }
    return roster
  }

  /** Makes a fresh list stale if a write of unknown effect came after it. */
  doubt(first: PageEntry<F, K>): void {
    const { table } = this.#pages
    if (!table.isFresh(first)) return
    const { order } = first.stamp
    if ([...this.#layered].some((row) => this.#staleness.isBlindAfter(row, order))) {
      table.invalidate(first)
    }
  }

  /** Loads a page, and stores its rows in their own resource. */
  async fetchPage(key: PageKey<F>, context: FetchContext): Promise<ListPage<K>> {
    const { name, fetch } = this.#options
    const entry = this.#pages.entry(key)
    const [filter, cursor] = key
    // From now on, a write may be missing from the answer, and must be noted.
    if (cursor === undefined) this.roster(entry)
    const answer = await fetch(filter, Object.assign(context, { cursor }))
    const [page, rows] = splitAnswer(name, answer, this.#rows.rules.keyOf!)
    const replies = this.#repliesThatHide(filter)
    if (replies.length) await Promise.all(replies)
    this.#givesRows = !!rows
    if (entry.used) this.#pageRows.add(entry, page.keys)
    if (rows) context.prime(this.#resource, rows)
    return page
  }

  /** The create that is to give a draft its real key. */
  #creatorOf(row: KeyEntry<K, V>): AnyWrite | undefined {
    const create = isDraft(row) ? this.#temporaries.creatorOf(this.#resource, row.key) : undefined
    return create?.kind.keepsKey ? undefined : create
  }

  /**
   * A page may have the row of a draft that was deleted, or edited out of the list. Only its
   * create's reply tells which row that is.
   */
  #repliesThatHide(filter: F): Promise<void>[] {
    const { matches } = new FilterRules(this.#options, filter)
    return [...this.#layered].flatMap((row) => {
      const create = sentAt(row) < Infinity && wasTakenOut(row, matches) && this.#creatorOf(row)
      return create ? awaitReply(row, create.promise) : []
    })
  }

  /** The end of a list's refresh that is likely to bring this row, if it is only being watched. */
  #listRefreshFor(row: KeyEntry<K, V>): Promise<void> | undefined {
    const { id, value, ask } = row
    if (!this.#givesRows || value === undefined || ask!.waiters) return undefined
    for (const roster of this.#listings.ownersOf(id)) {
      const { pager } = roster
      // What invalidated the row may be about to invalidate the list.
      const due = isOutdated(row) || pager.loading || !this.#pages.table.isFresh(pager.first)
      if (due && roster.lists(id)) return this.#piggyback.wait(ask!, pager)
    }
    return undefined
  }

  #hear(changes: readonly Change[]): void {
    for (const change of changes) {
      if (change.id === UNCACHED && change.table === this.#rows.table)
        this.#staleness.anyRowChanged()
      if (!change.entry?.used) continue
      if (change.table === this.#rows.table) this.#rowChanged(change as Change<K, V>)
      else if (change.table === this.#pages.table) this.#pageChanged(change)
    }
    this.#staleness.endTransaction()
  }

  #pageChanged({ entry, cause }: Change): void {
    if (cause === 'invalidate') return
    const page = entry as PageEntry<F, K>
    for (const row of this.#pageRows.replace(page, page.value?.keys ?? [])) {
      // A row that was missing before the server listed it may exist by now.
      const doubted =
        this.#temporaries.vouchFor(this.#resource, row.id) || row.stamp.order < page.stamp.order
      if (doubted && row.value === null && !row.layers) this.#rows.waitFor(row, 0)
    }
    if (page.key[1] !== undefined) return
    const roster = this.roster(page)
    // A list from outside may be from before a write here.
    if (cause === 'outside' && this.#rows.table.written) this.#staleness.mark(roster)
  }

  #rowChanged({ entry, cause, before }: Change<K, V>): void {
    const row = entry as KeyEntry<K, V>
    if (cause === 'invalidate') return
    this.#noteLayers(row)
    // The write has ended in the same transaction, and never showed.
    if (cause === 'layer' && !row.layers) return
    const changed = ['set', 'write', 'confirm'].includes(cause)
    // A write to a row that had no value begins to show when one is read.
    const uncovered = !changed && cause !== 'rollback' && before === undefined && showsWrite(row)
    const layered = cause === 'layer' || uncovered
    const moved = changed || layered
    // A changed row may belong in any list, but one that was merely read joins none.
    for (const roster of moved ? this.#rosters.values() : this.#listings.ownersOf(row.id)) {
      if (layered) roster.move(row, row.layers?.base, 'layer')
      else if (changed) roster.move(row, before, 'value')
      // What is rolled back may have been a delete.
      else roster.reread(row, cause === 'rollback' || cause === 'clear' ? null : before)
      if (cause === 'set' && roster.isChangedBy(row.id, before, row.value!))
        roster.pager.markShifted()
      if (cause === 'clear' && roster.hasMoved(row.id)) this.#staleness.mark(roster)
    }
    this.#staleness.rowChanged(row, cause, before)
  }

  #endCreate({ requester, draft, saved }: CreateEnd): void {
    if (requester !== (this.#rows as unknown)) return
    const [from, to] = [draft, saved] as (KeyEntry<K, V> | undefined)[]
    if (from && from !== to) this.#layered.delete(from)
    for (const roster of this.#rosters.values()) roster.endCreate(from, to)
    this.#staleness.createEnded(to)
  }

  #noteLayers(row: KeyEntry<K, V>): void {
    if (row.layers) this.#layered.add(row)
    else this.#layered.delete(row)
  }

  #evict(page: PageEntry<F, K>): void {
    this.#pageRows.replace(page, [])
    this.#rosters.get(page)?.dispose()
    this.#rosters.delete(page)
  }
}

function showsWrite<K, V>({ layers, view }: KeyEntry<K, V>): boolean {
  return !!layers?.pending && !layers.unsure && view !== undefined
}
