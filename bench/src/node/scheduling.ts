import { after, createScheduler, cron } from '@sheaf/core'
import { CronExpressionParser } from 'cron-parser'
import { Cron } from 'croner'
import { range, timed } from '../measure.js'
import { each, type Contest } from './contest.js'

const hostTimers = (): number =>
  process.getActiveResourcesInfo().filter((name) => name === 'Timeout').length

/** Each sets a timer for every delay, and gives the function that cancels them all. */
const timers: Record<string, (delays: number[], task: () => void) => () => void> = {
  Sheaf(delays, task) {
    const scheduler = createScheduler()
    const jobs = delays.map((delay) => scheduler.schedule(after(delay), task))
    return () => jobs.forEach((job) => job.cancel())
  },
  setTimeout(delays, task) {
    const handles = delays.map((delay) => setTimeout(task, delay))
    return () => handles.forEach((handle) => clearTimeout(handle))
  },
}

const timeZone = 'America/New_York'
const FROM = Date.UTC(2030, 0, 1)
const STEPS = 300

/** Patterns that avoid the hours of a clock change, where the libraries disagree. */
const PATTERNS = ['30 7 * * MON-FRI', '*/15 9-17 * * *', '0 12 1,15 * *']

/** The last occurrence of each pattern in a round, on which all three libraries agree. */
const LAST = ['2031-02-24T12:30Z', '2030-01-09T16:45Z', '2042-06-15T16:00Z'].map(Date.parse)

/** Each parses a pattern, and gives a function from one occurrence to the next. */
const crons: Record<string, (pattern: string) => (previous: number) => number> = {
  Sheaf(pattern) {
    const schedule = cron(pattern, { timeZone })
    return (previous) => schedule.next(previous)!
  },
  Croner(pattern) {
    const schedule = new Cron(pattern, { timezone: timeZone })
    return (previous) => schedule.nextRun(new Date(previous))!.getTime()
  },
  'cron-parser'(pattern) {
    const schedule = CronExpressionParser.parse(pattern, { tz: timeZone, currentDate: FROM })
    return () => schedule.next().getTime()
  },
}

/** The scheduler against host timers and cron libraries. */
export const scheduling: Contest[] = [
  {
    name: 'Schedule and cancel 100,000 timers with different deadlines',
    target: 2,
    contestants: each(timers, async (set) => {
      // A prime stride visits every delay once, out of order.
      const delays = range(100_000).map((index) => 60_000 + ((index * 7919) % 100_000))
      const before = hostTimers()
      let ran = false
      let cancel: () => void
      const setting = await timed(
        () => (cancel = set(delays, () => (ran = true))),
        () => hostTimers() > before,
      )
      return setting + (await timed(cancel!, () => !ran && hostTimers() === before))
    }),
  },
  {
    name: 'Next cron occurrence in a time zone, 900 times',
    target: 5,
    contestants: each(crons, (parse) => {
      const walk = (pattern: string): number => range(STEPS).reduce(parse(pattern), FROM)
      return timed(
        () => PATTERNS.map(walk),
        (lasts) => lasts.every((last, index) => last === LAST[index]),
      )
    }),
  },
]
