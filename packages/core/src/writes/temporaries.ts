import { ignore } from '../base/guard.js'
import { show } from '../base/validate.js'
import { copyKey } from '../cache/key-identity.js'
import { isEqual } from '../cache/share.js'
import type { TemporaryKeys } from '../client/context.js'
import type { Resource } from '../client/resource.js'
import type { Feature, Session } from '../client/session.js'
import type { KeyEntry } from '../request/ask.js'
import type { Requester } from '../request/requester.js'
import type { AnyWrite } from './write.js'

type AnyResource = Resource<unknown, unknown>

/** What is known of one temporary key. */
interface Temporary {
  /** The real key, once the row is saved. */
  readonly saved: Promise<unknown>
  /** The create, until it ends. */
  pending: AnyWrite | undefined
  /** Why the row was never saved. */
  failure?: Error | undefined
}

/** The temporary key of a create whose mutation this page lacks. Only its resource's name is known. */
interface Expected {
  readonly name: string | undefined
  readonly key: unknown
  /** The real key, or `undefined` if the create failed. */
  readonly real: Promise<unknown>
  readonly end: (real: unknown) => void
}

/**
 * The temporary keys of one session. Such a key is never sent: until its row is saved, reads and
 * writes of it wait; then it stands for the real key; after a failure it is missing.
 */
export class Temporaries implements Feature, TemporaryKeys {
  readonly #session: Session
  /** By resource, and then by identity. */
  readonly #byResource = new Map<AnyResource, Map<unknown, Temporary>>()
  readonly #expected: Expected[] = []

  constructor(session: Session) {
    this.#session = session
    session.temporaryKeys = this
  }

  /** Takes the key of a create's draft. */
  add(create: AnyWrite, id: unknown): void {
    const resource = create.kind.resource!
    const { identify, keyOf } = this.#session.requester(resource).rules
    const saved = create.promise.then((row) => copyKey(keyOf!(row)))
    const temporaries = this.#of(resource)
    temporaries.set(id, { saved, pending: create })
    saved.then((real) => identify(real) === id && temporaries.delete(id), ignore)
  }

  /** Notes that a draft's create has ended. A key that the server would have kept is an ordinary one. */
  settle({ kind, target }: AnyWrite, failure?: Error): void {
    const temporaries = this.#of(kind.resource!)
    const { id } = target!.entry
    if (failure && kind.keepsKey) temporaries.delete(id)
    else Object.assign(temporaries.get(id)!, { pending: undefined, failure })
  }

  /** The create that a temporary key waits for. */
  creatorOf<K, V>(resource: Resource<K, V>, key: K): AnyWrite | undefined {
    return this.#find(resource, key)?.pending
  }

  /** Learns how a create of an earlier page ended: with the `real` key, or without one in failure. */
  recall(resource: AnyResource, key: unknown, real: unknown): void {
    const requester = this.#session.requester(resource)
    const temporaries = this.#of(resource)
    const id = requester.identify(key)
    if (temporaries.get(id)?.pending) return
    temporaries.delete(id)
    requester.table.entries.unalias(id)
    if (real === undefined) temporaries.set(id, neverSaved(neverCreated(key)))
    else if (requester.identify(real) !== id) {
      temporaries.set(id, { saved: Promise.resolve(real), pending: undefined })
      requester.table.entries.alias(requester.entry(key), requester.entry(real))
    }
  }

  /** Learns of a create that only another page can send. Give the function that it returns the real key, if any. */
  expect(name: string | undefined, key: unknown): (real: unknown) => void {
    let end!: Expected['end']
    const real = new Promise((resolve) => (end = resolve))
    this.#expected.push({ name, key, real, end })
    return end
  }

  savedKey<K, V>(resource: Resource<K, V>, key: K): Promise<K> | undefined {
    const own = this.#find(resource, key)
    if (own) return own.saved as Promise<K>
    const expected = this.#expected.findLast(
      (each) => each.name === resource.name && isEqual(each.key, key),
    )
    return expected?.real.then((real) => {
      if (real === undefined) throw this.#session.endedBy ?? neverCreated(key)
      return real as K
    })
  }

  refusal<K, V>(resource: Resource<K, V>, key: K): Error | undefined {
    return this.#find(resource, key)?.failure
  }

  /**
   * Hears that the server names a key. If a create with it had failed, the app chose the key and
   * the row arrived after all, so it is an ordinary key from now on. Tells whether that was so.
   */
  vouchFor<K, V>(resource: Resource<K, V>, id: unknown): boolean {
    const temporaries = this.#byResource.get(resource as AnyResource)
    return !!temporaries?.get(id)?.failure && temporaries.delete(id)
  }

  /** A view may still hold a temporary key after a reset, and it must not be fetched then either. */
  end(reason: Error, next: Session): void {
    for (const { end } of this.#expected) end(undefined)
    for (const [resource, temporaries] of this.#byResource) {
      const retired = temporariesOf(next).#of(resource)
      const temporary = neverSaved(reason)
      for (const [id, { pending }] of temporaries) {
        if (!pending?.kind.keepsKey) retired.set(id, temporary)
      }
    }
  }

  #of(resource: AnyResource): Map<unknown, Temporary> {
    const found = this.#byResource.get(resource)
    if (found) return found
    const temporaries = new Map<unknown, Temporary>()
    const requester = this.#session.requester(resource)
    this.#byResource.set(resource, temporaries)
    requester.asks.addSupplier((entry) => {
      const temporary = this.#find(resource, entry.key)
      if (temporary?.pending) return temporary.saved.then(ignore, ignore)
      return temporary?.failure && Promise.resolve().then(() => putMissing(requester, entry))
    })
    return temporaries
  }

  #find<K, V>(resource: Resource<K, V>, key: K): Temporary | undefined {
    const temporaries = this.#byResource.get(resource as AnyResource)
    if (!temporaries?.size || this.#session.endedBy) return undefined
    const requester = this.#session.requester(resource)
    const id = requester.identify(key)
    if (requester.table.entries.find(id)?.value != null) this.vouchFor(resource, id)
    return temporaries.get(id)
  }
}

function neverCreated(key: unknown): Error {
  return new Error(`The row ${show(key)} was never created.`)
}

function neverSaved(failure: Error): Temporary {
  const saved = Promise.reject(failure)
  saved.catch(ignore)
  return { saved, pending: undefined, failure }
}

/** Stores that a key has no row. */
export function putMissing<K, V>({ table }: Requester<K, V>, entry: KeyEntry<K, V>): void {
  table.put(entry, null, table.stamp(table.store.next()), 'extra')
}

function createTemporaries(session: Session): Temporaries {
  return new Temporaries(session)
}

/** The session's temporary keys. */
export function temporariesOf(session: Session): Temporaries {
  return session.feature(createTemporaries)
}
