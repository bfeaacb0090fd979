import { wallNow } from '../base/clock.js'
import { keepIfSame } from '../base/keep-if-same.js'
import { copyKey } from '../cache/key-identity.js'
import type { KeyEntry } from '../request/ask.js'
import type { Requester } from '../request/requester.js'
import { arrange, type Member } from './arrange.js'
import { Drafts, isDraft, sentTime } from './drafts.js'
import { FilterRules } from './filter-rules.js'
import type { ListContents, ListPage, ListRules, PageKey } from './list.js'
import { ListedKeys } from './listed-keys.js'
import type { Listings } from './listings.js'
import { Moves, type Tracked } from './moves.js'
import type { Pager } from './pager.js'
import { StableKeys } from './stable-keys.js'
import { throttle } from './throttle.js'

/** What moves a row: a write's start, or a value from a confirmed write, `set` or `prime`. */
type Mover = 'layer' | 'value'

/** What a roster is given by the keeper of its list. */
export interface RosterOptions<F, K, V> {
  readonly rows: Requester<K, V>
  readonly rules: ListRules<F, V>
  readonly listings: Listings<Roster<F, K, V>>
  /** Has the list's readers told as the transaction ends. */
  readonly announce: () => void
  /** Whether a row is a draft that will be saved under another key. */
  readonly isTemporary: (row: KeyEntry<K, V>) => boolean
}

const EMPTY: ListContents<never, never> = { keys: [], meta: undefined, hasMore: false }

/**
 * The keys of one list with one filter. The server's pages are never edited: rows that were
 * written or set since are noted as moves, and laid over them until a later answer includes them.
 */
export class Roster<F, K, V> {
  readonly pager: Pager<PageKey<F>, ListPage<K>>
  readonly #rows: Requester<K, V>
  readonly #announce: () => void
  readonly #isTemporary: (row: KeyEntry<K, V>) => boolean
  readonly #rules: FilterRules<F, V>
  readonly #listed: ListedKeys<K, Roster<F, K, V>>
  readonly #moves: Moves<K, V, Roster<F, K, V>>
  readonly #drafts: Drafts<K, V>
  readonly #stableKeys = new StableKeys()
  /** The wall time at which the listed pages came. The order can't place another tab's create. */
  #takenAt = -Infinity
  #hasMore = false
  #contents: ListContents<K, unknown> = EMPTY
  /** The identities in `#contents`. It is missing while that has to be worked out again. */
  #shown: Set<unknown> | undefined

  constructor(pager: Pager<PageKey<F>, ListPage<K>>, options: RosterOptions<F, K, V>) {
    const { rows, rules, listings, announce, isTemporary } = options
    const filter = copyKey(pager.first.key[0])
    this.pager = pager
    this.#rows = rows
    this.#announce = throttle(rows.table.store, announce)
    this.#isTemporary = isTemporary
    this.#rules = new FilterRules(rules, filter)
    this.#listed = new ListedKeys(this, listings, (key) => rows.identify(key))
    this.#moves = new Moves(this, listings, rows)
    this.#drafts = new Drafts(pager, this.#listed, this.#rules.matches, () =>
      rows.table.store.transact(() => pager.first.used && this.#takePages()),
    )
    pager.nextKey = (pages) =>
      pages.at(-1)!.next == null ? undefined : [filter, pages.at(-1)!.next]
    pager.onShow = () => this.#takePages()
    this.#takePages()
  }

  get loadingMore(): boolean {
    return this.pager.loadingMore || this.pager.values.length > this.#listed.pages.length
  }

