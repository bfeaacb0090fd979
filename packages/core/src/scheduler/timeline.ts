import { monotonicNow, startTimer, wallNow, type Cancel } from '../base/clock.js'
import { Heap, type HeapItem } from '../base/heap.js'

/** Something that waits on a timeline until the wall time in its `rank`. */
export interface Timed extends HeapItem {
  /** Called once it is due and off the timeline. It must not run user code synchronously. */
  wake(): void
  /** Called when the timeline's `setBack` has grown. */
  rebase(): void
}

/** Host timers stand still during sleep and ignore clock steps, so the clock is read this often. */
const LONGEST_WAIT = 3e4

/** A smaller difference between the two clocks is slewing, or coarse readings. */
const SMALLEST_STEP = 1e3

/** One min-heap and one host timer, for any number of deadlines. */
export class Timeline {
  /** How far the wall clock has been set back, in all. A step forward looks like sleep. */
  setBack = 0
  /** Numbers the items, so that ties go in order of creation. */
  count = 0
  readonly #heap = new Heap<Timed>()
  #cancelTimer: Cancel | undefined
  #wakeAt = Infinity
  #now = NaN
  #skew = NaN

  /** The wall time. Reading it is what notices sleep and clock steps. */
  now(): number {
    const now = wallNow()
    if (now !== this.#now) {
      const skew = now - monotonicNow()
      const step = skew - this.#skew
      this.#now = now
      this.#skew = skew
      if (step < -SMALLEST_STEP) {
        this.setBack -= Math.round(step)
        for (const item of this.#heap.items.slice()) item.rebase()
      }
      if (Math.abs(step) > SMALLEST_STEP) this.#arm()
    }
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
      if (Math.max(rank, this.#now) < this.#wakeAt) this.#arm(this.#wakeAt < Infinity ? 2 : 1)
    } else if (!heap.items.length) this.#arm()
  }

  #arm(divisor = 1): void {
    const first = this.#heap.items[0]
    const wait = first
      ? Math.min(Math.max(first.rank - this.#now, 0) / divisor, LONGEST_WAIT)
      : Infinity
    this.#cancelTimer?.()
    this.#wakeAt = this.#now + wait
    this.#cancelTimer = first && startTimer(wait, () => this.#tick())
  }

  #tick(): void {
    const now = this.now()
    const heap = this.#heap
    for (let first; (first = heap.items[0]) && first.rank <= now; first.wake()) heap.remove(first)
    // The timer is set after the woken items have had their turn, and taken their time.
    this.#wakeAt = -Infinity
    void Promise.resolve().then(() => {
      this.now()
      this.#arm()
    })
  }
}
