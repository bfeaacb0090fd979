import { wallNow } from '../base/clock.js'
import { Emitter } from '../base/emitter.js'
import { List } from '../base/list.js'
import {
  isFreshAt,
  NEVER,
  type Entry,
  type Stamp,
  type Watcher,
  type WritableEntry,
} from './entry.js'
import { Followers } from './followers.js'
import { copyKey } from './key-identity.js'
import type { Store, Tidied } from './store.js'

export interface EvictionRules {
  readonly gcTime: number
  readonly maxEntries: number
}

/** One transaction's reviews. */
interface Pass<K, V, R> {
  readonly now: Stamp
  /** The entries to look at again as it ends. */
  readonly doubtful: WritableEntry<K, V, R>[]
}

/**
 * Which keys of one resource are cached, and who needs them. An entry that is asked for, watched,
 * written to or retained stays. Any other is idle, and can be evicted.
 */
export class Entries<K, V, R> implements Tidied {
  /** How many watchers all the entries have. */
  watchers = 0
  /** The place of the latest value or invalidation that no entry remembers. */
  forgotten = 0
  readonly #store: Store
  readonly #rules: EvictionRules
  readonly #byId = new Map<unknown, WritableEntry<K, V, R>>()
  /** Least recently used first. */
  readonly #idle = new List<WritableEntry<K, V, R>>()
  #followers: Followers | undefined
  /** By identity, the keys that stand for another. */
  #aliases: Map<unknown, { readonly id: unknown; readonly key: K }> | undefined
  /** Set once the present transaction has reviewed an entry. */
  #pass: Pass<K, V, R> | undefined
  #sweptAt = 0
  #evictions: Emitter<Entry<K, V, R>> | undefined

