import { invalid } from '../../base/validate.js'
import { DAY } from './schedule.js'

/** Where a schedule's clock hangs. */
export interface ZoneOptions {
  /** An IANA name such as `'Europe/Paris'`. Default: the host's zone. */
  timeZone?: string | undefined
}

/** The milliseconds by which a zone's clock is ahead of UTC at an instant. */
export type Zone = (instant: number) => number

/** Making a formatter takes as long as a hundred searches, so schedules share their zones. */
const zones = /* @__PURE__ */ new Map<string, Zone>()

/** The named zone, or the host's. */
export function toZone(timeZone: string | undefined): Zone {
  if (timeZone === undefined) return (instant) => new Date(instant).getTimezoneOffset() * -6e4
  try {
    const name = timeZone.toLowerCase()
    if (!zones.has(name)) zones.set(name, createZone(name))
    return zones.get(name)!
  } catch {
    return invalid('timeZone', timeZone, "an IANA name like 'Europe/Paris'")
  }
}

function createZone(timeZone: string): Zone {
  const format = new Intl.DateTimeFormat('en', { timeZone, timeZoneName: 'longOffset' })
  const offsets = new Map<number, number>()
  const read: Zone = (instant) => {
    let offset = offsets.get(instant)
    if (offset === undefined) {
      // The text ends in "GMT", "GMT+05:45" or "GMT-00:44:30". Some hosts write a true minus sign.
      const [, sign, hours = 0, minutes = 0, seconds = 0] =
        /(.)(\d+):(\d+):?(\d+)?$/.exec(format.format(instant)) ?? []
      offset = (+hours * 3600 + +minutes * 60 + +seconds) * (sign === '+' ? 1e3 : -1e3)
      if (offsets.size > 4e3) offsets.clear()
      offsets.set(instant, offset)
    }
    return offset
  }
  // No zone changes its offset twice in a day, so a day that ends as it began has one offset.
  return (instant) => {
    const midnight = Math.floor(instant / DAY) * DAY
    const offset = read(midnight)
    return offset === read(midnight + DAY) ? offset : read(instant)
  }
}
