import { defineCreate, defineList, defineMutation, defineResource } from '@sheaf/core'
import { range } from '../measure.js'
import { rowOf, type Row } from '../rows.js'

/** The ids from `from` up to `to`, in pages of `pageSize`. */
interface Span {
  from: number
  to: number
  pageSize?: number
}

/**
 * A server that holds `size` rows, and the definitions that reach it. It answers at once, or a
 * single write after `delay`.
 */
export function serve(size: number, delay?: () => Promise<void>) {
  const ids = range(size)
  const stored = new Map(ids.map((id) => [id, rowOf(id)]))
  let saves = 0
  const store = (row: Row): Row => {
    saves++
    stored.set(row.id, row)
    return row
  }
  const save = (row: Row): Row | Promise<Row> => delay?.().then(() => store(row)) ?? store(row)
  const rows = defineResource({
    name: 'rows',
    fetch: async (keys: number[]) => keys.map((key) => stored.get(key)),
    keyOf: (row) => row.id,
    maxEntries: Infinity,
  })
  const list = defineList(rows, {
    name: 'list',
    async fetch({ from, to, pageSize = Infinity }: Span, { cursor = from }) {
      const end = Math.min(Number(cursor) + pageSize, to)
      const page = range(end - Number(cursor)).flatMap(
        (at) => stored.get(Number(cursor) + at) ?? [],
      )
      return { rows: page, next: end < to ? end : undefined }
    },
    matches: ({ id }, { from, to }) => id >= from && id < to,
    compare: (a, b) => a.id - b.id,
  })
  const showing = {
    optimistic: (row: Row): Row => ({ ...row, handle: 'saving' }),
    update: (saved: Row): Row => saved,
  }
  return {
    ids,
    rows,
    list,
    stored,
    save,
    /** How many rows were written. */
    saves: () => saves,
    edit: defineMutation(rows, { name: 'edit', run: (key) => save(rowOf(key, 1)), ...showing }),
    editMany: defineMutation(rows, {
      name: 'edit many',
      runMany: (writes) => writes.map(({ key }) => store(rowOf(key, 1))),
      ...showing,
    }),
    removeMany: defineMutation(rows, {
      name: 'remove many',
      runMany: (writes) => writes.forEach(({ key }) => stored.delete(key)),
      optimistic: () => null,
      update: () => null,
    }),
    create: defineCreate(rows, {
      name: 'create',
      run: (id: number) => save(rowOf(size + id)),
      optimistic: (id) => rowOf(size + id + 0.5),
    }),
  }
}

/** What `serve` gives. */
export type Served = ReturnType<typeof serve>

/** Resolves when a store's result passes a test. It goes on reading each result, as a view would. */
export function until<T>(
  store: { subscribe: (listener: (result: T) => void) => unknown },
  test: (result: T) => boolean,
): Promise<void> {
  return new Promise((resolve) => store.subscribe((result) => test(result) && resolve()))
}
