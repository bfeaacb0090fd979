import { startTimer, wallNow, type Cancel } from '../../base/clock.js'
import { ignore } from '../../base/guard.js'
import { randomId } from '../../base/random-id.js'
import { isOutdated, type Entry } from '../../cache/entry.js'
import { isEqual } from '../../cache/share.js'
import { UNCACHED, type Cause, type Change } from '../../cache/store.js'
import type { Resource } from '../../client/resource.js'
import type { AnyRequester, Feature, Session } from '../../client/session.js'
import type { AnyWrite } from '../../writes/write.js'
import { writesOf } from '../../writes/writes.js'
import { reportStorage, startupOf } from '../plugin.js'
import { presenceOf } from '../presence.js'
import { inTime, type Turns } from '../storage/turns.js'
import { resourceFolder, scopeFolder } from './format.js'
import { mayChange, rowsOf, type AnyEntry, type Kept } from './kept.js'
import { applyReplay, readReplay, type Replay } from './replay.js'
import { Shelf, type Copy, type Find, type ShelfRules } from './shelf.js'
import { sweep, sweepPause } from './sweep.js'

/** The first sweep waits for so long, to stay out of the way of the page's start. */
const FIRST_SWEEP = 2000

/** The changes that lists lay over their pages. */
const MOVES: readonly Cause[] = ['set', 'write', 'confirm']

/** `persist` in one session: it copies the cache's changes to storage, and supplies keys from there. */
export class Persister implements Feature {
  readonly #session: Session
  readonly #scope: string
  readonly #rules: ShelfRules
  readonly #turns: Turns
  readonly #id = randomId()
  readonly #byTable = new Map<object, Kept>()
  /** Storage is asked once for an entry. From then on, memory knows at least as much. */
  readonly #lookedUp = new WeakSet<AnyEntry>()
  /** The entries that this transaction restores, whose changes need no saving. */
  readonly #restored = new Set<unknown>()
  readonly #cancelSweep: Cancel
  #sweptAt: number | undefined
  #saveIsQueued = false
  /** Reads that storage is late with. While there is one, no key waits for storage. */
  #overdue = 0
  #reported = false
  /** Set once the user has logged out in another tab. From then on, any value may be the next user's. */
  #distrusted = false

