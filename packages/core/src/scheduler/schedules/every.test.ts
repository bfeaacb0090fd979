import { expect, it } from 'vitest'
import { minutes } from '../testing/occurrences.js'
import { every } from './every.js'

const timeZone = 'America/New_York'

it('counts from the start, however late it is asked', () => {
  expect(every('2s').next(500)).toBe(2500)
  expect([500, 2499, 2500, 9999].map((ms) => every('2s').next(ms, 500))).toEqual([
    2500, 2500, 4500, 10_500,
  ])
})

it('begins at `from`, and keeps its phase', () => {
  const schedule = every('2s', { from: new Date(10_100) })
  expect([0, 10_100, 99_000].map((ms) => schedule.next(ms))).toEqual([10_100, 12_100, 100_100])
})

it('neither repeats nor drifts with a fractional interval', () => {
  const start = 1.75e12
  let instant = start
  for (let step = 0; step < 60_000; step++) instant = every(1000 / 60).next(instant, start)!
  expect(instant).toBeCloseTo(start + 1e6, 2)
})

it('has no instant when the interval is endless', () => {
  expect(every(Infinity).next(0)).toBeNull()
})

it('keeps a time of day through daylight saving', () => {
  expect(minutes(every('1d', { at: '2:30', timeZone }), '2025-03-08T00:00', 3)).toEqual([
    '2025-03-08T07:30',
    '2025-03-09T07:00',
    '2025-03-10T06:30',
  ])
  expect(minutes(every('1d', { at: '01:30', timeZone }), '2025-11-02T00:00', 2)).toEqual([
    '2025-11-02T05:30',
    '2025-11-03T06:30',
  ])
})

it('counts days from the first that has the time ahead, or from `from`', () => {
  const options = { at: '10:11:30', timeZone }
  expect(minutes(every('3d', options), '2025-03-06T20:00', 2)).toEqual([
    '2025-03-07T15:11',
    '2025-03-10T14:11',
  ])
  const weekly = every('7d', { ...options, from: new Date('2025-01-06T15:11:30Z') })
  expect(minutes(weekly, '2024-01-01T00:00', 1)).toEqual(['2025-01-06T15:11'])
  expect(minutes(weekly, '2025-07-01T00:00', 1)).toEqual(['2025-07-07T14:11'])
})

it('counts days from a first run that fell in a gap', () => {
  expect(minutes(every('2d', { at: '02:30', timeZone }), '2025-03-09T06:00', 2)).toEqual([
    '2025-03-09T07:00',
    '2025-03-11T06:30',
  ])
})

it('has equal keys for equal schedules only', () => {
  expect(every('1m').key).toBe(every(60_000, { from: undefined }).key)
  expect(every('1d', { at: '7:30' }).key).toBe(every('24h', { at: '07:30:00' }).key)
  const options = [{}, { from: 0 }, { at: '07:30' }, { at: '07:31' }, { at: '07:30', timeZone }]
  expect(new Set(options.map((each) => every('1d', each).key)).size).toBe(5)
})

it.each([
  [0, {}, 'every: interval'],
  [0.01, {}, 'every: interval'],
  ['soon', {}, 'every: interval'],
  ['1h', { at: '10:00' }, 'every: interval'],
  ['1s', { from: new Date(NaN) }, 'every: from'],
  ['1d', { at: '24:00' }, 'every: at'],
  ['1d', { timeZone }, 'every: at'],
  ['1d', { at: '10:00', timeZone: 'Nowhere' }, 'timeZone'],
])('refuses %j with %j', (interval, options, name) => {
  expect(() => every(interval as never, options)).toThrow(`${name} must be`)
})
