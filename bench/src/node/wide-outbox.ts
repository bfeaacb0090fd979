import { defineMutation, type Client } from '@sheaf/core'
import { observeOutbox, outbox } from '@sheaf/core/offline'
import { timed, type Scalable } from '../measure.js'
import { rowOf, type Row } from '../rows.js'
import { nextTurn, startDevice, type Device } from './wide-device.js'
import { serve, until } from './wide-server.js'

/** A device, and a server that takes a turn to answer, so that a queue ends over many rounds. */
function setUp(size: number, saved?: Device['records']) {
  const served = serve(size, nextTurn)
  const { rows, stored, save, edit, editMany, create } = served
  const countUp = (row: Row): Row => ({ ...row, handle: `${Number(row.handle) + 1}` })
  const count = defineMutation(rows, {
    name: 'count',
    run: (key) => save(countUp(stored.get(key)!)),
    optimistic: countUp,
    update: (row) => row,
  })
  stored.set(COUNTER, { id: COUNTER, handle: '0' })
  const device = startDevice(saved)
  const client = device.open(outbox([edit, editMany, create, count], { storage: device.storage }))
  return { ...served, count, device, client, view: observeOutbox(client) }
}

type Setup = ReturnType<typeof setUp>

/** The key of a row whose handle counts the writes to it, so that each builds on the one before. */
const COUNTER = -1

/** One write for each id, and whether the server has got them all. */
interface Writes {
  make: (setup: Setup, id: number) => Promise<unknown>
  arrived: (setup: Setup) => boolean
}

const allEdited = ({ ids, stored }: Setup): boolean =>
  ids.every((id) => stored.get(id)!.handle === rowOf(id, 1).handle)

const edits: Writes = {
  make: ({ client, edit }, id) => client.mutate(edit, id),
  arrived: allEdited,
}

const batched: Writes = {
  make: ({ client, editMany }, id) => client.mutate(editMany, id),
  arrived: allEdited,
}

const counts: Writes = {
  make: ({ client, count }) => client.mutate(count, COUNTER),
  arrived: ({ ids, stored }) => stored.get(COUNTER)!.handle === `${ids.length}`,
}

const creates: Writes = {
  make: ({ client, create }, id) => client.mutate(create, id),
  arrived: ({ ids, stored }) => ids.every((id) => stored.has(ids.length + id)),
}

function countPending(client: Client): number {
  return observeOutbox(client).getSnapshot().pending.length
}

/** Times some work that must leave the outbox empty. */
async function emptying(
  setup: Setup,
  work: () => Promise<unknown>,
  isRight: (setup: Setup) => boolean,
): Promise<number> {
  const ms = await timed(work, () => isRight(setup) && !countPending(setup.client))
  await setup.device.close()
  return ms
}

/** A new page, with the counter's row loaded, so that writes to it have optimistic values. */
async function openPage(size: number): Promise<Setup> {
  const setup = setUp(size)
  await setup.client.loader(setup.rows).load(COUNTER)
  return setup
}

/** A page that has made its writes offline, and saved them. */
async function openWithQueue(size: number, { make }: Writes): Promise<Setup> {
  const setup = await openPage(size)
  setup.device.connect(false)
  for (const id of setup.ids) make(setup, id).catch(() => {})
  await nextTurn()
  return setup
}

const sent =
  ({ make, arrived }: Writes, watched = false): Scalable =>
  async (size) => {
    const setup = await openPage(size)
    const work = async (): Promise<unknown> => {
      const writes = setup.ids.map((id) => make(setup, id))
      return watched ? until(setup.view, ({ pending }) => !pending.length) : Promise.all(writes)
    }
    return emptying(setup, work, arrived)
  }

const restored =
  (writes: Writes): Scalable =>
  async (size) => {
    const { device } = await openWithQueue(size, writes)
    await device.close()
    const setup = setUp(size, device.records)
    const work = async (): Promise<void> => {
      do await nextTurn()
      while (setup.saves() < size)
      await nextTurn()
    }
    return emptying(setup, work, writes.arrived)
  }

const discarded =
  (writes: Writes): Scalable =>
  async (size) => {
    const setup = await openWithQueue(size, writes)
    const work = (): Promise<void> => {
      const { pending, discard } = setup.view.getSnapshot()
      for (const { writeId } of pending) discard(writeId)
      return nextTurn()
    }
    return emptying(setup, work, ({ device }) => !device.records.size)
  }

/** The `outbox` plugin, by the number of writes. */
export const wideOutbox: Record<string, Scalable> = {
  '`outbox`, writes to one key': sent(counts),
  '`outbox`, a key each': sent(edits),
  '`outbox`, batched writes': sent(batched),
  '`outbox`, creates': sent(creates),
  '`outbox`, a key each, under `observeOutbox`': sent(edits, true),
  '`outbox`, a write each turn while offline, then reconnecting': async (size) => {
    const setup = await openPage(size)
    const work = async (): Promise<unknown> => {
      const writes = []
      setup.device.connect(false)
      for (const id of setup.ids) {
        writes.push(edits.make(setup, id))
        await nextTurn()
      }
      setup.device.connect(true)
      return Promise.all(writes)
    }
    return emptying(setup, work, edits.arrived)
  },
  '`outbox`, after a reload, writes to one key': restored(counts),
  '`outbox`, after a reload, a key each': restored(edits),
  '`outbox`, after a reload, creates': restored(creates),
  '`outbox`, `discard` of writes to one key': discarded(counts),
  '`outbox`, `discard` of a key each': discarded(edits),
}
