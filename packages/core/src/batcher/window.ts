import { atTurnEnd, startTimer, type Cancel } from '../base/clock.js'

export interface WindowRules {
  /** 0 closes the window when this turn of the event loop ends. */
  readonly wait: number
  /** Whether each new key restarts `wait`. */
  readonly debounce: boolean
  readonly maxWait: number
}

/** The time for which new keys gather before they ask the pool for a slot. */
export class GatherWindow {
  #open = false
  #cancelWait: Cancel | undefined
  #cancelMaxWait: Cancel | undefined
  readonly #rules: WindowRules
  readonly #onClose: () => void

  constructor(rules: WindowRules, onClose: () => void) {
    this.#rules = rules
    this.#onClose = onClose
  }

  /** Notes a new key. */
  extend(): void {
    const { wait, debounce, maxWait } = this.#rules
    if (this.#open && !(wait && debounce)) return
    if (wait) {
      if (!this.#open && debounce) this.#cancelMaxWait = startTimer(maxWait, this.close)
      this.#cancelWait?.()
      this.#cancelWait = startTimer(wait, this.close)
    } else atTurnEnd(this.close)
    this.#open = true
  }

  readonly close = (): void => {
    this.#open = false
    this.#cancelWait?.()
    this.#cancelMaxWait?.()
    this.#onClose()
  }
}
