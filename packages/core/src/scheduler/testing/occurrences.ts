import type { Schedule } from '../schedules/schedule.js'

/** Up to `count` instants of a schedule that starts at `from`, as ISO text. */
export function occurrences(schedule: Schedule, from: string, count: number): string[] {
  const start = Date.parse(from)
  const found: string[] = []
  let instant: number | null = start
  while (found.length < count && (instant = schedule.next(instant, start)) !== null) {
    found.push(new Date(instant).toISOString())
  }
  return found
}

/** The same without the seconds and the zone, for short tables. */
export function minutes(schedule: Schedule, from: string, count: number): string[] {
  return occurrences(schedule, `${from}Z`, count).map((text) => text.slice(0, 16))
}
