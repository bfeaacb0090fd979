import { expect, test, vi } from 'vitest'
import { createLoader, ValidationError } from '../index.js'
import { row, type Row } from './testing/server.js'

const byId = (answer: () => unknown) =>
  createLoader<unknown, Row>({ name: 'users', fetch: answer as never, keyOf: (user) => user.id })

test('shuffled rows reach their own keys, and an absent one is missing and is not retried', async () => {
  const fetch = vi.fn(() => [row(7), row(1), row(99)])
  const loader = byId(fetch)
  expect(await loader.loadMany([1, 5, 7])).toEqual([row(1), null, row(7)])
  expect(await loader.load(5)).toBeNull()
  expect(loader.peek(99)).toBeUndefined()
  expect(fetch).toHaveBeenCalledOnce()
})

test('a Map may use equal copies of object keys, and an Error in it fails that key alone', async () => {
  const loader = createLoader({
    fetch: (keys: { id: number }[]) =>
      new Map(keys.toReversed().map(({ id }) => [{ id }, id === 2 ? new Error('two') : id * 10])),
  })
  expect(await loader.loadMany([{ id: 0 }, { id: 2 }, { id: 3 }])).toEqual([
    0,
    new Error('two'),
    30,
  ])
})

test('ordered matches by position, with null and undefined as missing, and falsy values kept', async () => {
  const loader = createLoader({ fetch: (_: number[]) => [0, null, undefined, ''], ordered: true })
  expect(await loader.loadMany([1, 2, 3, 4])).toEqual([0, null, null, ''])
})

test('ordered with a wrong length fails the batch', async () => {
  const loader = createLoader({ name: 'users', fetch: (_: number[]) => [1, 2], ordered: true })
  for (const result of await loader.loadMany([1, 2, 3])) {
    expect(String(result)).toMatch('users: fetch returned 2 values for 3 keys')
  }
})

test('a fetch that sorts or consumes its keys gives no key the value of another', async () => {
  const sorting = createLoader({
    fetch: (ids: number[]) => ids.sort((a, b) => a - b),
    ordered: true,
  })
  const consuming = createLoader({ fetch: (ids: number[]) => ids.splice(0), ordered: true })
  expect(await sorting.loadMany([3, 1, 2])).toEqual([3, 1, 2])
  expect(await consuming.loadMany([3, 1, 2])).toEqual([3, 1, 2])
})

test('an array with neither keyOf nor ordered is an error', async () => {
  // @ts-expect-error -- It is a type error too.
  const loader = createLoader({ fetch: (ids: number[]) => ids })
  await expect(loader.load(1)).rejects.toThrow(/keyOf or ordered/)
})

test('a key that comes back as another type is an error that names both', async () => {
  await expect(byId(() => [row(1)]).load('1')).rejects.toThrow(/the string "1".*the number 1/)
})

test('two unequal rows fail their key, and two equal ones do not', async () => {
  const results = await byId(() => [row(1), row(1, 'other'), row(2), row(2)]).loadMany([1, 2])
  expect(results).toEqual([expect.objectContaining({ name: 'ValidationError' }), row(2)])
  expect((results[0] as Error).message).toMatch('Map of arrays')
})

test('an Error among rows fails the keys that have no row', async () => {
  const error = new Error('lost')
  expect(await byId(() => [error, row(2)]).loadMany([1, 2])).toEqual([error, row(2)])
})

test('rows without the field that keyOf reads are an error, not missing', async () => {
  await expect(byId(() => [{ ID: 1 }]).load(1)).rejects.toThrow(/keyOf/)
})

test.each([undefined, null, 'html', { users: [] }, new Set()])(
  '%o is no answer',
  async (answer) => {
    await expect(byId(() => answer).load(1)).rejects.toThrow(ValidationError)
  },
)

test.each([new Error('boom'), null, 'text'])(
  'a synchronous throw of %o rejects every load',
  async (cause) => {
    const loader = byId(() => {
      throw cause
    })
    const [first, [second]] = await Promise.all([
      loader.load(1).catch((e) => [e]),
      loader.loadMany([2]),
    ])
    expect(first).toEqual([cause])
    expect(second).toBeInstanceOf(Error)
  },
)

test('fetchOne sends each key alone, and nothing means missing', async () => {
  const loader = createLoader({ fetchOne: (id: number) => (id ? row(id) : undefined) })
  expect(await loader.loadMany([0, 1, 2])).toEqual([null, row(1), row(2)])
  expect(await loader.loadMany([])).toEqual([])
})
