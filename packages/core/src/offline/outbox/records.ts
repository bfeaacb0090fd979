// Turns writes into records, and records back into writes.
import { wallNow } from '../../base/clock.js'
import { ValidationError } from '../../base/errors.js'
import { ignore } from '../../base/guard.js'
import { copyKey } from '../../cache/key-identity.js'
import type { Session } from '../../client/session.js'
import { createsOf } from '../../writes/creates.js'
import { temporariesOf } from '../../writes/temporaries.js'
import { Write, type AnyWrite } from '../../writes/write.js'
import { writesOf, type Writes } from '../../writes/writes.js'
import { spellId } from '../persist/format.js'
import { isForeign, startupOf } from '../plugin.js'
import { whyNotCloneable } from '../storage/cloneable.js'
import { folder } from '../storage/storage.js'
import { byOrder, FORMAT, type Receipt, type SentNote, type StoredWrite } from './format.js'
import { Parcel } from './parcel.js'

export type Kind = AnyWrite['kind']

/** The line that a write is in now. It changes when a temporary key gets its real one. */
export function lineOf({ kind, target }: AnyWrite): string | undefined {
  return target && folder('line', kind.resource!.name) + spellId(target.entry.id)
}

/** The create that an edit's key waits for. */
export function creatorOf(session: Session, { kind, target }: AnyWrite): AnyWrite | undefined {
  if (!target || kind.creates) return undefined
  return temporariesOf(session).creatorOf(kind.resource!, target.entry.key)
}

/** A write's record, short of its `order`. */
export function toRecord(session: Session, write: AnyWrite, at = wallNow()): StoredWrite {
  const { kind, target, input } = write
  return {
    format: FORMAT,
    version: startupOf(session).version,
    mutation: kind.name!,
    resource: kind.resource?.name,
    key: copyKey(target?.entry.key),
    line: lineOf(write),
    // The app may go on to change its object, and storage refuses a proxy, such as Vue's state.
    input: copyKey(input),
    draft: kind.creates && copyKey(target?.layer.under),
    after: creatorOf(session, write)?.escort?.writeId,
    at,
    order: 0,
  }
}

export function toSentNote(session: Session, { kind, target }: AnyWrite): SentNote {
  return {
    format: FORMAT,
    version: startupOf(session).version,
    at: wallNow(),
    base: kind.creates ? undefined : ifCloneable(target?.layer.under),
  }
}

/** What is left of a create that had a draft. `row` is missing if it failed. */
export function toReceipt(
  session: Session,
  record: StoredWrite,
  kind: Kind | undefined,
  row: unknown,
): Receipt {
  const { mutation, resource, key: temporary, order } = record
  const key = row === undefined ? undefined : kind!.resource!.keyOf!(row)
  const { version } = startupOf(session)
  return {
    format: FORMAT,
    version,
    mutation,
    resource,
    temporary,
    key,
    row: ifCloneable(row),
    at: wallNow(),
    order,
  }
}

/** A copy of the value, if storage and other tabs can be given one. */
export function ifCloneable<T>(value: T): T | undefined {
  return whyNotCloneable(value) ? undefined : copyKey(value)
}

/** Starts the write of a stored parcel in this tab, in its place among the others to `key`. */
export function restore(
  session: Session,
  parcel: Parcel,
  kind: Kind,
  key: unknown,
  note: SentNote | undefined,
): void {
  const record = parcel.record!
  const draft = isForeign(session, record) ? undefined : record.draft
  const base = note && !isForeign(session, note) ? note.base : undefined
  const write = kind.creates
    ? restoreCreate(session, parcel, kind, record.input, draft)
    : restoreEdit(session, parcel, kind, key, base)
  // Whoever called `mutate` is in another page. `onError` hears of a refusal.
  write.promise.catch(ignore)
  parcel.write = write
  parcel.restored = true
  if (parcel.sent) write.markSent(session.store.next(), note?.at ?? 0)
}

function restoreCreate(
  session: Session,
  parcel: Parcel,
  kind: Kind,
  input: unknown,
  draft: unknown,
): AnyWrite {
  try {
    return createsOf(session).submit(kind, input, draft, parcel)
  } catch (error) {
    if (!(error instanceof ValidationError)) throw error
    // Another row has the draft's key: the saved row itself, or a draft that another tab numbered.
    return createsOf(session).submit(kind, input, undefined, parcel)
  }
}

function restoreEdit(
  session: Session,
  parcel: Parcel,
  kind: Kind,
  key: unknown,
  firstBase: unknown,
): AnyWrite {
  const writes = writesOf(session)
  const requester = kind.resource && session.requester(kind.resource)
  const entry = requester?.entry(key)
  let write!: AnyWrite
  overtake(writes, writesAfter(parcel, entry && writes.lastTo(entry)), () => {
    // Any value from the server may include a write that was sent. It shows over the value that it
    // was first applied to, and without that it changes nothing here until the key is read again.
    const base = entry?.layers ? undefined : (firstBase ?? undefined)
    write = new Write(
      parcel.sent && base === undefined ? withoutEffects(kind) : kind,
      parcel.record!.input,
    )
    write.escort = parcel
    if (entry) write.aim(requester!, entry, base)
    writes.submit(write)
  })
  return write
}

/** Puts the write that `submit` starts ahead of `later`: the last of its line, and not yet queued. */
function overtake(writes: Writes, later: readonly AnyWrite[], submit: () => void): void {
  writes.session.store.transact(() => {
    for (const write of later.toReversed()) {
      const { requester, entry, layer } = write.target!
      writes.leaveLine(write)
      requester.table.rollBack(entry, layer)
    }
    submit()
    for (const write of later) {
      write.aim(write.target!.requester, write.target!.entry)
      writes.joinLine(write)
    }
  })
}

/** The writes at the end of a line that belong behind a parcel, and can still be put there. */
function writesAfter(parcel: Parcel, last: AnyWrite | undefined): AnyWrite[] {
  const later: AnyWrite[] = []
  for (let write = last; write && !write.kind.creates; write = write.earlier) {
    const other = write.escort
    const yields =
      other instanceof Parcel
        ? byOrder(parcel, other) < 0 && !(other.sent && other.claim === 'held')
        : !!write.earlier
    if (!yields) break
    later.push(write)
  }
  return later.reverse()
}

/** One for each kind, as only writes of one kind are batched. */
const plainKinds = /* @__PURE__ */ new WeakMap<Kind, Kind>()

function withoutEffects(kind: Kind): Kind {
  const plain = plainKinds.get(kind) ?? { ...kind, optimistic: undefined, update: undefined }
  plainKinds.set(kind, plain)
  return plain
}
