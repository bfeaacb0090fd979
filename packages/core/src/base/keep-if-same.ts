/** Returns `previous` if `next` has the same fields, so that a snapshot is new only on a change. */
export function keepIfSame<T extends object>(previous: T, next: T): T {
  for (const field in next) if (!Object.is(next[field], previous[field])) return next
  return previous
}

/** Whether two arrays have the very same items, in the same order. */
export function haveSameItems(a: readonly unknown[], b: readonly unknown[]): boolean {
  return a.length === b.length && a.every((item, at) => item === b[at])
}
