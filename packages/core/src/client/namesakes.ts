import { monotonicNow } from '../base/clock.js'
import { ValidationError } from '../base/errors.js'

/** A definition that comes this soon after the last one's activity was not typed by a person. */
const TOO_SOON = 1000
/** So many such definitions in a row are a loop. */
const LOOP_LENGTH = 10

/** The definitions that a session has seen under one name. A hot reload makes a second. */
export class Namesakes<T extends { readonly activeAt: number }> {
  newest: T
  /** Whether there were several. The name then no longer says whose a stored value is. */
  shared = false
  /** How many requests they have sent. */
  requests = 0
  #inARow = 0

  constructor(first: T) {
    this.newest = first
  }

  /** Throws if definitions keep coming, as each would fetch, render, and so make the next. */
  checkNext(name: string): void {
    this.#inARow = monotonicNow() - this.newest.activeAt < TOO_SOON ? this.#inARow + 1 : 0
    if (this.#inARow < LOOP_LENGTH) return
    throw new ValidationError(
      `"${name}" is defined over and over, as happens inside a component. Call defineResource or defineList once, at module level.`,
    )
  }

  add(next: T): void {
    this.newest = next
    this.shared = true
  }
}
