import { isPlain, kindOf } from '../base/kind.js'

/** A value nested deeper than this, as every cycle is, is taken whole. */
const MAX_DEPTH = 100
/** The outcome for a pair of parts is remembered once it took more steps than this. */
const WORTH_REMEMBERING = 32

/** One comparison. Parts that are reached by many paths are compared once, so its time is linear. */
interface Walk {
  steps: number
  outcomes: Map<unknown, Map<unknown, unknown>> | undefined
}

/**
 * `next`, with each part that equals the same part of `previous` replaced by it, so that unchanged
 * data keeps its references. Neither value is changed, and the order of properties counts. A
 * `Date`, `Map` or `Set` is kept or replaced whole, and any other class instance equals only itself.
 */
export function share<T>(previous: unknown, next: T): T {
  return typeof previous !== 'object' || previous === next ? next : (compare(previous, next) as T)
}

/** Whether `share` would keep `previous` whole. */
export function isEqual(previous: unknown, next: unknown): boolean {
  return Object.is(share(previous, next), previous)
}

function compare(previous: unknown, next: unknown): unknown {
  try {
    return merge(previous, next, 0, { steps: 0, outcomes: undefined })
  } catch {
    return next
  }
}

function merge(previous: unknown, next: unknown, depth: number, walk: Walk): unknown {
  const start = walk.steps++
  if (typeof previous !== 'object' || previous === next) return next
  if (depth > MAX_DEPTH) throw new RangeError()
  const known = walk.outcomes?.get(next)?.get(previous)
  if (known) return known
  const outcome =
    isPlain(previous) && isPlain(next)
      ? mergeFields(previous, next, depth, walk)
      : mergeWhole(previous, next, depth, walk)
  if (walk.steps - start > WORTH_REMEMBERING) {
    walk.outcomes ??= new Map()
    walk.outcomes.set(next, (walk.outcomes.get(next) ?? new Map()).set(previous, outcome))
  }
  return outcome
}

function mergeWhole(previous: unknown, next: unknown, depth: number, walk: Walk): unknown {
  const kind = kindOf(next)
  if (kind !== kindOf(previous) || !/^(Date|Map|Set)$/.test(kind)) return next
  // Fields of its own mark a subclass, whose content is not all there is to it.
  if (Object.keys(next as object).length) return next
  const [before, after] = [previous, next].map((value) =>
    kind === 'Date' ? [Number(value)] : [...(value as Set<unknown>)],
  )
  return merge(before, after, depth + 1, walk) === before ? previous : next
}

type Fields = Record<PropertyKey, unknown>

/** What `Reflect.ownKeys` gives, which in Chromium takes several times as long. */
function namesOf(fields: Fields): PropertyKey[] {
  const names = Object.getOwnPropertyNames(fields)
  const symbols = Object.getOwnPropertySymbols(fields)
  return symbols.length ? [...names, ...symbols] : names
}

/** Whether `next` differs, and has no parts to reuse. That shows without listing either's names. */
function isFlatAndChanged(previous: Fields, next: Fields, walk: Walk): boolean {
  if (Array.isArray(next)) return false
  let changed = false
  for (const name in next) {
    walk.steps++
    const part = next[name]
    if (Object.is(part, previous[name])) continue
    if (typeof part === 'object' && part) return false
    changed = true
  }
  return changed
}

function mergeFields(previous: Fields, next: Fields, depth: number, walk: Walk): unknown {
  const prototype = Object.getPrototypeOf(next) as object | null
  if (prototype !== Object.getPrototypeOf(previous) || isFlatAndChanged(previous, next, walk))
    return next
  const names = namesOf(next)
  const oldNames = namesOf(previous)
  let equal = names.length === oldNames.length
  let reused: [PropertyKey, unknown][] | undefined
  for (let index = 0; index < names.length; index++) {
    const name = names[index]!
    const inPlace = name === oldNames[index]
    const given = next[name]
    const old = inPlace || Object.hasOwn(previous, name) ? previous[name] : undefined
    const part = merge(old, given, depth + 1, walk)
    equal &&= inPlace && Object.is(part, old)
    if (!Object.is(part, given)) (reused ??= []).push([name, part])
  }
  if (equal) return previous
  if (!reused) return next
  // A spread keeps `__proto__` as a plain field, which the assignment below then finds first.
  const copy = Array.isArray(next)
    ? Object.assign(next.slice(), next)
    : Object.setPrototypeOf({ ...next }, prototype)
  for (const [name, part] of reused) copy[name] = part
  // A spread leaves out fields that are not enumerable.
  return namesOf(copy).length === names.length ? copy : next
}
