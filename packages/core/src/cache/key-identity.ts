import { ValidationError } from '../base/errors.js'
import { isPlain, kindOf } from '../base/kind.js'
import { show } from '../base/validate.js'

/** A key nested deeper than this is refused. It is also how a cycle shows. */
const MAX_DEPTH = 100

/** What stands for a key in a `Map`: equal exactly when the keys are deeply equal. */
export function identify(key: unknown): unknown {
  if (typeof key === 'number') return key
  // Spelled keys start with NUL. A string that does so too is spelled, so that it can't pose as one.
  return (typeof key === 'string' ? key[0] === '\0' : Object(key) === key)
    ? '\0' + spell(key, 0)
    : key
}

/** Whether two keys share a cache entry, when the resource has no `cacheKey`. */
export function isSameKey(a: unknown, b: unknown): boolean {
  return [identify(a)].includes(identify(b))
}

function spell(key: unknown, depth: number): string {
  const type = typeof key
  if (type === 'string') return JSON.stringify(key)
  if (Object(key) !== key && type !== 'symbol') return String(key) + (type === 'bigint' ? 'n' : '')
  if (depth < MAX_DEPTH) {
    const part = (value: unknown): string => spell(value, depth + 1)
    if (Array.isArray(key)) return `[${Array.from(key, part).join()}]`
    if (isPlain(key)) {
      const fields = Reflect.ownKeys({ ...key }).map((name) => part(name) + part(key[name]))
      return `{${fields.sort().join()}}`
    }
    const kind = kindOf(key)
    if (kind === 'Date') return kind + +(key as Date)
    if (kind === 'RegExp' || kind === 'URL') return kind + part(`${key as URL}`)
    if (kind === 'Map' || kind === 'Set') {
      return `${kind}(${Array.from(key as Set<unknown>, part)
        .sort()
        .join()})`
    }
  }
  const problem = depth < MAX_DEPTH ? show(key) : `a cycle or over ${MAX_DEPTH} levels`
  throw new ValidationError(
    `A key holding ${problem} can't be compared. Give the resource a cacheKey.`,
  )
}

/** A copy that later changes by the caller can't reach. Class instances stay as they are. */
export function copyKey<K>(key: K, copies?: Map<unknown, unknown>, depth = 0): K {
  // With a `cacheKey`, a key may be of any depth and have cycles. Those parts stay as they are.
  if (typeof key !== 'object' || !key || depth > MAX_DEPTH) return key
  if (copies?.has(key)) return copies.get(key) as K
  const seen = (copies ?? new Map()).set(key, key)
  const part = (value: unknown): unknown => copyKey(value, seen, depth + 1)
  let copy: unknown = key
  if (Array.isArray(key)) copy = key.map(part)
  else if (isPlain(key)) {
    const fields = (copy = { ...key }) as Record<string, unknown>
    for (const name in fields) fields[name] = part(fields[name])
  } else if (/^(Map|Set|Date|URL)$/.test(kindOf(key))) {
    const content = Symbol.iterator in key ? Array.from(key as Iterable<unknown>, part) : key
    copy = new globalThis[kindOf(key) as 'Set'](content as [])
  }
  seen.set(key, copy)
  return copy as K
}
