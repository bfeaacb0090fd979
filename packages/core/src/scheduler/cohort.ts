import type { Timed, Timeline } from './timeline.js'

/** A job as its cohort sees it. */
export interface Member {
  readonly rank: number
  cohort: Cohort | undefined
  /** Has the job wait by itself. It is called in the async context of whoever added the job. */
  standAlone(): void
}

/** With fewer waiting, or for a shorter wait, a cohort would save too little to pay for itself. */
const CROWD = 256
const SHORTEST_WAIT = 1000

const MOST_MEMBERS = 64

/**
 * Jobs that spend the first part of a long wait together. A crowd of timers is mostly timeouts, which
 * are cancelled long before they are due, and a member costs neither a place in the heap nor a gate
 * of its own. Each chains on the shared gate, so it gets its async context back when that opens.
 */
export class Cohort implements Timed {
  rank = Infinity
  readonly order = -1
  index = -1
  readonly #timeline: Timeline
  /** In the order of their callbacks on the gate, with a hole for each that ended. */
  readonly #members: (Member | undefined)[] = []
  #ended = 0
  #released = 0
  #open: ((cohort: Cohort) => void) | undefined
  readonly #gate = new Promise<Cohort>((open) => (this.#open = open))

  /** Puts a new job in `last`, or in a new cohort. False if it is to wait by itself. */
  static admit(job: Member, timeline: Timeline, last: Cohort | undefined): boolean {
    if (timeline.size < CROWD || job.rank === Infinity) return false
    if (!last || last.rank >= job.rank || last.#members.length === MOST_MEMBERS) {
      const wait = job.rank - timeline.reading.at
      if (wait < SHORTEST_WAIT) return false
      timeline.move((last = new Cohort(timeline)), job.rank - wait / 2)
    }
    last.#members.push(job)
    void last.#gate.then(Cohort.#release)
    job.cohort = last
    return true
  }

  private constructor(timeline: Timeline) {
    this.#timeline = timeline
  }

  /** Lets go of a job that ended. */
  remove(job: Member): void {
    const members = this.#members
    members[members.indexOf(job)] = job.cohort = undefined
    const left = members.length - ++this.#ended
    if (!left) this.#close()
    // Callbacks of ended jobs stay on the gate, and must not pile up. The rest may end in this turn.
    else if (left === members.length >> 1) void Promise.resolve().then(() => this.wake())
  }

  /** Has every member wait by itself, from the next microtasks on. */
  wake(): void {
    if (!this.#open) return
    this.#timeline.holdUntil(this.#gate)
    this.#open(this)
    this.#close()
  }

  rebase(): void {
    this.wake()
  }

  #close(): void {
    this.#open = undefined
    this.#timeline.move(this, Infinity)
  }

  static #release(this: void, cohort: Cohort): void {
    const place = cohort.#released++
    const job = cohort.#members[place]
    if (!job) return
    cohort.#members[place] = job.cohort = undefined
    job.standAlone()
  }
}
