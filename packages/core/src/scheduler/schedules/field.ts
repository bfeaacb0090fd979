import { invalid } from '../../base/validate.js'
import type { Values } from './search.js'

/** A field's name in errors, its lowest and highest values, and the names of its values. */
export type Field = [name: string, min: number, max: number, names?: string]

export const MONTHS = 'jan feb mar apr may jun jul aug sep oct nov dec'
export const WEEKDAYS = 'sun mon tue wed thu fri sat'

/**
 * Reads a list of values, ranges and steps. In `cron`, a step counts from the start of its range,
 * and the day fields have more forms: `L` is stored at 0, and the `n`th of a weekday at `weekday +
 * 7 * n`, with 6 for the last. Otherwise a step over `*` takes the values divisible by it.
 */
export function parseField(
  text: string,
  [name, min, max, names = '']: Field,
  cron?: boolean,
): Values {
  const values: Values = []
  const weekly = max === 7
  const toNumber = (word: string): number =>
    +word >= 0 ? +word : names.split(' ').indexOf(word) + min
  for (const part of text.toLowerCase().split(',')) {
    const [, star, first = '-', last, step, nth] =
      /^(?:(\*)|(\d+|[a-z]{3})(?:-(\d+|[a-z]{3}))?)(?:\/(\d+))?(l|#[1-5l])?$/.exec(part) ?? []
    const stride = +(step ?? 1)
    let from = star ? (cron ? min : Math.ceil(min / stride) * stride) : toNumber(first)
    let to = last ? toNumber(last) : star || step ? max : from
    // Sunday ends a range such as SAT-SUN.
    if (weekly && from && !to) to = 7
    if (cron && max === 31 && part === 'l') values[0] = 1
    else if (
      from < min ||
      from > to ||
      to > max ||
      !stride ||
      stride > max + 1 ||
      (nth && (!cron || !weekly || star || step))
    ) {
      invalid(name, part, `${min} to ${max}, or a list, range or step of those`)
    } else {
      for (; from <= to; from += stride) {
        values[weekly ? (from % 7) + 7 * (nth ? +nth[1]! || 6 : 0) : from] = 1
      }
    }
  }
  return values
}
