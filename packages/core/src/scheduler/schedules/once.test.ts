import { expect, it } from 'vitest'
import { after, at } from './once.js'

it('gives its instant only while that is ahead', () => {
  expect([99, 100].map((ms) => at(new Date(100)).next(ms))).toEqual([100, null])
  expect([50, 549, 550].map((ms) => after('500ms').next(ms, 50))).toEqual([550, 550, null])
  expect(after('1s').next(50)).toBe(1050)
  expect(after(Infinity).next(0)).toBeNull()
})

it('keeps its date when the caller changes the object', () => {
  const date = new Date(100)
  const schedule = at(date)
  date.setTime(200)
  expect(schedule.next(0)).toBe(100)
})

it('has equal keys for equal schedules only', () => {
  expect(at(new Date(1000)).key).toBe(at(1000).key)
  expect(after('1s').key).toBe(after(1000).key)
  expect(after(1000).key).not.toBe(at(1000).key)
})

it.each([new Date(NaN), NaN, Infinity, 'tomorrow', null, undefined])('refuses at(%j)', (date) => {
  expect(() => at(date as never)).toThrow('at: date must be a valid Date')
})

it('refuses a negative delay', () => {
  expect(() => after(-1)).toThrow('after: delay must be')
})
