import type { Limiter } from './limiter.js'

/** A pool's numbers at one moment. */
export interface PoolSnapshot {
  /** Slots in use. */
  readonly active: number
  /** Tasks that wait for a slot or a retry, and the items of arrays that `map` has yet to reach. */
  readonly queued: number
  /** Tasks that succeeded since the pool was made. */
  readonly done: number
  /** Tasks whose last attempt failed since the pool was made. */
  readonly failed: number
  readonly paused: boolean
  /** When the server's `Retry-After` ends, in milliseconds since the Unix epoch, or `null`. */
  readonly throttledUntil: number | null
}

/** Reads a limiter's public numbers. `backlog` is waiting work that its queue does not show. */
export function snapshotOf(limiter: Limiter, backlog = 0): PoolSnapshot {
  const { active, queue, done, failed, paused, bannedUntil } = limiter
  const throttledUntil = limiter.banLeft() ? bannedUntil : null
  return { active, queued: queue.size + backlog, done, failed, paused, throttledUntil }
}
