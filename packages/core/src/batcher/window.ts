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
  readonly #rules: WindowRules
  readonly #onClose: () => void
  #open = false
  #cancelWait: Cancel | undefined
  #cancelMaxWait: Cancel | undefined

  constructor(rules: WindowRules, onClose: () => void) {
    this.#rules = rules
    this.#onClose = onClose
  }

  /** Notes a new key. */
  extend(): void {
    if (!this.#open) this.#start()
    else if (this.#rules.debounce && this.#rules.wait) this.#restartWait()
  }

  close(): void {
    this.#open = false
    this.#cancelWait?.()
    this.#cancelMaxWait?.()
    this.#onClose()
  }

  #start(): void {
    const { wait, debounce, maxWait } = this.#rules
    this.#open = true
    if (!wait) return atTurnEnd(() => this.close())
    if (debounce) this.#cancelMaxWait = startTimer(maxWait, () => this.close())
    this.#restartWait()
  }

  #restartWait(): void {
    this.#cancelWait?.()
    this.#cancelWait = startTimer(this.#rules.wait, () => this.close())
  }
}
