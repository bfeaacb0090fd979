import { monotonicNow, startTimer, wallNow, type Cancel } from '../base/clock.js'
import { Agenda, type Dated } from './agenda.js'

/** Something that waits on a timeline until the wall time in its `dueAt`. */
export interface Timed extends Dated<Timed> {
  /** Called once it is due, and parked. It must not throw. */
  wake(): void
  /** Called when the timeline's `setBack` has grown. */
  followClock(): void
}

/** A look at the wall clock. */
export interface Reading {
  readonly at: number
  /** How far the clock has been set back, in all. A step forward looks like sleep. */
  readonly setBack: number
}

/** Host timers stand still during sleep and ignore clock steps, so the clock is read this often. */
const LONGEST_WAIT = 3e4

/** A smaller difference between the two clocks is slewing, or coarse readings. */
const SMALLEST_STEP = 1e3

/** One host timer, for any number of deadlines on the wall clock. */
export class Timeline {
  readonly #agenda = new Agenda<Timed>()
  #reading: Reading = { at: NaN, setBack: 0 }
  #orders = 0
  #cancelTimer: Cancel | undefined
  /** When the host timer fires, or `Infinity` if none is set. */
  #wakeAt = Infinity
  /** While items are being woken the timer is left alone, and is set once after them. */
  #waking = false
  /** The wall clock less the monotonic one, which changes only by sleep and clock steps. */
  #skew = wallNow() - monotonicNow()

  /** What `now` last saw. Whatever begins in one millisecond shares the object. */
  get reading(): Reading {
    return this.#reading
  }

  /** The `order` of a new item, so that ties go in order of creation. */
  nextOrder(): number {
    return this.#orders++
  }

  /** The wall time. Reading it is what notices sleep and clock steps. */
  now(): number {
    const now = wallNow()
    const step = now - monotonicNow() - this.#skew
    const back = step < -SMALLEST_STEP ? -Math.round(step) : 0
    if (back || now !== this.#reading.at) {
      this.#reading = { at: now, setBack: this.#reading.setBack + back }
    }
    this.#skew += step
    if (back) for (const item of this.#agenda.all()) item.followClock()
    if (Math.abs(step) > SMALLEST_STEP) this.#setTimer(this.#untilFirst())
    return now
  }

  /** Has an item wait for its `dueAt`. Call `now` first. */
  add(item: Timed): void {
    this.#agenda.add(item)
    if (Math.max(item.dueAt, this.#reading.at) >= this.#wakeAt) return
    const wait = this.#untilFirst()
    // Waking half way keeps ever earlier deadlines from setting the timer once each.
    this.#setTimer(this.#wakeAt < Infinity ? wait / 2 : wait)
  }

  /** Keeps an item that waits for nothing, and so keeps no process alive. */
  park(item: Timed): void {
    this.#agenda.park(item)
    this.#stopIfIdle()
  }

  remove(item: Timed): void {
    this.#agenda.remove(item)
    this.#stopIfIdle()
  }

  /** Every item, waiting or parked, oldest first. */
  all(): Timed[] {
    return this.#agenda.all().sort((a, b) => a.order - b.order)
  }

  #stopIfIdle(): void {
    if (this.#agenda.first === Infinity) this.#setTimer(Infinity)
  }

  #untilFirst(): number {
    const wait = Math.max(this.#agenda.first - this.#reading.at, 0)
    return wait < Infinity ? Math.min(wait, LONGEST_WAIT) : wait
  }

  #setTimer(wait: number): void {
    if (this.#waking) return
    this.#cancelTimer?.()
    this.#wakeAt = this.#reading.at + wait
    this.#cancelTimer = startTimer(wait, () => this.#tick())
  }

  #tick(): void {
    this.#waking = true
    this.#agenda.forEachDue(this.now(), (item) => item.wake())
    // On some hosts the woken items go on in microtasks, and the next wait starts after those.
    void Promise.resolve().then(() => {
      this.now()
      this.#waking = false
      this.#setTimer(this.#untilFirst())
    })
  }
}
