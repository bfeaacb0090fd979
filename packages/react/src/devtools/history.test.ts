import { expect, it } from 'vitest'
import { History, MAX_BATCHES, MAX_KEYS } from './history.js'

function send(history: History, batch: number, resource = 'users', keys = [batch]) {
  history.record({
    type: 'send',
    resource,
    batch,
    keys,
    asks: 1,
    attempt: 1,
    queuedFor: 0,
    waitedFor: 'window',
  })
}

function settle(history: History, batch: number, resource = 'users') {
  history.record({ type: 'settle', resource, batch, outcome: 'answered', error: undefined })
}

it('settles the batch of the right resource', () => {
  const history = new History()
  send(history, 1, 'users')
  send(history, 1, 'posts')
  settle(history, 1, 'users')
  expect(history.batches.map(({ resource, outcome }) => [resource, outcome])).toEqual([
    ['posts', undefined],
    ['users', 'answered'],
  ])
})

it('keeps the latest batches, and one that still hangs', () => {
  const history = new History()
  send(history, 0)
  for (let batch = 1; batch <= 1000; batch++) {
    send(history, batch)
    settle(history, batch)
  }
  expect(history.batches).toHaveLength(MAX_BATCHES)
  expect([history.batches[0]!.batch, history.batches.at(-1)!.batch]).toEqual([1000, 0])
})

it('stays bounded when nothing settles, and when a batch is huge', () => {
  const history = new History()
  for (let batch = 1; batch <= 1000; batch++) send(history, batch, 'users', Array(500).fill(0))
  expect(history.batches).toHaveLength(MAX_BATCHES)
  expect(history.batches[0]).toMatchObject({ batch: 1000, size: 500, keys: { length: MAX_KEYS } })
})