  /** What the screen shows. It is the same object until something in it changes. */
  contents(): ListContents<K, unknown> {
    if (this.#shown) return this.#contents
    const members = this.#arrange('view')
    const last = this.#contents.keys
    const same = members.length === last.length && members.every(({ key }, at) => key === last[at])
    this.#shown = new Set(members.map(({ id }) => id))
    const keys = same ? last : members.map(({ key }) => key)
    return (this.#contents = keepIfSame(this.#contents, this.#describe(keys)))
  }

  /** The list as far as the server has confirmed it. */
  confirmed(): ListContents<K, unknown> {
    return this.#describe(this.#arrange('value').map(({ key }) => key))
  }

  /** Whether the server's pages have this row. */
  lists(id: unknown): boolean {
    return this.#listed.has(id)
  }

  /** Whether the row has changed since the server's pages, and is placed by its value. */
  hasMoved(id: unknown): boolean {
    return this.#moves.byId.has(id)
  }

  /** What tells a row from the others, from its draft on. */
  stableKey(key: K): string | number {
    return this.#stableKeys.of(this.#rows.identify(key))
  }

  /** Hears that a row was written or set. `before` is what it was until then. */
  move(entry: KeyEntry<K, V>, before: V | null | undefined, how: Mover): void {
    const order = this.#rows.table.store.next()
    let move = this.#moves.byId.get(entry.id)
    if (!move) {
      if (isDraft(entry)) before = null
      if (!this.#concerns(entry, before)) return
      if (this.#isTemporary(entry)) {
        if (sentTime(entry) <= this.#takenAt && this.#drafts.mayBeListed(entry)) return
        this.#addDraft(entry)
      }
      move = this.#moves.add(entry, before, order, how === 'value')
    }
    if (how === 'value') move.order = order
    // A write may begin before its row is known.
    if (move.row === undefined && move.origin === undefined) move.origin = before
    this.reread(entry, before)
  }

  /** Hears that a row has a new value, however it came. A row that was merely read joins no list. */
  reread({ id, value, view }: KeyEntry<K, V>, before: V | null | undefined): void {
    const move = this.#moves.byId.get(id)
    if (!move) {
      // Moved rows are placed among those that are known.
      const matters =
        view === null || before === null || (before === undefined && this.#moves.byId.size)
      if (matters && this.#listed.has(id)) this.#outdate()
      return
    }
    if (move.origin != null && value !== undefined)
      move.strayed ||= this.#rules.differ(move.origin, value)
    const last = move.row
    move.row = view
    // A row that is unknown again goes back to where the pages have it.
    if (view === undefined && last !== undefined) return this.#outdate()
    const belongs = view != null && (this.#rules.matches?.(view) ?? true)
    const reordered =
      belongs && !!this.#rules.compare && (last == null || !!this.#rules.compare(last, view))
    if (belongs !== this.#shown?.has(id) || reordered) this.#outdate()
  }

  /** Hears that a create ended: with a `saved` row, which takes the place of its draft, or without. */
  endCreate(draft: KeyEntry<K, V> | undefined, saved: KeyEntry<K, V> | undefined): void {
    const since = draft && this.#moves.byId.get(draft.id)?.since
    if (draft && this.#drafts.has(draft)) {
      const unseen = saved && (!this.#listed.has(saved.id) || this.#drafts.withholds(saved.id))
      if (unseen) this.#stableKeys.pass(draft.id, saved.id)
      this.#drop(draft)
    }
    if (saved && this.#drafts.release(saved.id)) this.#outdate()
    if (saved) this.move(saved, null, 'value')
    const move = saved && this.#moves.byId.get(saved.id)
    if (move) {
      move.pushedAt = undefined
      move.since = since ?? move.since
    }
    if (this.pager.values !== this.#listed.pages) this.#takePages()
  }

  /** Whether a row's change from `before` to `after` may change which rows the server lists, or their order. */
  isChangedBy(id: unknown, before: V | null | undefined, after: V | null): boolean {
    return (
      this.#rules.seeChange(before, after, this.#listed.has(id), this.#hasMore) ||
      this.#rules.failed
    )
  }

  dispose(): void {
    for (const { entry } of this.#moves.byId.values()) this.#drop(entry)
    this.#listed.dispose()
  }

  #addDraft(draft: KeyEntry<K, V>): void {
    this.#drafts.add(draft)
    this.#stableKeys.reclaim(draft.id)
  }

  #concerns({ id, view }: KeyEntry<K, V>, before: V | null | undefined): boolean {
    if (!this.#rules.matches && !this.#rules.compare && view !== null) return false
    // An answer that is on its way may list the row as it was.
    if (this.#listed.has(id) || this.pager.loading) return true
    return [view, before].some((row) => row != null && this.#rules.matches?.(row))
  }

  /**
   * Takes the pager's pages. Those fetched while a create is in flight may list its row under a key
   * that is not known here yet. So if its draft has been placed, they wait for its answer, and if
   * not, it stays out. Once that answer is overdue, only the rows that may be the draft's wait.
   */
  #takePages(): void {
    const { values, order } = this.pager
    if (values !== this.#listed.pages) {
      const inFlight = this.#drafts.inFlight()
      const placed = values.length ? inFlight.filter((draft) => this.#hasPlaced(draft)) : []
      if (this.#drafts.holdPages(placed)) return
      this.#takenAt = values.length ? wallNow() : -Infinity
      if (placed.length) this.#withholdNewRows(values)
      this.#listed.replace(values)
      for (const draft of inFlight) {
        if (!placed.includes(draft) && this.#drafts.mayBeListed(draft)) this.#drop(draft)
      }
      this.#followWrites()
      this.#outdate()
    }
    this.#hasMore = this.pager.hasMore()
    for (const move of this.#moves.byId.values()) {
      if (move.order < order) this.#catchUp(move)
    }
  }

  /** A draft is placed within the pages that were loaded, so the rows of a further page are not its. */
  #withholdNewRows(pages: readonly ListPage<K>[]): void {
    const order = this.#rows.table.store.next()
    for (const key of pages.slice(0, this.#listed.pages.length).flatMap(({ keys }) => keys)) {
      const id = this.#rows.identify(key)
      const move = this.#moves.byId.get(id)
      const cameAt = move ? move.pushedAt : order
      if (cameAt !== undefined && !this.#listed.has(id)) this.#drafts.withhold(id, cameAt)
    }
  }

  /** The pages have the row's confirmed changes, so only those of writes under way still move it. */
  #catchUp(move: Tracked<K, V>): void {
    const { entry } = move
    if (!entry.layers?.pending) return this.#drop(entry)
    const { before } = entry.layers
    if (isDraft(entry) || before === undefined || before === move.origin) return
    move.origin = before
    move.strayed = false
    this.#outdate()
  }

  /** A write that began before the pages had its row may not have concerned this list until now. */
  #followWrites(): void {
    for (const id of this.#listed.byId.keys()) {
      const row = this.#rows.table.entries.find(id)
      if (row?.layers?.pending && !this.#moves.byId.has(id))
        this.move(row, row.layers.base, 'layer')
    }
  }

  /** Whether a draft is shown, or was until a write that waits for its create took it out. */
  #hasPlaced(draft: KeyEntry<K, V>): boolean {
    this.contents()
    return this.#shown!.has(draft.id) || this.#drafts.wasPlaced(draft)
  }

  #arrange(side: 'view' | 'value'): Member<K>[] {
    if (!this.#listed.pages.length) return []
    const { entries } = this.#rows.table
    const all = { listed: this.#listed.byId, moves: this.#moves.byId }
    return arrange({
      ...(side === 'view' ? this.#drafts.sift(all) : all),
      hasMore: this.#hasMore,
      rowOf: (id) => entries.find(id)?.[side],
      matches: this.#rules.matches,
      compare: this.#rules.compare,
    })
  }

  #describe(keys: readonly K[]): ListContents<K, unknown> {
    return { keys, meta: this.#listed.meta, hasMore: this.#hasMore }
  }

  #drop(entry: KeyEntry<K, V>): void {
    this.#moves.remove(entry)
    this.#drafts.delete(entry)
    this.#outdate()
  }

  #outdate(): void {
    if (!this.#shown) return
    this.#shown = undefined
    this.#announce()
  }
}