  constructor(store: Store, rules: EvictionRules) {
    this.#store = store
    this.#rules = rules
    store.sweeps.on((now) => this.#sweep(now))
  }

  /** Emits each entry that is evicted, for owners of things that live as long as it does. */
  get evictions(): Emitter<Entry<K, V, R>> {
    return (this.#evictions ??= new Emitter())
  }

  /** Every entry, some of which may have expired. */
  all(): Iterable<Entry<K, V, R>> {
    return this.#byId.values()
  }

  /** The entry with this identity, unless it has expired. */
  find(id: unknown): Entry<K, V, R> | undefined {
    const entry = this.findEvenIfExpired(id) as WritableEntry<K, V, R> | undefined
    if (!entry?.list || !this.#isExpiredValue(entry, wallNow())) return entry
    // A lookup may be part of a render, and so can't tell a hidden view that its value is gone.
    if (!this.#followers?.of(entry.id)) this.#evict(entry)
    return undefined
  }

  findEvenIfExpired(id: unknown): Entry<K, V, R> | undefined {
    return this.#byId.get(this.#aliases?.get(id)?.id ?? id)
  }

  /** The entry with this identity, made if need be. That counts as a use. */
  ensure(id: unknown, key: K): Entry<K, V, R> {
    const found = this.#use(id)
    if (found) return found
    const entry = this.#add(id, key)
    this.#idle.push(entry)
    return entry
  }

  /** The same, for a caller that gives a new entry an ask at once, so that it is never idle. */
  ensureForAsk(id: unknown, key: K): Entry<K, V, R> {
    return this.#use(id) ?? this.#add(id, key)
  }

  /** Whether anything watches or follows the key. */
  isShown(id: unknown): boolean {
    return !!(this.#byId.get(id)?.watchers ?? this.#followers?.of(id))
  }

  /** Notes the newest need for the key, or that there is none. */
  setAsk(entry: WritableEntry<K, V, R>, ask: R | undefined): void {
    entry.ask = ask
    if (ask) entry.list?.remove(entry)
    else this.review(entry)
  }

  /** Keeps the entry cached until a matching `release`. */
  retain(entry: WritableEntry<K, V, R>): void {
    entry.retains = (entry.retains ?? 0) + 1
    entry.list?.remove(entry)
  }

  release(entry: WritableEntry<K, V, R>): void {
    entry.retains!--
    this.review(entry)
  }

  /** Keeps the entry's value or failure for `ms`, for a watcher that is yet to come. */
  keep(entry: WritableEntry<K, V, R>, ms: number): void {
    entry.keptUntil = wallNow() + ms
  }

  watch(entry: WritableEntry<K, V, R>, watcher: Watcher): void {
    entry.list?.remove(entry)
    entry.watchers ??= new List()
    entry.watchers.push(watcher)
    this.watchers++
  }

  unwatch(entry: WritableEntry<K, V, R>, watcher: Watcher): void {
    entry.watchers!.remove(watcher)
    this.watchers--
    if (!entry.watchers!.size) entry.watchers = undefined
  }

  /** Tells `watcher` of the key's changes, and keeps nothing cached for it. */
  follow(id: unknown, watcher: Watcher): void {
    this.#followers ??= new Followers()
    this.#followers.add(id, watcher)
  }

  unfollow(watcher: Watcher): void {
    this.#followers?.remove(watcher)
  }

  /** Has the entry's watchers and followers told as the transaction ends. */
  announce(entry: Entry<K, V, R>): void {
    if (entry.watchers) this.#store.tell(entry.watchers)
    if (this.#followers?.size) this.#store.tell(this.#followers.of(entry.id))
  }

  /** Looks whether the entry is still needed. One that may have to leave waits for the transaction's end. */
  review(entry: WritableEntry<K, V, R>): void {
    if (!this.#store.busy) return this.#classify(entry, this.#store.now())
    const { now, doubtful } = this.#pass ?? this.#beginPass()
    // Each of these ends with another review.
    if (entry.watchers || entry.ask || entry.retains) return
    const plain = entry.used && !entry.failure && !entry.layers
    if (plain && isFreshAt(entry, entry.stamp, now.at)) this.#rest(entry, now)
    else doubtful.push(entry)
  }

  tidy(): void {
    const now = this.#store.now()
    const { doubtful } = this.#pass!
    this.#pass = undefined
    for (const entry of doubtful) this.#classify(entry, now)
    for (let entry = this.#idle.first, next; entry; entry = next) {
      if (this.#byId.size <= this.#rules.maxEntries) break
      next = entry.next
      if (!isKept(entry, now.at)) this.#evict(entry)
    }
  }

  /** Makes the key of `from` stand for that of `to`, and moves its watchers there. */
  alias(from: WritableEntry<K, V, R>, to: Entry<K, V, R>): void {
    this.#aliases ??= new Map()
    this.#aliases.set(from.id, { id: to.id, key: to.key })
    this.#remove(from)
    this.#rebind([from.watchers, this.#followers?.of(from.id)])
  }

  /** Lets a key that stood for another be a key of its own again. */
  unalias(id: unknown): void {
    this.#aliases?.delete(id)
  }

  /** Drops every entry, for good. Returns a function that sends the watchers to look for new ones. */
  close(): () => void {
    const lists = this.#followers?.all() ?? []
    for (const entry of this.#byId.values()) {
      if (entry.watchers) lists.push(entry.watchers)
      entry.value = entry.view = entry.failure = entry.layers = entry.snapshot = undefined
      this.#remove(entry)
    }
    return () => this.#rebind(lists)
  }

  /** The entry with this identity, if a new use may have it. */
  #use(id: unknown): Entry<K, V, R> | undefined {
    const found = this.findEvenIfExpired(id)
    return found?.list ? this.#useIdle(found) : found
  }

  #useIdle(entry: WritableEntry<K, V, R>): Entry<K, V, R> | undefined {
    const now = this.#store.now()
    if (this.#isExpiredValue(entry, now.at) && !this.#mayBeShown(entry)) {
      this.#evict(entry)
      return undefined
    }
    this.#rest(entry, now)
    return entry
  }

  #add(id: unknown, key: K): WritableEntry<K, V, R> {
    const alias = this.#aliases?.get(id)
    // A literal, not an instance, so that V8 can learn to allocate it as long-lived.
    const entry: WritableEntry<K, V, R> = {
      id: alias ? alias.id : id,
      key: copyKey(alias ? alias.key : key),
      value: undefined,
      view: undefined,
      stamp: NEVER,
      validFrom: 0,
      used: NEVER,
      ask: undefined,
      watchers: undefined,
      snapshot: undefined,
      list: undefined,
      previous: undefined,
      next: undefined,
    }
    this.#byId.set(entry.id, entry)
    return entry
  }

  #beginPass(): Pass<K, V, R> {
    this.#store.tidyAtEnd(this)
    return (this.#pass = { now: this.#store.now(), doubtful: [] })
  }

  #rebind(lists: (List<Watcher> | undefined)[]): void {
    for (const list of lists) while (list?.first) list.first.rebind()
  }

  #classify(entry: WritableEntry<K, V, R>, now: Stamp): void {
    if (!entry.used) return
    if (isNeeded(entry)) return entry.list?.remove(entry)
    const kept = isKept(entry, now.at)
    // A hidden view still shows the failure, and a new one must agree with it.
    if (entry.failure && !kept && !this.#followers?.of(entry.id)) {
      if (!isFreshAt(entry, entry.failure, now.at)) entry.failure = undefined
    }
    if (entry.value !== undefined || entry.failure || kept) this.#rest(entry, now)
    else this.#evict(entry)
  }

  /** Makes the entry the most recently used of the idle ones. */
  #rest(entry: WritableEntry<K, V, R>, now: Stamp): void {
    entry.used = now
    this.#idle.push(entry)
  }

  #sweep(now: number): void {
    // A sweep reads every idle entry, so they are spaced out.
    if (Math.abs(now - this.#sweptAt) < this.#rules.gcTime) return
    this.#sweptAt = now
    for (let entry = this.#idle.first, next; entry; entry = next) {
      next = entry.next
      if (this.#hasExpired(entry, now)) this.#evict(entry)
    }
  }

  #isExpiredValue(entry: Entry<K, V, R>, now: number): boolean {
    return entry.value !== undefined && this.#hasExpired(entry, now)
  }

  /** A hidden view or a server's HTML may show an expired value, and a new view must agree with it. */
  #mayBeShown({ id, stamp }: Entry<K, V, R>): boolean {
    return !!(stamp.arrived || this.#followers?.of(id))
  }

  #hasExpired(entry: Entry<K, V, R>, now: number): boolean {
    const { used, stamp, failure = NEVER } = entry
    const since = Math.max(used!.at, staleAt(entry, stamp), staleAt(entry, failure))
    return now >= since + this.#rules.gcTime && !isKept(entry, now)
  }

  #evict(entry: WritableEntry<K, V, R>): void {
    this.#remove(entry)
    this.#evictions?.emit(entry)
    this.forgotten = Math.max(this.forgotten, entry.stamp.order, entry.validFrom)
    if (entry.view !== undefined) this.announce(entry)
  }

  #remove(entry: WritableEntry<K, V, R>): void {
    entry.list?.remove(entry)
    entry.used = undefined
    this.#byId.delete(entry.id)
  }
}

function isNeeded<K, V, R>(entry: Entry<K, V, R>): boolean {
  return !!(entry.ask || entry.watchers || entry.retains || entry.layers?.pending)
}

function isKept({ keptUntil = 0 }: { readonly keptUntil?: number }, now: number): boolean {
  return now < keptUntil
}

function staleAt({ validFrom }: { readonly validFrom: number }, stamp: Stamp): number {
  return stamp.order < validFrom ? 0 : stamp.at + stamp.life
}
