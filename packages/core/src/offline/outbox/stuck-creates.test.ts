import { expect, it } from 'vitest'
import { observeOutbox } from '../../adapter.js'
import { createClient, defineMutation } from '../../index.js'
import { outbox } from '../../offline.js'
import { never, tick, track, useVirtualTime } from '../../testing/server.js'
import { setUpTracker } from '../../testing/tracker.js'
import { memoryStorage, stubChannels, stubDevice, stubLocks } from '../testing/device.js'

useVirtualTime()

/** A page that lacks the mutation of a stored create, and asks for that create's real key. */
async function setUp() {
  const device = stubDevice()
  stubChannels()
  stubLocks()
  const { issues, create } = setUpTracker()
  const pin = defineMutation({
    name: 'pin',
    run: (id: number, { savedKey }) => savedKey(issues, id),
  })
  const storage = memoryStorage()
  const open = (mutations: Parameters<typeof outbox>[0]) =>
    createClient({ scope: 'amber', plugins: [outbox(mutations, { storage })], onError() {} })
  device.connect(false)
  const first = open([create])
  track(first.mutate(create, {}))
  await tick(50)
  void first.reset()
  await tick(50)
  device.connect(true)
  const client = open([pin])
  const pinned = track(client.mutate(pin, -1))
  await tick(1000)
  return { client, pinned, openOther: () => open([create]), openAgain: () => open([pin]), pin }
}

it('savedKey waits for a stuck create, and gives the real key once another tab has sent it', async () => {
  const { pinned, openOther } = await setUp()
  expect(pinned.value).toBeUndefined()
  openOther()
  await tick(1000)
  expect(pinned.value).toBe(1001)
})

it('savedKey gives the real key in a page that opens after that, and lacks the mutation too', async () => {
  const { openOther, openAgain, pin } = await setUp()
  openOther()
  await tick(1000)
  const pinned = track(openAgain().mutate(pin, -1))
  await tick(1000)
  expect(pinned.value).toBe(1001)
})

it('savedKey rejects if a stuck create is discarded', async () => {
  const { client, pinned } = await setUp()
  const { pending, discard } = observeOutbox(client).getSnapshot()
  discard(pending[0]!.writeId)
  await tick(1000)
  expect(pinned.error).toMatchObject({ message: 'The row -1 was never created.' })
})

it("keeps the edits of a new row if its tab closes as soon as it has told a stuck tab of the create's end", async () => {
  const device = stubDevice()
  stubChannels()
  const { server, create, edit } = setUpTracker()
  const disk = memoryStorage()
  const open = (mutations: Parameters<typeof outbox>[0], storage = disk) =>
    createClient({ scope: 'amber', plugins: [outbox(mutations, { storage })], onError() {} })
  device.connect(false)
  const closing = open([create, edit], {
    ...disk,
    write: (changes) => (server.rows.has(1001) ? never() : disk.write(changes)),
  })
  track(closing.mutate(create, {}))
  track(closing.mutate(edit, -1, { title: 'edited' }))
  await tick(50)
  open([edit])
  await tick(50)
  device.connect(true)
  await tick(1000)
  expect(server.rows.get(1001)?.title).toBe('edited')
})
