import { Emitter } from '../base/emitter.js'
import { ValidationError } from '../base/errors.js'
import { toError } from '../base/kind.js'
import { show } from '../base/validate.js'
import type { AnyRequester, Session } from '../client/session.js'
import type { KeyEntry } from '../request/ask.js'
import type { Escort } from './escort.js'
import type { WriteKind } from './kinds.js'
import { LostReplies } from './lost-replies.js'
import { putMissing, temporariesOf, type Temporaries } from './temporaries.js'
import { Write, type AnyWrite } from './write.js'
import { writesOf } from './writes.js'

type AnyEntry = KeyEntry<unknown, unknown>

/** The end of a create, as lists hear it. */
export interface CreateEnd {
  readonly requester: AnyRequester
  /** The entry of the row that was shown meanwhile, if there was one. */
  readonly draft: AnyEntry | undefined
  /** The entry of the saved row. It is missing if the create failed, unless its draft stays in doubt. */
  readonly saved: AnyEntry | undefined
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

/** The creates of one session: it shows their drafts, and puts the saved rows in their place. */
export class Creates {
  /** Emits within the transaction that ends a create. */
  readonly ends = new Emitter<CreateEnd>()
  readonly #session: Session
  readonly #temporaries: Temporaries
  readonly #lostReplies = new LostReplies()

  constructor(session: Session) {
    this.#session = session
    this.#temporaries = temporariesOf(session)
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
      this.#temporaries.settle(write)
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
    let doubtful = false
    if (draft) {
      this.#temporaries.settle(write, toError(reason))
      while (write.later) writesOf(this.#session).fail(write.later, reason)
      doubtful = this.#lostReplies.keep(write, reason)
      if (!doubtful) removeDraft(write)
    }
    this.ends.emit({ requester, draft, saved: doubtful ? draft : undefined })
  }

  #showDraft<K, V, I>(write: Create<K, V, I>, draft: V): void {
    const resource = write.kind.resource!
    const requester = this.#session.requester(resource)
    const key = requester.rules.keyOf!(draft)
    const id = requester.identify(key)
    requester.table.entries.unalias(id)
    const entry = requester.entry(key)
    this.#lostReplies.drop(entry)
    if (entry.view != null || entry.layers?.pending) {
      const problem =
        entry.view === null
          ? 'whose row is still being deleted. Await that delete first.'
          : 'which another row has. Give each new row a key of its own.'
      throw new ValidationError(
        `${write.kind.name}: optimistic gave the key ${show(key)}, ${problem}`,
      )
    }
    this.#temporaries.add(write as unknown as AnyWrite, id)
    write.aim(requester, entry, draft)
  }
}

function removeDraft({ kind, target, sentAt }: AnyWrite): void {
  const { requester, entry, layer } = target!
  requester.table.rollBack(entry, layer)
  putMissing(requester, entry)
  // The row may be there all the same, as when a create that was sent twice is refused as a duplicate.
  if (kind.keepsKey && sentAt !== undefined) requester.table.invalidate(entry)
}

function createCreates(session: Session): Creates {
  return new Creates(session)
}

/** The session's creates. */
export function createsOf(session: Session): Creates {
  return session.feature(createCreates)
}
