import { atTurnEnd, startTimer, type Cancel } from '../base/clock.js'

export interface WindowRules {
  /** 0 closes the window when this turn of the event loop ends. */
  readonly wait: number
  /** Whether each new key restarts `wait`. */
  readonly debounce: boolean
  readonly maxWait: number
}

/** The time for which new keys gather before they ask the pool for a slot. */
export interface GatherWindow {
  /** Notes a new key. */
  extend(): void
  close(): void
}

export function createWindow(
  { wait, debounce, maxWait }: WindowRules,
  onClose: () => void,
): GatherWindow {
  let open = false
  let cancelWait: Cancel | undefined
  let cancelMaxWait: Cancel | undefined

  const close = (): void => {
    open = false
    cancelWait?.()
    cancelMaxWait?.()
    onClose()
  }

  const extend = (): void => {
    if (open && !(wait && debounce)) return
    if (wait) {
      if (!open && debounce) cancelMaxWait = startTimer(maxWait, close)
      cancelWait?.()
      cancelWait = startTimer(wait, close)
    } else atTurnEnd(close)
    open = true
  }

  return { extend, close }
}
