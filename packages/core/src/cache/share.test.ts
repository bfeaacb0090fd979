import { inspect, isDeepStrictEqual } from 'node:util'
import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { createLoader } from '../index.js'
import { share } from './share.js'

class Point {
  x: unknown

  constructor(x: unknown) {
    this.x = x
  }
}

const SYMBOL = Symbol('field')
const name = fc.constantFrom('a', 'b', '0', 'length', '__proto__', 'constructor', SYMBOL)
const leaf = fc.constantFrom(0, -0, 1, NaN, '', 'a', null, undefined, 1n)

function values(exotic: boolean): fc.Arbitrary<unknown> {
  return fc.letrec<{ value: unknown }>((tie) => {
    const object = fc.array(fc.tuple(name, tie('value')), { maxLength: 3 }).map(Object.fromEntries)
    const plain = [
      object,
      object.map((fields) => Object.setPrototypeOf(fields, null)),
      fc.array(tie('value'), { maxLength: 2 }),
      fc.sparseArray(tie('value'), { maxLength: 2 }),
      fc.nat(1).map((time) => new Date(time)),
    ]
    const others = [
      tie('value').map((x) => new Point(x)),
      tie('value').map((item) => new Set([item])),
      tie('value').map((item) => new Map([[1, item]])),
      object.map((fields) => Object.assign(fields, { a: fields })),
    ]
    return { value: fc.oneof({ maxDepth: 3 }, leaf, ...plain, ...(exotic ? others : [])) }
  }).value
}

/** What the cache holds after `previous` and then `next` were stored. */
function afterBoth<T extends object>(previous: object, next: T): T {
  const loader = createLoader<number, object>({ fetchOne: () => null })
  loader.set(1, previous)
  loader.set(1, next)
  return loader.peek(1) as T
}

const print = (value: unknown) => inspect(value, { depth: 20, sorted: true })
const runs = { numRuns: 2000, seed: 1 }

describe('structural sharing', () => {
  it('never changes a value, nor either of the two that it is given', () => {
    // An equal part beside the two that differ makes the result a copy, and not just `next`.
    const property = fc.property(
      values(true),
      values(true),
      fc.clone(values(true), 2),
      name,
      (before, after, [same, twin], field) => {
        const previous = { value: { [field]: same, other: before }, before }
        const next = { value: { [field]: twin, other: after }, before: after }
        const printed = [print(previous), print(next)]
        expect(isDeepStrictEqual(afterBoth(previous, next), next)).toBe(true)
        expect([print(previous), print(next)]).toEqual(printed)
      },
    )
    fc.assert(property, runs)
  })

  it('keeps the reference of an equal value, and of the equal parts of a changed one', () => {
    const property = fc.property(fc.clone(values(false), 2), ([same, twin]) => {
      const previous = { list: [same, 1] }
      expect(afterBoth(previous, { list: [twin, 1] })).toBe(previous)
      expect(afterBoth(previous, { list: [twin, 2] }).list[0]).toBe(same)
    })
    fc.assert(property, runs)
  })

  it('keeps __proto__ a plain field', () => {
    const parse = (n: number) => JSON.parse(`{"__proto__":{"admin":true},"n":${n}}`) as object
    const shared = afterBoth(parse(1), parse(2))
    expect(Object.getPrototypeOf(shared)).toBe(Object.prototype)
    expect(JSON.stringify(shared)).toBe(JSON.stringify(parse(2)))
  })

  it('takes a new class instance as it is, since its private state may differ', () => {
    const point = new Point(1)
    expect(afterBoth({ point: new Point(1) }, { point }).point).toBe(point)
  })

  it('keeps a property that is not enumerable', () => {
    const page = (total: number) => Object.defineProperty({ rows: [1] }, 'total', { value: total })
    expect(afterBoth(page(1), page(2))).toHaveProperty('total', 2)
  })

  it('takes a value with cycles whole', () => {
    const family = () => {
      const parent = { children: [] as object[] }
      parent.children.push({ parent }, { parent })
      return parent
    }
    const next = family()
    expect(afterBoth(family(), next)).toBe(next)
  })

  it('takes a value of 100,000 levels whole', () => {
    const chain = () => Array.from({ length: 1e5 }).reduce<object>((next) => ({ next }), {})
    const next = chain()
    expect(afterBoth(chain(), next) === next).toBe(true)
  })
})

it('an equal Map or Set keeps its reference, and a changed one is taken whole', () => {
  const make = (last: number) => ({ map: new Map([['a', { n: 1 }]]), set: new Set([1, last]) })
  const [previous, next] = [make(2), make(3)]
  expect(share(previous, make(2))).toBe(previous)
  expect(share(previous, next).map).toBe(previous.map)
  expect(share(previous, next).set).toBe(next.set)
})
