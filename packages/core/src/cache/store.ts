import { wallNow } from '../base/clock.js'
import { Emitter } from '../base/emitter.js'
import { guard, ignore } from '../base/guard.js'
import type { List } from '../base/list.js'
import { NEVER, type Entry, type Stamp, type Watcher } from './entry.js'

/** Expired entries are looked for no more often than this. */
const SWEEP_PAUSE = 1000

/**
 * Why an entry changed. The first six bring a confirmed value: a request's `answer`, an `extra` row
 * that came with one, the `readback` that shows what writes did, a `set` by the app, a `write`'s own
 * result, and a value from `outside`. A write begins with its `layer`, and may end with a `confirm`
 * or a `rollback`, which store nothing.
 */
export type Cause =
  | 'answer'
  | 'extra'
  | 'readback'
  | 'set'
  | 'write'
  | 'outside'
  | 'layer'
  | 'confirm'
  | 'rollback'
  | 'invalidate'
  | 'clear'

/** One thing that a transaction did. */
export interface Change<K = unknown, V = unknown> {
  readonly cause: Cause
  /** The table in which it happened. */
  readonly table: object
  /** The key's identity, or `UNCACHED` for all keys that have no entry. */
  readonly id: unknown
  /** Missing for a key that is not cached. */
  readonly entry: Entry<K, V> | undefined
  /** Beside a new value or a write's end: the confirmed value from before it, and before any writes. */
  readonly before: V | null | undefined
}

/** In a change, stands for every key that has no entry. */
export const UNCACHED: unique symbol = /* @__PURE__ */ Symbol('uncached')

/** A part of the store that has work to do as a transaction ends. */
export interface Tidied {
  tidy(): void
}

/**
 * What the tables of one session share: the order of events, and the transaction. It has no timer,
 * so nothing keeps a forgotten store alive: entries expire when looked up, or as a transaction ends.
 */
export class Store {
  /** Emits a transaction's changes before its watchers hear. What a listener changes joins it. */
  readonly changes = new Emitter<readonly Change[]>()
  /** Emits the wall time now and then, for whoever has things that expire. */
  readonly sweeps = new Emitter<number>()
  /** Whether a transaction is under way. */
  busy = false
  #order = 0
  #now = NEVER
  #sweptAt = wallNow()
  #changes: Change[] = []
  #untidy: Tidied[] = []
  #watchers: Watcher[] = []

  /** A place in the order, after all that were given out before. */
  next(): number {
    return ++this.#order
  }

  /** Reads the clock. Entries used in one millisecond share the result, and allocate nothing. */
  now(): Stamp {
    const at = wallNow()
    return at === this.#now.at ? this.#now : (this.#now = { at, order: 0, life: 0 })
  }

  /** Makes changes as one: nothing is evicted and no watcher hears until the outermost call ends. */
  transact<T>(change: () => T): T {
    if (this.busy) return change()
    this.busy = true
    try {
      return change()
    } finally {
      this.#finish()
    }
  }

  /** Frees what has expired, for a caller that has changed nothing. */
  sweepIfDue(now: number): void {
    if (this.#sweepIsDue(now)) this.transact(ignore)
  }

  record(change: Change): void {
    this.#changes.push(change)
  }

  tidyAtEnd(part: Tidied): void {
    this.#untidy.push(part)
  }

  /** Has these watchers told as the transaction ends. */
  tell(watchers: List<Watcher> | undefined): void {
    for (let watcher = watchers?.first; watcher; watcher = watcher.next) this.tellOne(watcher)
  }

  tellOne(watcher: Watcher): void {
    watcher.mark?.()
    this.#watchers.push(watcher)
  }

  #tidy(): void {
    while (this.#untidy.length) this.#untidy.pop()!.tidy()
  }

  #sweepIsDue(now: number): boolean {
    return Math.abs(now - this.#sweptAt) >= SWEEP_PAUSE
  }

  #finish(): void {
    while (this.#changes.length) this.changes.emit(this.#changes.splice(0))
    const now = wallNow()
    this.#tidy()
    if (this.#sweepIsDue(now)) this.sweeps.emit((this.#sweptAt = now))
    // What a sweep evicts may have kept other entries cached.
    this.#tidy()
    this.busy = false
    const watchers = this.#watchers
    if (!watchers.length) return
    this.#watchers = []
    for (const watcher of watchers) guard(notify, watcher)
  }
}

function notify(watcher: Watcher): void {
  watcher.notify()
}
