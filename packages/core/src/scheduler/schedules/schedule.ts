import { invalid } from '../../base/validate.js'

/** When something should run. It is an immutable value, safe to share and to write inline. */
export interface Schedule {
  /** Equal for equal schedules. */
  readonly key: string
  /** Whether it has one instant only. A job set after that instant still runs. Default: false. */
  readonly once?: boolean
  /** Whether it counts from the job's start, so a clock set back must not delay it. Default: false. */
  readonly relative?: boolean
  /**
   * The first instant later than `afterMs`, or `null` if there is none. `startMs` is when the job
   * began, and defaults to `afterMs`. All are milliseconds since the Unix epoch.
   */
  next(afterMs: number, startMs?: number): number | null
}

/** Milliseconds in a day without a change of offset. */
export const DAY = 864e5

/** The latest instant that a `Date` can hold. */
export const END_OF_TIME = 864e13

/** A `Date`, from any realm, or a timestamp, as milliseconds since the Unix epoch. */
export function toInstant(name: string, date: Date | number): number {
  const ms = typeof date === 'number' ? date : date?.getTime?.()
  return Math.abs(ms) <= END_OF_TIME ? ms : invalid(name, date, 'a valid Date or timestamp')
}
