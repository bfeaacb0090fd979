import { ValidationError } from '../base/errors.js'
import { isError, kindOf } from '../base/kind.js'
import { invalid, show } from '../base/validate.js'
import { share } from '../cache/share.js'
import type { Settings } from './settings.js'

/** An asked key, and its identity. */
interface Asked<K> {
  readonly entry: { readonly id: unknown; readonly key: K }
}

/**
 * The row for each ask, in their order: a value, an `Error`, or nothing for a missing key. It throws
 * if the answer as a whole can't be matched. `keys` is the array that `fetch` was given.
 */
export function matchAnswer<K, V>(
  { name, definition: { fetchOne, keyOf, ordered }, identify }: Settings<K, V>,
  asks: readonly Asked<K>[],
  keys: readonly K[],
  answer: unknown,
): unknown[] {
  if (fetchOne) return [answer]
  const rows: unknown[] = []
  const fault = (text: string): Error => new ValidationError(`${name}: ${text}`)
  let places: Map<unknown, number> | undefined
  let strays: Map<string, unknown> | undefined
  let ownerless: Error | undefined
  let position = 0

  const place = (row: unknown, key: K): void => {
    const id = identify(key)
    // Most servers keep the order, and then no index is needed.
    const index =
      asks[position]?.entry.id === id
        ? position
        : (places ??= new Map(asks.map((ask, at) => [ask.entry.id, at]))).get(id)
    position++
    if (index === undefined) (strays ??= new Map()).set(loosely(id), key)
    else if (rows[index] === undefined) rows[index] = row
    else if (share(rows[index], row) !== rows[index]) {
      rows[index] = fault(
        `fetch returned two different rows for key ${show(key)}. For a list per key, return a Map of arrays.`,
      )
    }
  }

  if (!Array.isArray(answer)) {
    if (isError(answer)) throw answer
    if (kindOf(answer) !== 'Map')
      invalid(`${name}: the result of fetch`, answer, 'an array or a Map')
    ;(answer as Map<K, unknown>).forEach(place)
  } else if (ordered) {
    if (answer.length !== asks.length) {
      throw fault(
        `fetch returned ${answer.length} values for ${asks.length} keys. With ordered: true, return one per key, or use keyOf.`,
      )
    }
    // A `fetch` that sorted its keys in place answers in that order.
    if (keys.length !== asks.length || keys.every((key, at) => key === asks[at]!.entry.key)) {
      return answer
    }
    keys.forEach((key, at) => place(answer[at], key))
  } else if (keyOf) {
    for (const row of answer as V[]) {
      if (isError(row)) ownerless = row
      else if (row != null) {
        const key = keyOf(row)
        place(row, key !== undefined ? key : invalid(`${name}: the result of keyOf`, key, 'a key'))
      }
    }
  } else throw fault('fetch returned an array. Set keyOf or ordered: true, or return a Map.')

  // A key that an error or a near miss may belong to is not known to be missing.
  if (strays || ownerless) {
    asks.forEach(({ entry: { id, key } }, at) => {
      const stray = strays?.get(loosely(id))
      rows[at] ??=
        stray === undefined
          ? ownerless
          : fault(
              `asked for the ${typeof key} ${show(key)}, but fetch returned the ${typeof stray} ${show(stray)}. Use one type for both.`,
            )
    })
  }
  return rows
}

/** The same for keys that differ only as `1` and `'1'` do. */
function loosely(id: unknown): string {
  return String(id).replaceAll('"', '')
}
