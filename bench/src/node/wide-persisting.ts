import type { Client } from '@sheaf/core'
import { persist, shareTabs } from '@sheaf/core/offline'
import { check, range, timed, type Scalable } from '../measure.js'
import { areRows, rowOf, type Row } from '../rows.js'
import { nextTurn, startDevice, type Device } from './wide-device.js'
import { serve, type Served } from './wide-server.js'

type Work = (client: Client, served: Served) => unknown

const loadRows: Work = (client, { rows, ids }) => client.loader(rows).loadMany(ids)

/** The filters of a list for every ten rows. */
const spansOf = ({ ids }: Served): { from: number; to: number }[] =>
  range(ids.length / 10).map((at) => ({ from: at * 10, to: at * 10 + 10 }))

const loadLists = (client: Client, served: Served): Promise<{ keys: readonly number[] }[]> =>
  Promise.all(spansOf(served).map((span) => client.list(served.list).load(span)))

/** Opens a page on these records, and gives its time for some work, and the records that it leaves. */
async function visit(
  served: Served,
  saved: Device['records'] | undefined,
  work: Work,
): Promise<[ms: number, records: Device['records']]> {
  const device = startDevice(saved)
  const start = performance.now()
  await work(device.open(persist([served.rows, served.list], { storage: device.storage })), served)
  await nextTurn()
  const ms = performance.now() - start
  const records = new Map(device.records)
  await device.close()
  return [ms, records]
}

/** Whether a page that opens on these records loads the first version of each row, or the second. */
async function loadsVersion(
  served: Served,
  saved: Device['records'],
  version: number,
): Promise<boolean> {
  let right = false
  await visit(served, saved, async (client) => {
    const found = await client.loader(served.rows).loadMany(served.ids)
    right = served.ids.every((id) => (found[id] as Row)?.handle === rowOf(id, version).handle)
  })
  return right
}

/** Changes every row on the server, so that a row's version tells whether it came from there. */
function changeRows({ ids, stored }: Served): void {
  for (const id of ids) stored.set(id, rowOf(id, 1))
}

const saving =
  (work: Work): Scalable =>
  async (size) => {
    const served = serve(size)
    const [ms, records] = await visit(served, undefined, work)
    changeRows(served)
    check(await loadsVersion(served, records, 0), 'the stored rows')
    return ms
  }

const invalidating =
  (work: Work): Scalable =>
  async (size) => {
    const served = serve(size)
    const [, saved] = await visit(served, undefined, loadRows)
    changeRows(served)
    const [ms, records] = await visit(served, saved, work)
    check(await loadsVersion(served, records, 1), "the server's rows")
    return ms
  }

/** Times work in one tab until another, which watches every row, shows the second version of each. */
const sharing =
  (work: Work): Scalable =>
  async (size) => {
    const served = serve(size)
    const device = startDevice(undefined, true)
    const [acting, watching] = [device.open(shareTabs()), device.open(shareTabs())]
    const loader = watching.loader(served.rows)
    await Promise.all([loadRows(acting, served), loadRows(watching, served)])
    const behind = new Set(served.ids)
    for (const id of served.ids) {
      loader.subscribe(id, (row) => row?.handle === rowOf(id, 1).handle && behind.delete(id))
    }
    const ms = await timed(
      async () => {
        await work(acting, served)
        while (behind.size) await nextTurn()
      },
      () =>
        areRows(
          served.ids.map((id) => loader.peek(id)),
          served.ids,
        ),
    )
    await device.close()
    return ms
  }

/** The `persist` and `shareTabs` plugins, by the number of rows. */
export const widePersisting: Record<string, Scalable> = {
  '`persist`, saving loaded rows': saving(loadRows),
  '`persist`, saving a row each turn': saving(async (client, { rows, ids }) => {
    for (const id of ids) {
      client.loader(rows).set(id, rowOf(id))
      await nextTurn()
    }
  }),
  '`persist`, saving a list for every ten rows': saving(loadLists),
  '`persist`, restoring rows': async (size) => {
    const served = serve(size)
    const [, saved] = await visit(served, undefined, loadRows)
    changeRows(served)
    return timed(() => loadsVersion(served, saved, 0), Boolean)
  },
  '`persist`, restoring a list for every ten rows': async (size) => {
    const served = serve(size)
    const [, saved] = await visit(served, undefined, loadLists)
    served.stored.clear()
    const [ms] = await visit(served, saved, async (client) => {
      const lists = await loadLists(client, served)
      check(
        lists.every(({ keys }) => keys.length === 10),
        'the stored lists',
      )
    })
    return ms
  },
  '`persist`, `invalidate` of each stored key': invalidating((client, { rows, ids }) => {
    for (const id of ids) client.loader(rows).invalidate([id])
  }),
  '`persist`, single edits of stored rows': invalidating((client, { edit, ids }) =>
    Promise.all(ids.map((id) => client.mutate(edit, id))),
  ),
  '`shareTabs`, single edits': sharing((client, { edit, ids }) =>
    Promise.all(ids.map((id) => client.mutate(edit, id))),
  ),
  '`shareTabs`, batched edits': sharing((client, { editMany, ids }) =>
    Promise.all(ids.map((id) => client.mutate(editMany, id))),
  ),
  '`shareTabs`, `invalidate` of each key': sharing((client, served) => {
    changeRows(served)
    for (const id of served.ids) client.loader(served.rows).invalidate([id])
  }),
}