  constructor(
    session: Session,
    scope: string,
    resources: Iterable<Resource<unknown, unknown>>,
    rules: ShelfRules,
    turns: Turns,
  ) {
    this.#session = session
    this.#scope = scope
    this.#rules = rules
    this.#turns = turns
    const startup = startupOf(session)
    // A client may have several of these plugins, each with its own version.
    if (rules.version !== '0') startup.version = `${startup.version ?? ''}/${rules.version}`
    const listed = new Set(Array.from(resources, rowsOf))
    for (const resource of resources) {
      const { name } = resource
      const requester = session.requester(resource)
      const shelf = new Shelf(resourceFolder(scope, name), rules, (why) => this.#report(why, name))
      const kept: Kept = {
        resource,
        requester,
        shelf,
        rows: rowsOf(resource),
        isListed: listed.has(resource),
        writes: new Set(),
        unasked: new Set(),
      }
      this.#byTable.set(requester.table, kept)
      requester.asks.addSupplier((entry) => this.#supply(kept, entry))
    }
    // A database takes a while to open, which can overlap the first render. A read reports failures.
    new Promise((resolve) => resolve(rules.storage.get([]))).catch(ignore)
    session.store.changes.on((changes) => this.#hear(changes))
    const { starts, ends } = writesOf(session)
    starts.on((write) => this.#expect(write))
    ends.on((write) => this.#byTable.forEach(({ writes }) => writes.delete(write)))
    const presence = presenceOf(session)
    presence.changes.on(() => presence.here || this.#distrust())
    globalThis.window?.addEventListener?.('pagehide', this.#saveInHaste)
    this.#cancelSweep = startTimer(FIRST_SWEEP, () => this.#sweep(), true)
    session.store.sweeps.on((now) => {
      if (Math.abs(now - (this.#sweptAt ?? now)) > sweepPause(rules)) this.#sweep()
    })
  }

  async end(_reason: Error, next: Session): Promise<void> {
    this.#cancelSweep()
    globalThis.window?.removeEventListener?.('pagehide', this.#saveInHaste)
    this.#byTable.clear()
    try {
      await inTime(this.#turns.take(() => this.#rules.storage.clear(scopeFolder(this.#scope))))
    } catch (cause) {
      reportStorage(next, "The last user's values are still on this device.", cause, 'persist')
    }
  }

  #hear(changes: readonly Change[]): void {
    for (const { table, id, entry, cause, before } of changes) {
      const kept = this.#byTable.get(table)
      if (!kept || this.#restored.has(entry)) continue
      const { shelf, unasked } = kept
      if (cause === 'outside' || (cause === 'layer' && entry!.view === undefined))
        unasked.add(entry as AnyEntry)
      const withoutValue = cause === 'clear' ? 'clear' : 'invalidate'
      if (id === UNCACHED) shelf.editAll(withoutValue)
      else if (entry?.value === undefined || this.#distrusted) shelf.edit(id, withoutValue)
      else shelf.edit(id, this.#copyOf(kept, entry))
      if (kept.isListed && MOVES.includes(cause) && !this.#distrusted) {
        const [at, order] = [wallNow(), this.#session.store.next()]
        shelf.noteRowChange({ id, key: entry!.key, before, at, order, savedBy: this.#id })
      }
      this.#queueSave()
    }
    this.#restored.clear()
  }

  /**
   * Outdates what a write may change as it starts, for the page may close before it ends. An outbox
   * sees its own writes to their end in the next page.
   */
  #expect(write: AnyWrite): void {
    if (write.escort) return
    for (const kept of this.#byTable.values()) {
      if (!mayChange(write, kept)) continue
      if (!kept.writes.size) kept.shelf.editAll('invalidate')
      kept.writes.add(write)
      this.#queueSave()
    }
  }

  /** Stops storing values, and deletes those that were stored before the news came. */
  #distrust(): void {
    this.#distrusted = true
    for (const { shelf } of this.#byTable.values()) shelf.editAll('clear')
    this.#queueSave()
  }

  #copyOf({ writes }: Kept, entry: Entry<unknown, unknown>): Copy {
    const { value, stamp, layers } = entry
    // The page may close before a write ends, so its key is outdated from the write's start.
    const outdated = isOutdated(entry) || !!layers || writes.size > 0
    return { value, at: stamp.at || wallNow(), outdated, savedBy: this.#id, order: stamp.order }
  }

  readonly #saveInHaste = (): void => {
    for (const { shelf } of this.#byTable.values()) shelf.saveInHaste().catch(ignore)
  }

  #queueSave(): void {
    if (this.#saveIsQueued) return
    this.#saveIsQueued = true
    void this.#turns.take(async () => {
      this.#saveIsQueued = false
      // Rows go before lists, so that a page which closes in between leaves no list with holes.
      const all = [...this.#byTable.values()]
      const rows = Promise.all(all.filter((kept) => !kept.rows).map(({ shelf }) => shelf.save()))
      const lists = all.filter((kept) => kept.rows).map(({ shelf }) => shelf.save(rows))
      await Promise.all([rows, ...lists])
      await this.#restoreUnasked()
    })
  }

  /**
   * Puts the stored values under the writes that wait to be sent, as an outbox's do after a reload:
   * a list can't place such a row until it has a value. And puts them over hydrated values that are
   * older, as those of HTML from a cache may be.
   */
  async #restoreUnasked(): Promise<void> {
    for (const { requester, shelf, unasked } of this.#byTable.values()) {
      const entries = [...unasked].filter(needsStored)
      unasked.clear()
      if (!entries.length) continue
      try {
        const find = await shelf.read(entries.map(({ id }) => id))
        this.#restore(requester, entries.filter(needsStored), find)
      } catch (cause) {
        this.#report(cause, requester.rules.name)
      }
    }
  }

  #supply(kept: Kept, entry: AnyEntry): Promise<void> | undefined {
    if (entry.value !== undefined || this.#overdue || this.#lookedUp.has(entry)) return undefined
    kept.next ??= { entries: new Set(), done: this.#readNext(kept) }
    kept.next.entries.add(entry)
    return kept.next.done
  }

  async #readNext(kept: Kept): Promise<void> {
    let entries: AnyEntry[] = []
    const reading = this.#turns.take(async () => {
      entries = [...kept.next!.entries]
      kept.next = undefined
      const reads = kept.shelf.read(entries.map(({ id }) => id))
      const [find] = await Promise.all([reads, startupOf(this.#session).writes])
      const rows = [...this.#byTable.values()].find(({ resource }) => resource === kept.rows)
      const replay = rows && (await readReplay(rows, entries, find))
      await this.#restoreUnasked()
      this.#session.store.transact(() => {
        if (replay && !this.#session.endedBy) this.#replay(kept, replay)
        this.#restore(kept.requester, entries, find)
      })
    })
    try {
      await inTime(reading)
    } catch (cause) {
      this.#report(cause, kept.requester.rules.name)
      this.#overdue++
      void reading.catch(ignore).then(() => this.#overdue--)
    }
    for (const entry of entries) this.#lookedUp.add(entry)
  }

  #replay(list: Kept, replay: Replay): void {
    const { requester } = replay.rows
    const entries = replay.keys.map((key) => requester.entry(key))
    this.#restore(requester, entries, replay.find)
    applyReplay(list, replay)
  }

  #restore({ table }: AnyRequester, entries: AnyEntry[], find: Find): void {
    table.store.transact(() => {
      for (const entry of entries) {
        const copy = entry.used && find(entry.id)
        if (!copy || !improves(copy, entry)) continue
        const { value, at, order } = copy
        this.#restored.add(entry)
        if (copy.outdated) table.invalidate(entry)
        table.adopt(entry, value, at, true)
        // `adopt` refuses a key that was written to here. This session's own copy has a place in
        // the order, by which `put` can tell whether it is from after that write.
        if (entry.value === undefined && copy.savedBy === this.#id) {
          table.put(entry, value, { ...table.stamp(order), at }, 'outside')
        }
      }
    })
  }

  #sweep(): void {
    this.#sweptAt = wallNow()
    const folders = Array.from(this.#byTable.values(), ({ shelf }) => shelf.folder)
    sweep(this.#rules, this.#turns, folders).catch((cause) => this.#report(cause, 'persist'))
  }

  #report(cause: unknown, resource: string): void {
    if (this.#reported) return
    this.#reported = true
    reportStorage(this.#session, 'Some values will not outlast a reload.', cause, resource)
  }
}

function needsStored(entry: AnyEntry): boolean {
  return entry.layers?.first?.sent === Infinity || isHydrated(entry)
}

function isHydrated({ stamp }: AnyEntry): boolean {
  return !!stamp.arrived && !stamp.sameClock
}

/** Whether a stored value is better than what an entry has. */
function improves(copy: Copy, entry: AnyEntry): boolean {
  // A draft's key may be stored as missing, from before its create.
  if (entry.value === undefined) return !entry.layers?.drafted
  return isHydrated(entry) && copy.at > entry.stamp.at && !isEqual(copy.value, entry.value)
}
