import { isPlain, kindOf } from '../base/kind.js'

/** A value nested deeper than this, as every cycle is, is taken whole. */
const MAX_DEPTH = 100

/**
 * `next`, with each part that equals the same part of `previous` replaced by it, so that unchanged
 * data keeps its references. Neither value is changed. A `Date`, `Map` or `Set` is kept or
 * replaced whole, and any other class instance equals only itself.
 */
export function share<T>(previous: unknown, next: T): T {
  try {
    return merge(previous, next, 0) as T
  } catch {
    return next
  }
}

function merge(previous: unknown, next: unknown, depth: number): unknown {
  if (typeof previous !== 'object' || previous === next) return next
  if (!isPlain(previous) || !isPlain(next)) {
    const kind = kindOf(next)
    if (kind !== kindOf(previous) || !/^(Date|Map|Set)$/.test(kind)) return next
    // Fields of its own mark a subclass, whose content is not all there is to it.
    if (Object.keys(next as object).length) return next
    const [before, after] = [previous, next].map((value) =>
      kind === 'Date' ? [Number(value)] : [...(value as Set<unknown>)],
    )
    return merge(before, after, depth + 1) === before ? previous : next
  }
  const prototype = Object.getPrototypeOf(next) as object | null
  if (prototype !== Object.getPrototypeOf(previous)) return next
  if (depth > MAX_DEPTH) throw new RangeError()
  const names = Reflect.ownKeys(next)
  let equal = true
  let reused: [PropertyKey, unknown][] | undefined
  for (const name of names) {
    const own = Object.hasOwn(previous, name)
    const part = own ? merge(previous[name], next[name], depth + 1) : next[name]
    equal &&= own && Object.is(part, previous[name])
    if (!Object.is(part, next[name])) (reused ??= []).push([name, part])
  }
  if (equal && names.length === Reflect.ownKeys(previous).length) return previous
  if (!reused) return next
  // A spread keeps `__proto__` as a plain field, which the assignment below then finds first.
  const copy = Array.isArray(next)
    ? Object.assign(next.slice(), next)
    : Object.setPrototypeOf({ ...next }, prototype)
  for (const [name, part] of reused) copy[name] = part
  // A spread leaves out fields that are not enumerable.
  return Reflect.ownKeys(copy).length === names.length ? copy : next
}
