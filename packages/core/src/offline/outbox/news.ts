import type { Session } from '../../client/session.js'
import { NO_ROW } from '../../writes/write.js'
import { isForeign, startupOf, type Versioned } from '../plugin.js'
import { whyNotCloneable } from '../storage/cloneable.js'
import type { Contents } from './contents.js'
import type { Receipt } from './format.js'
import type { Parcel } from './parcel.js'
import { ifCloneable } from './records.js'

/** What tabs tell each other. Storage has the truth; these only bring it sooner, and with results. */
export type News =
  { type: 'outbox changed' } | { type: 'discard write'; writeId: string } | Progress

/** What the tab that sends a write tells of it. */
export type Progress = { type: 'write sent'; writeId: string } | Ending

interface Ending extends Versioned {
  type: 'write ended'
  writeId: string
  failed: boolean
  repeated: boolean
  /** Missing if there is none, or it can't be copied to another tab. */
  result?: [unknown]
  /** A create's, for a tab that has not started it, and may be unable to tell its row's key. */
  receipt?: Receipt | undefined
}

export function toEnding(
  session: Session,
  contents: Contents,
  { writeId, repeated }: Parcel,
  failed: boolean,
  outcome: unknown,
): Ending {
  const { version } = startupOf(session)
  const receipt = ifCloneable(contents.receipts.get(writeId))
  const ending = { type: 'write ended', version, writeId, failed, repeated, receipt } as const
  return failed || whyNotCloneable(outcome) ? ending : { ...ending, result: [outcome] }
}

/** Ends a write as the tab that sent it tells. */
export function hearEnding(
  session: Session,
  contents: Contents,
  parcel: Parcel,
  ending: Ending,
): void {
  const result = isForeign(session, ending) ? undefined : ending.result
  if (!ending.failed && parcel.record?.draft !== undefined) {
    // If the news lacks what this tab needs of a create, it reads the receipt from storage.
    if (parcel.write ? !result : !ending.receipt) return
    if (!parcel.write) contents.addReceipt(parcel, ending.receipt!)
  }
  parcel.repeated = ending.repeated
  const failed = ending.failed || (!result && !!parcel.write?.kind.creates)
  contents.settle(parcel, failed, result ? result[0] : NO_ROW)
}

/**
 * Applies news that came before this tab had read its write. The key may have had the write's
 * result since, or a later one, so it is read again.
 */
export function catchUp(session: Session, contents: Contents, news: Progress): void {
  const parcel = contents.parcels.get(news.writeId)
  if (!parcel) return
  contents.noteSent(parcel)
  if (news.type === 'write sent') return
  // Only a create's result tells which row is its draft's.
  if (parcel.record?.draft === undefined) contents.settle(parcel, true)
  else hearEnding(session, contents, parcel, { ...news, repeated: true })
}
