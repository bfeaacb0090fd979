import { expect, it, vi } from 'vitest'
import { createClient } from '../../index.js'
import { observeOutbox, outbox, persist } from '../../offline.js'
import { never, tick, useVirtualTime } from '../../testing/server.js'
import { RULES, setUpLists } from '../../testing/tracker.js'
import { memoryStorage, stubDevice } from '../testing/device.js'

useVirtualTime()

it.each([
  ['from before it was sent has its draft', false, [-1, 1, 2]],
  ['that has its row already does not show it twice', true, [1001, 1, 2]],
])('after a reload with a create unanswered, a stored list %s', async (_, refetched, keys) => {
  stubDevice()
  const { issues, lists, create, server } = setUpLists({ ...RULES.ordered, count: 2 })
  const storage = memoryStorage()
  const open = () => {
    const plugins = [persist([issues, lists], { storage }), outbox([create], { storage })]
    return createClient({ scope: 'amber', plugins })
  }
  const first = open()
  first
    .list(lists)
    .observe({})
    .subscribe(() => {})
  await tick(50)
  server.down = 1e9
  void first.mutate(create, { title: 'new' })
  await tick(50)
  server.down = 5
  if (refetched) first.list(lists).invalidate()
  await tick(50)

  vi.spyOn(server, 'request').mockImplementation(never)
  const second = open()
  await tick(50)
  const { getSnapshot, subscribe } = second.list(lists).observe({})
  subscribe(() => {})
  for (const id of [1, 2]) second.loader(issues).subscribe(id, () => {})
  await tick(50)
  expect(getSnapshot().keys).toEqual(keys)
})

it.each([
  ['matching', RULES.matching],
  ['ordered', RULES.ordered],
])(
  'after a reload offline, a stored %s list shows the unsent writes from the start',
  async (_, rules) => {
    const device = stubDevice()
    const { issues, lists, edit, remove, server } = setUpLists({ ...rules, count: 4 })
    server.patch(3, { state: 'closed' })
    const storage = memoryStorage()
    const open = () => {
      const plugins = [persist([issues, lists], { storage }), outbox([edit, remove], { storage })]
      return createClient({ scope: 'amber', plugins })
    }
    const first = open()
    for (const state of ['open', 'closed'] as const) void first.list(lists).load({ state })
    await tick(50)
    device.connect(false)
    void first.mutate(edit, 1, { state: 'closed' })
    void first.mutate(remove, 2)
    void first.mutate(edit, 3, { state: 'open' })
    await tick(50)

    vi.spyOn(server, 'request').mockImplementation(never)
    const second = open()
    const frames = new Set<string>()
    second
      .list(lists)
      .observe({ state: 'open' })
      .subscribe((list) => frames.add(list.keys.toSorted((a, b) => a - b).join()))
    await tick(50)
    expect([...frames]).toEqual(['3,4'])
  },
)

it('after a reload offline, a moved row stays in a page whose last row is being deleted', async () => {
  const device = stubDevice()
  const { issues, lists, edit, remove, server } = setUpLists({ ...RULES.ordered, pageSize: 2 })
  const storage = memoryStorage()
  const open = () => {
    const plugins = [persist([issues, lists], { storage }), outbox([edit, remove], { storage })]
    return createClient({ scope: 'amber', plugins })
  }
  const first = open()
  void first.list(lists).load({})
  await tick(50)
  device.connect(false)
  void first.mutate(edit, 1, { rank: 1.5 })
  void first.mutate(remove, 2)
  await tick(50)

  vi.spyOn(server, 'request').mockImplementation(never)
  const { getSnapshot, subscribe } = open().list(lists).observe({})
  subscribe(() => {})
  await tick(50)
  expect(getSnapshot().keys).toEqual([1])
})

it.each([
  ['never arrived', 'issue 2!', [1, 2]],
  ['had arrived', 'issue 2', [1]],
])(
  'after a reload, a list has a row as the server does once a sent write that %s is discarded',
  async (_, title, keys) => {
    const device = stubDevice()
    const { issues, lists, edit, server } = setUpLists({ ...RULES.ordered, count: 2 })
    const storage = memoryStorage()
    const open = () => {
      const plugins = [persist([issues, lists], { storage }), outbox([edit], { storage })]
      return createClient({ scope: 'amber', plugins })
    }
    const first = open()
    void first.list(lists).load({ state: 'open' })
    await tick(50)
    server.down = 1e9
    void first.mutate(edit, 2, { state: 'closed', title })
    await tick(50)
    server.down = 5

    device.connect(false)
    const second = open()
    const { getSnapshot, subscribe } = second.list(lists).observe({ state: 'open' })
    subscribe(() => {})
    await tick(50)
    const { pending, discard } = observeOutbox(second).getSnapshot()
    discard(pending[0]!.writeId)
    await tick(50)
    expect(getSnapshot().keys).toEqual(keys)
  },
)
