import { expect, it } from 'vitest'
import { toMs } from './duration.js'

it.each([
  [0, 0],
  [2.5, 2.5],
  [Infinity, Infinity],
  ['250ms', 250],
  ['1.1s', 1100],
  ['5m', 300_000],
  ['1h', 3_600_000],
  ['30d', 2_592_000_000],
] as const)('reads %s', (duration, ms) => {
  expect(toMs('wait', duration)).toBe(ms)
})

it.each([-1, NaN, '', '5', '-1s', '1.2.3s', '.s', '2 s', '1w', null, {}])(
  'refuses %o, naming the option',
  (duration) => {
    expect(() => toMs('wait', duration as never)).toThrow(/^wait must be milliseconds from 0/)
  },
)

it('refuses zero where a duration must be positive', () => {
  expect(() => toMs('per', '0s', true)).toThrow(/above 0.*"0s"/)
})
