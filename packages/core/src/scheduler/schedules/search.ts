// The next-occurrence search behind `cron`, `calendar` and `every` with `at`. A local time is a
// reading of the zone's clock, written as the instant at which a clock in UTC shows the same.
import { DAY, END_OF_TIME, toInstant } from './schedule.js'
import type { Zone } from './zone.js'

/** The values that a field allows: 1 at each of their indexes, and holes elsewhere. */
export type Values = 1[]

/** The allowed hours, minutes and seconds. None is empty. */
export type Times = [Values, Values, Values]

/** The first allowed day from the given one on, or `Infinity`. Day 0 is 1 January 1970. */
export type NextDay = (day: number) => number

/**
 * Walks the calendar for at most `years`. The default covers the longest wait that there can be:
 * 40 years, for 29 February to fall on a given weekday. Months count from 1, and Sunday is 0.
 */
export function walkDays(
  inMonth: (month: number, year: number) => unknown,
  onDay: (date: number, weekday: number, daysLeft: number) => unknown,
  years = 41,
): NextDay {
  return (day) => {
    for (const limit = day + years * 366; day < limit;) {
      const date = new Date(day * DAY)
      const before = day - date.getUTCDate()
      const last = before + 32 - new Date((before + 32) * DAY).getUTCDate()
      if (inMonth(date.getUTCMonth() + 1, date.getUTCFullYear())) {
        for (; day <= last; day++) {
          if (onDay(day - before, ((day % 7) + 11) % 7, last - day)) return day
        }
      }
      day = last + 1
    }
    return Infinity
  }
}

/** The first allowed local time from `local` on, or `Infinity`. */
function nextLocal(local: number, nextDay: NextDay, times: Times): number {
  search: while ((local = Math.max(local, nextDay(Math.floor(local / DAY)) * DAY)) < END_OF_TIME) {
    for (let field = 0, span = DAY, unit = 36e5; field < 3; field++, span = unit, unit /= 60) {
      const start = Math.floor(local / span) * span
      const value = times[field]!.indexOf(1, Math.floor((local - start) / unit))
      local = Math.max(local, start + (value < 0 ? span : value * unit))
      if (value < 0) continue search
    }
    return local
  }
  return Infinity
}

/**
 * The first instant after `afterMs` at which the zone's clock shows an allowed day and time. A
 * `fixed` time that the clock skips occurs at the end of the gap, and one that it repeats occurs
 * on the first pass only.
 */
export function nextOccurrence(
  afterMs: number,
  zone: Zone,
  nextDay: NextDay,
  times: Times,
  fixed: boolean,
): number | null {
  let from = Math.floor(toInstant('afterMs', afterMs) / 1e3) * 1e3 + 1e3
  let offset = zone(from - 1e3)
  for (;;) {
    // `found` holds only if the offset does, which can be told for a day ahead.
    const found = nextLocal(from + offset, nextDay, times) - offset
    let end = Math.min(found, from + DAY)
    if (zone(end) !== offset) {
      // Narrows `end` to the second of the change.
      while (from < end) {
        const middle = from + Math.floor((end - from) / 2e3) * 1e3
        if (zone(middle) === offset) from = middle + 1e3
        else end = middle
      }
      if (fixed && found + offset < end + zone(end)) return end
      offset = zone(end)
    } else if (found > end) {
      if (found === Infinity) return null
      // No change moves a clock by more than a day, so those on the way cannot bring a match.
      from = Math.max(end, found - 2 * DAY)
      offset = zone(from - 1e3)
    } else {
      const setBack = fixed ? zone(found - DAY) - offset : 0
      if (setBack <= 0 || zone(found - setBack) === offset) return found
      from = found + 1e3
    }
  }
}
