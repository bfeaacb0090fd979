import { startTimer, type Cancel } from '../base/clock.js'
import type { Pool } from './pool.js'
import { keepIfSame, type PoolSnapshot } from './snapshot.js'

/** A pool's snapshot, and the progress of its work since it was last idle. */
export interface PoolState extends PoolSnapshot {
  /** Tasks that succeeded or failed. */
  readonly processed: number
  /** `processed`, `active` and `queued` together. It grows as a lazy source is pulled. */
  readonly total: number
  /** From 0 to 100. It is 0 before any work, and stays at 100 until more comes. */
  readonly percent: number
}

/** A store for one view of a pool. */
export interface PoolWatch {
  /** Takes one listener at a time. */
  subscribe: (listener: () => void) => Cancel
  getSnapshot: () => PoolState
  /** The state of an unused pool, always the same object. */
  getServerSnapshot: () => PoolState
}

const FRAME = 16

const UNUSED: PoolState = {
  active: 0,
  queued: 0,
  done: 0,
  failed: 0,
  paused: false,
  throttledUntil: null,
  processed: 0,
  total: 0,
  percent: 0,
}

/** Follows a pool for a view: the state changes four times a frame at most, and ends up current. */
export function watchPool(pool: Pool): PoolWatch {
  let state = UNUSED
  const read = (): PoolState => {
    const snapshot = pool.getSnapshot()
    const processed = snapshot.done + snapshot.failed - pool.baseline()
    const total = processed + snapshot.active + snapshot.queued
    const percent = total && (100 * processed) / total
    return keepIfSame(state, { ...snapshot, processed, total, percent })
  }
  state = read()

  return {
    getSnapshot: () => state,
    getServerSnapshot: () => UNUSED,
    subscribe(listener) {
      let shown = 0
      let stopFrame: Cancel | undefined
      const endFrame = (): void => {
        shown = 0
        update()
      }
      const update = (): void => {
        const next = read()
        // Half of a frame's updates are kept for what a user waits to see: the end, and a pause.
        const urgent = next.total === next.processed || next.paused !== state.paused
        if (next === state || shown >= (urgent ? 4 : 2)) return
        if (!shown++) stopFrame = startTimer(FRAME, endFrame, true)
        state = next
        listener()
      }
      const off = pool.subscribe(update)
      update()
      return () => {
        off()
        stopFrame?.()
      }
    },
  }
}
