import { startTimer, type Cancel } from '../base/clock.js'
import { PriorityQueue, type Queued } from '../base/priority-queue.js'
import { Stopwatch } from '../base/stopwatch.js'
import type { Limiter } from '../pool/limiter.js'
import { Ticket } from '../pool/ticket.js'
import type { Wait } from './wait.js'
import { GatherWindow, type WindowRules } from './window.js'

/** While the pool serves others, the oldest keys rise one priority this often. */
const AGE_STEP = 1000

/** What an item carries to be batched. It is waiting while it has a `group`. */
export interface Batched<T extends Batched<T>> extends Queued<T> {
  group: Group<T> | undefined
  /** What it counts toward `maxBatchCost`. */
  readonly cost: number | undefined
  /** Set if anyone listens to events. */
  readonly wait?: Wait | undefined
}

export interface BatchRules extends WindowRules {
  readonly name: string
  readonly maxBatchSize: number
  readonly maxBatchCost: number
  readonly maxRetryAfter: number
}

/** Whoever sends the batches. */
export interface BatchSender<T> {
  /** Starts an attempt in the slot that was just granted. `wait` is that of the items' group. */
  send(items: T[], wait: Wait): void
  /** The items left the queue and will not be sent. */
  refuse(items: T[], reason: unknown): void
}

/** The waiting items that may share a batch, and their one place in the pool's queue. */
export class Group<T extends Batched<T>> extends Ticket {
  name: unknown
  readonly queue = new PriorityQueue<T>()
  readonly wait: Wait = new Stopwatch('window')
}

/** Queues items, and fills each batch at the moment the pool lets it go. It knows nothing of values. */
export class Batcher<T extends Batched<T>> {
  /** The group of the items that name none, and those of the others by name. */
  #unnamed: Group<T> | undefined
  #named: Map<unknown, Group<T>> | undefined
  readonly #window: GatherWindow
  /** While above 0, the window's end sends nothing. */
  #pauses = 0
  /** Groups that wait for the window to close. */
  #gathering: Group<T>[] = []
  readonly #rules: BatchRules
  readonly #limiter: Limiter
  readonly #sender: BatchSender<T>

  constructor(rules: BatchRules, limiter: Limiter, sender: BatchSender<T>) {
    this.#rules = rules
    this.#limiter = limiter
    this.#sender = sender
    this.#window = new GatherWindow(rules, () => {
      if (!this.#pauses) for (const group of this.#gathering.splice(0)) void this.#drain(group)
    })
  }

  /** Whether no item waits. */
  get empty(): boolean {
    return !this.#unnamed && !this.#named?.size
  }

  /** Keeps new items gathering until the function that it returns is called, once. */
  keepGathering(): Cancel {
    this.#pauses++
    return () => {
      if (!--this.#pauses) this.#window.extend()
    }
  }

  /** Queues an item as a batch of its own, which asks for a slot now and in this async context. */
  addAlone(item: T, priority: number): void {
    item.group = new Group()
    this.#place(item, priority)
    void this.#drain(item.group)
  }

  add(item: T, priority: number, name: unknown): void {
    const group = name === undefined ? this.#unnamed : this.#named?.get(name)
    // A group that the pool has just refused is about to fail its items, and must take no more.
    item.group = group && !group.refused ? group : this.#open(name)
    this.#place(item, priority)
    if (this.#gathering.length) this.#window.extend()
  }

  /** Gives an item a higher priority, now or for when it is added again. */
  raise(item: T, priority: number): void {
    if (priority <= item.priority) return
    if (item.group) this.#place(item, priority)
    else item.priority = priority
  }

  /** Takes an item out, if it is waiting. */
  remove(item: T): void {
    const { group } = item
    if (!group) return
    item.group = undefined
    group.queue.remove(item)
    if (!group.queue.size) this.#close(group)
  }

  #open(name: unknown): Group<T> {
    const group = new Group<T>()
    group.name = name
    if (name === undefined) this.#unnamed = group
    else (this.#named ??= new Map()).set(name, group)
    this.#gathering.push(group)
    return group
  }

  /** Lets go of a group that has emptied. It is never used again. */
  #close(group: Group<T>): void {
    if (this.#unnamed === group) this.#unnamed = undefined
    else if (this.#named?.get(group.name) === group) this.#named.delete(group.name)
    if (this.empty) this.#window.close()
    this.#limiter.refuse(group, undefined)
  }

  #place(item: T, priority: number): void {
    const group = item.group!
    item.wait?.turnTo(group.wait)
    group.queue.push(item, priority)
    if (group.list && priority > group.priority) this.#limiter.queue.push(group, priority)
  }

  /** Sends a group's items, a slot at a time. */
  async #drain(group: Group<T>): Promise<void> {
    const limiter = this.#limiter
    const { name, maxBatchSize, maxBatchCost, maxRetryAfter } = this.#rules
    const refuseInLongBan = (): void => {
      if (limiter.banLeft() <= maxRetryAfter) return
      const until = new Date(limiter.bannedUntil).toJSON()
      limiter.refuse(group, new Error(`${name}: rate limited by the server until ${until}.`))
    }
    let stop: Cancel | undefined
    while (group.queue.size) {
      const granted = limiter.acquire(group, group.queue.peek()!.priority)
      if (group.list) {
        group.wait.turnTo(limiter.holdups as Wait)
        stop ??= this.#whileWaiting(group, refuseInLongBan)
        refuseInLongBan()
      }
      try {
        await granted
      } catch (reason) {
        this.#sender.refuse(this.#take(group, Infinity, Infinity), reason)
        break
      }
      // A ban may have begun since the grant.
      const items = limiter.banLeft() ? [] : this.#take(group, maxBatchSize, maxBatchCost)
      if (items.length) this.#sender.send(items, group.wait)
      else limiter.refund()
    }
    stop?.()
  }

  /** The most urgent items that fit. One that is too costly for any batch goes alone. */
  #take(group: Group<T>, size: number, budget: number): T[] {
    const { queue } = group
    const items: T[] = []
    for (let item = queue.peek(); item && items.length < size; item = queue.peek()) {
      budget -= item.cost ?? 0
      if (budget < 0 && items.length) break
      item.group = undefined
      queue.remove(item)
      items.push(item)
    }
    if (items.length && !queue.size) this.#close(group)
    return items
  }

  /**
   * Listens for bans, and ages the group. Only a batchful of each priority rises at a time, so
   * that a large old prefetch gets a share of the pool and not all of it.
   */
  #whileWaiting(group: Group<T>, onBan: () => void): Cancel {
    const limiter = this.#limiter
    const stopListening = limiter.bans.on(onBan)
    let stopAging: Cancel
    let served = Infinity
    const age = (): void => {
      const before = served
      served = limiter.done + limiter.failed
      if (served > before) {
        const oldest = group.queue.oldest(this.#rules.maxBatchSize)
        for (const item of oldest) this.#place(item, item.priority + 1)
      }
      stopAging = startTimer(AGE_STEP, age, true)
    }
    age()
    return () => {
      stopListening()
      stopAging()
    }
  }
}
