// The browser's end of a page's stream. Its scripts push messages onto a global array.
//
// A stream is one user's data. Any provider that is hydrating may read it, as React can throw a first
// render away with its client. The first commit makes it that session's, and no other's ever after.
import {
  checkState,
  inboxOf,
  type Delivery,
  type Session,
  type StreamMessage,
} from '@sheaf/core/adapter'
import { isLoading, noteMessage } from './loading.js'

/** The name of the global array. */
export const QUEUE = '__sheaf'

/** The messages that have no owner yet, and the sessions that read them meanwhile. */
const unowned: StreamMessage[] = []
const candidates = /* @__PURE__ */ new Set<Session>()
/** By id, whose each stream is, and each state that a stream has named. */
const owners = /* @__PURE__ */ new Map<string, Session>()
/** Whose the document is. A prerendered page goes on in a second stream, which is theirs too. */
let documentOwner: Session | undefined
/** For each stream, the ids of the readers that it showed as pending. */
const pendingReaders = /* @__PURE__ */ new WeakMap<Delivery, Set<string>>()

/** Has a session whose provider is hydrating take the page's messages, from the first one on. */
export function readStream(session: Session): void {
  const queue = (globalThis as { [QUEUE]?: StreamMessage[] })[QUEUE]
  if (!queue || candidates.has(session)) return
  queue.push = route
  queue.splice(0).forEach(route)
  if (!unowned.length) return
  candidates.add(session)
  for (const message of unowned) deliver(session, message, true)
}

/** Settles whose the stream is, as a provider for `session` is committed. */
export function claimStream(session: Session): void {
  if (!candidates.size) return
  // If hydration failed, the page was rendered anew, perhaps with another client.
  documentOwner = candidates.has(session) ? session : [...candidates].at(-1)!
  candidates.clear()
  for (const message of unowned.splice(0)) assign(documentOwner, message)
}

/** Stores the streamed values that were held back during a render, because they were on screen. */
export function finishReading(session: Session): void {
  const inbox = inboxOf(session)
  for (const delivery of inbox.deliveries.values())
    if (delivery.kind === 'stream') inbox.finish(delivery)
}

/** Whether a state came, or may have come, with a page that was rendered for some other session. */
export function isForeign(stateId: string, session: Session): boolean {
  return (ownerOfId(stateId) ?? session) !== session
}

/** The streams that a reader's HTML may have been rendered with. */
export function streamsFor(reader: string, streams: Delivery[]): Delivery[] {
  const own = streams.find((stream) => pendingReaders.get(stream)?.has(reader))
  return own ? [own] : streams
}

function ownerOfId(id: string): Session | undefined {
  return owners.get(id) ?? (isLoading() ? documentOwner : undefined)
}

function route(message: StreamMessage): number {
  checkState(message)
  const owner = ownerOfId(message.id)
  if (owner) assign(owner, message)
  else unowned.push(message)
  for (const session of owner ? [owner] : candidates) deliver(session, message, false)
  return 0
}

function assign(owner: Session, { id, states = [] }: StreamMessage): void {
  for (const each of [id, ...states]) owners.set(each, owner)
}

function deliver(session: Session, message: StreamMessage, inRender: boolean): void {
  // The page was sent for the client's first user.
  if (session.resetAt !== undefined || session.endedBy) return
  const inbox = inboxOf(session)
  const delivery = inbox.deliveries.get(message.id) ?? inbox.open(message.id, 'stream')
  const readers = pendingReaders.get(delivery) ?? new Set()
  pendingReaders.set(delivery, readers)
  for (const reader of message.pendingReaders ?? []) readers.add(reader)
  inbox.take(delivery, message, inRender)
  noteMessage(delivery, message.busy)
}
