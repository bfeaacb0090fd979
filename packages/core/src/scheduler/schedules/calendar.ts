import { checkType, invalid } from '../../base/validate.js'
import { MONTHS, parseField, WEEKDAYS, type Field } from './field.js'
import type { Schedule } from './schedule.js'
import { nextOccurrence, walkDays, type Times, type Values } from './search.js'
import { toZone, type ZoneOptions } from './zone.js'

/** A number, a range (`'1-5'`), a list (`'1,3-5'` or an array), or a star with a divisor. */
export type CalendarField = number | string | readonly (number | string)[]

/** The fields of a `calendar`. All must match, and one left out matches anything. */
export interface CalendarFields {
  /** 1970 to 9999. */
  year?: CalendarField | undefined
  /** 1 to 12. */
  month?: CalendarField | undefined
  /** The day of the month, 1 to 31. */
  day?: CalendarField | undefined
  /** 0 to 23. */
  hour?: CalendarField | undefined
  /** 0 to 59. */
  minute?: CalendarField | undefined
  /** The day of the week. Monday is 1, and Sunday is 0 or 7. */
  dow?: CalendarField | undefined
}

const FIELDS: Record<keyof CalendarFields, Field> = {
  year: ['calendar: year', 1970, 9999],
  month: ['calendar: month', 1, 12, MONTHS],
  day: ['calendar: day', 1, 31],
  hour: ['calendar: hour', 0, 23],
  minute: ['calendar: minute', 0, 59],
  dow: ['calendar: dow', 0, 7, WEEKDAYS],
}

/** Each minute that matches all of `fields`, on the host's clock unless given a `timeZone`. */
export function calendar(fields: CalendarFields, options: ZoneOptions = {}): Schedule {
  const { timeZone } = checkType('calendar: options', options, 'object')
  // A misspelt field would match anything, and run the job every minute.
  for (const name of Object.keys(checkType('calendar: fields', fields, 'object'))) {
    if (!Object.hasOwn(FIELDS, name)) {
      invalid('calendar: a field', name, `one of ${Object.keys(FIELDS).join(', ')}`)
    }
  }
  const textOf = (name: keyof CalendarFields): string =>
    fields[name] === undefined
      ? '*'
      : String(fields[name])
          .split(',')
          .map((part) => part.trim())
          .join()
  const read = (name: keyof CalendarFields): Values => parseField(textOf(name), FIELDS[name])
  const years = textOf('year') === '*' ? undefined : read('year')
  const months = read('month')
  const dates = read('day')
  const weekdays = read('dow')
  const times: Times = [read('hour'), read('minute'), [1]]
  const fixed = textOf('hour')[0] !== '*' && textOf('minute')[0] !== '*'
  const nextDay = walkDays(
    (month, year) => months[month] && (!years || years[year]),
    (date, weekday) => dates[date] && weekdays[weekday],
    years && years.length - 1969,
  )
  const zone = toZone(timeZone)
  const parts = [Object.keys(years ?? []), months, dates, weekdays, ...times]
  return {
    key: ['calendar', timeZone?.toLowerCase(), fixed, ...parts].join(' '),
    next: (afterMs) => nextOccurrence(afterMs, zone, nextDay, times, fixed),
  }
}
