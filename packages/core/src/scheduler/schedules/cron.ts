import { checkType, invalid } from '../../base/validate.js'
import { MONTHS, parseField, WEEKDAYS, type Field } from './field.js'
import type { Schedule } from './schedule.js'
import { nextOccurrence, walkDays, type Times } from './search.js'
import { toZone, type ZoneOptions } from './zone.js'

const FIELDS: Field[] = [
  ['cron: second', 0, 59],
  ['cron: minute', 0, 59],
  ['cron: hour', 0, 23],
  ['cron: day of month', 1, 31],
  ['cron: month', 1, 12, MONTHS],
  ['cron: day of week', 0, 7, WEEKDAYS],
]

const NICKNAMES: Record<string, string> = {
  '@yearly': '0 0 1 1 *',
  '@annually': '0 0 1 1 *',
  '@monthly': '0 0 1 * *',
  '@weekly': '0 0 * * 0',
  '@daily': '0 0 * * *',
  '@midnight': '0 0 * * *',
  '@hourly': '0 * * * *',
}

/**
 * A cron expression: `minute hour day-of-month month day-of-week`, with an optional `second` before
 * them, or a nickname such as `@daily`. It reads the host's clock unless given a `timeZone`.
 */
export function cron(expression: string, options: ZoneOptions = {}): Schedule {
  const { timeZone } = checkType('cron: options', options, 'object')
  const text = checkType('cron: expression', expression, 'string').trim().toLowerCase()
  const texts = ((text[0] === '@' && NICKNAMES[text]) || text).split(/\s+/, 7)
  if (texts.length === 5) texts.unshift('0')
  if (texts.length !== 6) invalid('cron: expression', expression, "5 or 6 fields, or like '@daily'")
  for (const day of [3, 5]) if (texts[day] === '?') texts[day] = '*'
  const fields = FIELDS.map((field, index) => parseField(texts[index]!, field, true))
  const [seconds, minutes, hours, dates, months, weekdays] = fields as [...Times, ...Times]
  const starred = (index: number): boolean => texts[index]![0] === '*'
  const both = starred(3) || starred(5)
  const fixed = !starred(1) && !starred(2)
  const nextDay = walkDays(
    (month) => months[month],
    (date, weekday, daysLeft) => {
      const byDate = dates[date] || (!daysLeft && dates[0])
      const byWeekday =
        weekdays[weekday] ||
        weekdays[weekday + 7 * Math.ceil(date / 7)] ||
        (daysLeft < 7 && weekdays[weekday + 42])
      return both ? byDate && byWeekday : byDate || byWeekday
    },
  )
  if (nextDay(0) === Infinity) invalid('cron: day of month', expression, 'a day that can occur')
  const zone = toZone(timeZone)
  const times: Times = [hours, minutes, seconds]
  return {
    key: ['cron', timeZone?.toLowerCase(), both, fixed, ...fields].join(' '),
    next: (afterMs) => nextOccurrence(afterMs, zone, nextDay, times, fixed),
  }
}
