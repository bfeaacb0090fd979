// A list's pages are stored as the server gave them, as they are cached. So the changes to their
// rows are stored too, and laid over a page as it is restored.
import { rosterOf } from '../../lists/keeper.js'
import type { ListPage, PageKey } from '../../lists/list.js'
import type { KeyEntry } from '../../request/ask.js'
import type { Requester } from '../../request/requester.js'
import { MAX_ROW_CHANGES, type RowChange } from './format.js'
import type { AnyEntry, Kept } from './kept.js'
import type { Copy, Find } from './shelf.js'

type Pages = Requester<PageKey<unknown>, ListPage<unknown>>
type PageEntry = KeyEntry<PageKey<unknown>, ListPage<unknown>>

/** A stored first page, and the changes that it may lack. */
interface Behind {
  readonly first: AnyEntry
  readonly keys: readonly unknown[]
  readonly changes: readonly RowChange[]
  /** Whether earlier ones may be forgotten, or only the clock says that the page lacks one. */
  readonly doubtful: boolean
}

/** What brings some stored pages up to date. */
export interface Replay {
  readonly rows: Kept
  /** The rows that have changed, and the pages' own, among which those are placed. */
  readonly keys: readonly unknown[]
  readonly find: Find
  readonly pages: readonly Behind[]
}

/** Reads what has become of a list's rows since these pages were fetched, if anything has. */
export async function readReplay(
  rows: Kept,
  entries: readonly AnyEntry[],
  findPage: Find,
): Promise<Replay | undefined> {
  const firsts = entries.filter(({ id, key }) => isFirstPage(key) && findPage(id)?.value)
  const log = firsts.length ? await rows.shelf.readRowChanges() : []
  const pages = firsts.flatMap((first) => behind(first, findPage(first.id), log) ?? [])
  if (!pages.length) return undefined
  const all = pages.flatMap(({ keys, changes }) => [...keys, ...changes.map(({ key }) => key)])
  const byId = new Map(all.map((key) => [rows.requester.identify(key), key]))
  return { rows, keys: [...byId.values()], find: await rows.shelf.read([...byId.keys()]), pages }
}

/** Has a list place the changed rows by their values. Call it just before its pages are restored. */
export function applyReplay({ requester }: Kept, { rows, pages }: Replay): void {
  const { table } = requester
  const restoring = pages.filter(({ first }) => first.used && first.value === undefined)
  for (const { first, doubtful } of restoring) if (doubtful) table.invalidate(first)
  // A list takes its page once the transaction's changes are heard, and shows it after this.
  table.store.tidyAtEnd({
    tidy() {
      for (const { first, changes } of restoring) {
        if (!first.used) continue
        const roster = rosterOf(requester as Pages, first as PageEntry)
        for (const { id, before } of changes) {
          const row = rows.requester.table.entries.find(id)
          if (row) roster.move(row, before, 'value')
        }
      }
    },
  })
}

function isFirstPage(key: unknown): boolean {
  return (key as PageKey<unknown>)[1] === undefined
}

function behind(first: AnyEntry, page: Copy | undefined, log: RowChange[]): Behind | undefined {
  if (!page?.value) return undefined
  // Only the order tells of a change that came while the page was on its way.
  const changes = log.filter(({ savedBy, order, at }) =>
    savedBy === page.savedBy ? order > page.order : at >= page.at,
  )
  if (!changes.length) return undefined
  const gap = log.length === MAX_ROW_CHANGES && changes[0] === log[0]
  const doubtful = gap || changes.some(({ savedBy }) => savedBy !== page.savedBy)
  return { first, keys: (page.value as ListPage<unknown>).keys, changes, doubtful }
}
