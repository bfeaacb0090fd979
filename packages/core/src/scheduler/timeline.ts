import { monotonicNow, startTimer, wallNow, type Cancel } from '../base/clock.js'
import { Heap, type HeapItem } from '../base/heap.js'

/** Something that waits on a timeline until the wall time in its `rank`. */
export interface Timed extends HeapItem {
  /** Called once it is due and off the timeline. It must not run user code synchronously. */
  wake(): void
  /** Called when the timeline's `setBack` has grown. */
  rebase(): void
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

/** One min-heap and one host timer, for any number of deadlines. */
export class Timeline {
  /** The latest. Whatever begins in one millisecond shares it. */
  reading: Reading = { at: NaN, setBack: 0 }
  /** Numbers the items, so that ties go in order of creation. */
  count = 0
  readonly #heap = new Heap<Timed>()
  #cancelTimer: Cancel | undefined
  #wakeAt = Infinity
  #skew = wallNow() - monotonicNow()
  #holds = 0

  /** How many items wait. */
  get size(): number {
    return this.#heap.items.length
  }

  /** The wall time. Reading it is what notices sleep and clock steps. */
  now(): number {
    const now = wallNow()
    const step = now - monotonicNow() - this.#skew
    const back = step < -SMALLEST_STEP ? -Math.round(step) : 0
    if (back || now !== this.reading.at) {
      this.reading = { at: now, setBack: this.reading.setBack + back }
    }
    this.#skew += step
    if (back) for (const item of this.#heap.items.slice()) item.rebase()
    if (Math.abs(step) > SMALLEST_STEP) this.#arm()
    return now
  }

  /** Gives an item a new deadline, and has it wait unless it is `held`. Call `now` first. */
  move(item: Timed, rank: number, held?: boolean): void {
    const heap = this.#heap
    if (item.index >= 0) heap.remove(item)
    item.rank = rank
    if (!held && rank < Infinity) {
      heap.push(item)
      // Waking half way keeps ever earlier deadlines from setting the timer once each.
      if (Math.max(rank, this.reading.at) < this.#wakeAt) this.#arm(this.#wakeAt < Infinity ? 2 : 1)
    } else if (!heap.items.length) this.#arm()
  }

  /** Wakes nothing until the callbacks that `gate` has now have run, as they add items. */
  holdUntil(gate: Promise<unknown>): void {
    this.#holds++
    void gate.then(() => this.#holds--)
  }

  #arm(divisor = 1): void {
    const first = this.#heap.items[0]
    const wait = first
      ? Math.min(Math.max(first.rank - this.reading.at, 0) / divisor, LONGEST_WAIT)
      : Infinity
    this.#cancelTimer?.()
    this.#wakeAt = this.reading.at + wait
    this.#cancelTimer = first && startTimer(wait, () => this.#tick())
  }

  #tick(): void {
    const now = this.now()
    const heap = this.#heap
    for (let first; !this.#holds && (first = heap.items[0]) && first.rank <= now; first.wake()) {
      heap.remove(first)
    }
    const held = this.#holds
    // The timer is set after the woken items have had their turn, and taken their time.
    this.#wakeAt = -Infinity
    void Promise.resolve().then(() => {
      if (held) return this.#tick()
      this.now()
      this.#arm()
    })
  }
}
