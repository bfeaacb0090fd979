import { monotonicNow, startTimer, wallNow, type Cancel } from '../base/clock.js'
import { Emitter } from '../base/emitter.js'
import type { List } from '../base/list.js'
import { PriorityQueue, type Queued } from '../base/priority-queue.js'

/** A place in a limiter's queue. It is waiting while it has a `list`. */
export class Ticket implements Queued<Ticket> {
  list: List<Ticket> | undefined
  previous: Ticket | undefined
  next: Ticket | undefined
  priority = 0
  /** Set by `refuse`, a microtask before the rejection arrives. */
  declare refused?: true
  /** Work that lent its slot needs only a slot to go on, whatever else holds up new starts. */
  declare resumes?: true
  /** Resolves the promise that `acquire` gave. Without it, a ticket only keeps a place in line. */
  open: ((outcome: Ticket | Promise<never>) => void) | undefined
}

/** A limit on starts, as the limiter sees it. */
export interface StartLimit {
  /** Milliseconds until one more task may start, if `pending` others start right now. */
  delay(pending: number): number
  record(): void
}

/**
 * The one budget of a pool: slots, priority, rate, pause and ban. Tasks, `map` runs, batches,
 * writes and jobs all get their slots here.
 *
 * Whoever gets a slot calls `started`, or `refund` if there turns out to be nothing to do; after
 * `started` comes `release`.
 */
export class Limiter {
  declare concurrency: number
  rate: StartLimit | undefined
  paused = false
  active = 0
  done = 0
  failed = 0
  /** The wall time at which the latest ban ends. */
  bannedUntil = 0
  readonly queue = new PriorityQueue<Ticket>()
  /** Emits when a ban begins or grows. */
  readonly bans = new Emitter()
  /** Called, often and synchronously, whenever the numbers above may have changed. */
  onChange: (() => void) | undefined
  /** Slots granted to work that has not started yet. They count against the rate. */
  starting = 0
  #banEnd = 0
  #cancelWake: Cancel | undefined

  constructor(concurrency: number) {
    this.concurrency = concurrency
  }

  /** Milliseconds left of the server's ban. */
  banLeft(): number {
    // The monotonic clock stands still during sleep. The second allows for drift between the two.
    const left =
      this.#banEnd && Math.min(this.#banEnd - monotonicNow(), this.bannedUntil + 1000 - wallNow())
    return left > 0 ? left : (this.#banEnd = 0)
  }

  /** Milliseconds until a ban and the rate allow a start. */
  delay(): number {
    return this.banLeft() || (this.rate?.delay(this.starting) ?? 0)
  }

  /**
   * Waits for a slot. Whatever is chained on the promise runs in the async context of the caller,
   * not of the task that freed the slot.
   */
  acquire<T extends Ticket>(ticket: T, priority: number): Promise<T> {
    return new Promise((resolve) => {
      ticket.open = resolve as Ticket['open']
      this.queue.push(ticket, priority)
      this.pump()
    })
  }

  /** Rejects the promise of a ticket that is still waiting. */
  refuse(ticket: Ticket, reason: unknown): void {
    if (!ticket.list) return
    this.queue.remove(ticket)
    ticket.refused = true
    ticket.open!(Promise.reject(reason))
    this.pump()
  }

  /** Counts a start against the rate, unless the work only goes on after lending its slot. */
  started(counts = true): void {
    this.starting--
    if (counts) this.rate?.record()
    if (this.rate) this.pump()
    else this.onChange?.()
  }

  /** Gives back a slot that was not used. */
  refund(): void {
    this.starting--
    this.release()
  }

  release(): void {
    this.active--
    this.pump()
  }

  /** Starts nothing for `ms`. A shorter ban never cuts a longer one. */
  ban(ms: number): void {
    if (ms <= this.banLeft()) return
    this.#banEnd = monotonicNow() + ms
    this.bannedUntil = wallNow() + ms
    this.bans.emit()
  }

  /** Grants every slot that the limits allow. Call it after changing one. */
  pump(): void {
    let ticket
    while ((ticket = this.queue.peek())?.open && this.grant(ticket.resumes)) {
      this.queue.remove(ticket)
      ticket.open(ticket)
    }
    this.#cancelWake?.()
    // With a free slot and a ticket waiting, only time is in the way.
    this.#cancelWake =
      ticket?.open && this.#hasRoom() ? startTimer(this.delay(), () => this.pump()) : undefined
    this.onChange?.()
  }

  #hasRoom(): boolean {
    return !this.paused && this.active < this.concurrency
  }

  /** Takes a slot if the limits allow, whoever is waiting. */
  grant(resumes?: boolean): boolean {
    if (resumes ? this.active >= this.concurrency : !this.#hasRoom() || this.delay()) return false
    this.active++
    this.starting++
    return true
  }
}
