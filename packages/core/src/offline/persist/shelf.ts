import { wallNow } from '../../base/clock.js'
import { randomId } from '../../base/random-id.js'
import { isEqual } from '../../cache/share.js'
import { whyNotCloneable } from '../storage/cloneable.js'
import type { OfflineStorage } from '../storage/storage.js'
import {
  FORMAT,
  isExpired,
  isStoredValue,
  MAX_ROW_CHANGES,
  spellId,
  type ChangeLog,
  type Epoch,
  type RowChange,
  type StoredValue,
  type Version,
} from './format.js'

export interface ShelfRules {
  readonly storage: OfflineStorage
  readonly maxAge: number
  readonly version: Version
}

/** A value as the cache had it. */
export type Copy = Pick<StoredValue, 'value' | 'at' | 'outdated' | 'savedBy' | 'order'>

/** Looks up a key that was read, by its identity. */
export type Find = (id: unknown) => Copy | undefined

/** What is to happen to a stored key. */
type Edit = Copy | 'invalidate' | 'clear'

/**
 * The stored values of one resource in one scope. Edits gather until `save`, and a read sees them
 * at once. `save` and `read` must not overlap.
 */
export class Shelf {
  readonly folder: string
  readonly #rules: ShelfRules
  readonly #epochKey: string
  readonly #logKey: string
  readonly #onFailure: (cause: unknown) => void
  readonly #openedAt = wallNow()
  #edits = new Map<unknown, Edit>()
  /** What is to happen to every key, before the edits. */
  #all: 'invalidate' | 'clear' | undefined
  /** The changes to rows that are yet to be saved. Each comes with an edit. */
  #rowChanges: RowChange[] = []
  /** The edits that a save has taken, and has yet to hand to storage. */
  #taken: Map<unknown, Edit> | undefined
  /** Set while storage may hold values that later ones failed to replace. */
  #spoiled = false

  constructor(folder: string, rules: ShelfRules, onFailure: (cause: unknown) => void) {
    this.folder = folder
    this.#rules = rules
    this.#epochKey = `${folder}epoch`
    this.#logKey = `${folder}changes`
    this.#onFailure = onFailure
  }

  edit(id: unknown, edit: Edit): void {
    const earlier = this.#edits.get(id)
    this.#edits.set(id, edit === 'invalidate' && earlier ? outdate(earlier) : edit)
  }

