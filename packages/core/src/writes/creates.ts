import { Emitter } from '../base/emitter.js'
import { ValidationError } from '../base/errors.js'
import { ignore } from '../base/guard.js'
import { toError } from '../base/kind.js'
import { show } from '../base/validate.js'
import { copyKey } from '../cache/key-identity.js'
import type { TemporaryKeys } from '../client/context.js'
import type { Resource } from '../client/resource.js'
import type { AnyRequester, Feature, Session } from '../client/session.js'
import type { KeyEntry } from '../request/ask.js'
import type { Requester } from '../request/requester.js'
import type { Escort } from './escort.js'
import type { WriteKind } from './kinds.js'
import { Write, type AnyWrite } from './write.js'
import { writesOf } from './writes.js'

type AnyEntry = KeyEntry<unknown, unknown>
type AnyResource = Resource<unknown, unknown>

/** The end of a create, as lists hear it. */
export interface CreateEnd {
  readonly requester: AnyRequester
  /** The entry of the row that was shown meanwhile, if there was one. */
  readonly draft: AnyEntry | undefined
  /** The entry of the saved row. It is missing if the create failed. */
  readonly saved: AnyEntry | undefined
}

/** What is known of one temporary key. */
interface Temporary {
  /** The real key, once the row is saved. */
  readonly saved: Promise<unknown>
  /** The create, until it ends. */
  pending: AnyWrite | undefined
  /** Why the row was never saved. */
  failure?: Error
}

/** A write that makes a row. While it has a draft, its target is the entry of the temporary key. */
class Create<K, V, I> extends Write<K, V, I, V> {
  readonly #creates: Creates

  constructor(creates: Creates, kind: WriteKind<K, V, I, V>, input: I) {
    super(kind, input)
    this.#creates = creates
  }

  protected override confirm(row: V): void {
    this.#creates.saved(this as unknown as AnyWrite, row)
  }

  protected override rollBack(reason: unknown): void {
    this.#creates.failed(this as unknown as AnyWrite, reason)
  }
}

/**
 * The creates of one session, and their temporary keys. Such a key is never sent: until its row is
 * saved, reads and writes of it wait; then it stands for the real key; after a failure it is missing.
 */
export class Creates implements Feature, TemporaryKeys {
  /** Emits within the transaction that ends a create. */
  readonly ends = new Emitter<CreateEnd>()
  readonly #session: Session
  /** By resource, and then by identity. */
  readonly #temporaries = new Map<AnyResource, Map<unknown, Temporary>>()

  constructor(session: Session) {
    this.#session = session
    session.temporaryKeys = this
  }

  /** Starts a create, and shows its draft if it has one. */
  start<K, V, I>(kind: WriteKind<K, V, I, V>, input: I, draft: V | undefined): Promise<V> {
    return this.submit(kind, input, draft, undefined).promise
  }

