import { toMs, type Duration } from '../../base/duration.js'
import { toInstant, type Schedule } from './schedule.js'

/** A class with getters, because there may be millions and few are ever asked for their key. */
class Once implements Schedule {
  readonly #ms: number
  readonly #relative: boolean

  constructor(ms: number, relative: boolean) {
    this.#ms = ms
    this.#relative = relative
  }

  get key(): string {
    return `${this.#relative ? 'after' : 'at'} ${this.#ms}`
  }

  get once(): boolean {
    return true
  }

  get relative(): boolean {
    return this.#relative
  }

  next(afterMs: number, startMs = afterMs): number | null {
    const instant = this.#ms + (this.#relative ? startMs : 0)
    return instant > afterMs && instant < Infinity ? instant : null
  }
}

/** Once, when the wall clock reaches `date`. A job set for a past date runs at once. */
export function at(date: Date | number): Schedule {
  return new Once(toInstant('at: date', date), false)
}

/** Once, `delay` after the job is scheduled. */
export function after(delay: Duration): Schedule {
  return new Once(toMs('after: delay', delay), true)
}
