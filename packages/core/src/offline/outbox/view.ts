// What a view sees of an outbox. It imports none of the outbox's code, so that hooks and devtools
// bring none into an app that has no outbox.
import { monotonicNow, startTimer } from '../../base/clock.js'
import { Emitter } from '../../base/emitter.js'
import { haveSameItems } from '../../base/keep-if-same.js'
import { checkType } from '../../base/validate.js'
import type { Client } from '../../client/client.js'
import { inEachSession } from '../../client/each-session.js'
import type { Session } from '../../client/session.js'
import { observe, type Observable } from '../../watch/observe.js'

/** A write that has not ended. A record in an unknown format has no `mutation`, nor what follows it. */
export interface PendingWrite {
  readonly writeId: string
  /** `'sending'` is by this tab. `'stuck'` is for a write that this page's code can't send. */
  readonly status: 'waiting' | 'sending' | 'stuck'
  /** Whether it is in storage, and so outlasts the page. */
  readonly saved: boolean
  /** Why this tab's last attempt failed, or why it is stuck. */
  readonly error: Error | undefined
  readonly mutation: string | undefined
  readonly resource: string | undefined
  readonly key: unknown
  readonly input: unknown
  /** The time of `mutate`, in milliseconds since the Unix epoch. */
  readonly createdAt: number | undefined
}

export interface OutboxState {
  /** The present user's writes, from every tab, oldest first. */
  readonly pending: readonly PendingWrite[]
  /** Drops a write, and rolls it back. One that is in flight is dropped only if that attempt fails. */
  readonly discard: (writeId: string) => void
}

const NONE: readonly PendingWrite[] = []

/**
 * A view goes over every pending write whenever it is told, which would make sending a long outbox
 * quadratic. So beyond this many writes, it is told again only after a pause that grows with them.
 */
const LONG_OUTBOX = 100
const PAUSE_MS_PER_WRITE = 0.02

/** Where a session's outbox, if it has one, meets its views. */
export class Board {
  outbox: { list(): PendingWrite[]; discard(writeId: string): void } | undefined
  readonly changes = new Emitter()
  #pending = NONE
  #isDue = false
  #telling = false
  /** The monotonic time before which the views are not told again. */
  #pausedUntil = 0

  get pending(): readonly PendingWrite[] {
    if (!this.#isDue) return this.#pending
    this.#isDue = false
    const next = this.outbox!.list()
    if (!haveSameItems(this.#pending, next)) this.#pending = next
    return this.#pending
  }

  /** Tells the views, once for a burst of changes. */
  changed(): void {
    this.#isDue = true
    if (this.#telling || !this.changes.heard) return
    this.#telling = true
    const pause = this.#pausedUntil - monotonicNow()
    if (pause > 0) startTimer(pause, () => this.#tell())
    else queueMicrotask(() => this.#tell())
  }

  #tell(): void {
    this.#telling = false
    const { length } = this.pending
    this.#pausedUntil = length > LONG_OUTBOX ? monotonicNow() + length * PAUSE_MS_PER_WRITE : 0
    this.changes.emit()
  }
}

function createBoard(): Board {
  return new Board()
}

export function boardOf(session: Session): Board {
  return session.feature(createBoard)
}

/** What `useOutbox` gives, as a store for any UI framework. Without an outbox, nothing is pending. */
export function observeOutbox(client: Client): Observable<OutboxState> {
  const discard = (writeId: string): void => {
    checkType('writeId', writeId, 'string')
    boardOf(client.session).outbox?.discard(writeId)
  }
  let state: OutboxState = { pending: NONE, discard }
  const getSnapshot = (): OutboxState => {
    const { pending } = boardOf(client.session)
    return pending === state.pending ? state : (state = { pending, discard })
  }
  return observe(getSnapshot, (notify) =>
    inEachSession(client, (session) => {
      notify()
      return boardOf(session).changes.on(notify)
    }),
  )
}
