import { after, createScheduler } from '@sheaf/core'
import { useCallback, useEffect, useState, type RefObject } from 'react'
import { flushSync } from 'react-dom'
import { range } from '../../range.js'

export const ROWS = 10_000
export const ROW_HEIGHT = 24
export const VISIBLE = 20

/** A fling goes one screen further every `STEP_MS`. */
export const FLING_ROWS = 600
const STEP_MS = 25

/** Which rows of a virtual list are on screen. */
export interface ListWindow {
  ids: number[]
  /** Every row that has been on screen. */
  seen: ReadonlySet<number>
  /** When `ids` last changed, by `performance.now()`. */
  movedAt: number
  flinging: boolean
  onScroll: () => void
  fling: () => void
}

function idsAt(scrollTop: number): number[] {
  const top = Math.min(Math.max(Math.round(scrollTop) / ROW_HEIGHT, 0), ROWS - VISIBLE)
  return range(VISIBLE + Math.ceil(top % 1), Math.floor(top) + 1)
}

/** Follows the scroll position of `list`, and can fling it. */
export function useWindow(list: RefObject<HTMLElement | null>): ListWindow {
  const [view, setView] = useState(() => ({
    ids: idsAt(0),
    seen: new Set(idsAt(0)),
    movedAt: performance.now(),
  }))
  const [flinging, setFlinging] = useState(false)

  const onScroll = useCallback((): void => {
    const ids = idsAt(list.current!.scrollTop)
    const movedAt = performance.now()
    setView((last) =>
      ids.join() === last.ids.join()
        ? last
        : { ids, seen: new Set([...last.seen, ...ids]), movedAt },
    )
  }, [list])

  useEffect(() => {
    if (!flinging) return undefined
    const element = list.current!
    const scheduler = createScheduler()
    const from = Math.floor(element.scrollTop / ROW_HEIGHT)
    const steps = FLING_ROWS / VISIBLE
    for (const step of range(steps)) {
      scheduler.schedule(after(step * STEP_MS), () => {
        element.scrollTop = ((from + step * VISIBLE) % ROWS) * ROW_HEIGHT
        // A slow frame would merge scroll events, and rows that never mount prove nothing.
        flushSync(onScroll)
        if (step === steps) setFlinging(false)
      })
    }
    return () => void scheduler.close()
  }, [flinging, list, onScroll])

  return { ...view, flinging, onScroll, fling: () => setFlinging(true) }
}
