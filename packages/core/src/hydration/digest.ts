import type { Cancel } from '../base/clock.js'
import { ignore } from '../base/guard.js'
import { copyKey } from '../cache/key-identity.js'
import type { AnyRequester, Session } from '../client/session.js'
import type { KeyEntry } from '../request/ask.js'
import { shownOf, type Dated } from './shown.js'
import type { StoredBatch, Update } from './state.js'

/** What a digest tells of each key. */
export interface Selection {
  value(entry: KeyEntry<unknown, unknown>): Dated | undefined
  isLoading(entry: KeyEntry<unknown, unknown>, requester: AnyRequester): boolean
}

/** What has been told of one resource. All three go by the keys' identities. */
interface Outlet {
  readonly requester: AnyRequester
  readonly changed: Set<unknown>
  readonly sent: Map<unknown, Told>
  readonly loading: Map<unknown, unknown>
}

/** Turns what a session learns into updates, each of which holds only what is new. */
export class Digest {
  readonly #session: Session
  readonly #selection: Selection
  readonly #onChange: () => void
  /** By table. */
  readonly #outlets = new Map<object, Outlet>()
  readonly #subscriptions: Cancel[]

  constructor(session: Session, selection: Selection, onChange = ignore) {
    this.#session = session
    this.#selection = selection
    this.#onChange = onChange
    this.#subscriptions = [
      session.store.changes.on((changes) => changes.forEach(this.#touch)),
      shownOf(session).changes.on(this.#touch),
    ]
  }

  /** Whether a key was told to be loading, and has not ended. */
  get busy(): boolean {
    return !this.#session.endedBy && [...this.#outlets.values()].some(({ loading }) => loading.size)
  }

  take(): Update {
    const resources: [string, StoredBatch[]][] = []
    const loading: [string, unknown[]][] = []
    const abandoned: [string, unknown[]][] = []
    for (const requester of this.#session.requesters.values()) {
      const { name } = requester.rules
      // Values under a shared name could be given to the wrong resource.
      if (this.#session.named(name)!.shared) continue
      const news = this.#drain(this.#outlets.get(requester.table) ?? this.#open(requester))
      if (news.batches.length) resources.push([name, news.batches])
      if (news.begun.length) loading.push([name, news.begun])
      if (news.ended.length) abandoned.push([name, news.ended])
    }
    return { resources, ...(loading.length && { loading }), ...(abandoned.length && { abandoned }) }
  }

  close(): void {
    for (const cancel of this.#subscriptions) cancel()
  }

  readonly #touch = ({ table, id }: { table: object; id: unknown }): void => {
    this.#outlets.get(table)?.changed.add(id)
    this.#onChange()
  }

  #open(requester: AnyRequester): Outlet {
    const { table, asks } = requester
    const changed = new Set(Array.from(table.entries.all(), ({ id }) => id))
    const outlet: Outlet = { requester, changed, sent: new Map(), loading: new Map() }
    this.#outlets.set(table, outlet)
    this.#subscriptions.push(asks.moves.on((id) => this.#touch({ table, id })))
    return outlet
  }

  #drain({ requester, changed, sent, loading }: Outlet): News {
    const shown = shownOf(this.#session)
    const batches = new Map<string, StoredBatch>()
    const begun: unknown[] = []
    const ended: unknown[] = []
    for (const id of changed) {
      const entry = requester.table.entries.find(id)
      const dated = entry && this.#selection.value(entry)
      if (dated) {
        const told = { ...dated, late: !!shown.of(entry)?.late }
        if (!isSame(sent.get(id), told)) {
          sent.set(id, told)
          loading.delete(id)
          addTo(batches, entry.key, told)
        }
      }
      if (!entry || !this.#selection.isLoading(entry, requester)) {
        if (loading.has(id)) ended.push(copyKey(loading.get(id)))
        loading.delete(id)
      } else if (!loading.has(id)) {
        loading.set(id, entry.key)
        begun.push(copyKey(entry.key))
      }
    }
    changed.clear()
    return { batches: [...batches.values()], begun, ended }
  }
}

interface News {
  readonly batches: StoredBatch[]
  readonly begun: unknown[]
  readonly ended: unknown[]
}

interface Told extends Dated {
  readonly late: boolean
}

function isSame(last: Told | undefined, { value, at, late }: Told): boolean {
  return !!last && Object.is(last.value, value) && last.at === at && last.late === late
}

function addTo(batches: Map<string, StoredBatch>, key: unknown, { value, at, late }: Told): void {
  const name = `${at} ${late}`
  const batch = batches.get(name) ?? (late ? [at, [], [], true] : [at, [], []])
  batches.set(name, batch)
  batch[1].push(copyKey(key))
  batch[2].push(value)
}
