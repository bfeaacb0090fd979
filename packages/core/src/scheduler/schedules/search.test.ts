import fc from 'fast-check'
import { expect, it } from 'vitest'
import { calendar } from './calendar.js'
import { cron } from './cron.js'

const MINUTE = 6e4
const DAY = 864e5

/** Reads the clock by its digits, where the product reads the offset. */
function clockOf(timeZone: string) {
  const format = new Intl.DateTimeFormat('sv', { timeZone, dateStyle: 'short', timeStyle: 'short' })
  return (instant: number) => Date.parse(`${format.format(instant).replace(' ', 'T')}Z`)
}

/** The clock's reading for each minute of the five days around each change of offset in a year. */
function windowsOf(timeZone: string, year: number) {
  const clock = clockOf(timeZone)
  const windows = []
  for (let day = Date.UTC(year, 0); day < Date.UTC(year + 1, 0); day += DAY) {
    if (clock(day + DAY) - clock(day) === DAY) continue
    const start = day - 2 * DAY
    const readings = Array.from({ length: 5 * 1440 }, (_, index) => clock(start + index * MINUTE))
    windows.push({ start, readings })
  }
  return windows
}

function walk(
  start: number,
  readings: number[],
  matches: (local: Date) => boolean,
  fixed: boolean,
) {
  let highest = readings[0]!
  return readings.flatMap((reading, index) => {
    let due = !fixed && matches(new Date(reading))
    // A fixed time is due when the clock first reaches or passes it.
    while (fixed && highest < reading) due = matches(new Date((highest += MINUTE))) || due
    return due && index > 0 ? [start + index * MINUTE] : []
  })
}

function field(values: number[], min: number) {
  return fc.oneof(
    fc.constantFrom(1, 1, 2, 5).map((step) => ({
      text: step > 1 ? `*/${step}` : '*',
      star: true,
      has: (value: number) => (value - min) % step === 0,
    })),
    fc.subarray(values, { minLength: 1 }).map((list) => ({
      text: list.join(),
      star: false,
      has: (value: number) => list.includes(value),
    })),
  )
}

it.each([
  ['America/New_York', 2025],
  ['America/St_Johns', 2010],
  ['America/Santiago', 2025],
  ['America/Havana', 2024],
  ['America/Sao_Paulo', 2018],
  ['America/Caracas', 2016],
  ['America/Nuuk', 2024],
  ['Europe/London', 2025],
  ['Europe/Moscow', 2014],
  ['Africa/Casablanca', 2025],
  ['Africa/Cairo', 2024],
  ['Asia/Tehran', 2021],
  ['Asia/Pyongyang', 2015],
  ['Australia/Adelaide', 2025],
  ['Australia/Lord_Howe', 2025],
  ['Pacific/Chatham', 2025],
  ['Pacific/Apia', 2011],
  ['Pacific/Kwajalein', 1969],
  ['Antarctica/Troll', 2025],
])('agrees with a minute-by-minute walk around the changes of %s in %i', (timeZone, year) => {
  const windows = windowsOf(timeZone, year)
  expect(windows.length).toBeGreaterThan(0)
  const property = fc.property(
    fc.constantFrom(...windows.keys()),
    field([0, 1, 15, 29, 30, 45, 59], 0),
    field([0, 1, 2, 3, 4, 12, 22, 23], 0),
    field([0, 1, 2, 3, 4, 5, 6], 0),
    fc.array(fc.integer({ min: DAY, max: 4 * DAY }), { minLength: 20, maxLength: 20 }),
    (index, minute, hour, dow, probes) => {
      const { start, readings } = windows[index]!
      const matches = (local: Date) =>
        minute.has(local.getUTCMinutes()) &&
        hour.has(local.getUTCHours()) &&
        dow.has(local.getUTCDay())
      const expected = walk(start, readings, matches, !minute.star && !hour.star)
      const change = readings.findIndex((reading, at) => reading - readings[0]! !== at * MINUTE)
      const edges = [-MINUTE, -1, 0, 10 * MINUTE].map((ms) => change * MINUTE + ms)
      for (const schedule of [
        cron(`${minute.text} ${hour.text} * * ${dow.text}`, { timeZone }),
        calendar({ minute: minute.text, hour: hour.text, dow: dow.text }, { timeZone }),
      ]) {
        const next = (after: number) => {
          const instant = schedule.next(after)!
          return instant < start + 5 * DAY ? instant : undefined
        }
        expect([start, ...expected].map(next)).toEqual([...expected, undefined])
        const asked = [...probes, ...edges].map((ms) => start + ms)
        expect(asked.map(next)).toEqual(asked.map((ms) => expected.find((due) => due > ms)))
      }
    },
  )
  fc.assert(property, { seed: year, numRuns: 30 })
})

it('refuses to search from what is no time', () => {
  expect(() => cron('@daily').next(NaN)).toThrow('afterMs must be')
})