  editAll(edit: 'invalidate' | 'clear'): void {
    if (this.#all !== 'clear') this.#all = edit
    if (edit === 'clear') {
      this.#edits.clear()
      this.#rowChanges = []
    }
    for (const [id, earlier] of this.#edits) this.#edits.set(id, outdate(earlier))
  }

  noteRowChange(change: RowChange): void {
    this.#rowChanges.push(change)
  }

  /** The latest changes to rows, saved or not, oldest first. */
  async readRowChanges(): Promise<RowChange[]> {
    const stored = await this.#getRowChanges()
    return [...stored, ...this.#rowChanges].slice(-MAX_ROW_CHANGES)
  }

  /** Gives a function that looks up these keys, and heeds the edits made until it is called. */
  async read(ids: readonly unknown[]): Promise<Find> {
    const { values } = await this.#get(this.#spoiled ? [] : ids)
    return (id) => {
      const edit = this.#edits.get(id) ?? this.#all
      if (typeof edit === 'object') return edit
      const stored = edit === 'clear' || this.#all === 'clear' ? undefined : values.get(id)
      return stored && edit ? { ...stored, outdated: true } : stored
    }
  }

  /** Writes the present edits, once `after` has resolved. It never rejects. */
  async save(after?: Promise<unknown>): Promise<void> {
    const [edits, all] = [this.#edits, this.#spoiled ? 'clear' : this.#all]
    if (!edits.size && !this.#all) return
    const rowChanges = this.#rowChanges.splice(0).slice(-MAX_ROW_CHANGES)
    this.#taken = edits
    this.#edits = new Map()
    this.#all = undefined
    const { storage } = this.#rules
    try {
      if (all === 'clear') await storage.clear(this.folder)
      this.#spoiled = false
      const [changes, log] = await Promise.all([
        this.#changesFor(edits, all === 'invalidate'),
        this.#logAfter(edits, rowChanges),
      ])
      if (log) changes.set(this.#logKey, log)
      await after
      this.#taken = undefined
      await storage.write(changes)
    } catch (cause) {
      this.#taken = undefined
      this.#onFailure(cause)
      await this.#dropUnsaved(all ? undefined : [...edits.keys()])
    }
  }

  /**
   * For a page that is closing. A save reads before it writes, and the page may not live to get
   * the answer. So if any edit is unsaved, this outdates every key, with one write and no read.
   */
  async saveInHaste(): Promise<void> {
    if (!this.#taken && !this.#edits.size && !this.#all) return
    const changes = new Map<string, unknown>([[this.#epochKey, this.#toEpoch(randomId())]])
    for (const [id, edit] of [...(this.#taken ?? []), ...this.#edits]) {
      if (edit === 'clear') changes.set(this.#keyOf(id), undefined)
    }
    await this.#rules.storage.write(changes)
  }

  /** An epoch outlives the values that it outdates. */
  #toEpoch(id: string): Epoch {
    return { format: FORMAT, expires: wallNow() + this.#rules.maxAge, id }
  }

  /** Deletes what a failed save should have replaced, by default everything. That needs no space. */
  async #dropUnsaved(ids: unknown[] | undefined): Promise<void> {
    const { storage } = this.#rules
    try {
      if (ids) await storage.write(new Map(ids.map((id) => [this.#keyOf(id), undefined])))
      else await storage.clear(this.folder)
    } catch {
      this.#spoiled = true
    }
  }

  async #changesFor(edits: Map<unknown, Edit>, newEpoch: boolean): Promise<Map<string, unknown>> {
    const { maxAge, version } = this.#rules
    const stored = await this.#get([...edits.keys()].filter((id) => edits.get(id) !== 'clear'))
    const epoch = newEpoch ? randomId() : stored.epoch
    const changes = new Map<string, StoredValue | Epoch | undefined>()
    if (epoch && newEpoch) changes.set(this.#epochKey, this.#toEpoch(epoch))
    for (const [id, edit] of edits) {
      const copy = this.#afterEdit(stored.values.get(id), edit)
      const problem = typeof copy === 'object' && whyNotCloneable(copy.value)
      if (problem) this.#onFailure(problem)
      changes.set(
        this.#keyOf(id),
        typeof copy === 'object' && !problem
          ? { ...copy, format: FORMAT, version, epoch, expires: copy.at + maxAge }
          : undefined,
      )
    }
    return changes
  }

  /** The log with these changes, if it is another. It keeps no value of a row that is gone. */
  async #logAfter(edits: Map<unknown, Edit>, added: RowChange[]): Promise<ChangeLog | undefined> {
    if (!added.length && ![...edits.values()].some(removes)) return undefined
    const { maxAge, version } = this.#rules
    const storable = added.filter(({ key }) => !whyNotCloneable(key))
    const changes = [...(await this.#getRowChanges()), ...storable.map(withStorableRow)]
      .slice(-MAX_ROW_CHANGES)
      .map((change) => (removes(edits.get(change.id)) ? { ...change, before: undefined } : change))
    const last = changes.at(-1)
    return last && { format: FORMAT, expires: last.at + maxAge, version, changes }
  }

  async #getRowChanges(): Promise<RowChange[]> {
    const { storage, version, maxAge } = this.#rules
    const [record] = await storage.get([this.#logKey])
    const log = Object(record) as Partial<ChangeLog>
    if (log.format !== FORMAT || log.version !== version || !Array.isArray(log.changes)) return []
    const oldest = wallNow() - maxAge
    return (log.changes as RowChange[]).filter((change) => change?.at > oldest)
  }

  /** What is to be stored for a key, if anything. */
  #afterEdit(old: Copy | undefined, edit: Edit): Edit | undefined {
    if (edit === 'invalidate') return old && outdate(old)
    if (edit === 'clear' || !old || old.savedBy === edit.savedBy) return edit
    // Another page's value has no place in this one's order, unless it is from before this page.
    // If they differ, the server has to say which is right, and the later one shows meanwhile.
    if (isEqual(old.value, edit.value)) return edit
    if (old.at > edit.at && old.at <= wallNow()) return outdate(old)
    return old.outdated || old.at < this.#openedAt ? edit : outdate(edit)
  }

  /** The present epoch, which another tab may have begun, and the usable values of these keys. */
  async #get(
    ids: readonly unknown[],
  ): Promise<{ epoch: string | undefined; values: Map<unknown, StoredValue> }> {
    const { storage, version, maxAge } = this.#rules
    const [first, ...records] = await storage.get([this.#epochKey, ...ids.map(this.#keyOf)])
    const epoch = (first as Epoch | undefined)?.id
    const now = wallNow()
    const values = new Map<unknown, StoredValue>()
    records.forEach((record, index) => {
      if (!isStoredValue(record) || record.version !== version) return
      if (isExpired(record, now) || Math.abs(now - record.at) >= maxAge) return
      // A value from the future shows that the clock was set back, so its age is unknown.
      const current = record.epoch === epoch && record.at <= now
      values.set(ids[index], current ? record : { ...record, outdated: true })
    })
    return { epoch, values }
  }

  readonly #keyOf = (id: unknown): string => this.folder + spellId(id)
}

function removes(edit: Edit | undefined): boolean {
  return edit === 'clear' || (typeof edit === 'object' && edit.value === null)
}

function withStorableRow(change: RowChange): RowChange {
  return whyNotCloneable(change.before) ? { ...change, before: undefined } : change
}

function outdate(edit: Edit): Edit {
  return typeof edit === 'object' ? { ...edit, outdated: true } : edit
}