  /** The same, for a caller that needs the write itself. It throws if the draft's key is taken. */
  submit<K, V, I>(
    kind: WriteKind<K, V, I, V>,
    input: I,
    draft: V | undefined,
    escort: Escort | undefined,
  ): Write<K, V, I, V> {
    const write = new Create(this, kind, input)
    write.escort = escort
    this.#session.store.transact(() => {
      if (draft !== undefined) this.#showDraft(write, draft)
      writesOf(this.#session).submit(write as unknown as AnyWrite)
    })
    return write
  }

  /** The create that a temporary key waits for. */
  creatorOf(resource: AnyResource, key: unknown): AnyWrite | undefined {
    return this.#find(resource, key)?.pending
  }

  /** Learns how a create of an earlier page ended: with the `real` key, or without one in failure. */
  recall(resource: AnyResource, key: unknown, real: unknown): void {
    const requester = this.#session.requester(resource)
    const temporaries = this.#temporariesOf(resource)
    const id = requester.identify(key)
    if (temporaries.get(id)?.pending) return
    temporaries.delete(id)
    requester.table.entries.unalias(id)
    if (real === undefined) {
      temporaries.set(id, neverSaved(new Error(`The row ${show(key)} was never created.`)))
    } else if (requester.identify(real) !== id) {
      temporaries.set(id, { saved: Promise.resolve(real), pending: undefined })
      requester.table.entries.alias(requester.entry(key), requester.entry(real))
    }
  }

  savedKey<K, V>(resource: Resource<K, V>, key: K): Promise<K> | undefined {
    return this.#find(resource, key)?.saved as Promise<K> | undefined
  }

  refusal<K, V>(resource: Resource<K, V>, key: K): Error | undefined {
    return this.#find(resource, key)?.failure
  }

  /**
   * Hears that the server names a key. If a create with it had failed, the app chose the key and
   * the row arrived after all, so it is an ordinary key from now on. Tells whether that was so.
   */
  vouchFor<K, V>(resource: Resource<K, V>, id: unknown): boolean {
    const temporaries = this.#temporaries.get(resource as AnyResource)
    return !!temporaries?.get(id)?.failure && temporaries.delete(id)
  }

  /** Stores a saved row, and moves all that waits on its temporary key to the real one. */
  saved(write: AnyWrite, row: unknown): void {
    const requester = this.#session.requester(write.kind.resource!)
    const { table } = requester
    const entry = requester.entry(requester.rules.keyOf!(row))
    // What was learned of the real key during the request can only be later than the row's making.
    const known = entry.value !== undefined || entry.layers
    table.put(entry, row, table.stamp(known ? write.sentAt! : table.store.next()), 'write')
    if (entry.value === null) table.invalidate(entry)

    const draft = write.target?.entry
    if (draft) {
      const writes = writesOf(this.#session)
      const temporary = this.#temporaries.get(write.kind.resource!)!.get(draft.id)!
      temporary.pending = undefined
      // The app may choose its rows' keys itself, and then the draft's key is the real one.
      if (draft === entry)
        table.confirm(draft, write.target!.layer, { value: row, isDerived: () => false })
      else {
        for (let later; (later = write.later);) {
          writes.leaveLine(later)
          later.aim(requester, entry)
          writes.joinLine(later)
        }
        while (draft.ask) requester.asks.end(draft.ask, entry.value ?? row)
        table.entries.alias(draft, entry)
      }
    }
    this.ends.emit({ requester, draft, saved: entry })
  }

  /** Takes a draft away, and fails the writes that wait for its real key. */
  failed(write: AnyWrite, reason: unknown): void {
    if (this.#session.endedBy) return
    const requester = this.#session.requester(write.kind.resource!)
    const draft = write.target?.entry
    if (draft) {
      const temporary = this.#temporaries.get(write.kind.resource!)!.get(draft.id)!
      temporary.pending = undefined
      temporary.failure = toError(reason)
      while (write.later) writesOf(this.#session).fail(write.later, reason)
      requester.table.rollBack(draft, write.target!.layer)
      putMissing(requester, draft)
    }
    this.ends.emit({ requester, draft, saved: undefined })
  }

  /** A view may still hold a temporary key after a reset, and it must not be fetched then either. */
  end(reason: Error, next: Session): void {
    for (const [resource, temporaries] of this.#temporaries) {
      const retired = createsOf(next).#temporariesOf(resource)
      const temporary = neverSaved(reason)
      for (const id of temporaries.keys()) retired.set(id, temporary)
    }
  }

  #showDraft<K, V, I>(write: Create<K, V, I>, draft: V): void {
    const resource = write.kind.resource!
    const requester = this.#session.requester(resource)
    const keyOf = requester.rules.keyOf!
    const key = keyOf(draft)
    const id = requester.identify(key)
    requester.table.entries.unalias(id)
    const entry = requester.entry(key)
    if (entry.view != null || entry.layers?.pending) {
      const problem =
        entry.view === null
          ? 'whose row is still being deleted. Await that delete first.'
          : 'which another row has. Give each new row a key of its own.'
      throw new ValidationError(
        `${write.kind.name}: optimistic gave the key ${show(key)}, ${problem}`,
      )
    }
    const saved = write.promise.then((row) => copyKey(keyOf(row)))
    const temporaries = this.#temporariesOf(resource as AnyResource)
    temporaries.set(id, { saved, pending: write as unknown as AnyWrite })
    saved.then((real) => requester.identify(real) === id && temporaries.delete(id), ignore)
    write.aim(requester, entry, draft)
  }

  #temporariesOf(resource: AnyResource): Map<unknown, Temporary> {
    const found = this.#temporaries.get(resource)
    if (found) return found
    const temporaries = new Map<unknown, Temporary>()
    const requester = this.#session.requester(resource)
    this.#temporaries.set(resource, temporaries)
    requester.asks.addSupplier((entry) => {
      const temporary = this.#find(resource, entry.key)
      if (temporary?.pending) return temporary.saved.then(ignore, ignore)
      return temporary?.failure && Promise.resolve().then(() => putMissing(requester, entry))
    })
    return temporaries
  }

  #find<K, V>(resource: Resource<K, V>, key: K): Temporary | undefined {
    const temporaries = this.#temporaries.get(resource as AnyResource)
    if (!temporaries?.size || this.#session.endedBy) return undefined
    const requester = this.#session.requester(resource)
    const id = requester.identify(key)
    if (requester.table.entries.find(id)?.value != null) this.vouchFor(resource, id)
    return temporaries.get(id)
  }
}

function neverSaved(failure: Error): Temporary {
  const saved = Promise.reject(failure)
  saved.catch(ignore)
  return { saved, pending: undefined, failure }
}

function putMissing<K, V>({ table }: Requester<K, V>, entry: KeyEntry<K, V>): void {
  table.put(entry, null, table.stamp(table.store.next()), 'extra')
}

function createCreates(session: Session): Creates {
  return new Creates(session)
}

/** The session's creates. */
export function createsOf(session: Session): Creates {
  return session.feature(createCreates)
}
