import { createClient, defineResource, type Client } from '@sheaf/core'
import { range, timed, type Scalable } from '../measure.js'
import { fetchRows, rowOf } from '../rows.js'
import { serve, until } from './wide-server.js'

/** A client, and a server that holds `size` rows. */
function setUp(size: number) {
  const served = serve(size)
  const client = createClient()
  return { ...served, client, loader: client.loader(served.rows) }
}

type Setup = ReturnType<typeof setUp>

async function finish(client: Client, timing: Promise<number>): Promise<number> {
  const ms = await timing
  void client.reset()
  return ms
}

/** Times some work on a new client. */
const cold =
  (work: (setup: Setup) => Promise<boolean>): Scalable =>
  (size) => {
    const setup = setUp(size)
    return finish(
      setup.client,
      timed(() => work(setup), Boolean),
    )
  }

/** Times a change for each row of a watched list, which must then have `share` times as many. */
const listed =
  (change: (setup: Setup, id: number) => unknown, share: number): Scalable =>
  async (size) => {
    const setup = setUp(size)
    const view = setup.client.list(setup.list).observe({ from: 0, to: 2 * size })
    await until(view, ({ status }) => status === 'success')
    const work = (): Promise<unknown> => Promise.all(setup.ids.map(async (id) => change(setup, id)))
    const isRight = (): boolean =>
      view.getSnapshot().keys.length === share * size &&
      (share !== 1 ||
        setup.ids.every((id) => setup.loader.peek(id)?.handle === rowOf(id, 1).handle))
    return finish(setup.client, timed(work, isRight))
  }

/** Lists, mutations and `observe`, by the number of rows. */
export const wideWriting: Record<string, Scalable> = {
  '`observe`, a key each': cold(async ({ client, rows, ids }) => {
    await Promise.all(
      ids.map((id) => until(client.observe(rows, id), ({ data }) => data?.id === id)),
    )
    return true
  }),
  '`observe`, listeners of one key': cold(async ({ client, rows, ids }) => {
    const view = client.observe(rows, 0)
    await Promise.all(ids.map(() => until(view, ({ data }) => data?.id === 0)))
    return true
  }),
  '`prime` inside `fetch`': cold(async ({ client, rows, loader, ids }) => {
    const outer = defineResource({
      name: 'outer',
      async fetch(keys: number[], { prime }) {
        prime(rows, await fetchRows(keys))
        return keys
      },
      ordered: true,
    })
    await client.loader(outer).loadMany(ids)
    return !!loader.peek(ids.at(-1)!)
  }),
  '`hydrate`, a state for every ten rows': cold(async ({ client, rows, loader, ids }) => {
    for (let from = 0; from < ids.length; from += 10) {
      const server = createClient()
      server.loader(rows).prime(await fetchRows(ids.slice(from, from + 10)))
      client.hydrate(server.dehydrate())
    }
    return ids.every((id) => loader.peek(id))
  }),
  'A list, `load` of its rows': cold(async ({ client, list, ids }) => {
    const { keys } = await client.list(list).load({ from: 0, to: ids.length })
    return keys.length === ids.length
  }),
  'A list for every ten rows, `observe`': cold(async ({ client, list, ids }) => {
    const views = range(ids.length / 10).map((at) =>
      client.list(list).observe({ from: at * 10, to: at * 10 + 10 }),
    )
    await Promise.all(views.map((view) => until(view, ({ keys }) => keys.length === 10)))
    return true
  }),
  'A list, `loadMore` of ten pages and `refetch`': cold(async ({ client, list, ids }) => {
    const view = client.list(list).observe({ from: 0, to: ids.length, pageSize: ids.length / 10 })
    await until(view, ({ status }) => status === 'success')
    while (view.getSnapshot().hasMore) await view.getSnapshot().loadMore()
    await view.getSnapshot().refetch()
    return view.getSnapshot().keys.length === ids.length
  }),
  'A list, `dehydrate` and `hydrate`': cold(async ({ client, list, ids }) => {
    const span = { from: 0, to: ids.length }
    await client.list(list).load(span)
    const other = createClient()
    other.hydrate(client.dehydrate())
    return other.list(list).observe(span).getSnapshot().keys.length === ids.length
  }),
  'A watched list, `set` of each row': listed(({ loader }, id) => loader.set(id, rowOf(id, 1)), 1),
  'A watched list, `prime` of as many new rows': listed(
    ({ loader, ids }, id) => id === 0 && loader.prime(ids.map((each) => rowOf(ids.length + each))),
    2,
  ),
  'A watched list, single edits': listed(({ client, edit }, id) => client.mutate(edit, id), 1),
  'A watched list, batched edits': listed(
    ({ client, editMany }, id) => client.mutate(editMany, id),
    1,
  ),
  'A watched list, batched deletes': listed(
    ({ client, removeMany }, id) => client.mutate(removeMany, id),
    0,
  ),
  'A watched list, creates': listed(({ client, create }, id) => client.mutate(create, id), 2),
}
