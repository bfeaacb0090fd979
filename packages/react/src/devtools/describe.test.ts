import { expect, it } from 'vitest'
import { describe } from './describe.js'

it('tells apart values that JSON confuses', () => {
  expect(describe([1, '1', 1n, NaN, null, undefined])).toBe('[1, "1", 1n, NaN, null, undefined]')
  expect(describe({ a: new Set([1]), b: new Map([[/x/, new Date(0)]]) })).toBe(
    '{a: Set {1}, b: Map {/x/ => 1970-01-01T00:00:00.000Z}}',
  )
  expect(describe([new TypeError('no'), new Date(NaN)])).toBe('[TypeError: no, Invalid Date]')
})

it('marks a cycle, but not a value that only appears twice', () => {
  const shared = {}
  const value: unknown[] = [shared, shared]
  value.push(value)
  expect(describe(value)).toBe('[{}, {}, [cycle]]')
})

it('stops reading at the limit', () => {
  let reads = 0
  const row = {
    get id() {
      return ++reads
    },
  }
  expect(describe(Array(10_000).fill(row), 20)).toBe('[{id: 1}, {id: 2}, {…')
  expect(reads).toBeLessThan(5)
})

it('survives a getter that throws', () => {
  expect(
    describe({
      get bad() {
        throw new Error('no')
      },
    }),
  ).toBe('{bad: [unreadable]')
})
