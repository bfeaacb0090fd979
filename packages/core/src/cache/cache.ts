import { wallNow } from '../base/clock.js'
import { guard } from '../base/guard.js'
import { List } from '../base/list.js'
import { createEntry, NEVER, type Entry, type Failure, type Stamp, type Watcher } from './entry.js'
import { copyKey } from './key-identity.js'
import { share } from './share.js'

export interface CacheRules {
  readonly gcTime: number
  readonly maxEntries: number
}

/**
 * The entries of one resource: their values, layers, freshness and eviction. It has no timer, so
 * nothing keeps a forgotten cache alive: entries expire when looked up, and are swept after writes.
 *
 * Changes are collected, and watchers hear of them at the next `flush`.
 */
export class Cache<K, V, Ask> {
  readonly entries = new Map<unknown, Entry<K, V, Ask>>()
  /** By identity, those who hear of a key's changes but do not need it, like a hidden view. */
  readonly followers = new Map<unknown, List<Watcher>>()
  /** Counts requests, writes and invalidations, and so puts them in order. */
  version = 0
  readonly #rules: CacheRules
  /** Entries that nothing needs, least recently used first. */
  readonly #idle = new List<Entry<K, V, Ask>>()
  #changed: Watcher[] = []
  #now = NEVER
  #nextSweep: number | undefined

  constructor(rules: CacheRules) {
    this.#rules = rules
  }

  /** Reads the clock. Entries used in one millisecond share the result, and allocate nothing. */
  now(): Stamp {
    const at = wallNow()
    return at === this.#now.at ? this.#now : (this.#now = { at, version: 0, life: 0 })
  }

  /**
   * The entry with this identity, unless it has expired. One that is wanted `forUse` does not expire
   * while a hidden view or the server's HTML may show its value, as a render must agree with them.
   */
  find(id: unknown, forUse?: boolean): Entry<K, V, Ask> | undefined {
    const entry = this.entries.get(id)
    if (!entry?.list || entry.value === undefined) return entry
    if (forUse && (entry.served !== undefined || this.followers.has(id))) return entry
    return this.#evictIfExpired(entry, this.now().at) ? undefined : entry
  }

  /** The entry with this identity, made if need be. The caller must use it or `release` it. */
  ensure(id: unknown, key: K): Entry<K, V, Ask> {
    let entry = this.find(id, true)
    if (!entry) this.entries.set(id, (entry = createEntry(id, copyKey(key))))
    return entry
  }

  /** Whether the entry's value, or else the given failure, can stand in for a request. */
  isFresh(entry: Entry<K, V, Ask>, { at, version, life } = entry.stamp, now?: Stamp): boolean {
    // The distance counts either way, so that a clock set back does not keep old data fresh.
    return life > 0 && version >= entry.validFrom && Math.abs((now ?? this.now()).at - at) < life
  }

  /** Takes an entry out of eviction's reach. */
  pin(entry: Entry<K, V, Ask>): void {
    entry.list?.remove(entry)
  }

  /** Counts a use. An entry that nothing needs any more can be evicted from now on. */
  release(entry: Entry<K, V, Ask>, now: Stamp, keepEmpty?: boolean): void {
    if (entry.ask || entry.watchers || entry.layers || !entry.used) return
    const held = isHeld(entry, now.at)
    // A hidden view still shows the failure, and a new one must agree with it.
    const forget = entry.failure && !held && !this.followers.has(entry.id)
    if (forget && !this.isFresh(entry, entry.failure)) entry.failure = undefined
    entry.used = now
    // A part of the page that is yet to hydrate needs the value in the server's HTML.
    const known = entry.value !== undefined || entry.served !== undefined || entry.failure
    if (known || held || keepEmpty) this.#idle.push(entry)
    else this.delete(entry)
  }

  delete(entry: Entry<K, V, Ask>): void {
    this.pin(entry)
    entry.used = undefined
    this.entries.delete(entry.id)
    if (entry.view === undefined || !this.followers.has(entry.id)) return
    if (!this.#changed.length) void Promise.resolve().then(() => this.flush())
    this.touch(entry)
  }

  /** Stores a confirmed value, or `undefined` to forget it. */
  write(entry: Entry<K, V, Ask>, value: V | null | undefined, stamp: Stamp): void {
    const { layers } = entry
    const raced = layers?.after(stamp.version)
    if (raced?.attempt && value !== undefined && share(entry.view, value) === entry.view) {
      // An answer that raced a write may already include it, and the layer must not apply twice.
      const { under } = raced
      if (share(value, layers!.draw(raced, value)) !== value) value = under
    }
    entry.value = share(entry.value, value)
    entry.stamp = stamp
    const { failure } = entry
    this.settle(
      entry,
      stamp.version,
      failure && failure.version > stamp.version ? failure : undefined,
    )
  }

  /** Sets the failure, drops the layers of writes that landed before `version`, and redraws. */
  settle(entry: Entry<K, V, Ask>, version: number, failure: Failure | undefined): void {
    let view = entry.value
    const { layers } = entry
    if (layers) {
      const first = layers.after(version)
      while (layers.first !== first) layers.remove(layers.first!)
      view = share(entry.view, layers.draw(first, view))
      entry.layers = first && layers
      if (!first) entry.value = view
    }
    if (failure !== entry.failure) entry.failure = failure
    else if (Object.is(view, entry.view)) return
    entry.view = view
    this.touch(entry)
  }

  /** Makes the entry stale. No request that has already begun can make it fresh. */
  invalidate(entry: Entry<K, V, Ask>): void {
    // Expiry counts from when an entry became stale.
    if (entry.list && this.isFresh(entry)) entry.used = this.now()
    entry.validFrom = ++this.version
  }

  /** Has the entry's watchers told at the next `flush`. */
  touch(entry: Entry<K, V, Ask>): void {
    this.tell(entry.watchers)
    if (this.followers.size) this.tell(this.followers.get(entry.id))
  }

  tell(watchers: List<Watcher> | undefined): void {
    for (let watcher = watchers?.first; watcher; watcher = watcher.next) {
      watcher.mark?.()
      this.#changed.push(watcher)
    }
  }

  /** Evicts what is due, then tells the watchers of every entry that changed. */
  flush(): void {
    const { gcTime, maxEntries } = this.#rules
    const now = this.now().at
    // A sweep reads every idle entry, so they are spaced out.
    const nextSweep = now + Math.max(gcTime, 1000)
    const sweep = now >= (this.#nextSweep ??= nextSweep)
    if (sweep) this.#nextSweep = nextSweep
    for (let entry = this.#idle.first, next; entry; entry = next) {
      next = entry.next
      if (this.entries.size > maxEntries) {
        if (!isHeld(entry, now)) this.delete(entry)
      } else if (sweep) this.#evictIfExpired(entry, now)
      else break
    }
    const changed = this.#changed
    this.#changed = []
    for (const watcher of changed) guard(() => watcher.notify())
  }

  #evictIfExpired(entry: Entry<K, V, Ask>, now: number): boolean {
    const since = Math.max(
      entry.used!.at,
      staleAt(entry, entry.stamp),
      staleAt(entry, entry.failure),
    )
    const expired = now >= since + this.#rules.gcTime && !isHeld(entry, now)
    if (expired) this.delete(entry)
    return expired
  }
}

function isHeld({ heldUntil = 0 }: { heldUntil?: number }, now: number): boolean {
  return now < heldUntil
}

function staleAt(entry: { validFrom: number }, stamp = NEVER): number {
  return stamp.version < entry.validFrom ? 0 : stamp.at + stamp.life
}
