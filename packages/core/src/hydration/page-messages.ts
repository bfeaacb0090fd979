import type { Session } from '../client/session.js'
import { createId } from './dehydrate.js'
import { Digest } from './digest.js'
import { inboxOf } from './inbox.js'
import { datedValue, shownOf } from './shown.js'
import type { DehydratedState } from './state.js'

/** One update of a page's stream. All those of one render have the same `id`. */
export interface StreamMessage extends DehydratedState {
  /** Whether any key is loading, so that another message is due. */
  readonly busy?: true
  /** The ids of the readers that have shown a key as pending since the last message. */
  readonly pendingReaders?: readonly string[]
  /** The ids of the states that the render has taken since then, which are this user's too. */
  readonly states?: readonly string[]
}

/**
 * Gives a function that tells what the browser needs for the HTML rendered since its last call, or
 * `undefined` if that is nothing. The first call always gives a message.
 */
export function pageMessages(session: Session): () => StreamMessage | undefined {
  const shown = shownOf(session)
  const inbox = inboxOf(session)
  shown.streamed = true
  // What came from a state goes to the browser in that state, and only readers outside it need more.
  const digest = new Digest(session, {
    value(entry) {
      const showing = shown.of(entry)
      return showing?.dated ?? (showing || !entry.stamp.arrived ? datedValue(entry) : undefined)
    },
    isLoading(entry, requester) {
      const showing = shown.of(entry)
      if (showing?.dated) return false
      return inbox.senderOf(requester, entry.id) ? !!showing : !!entry.ask
    },
  })
  const id = createId()
  const toldStates = new Set<string>()
  let begun = false

  return () => {
    const update = digest.take()
    const pendingReaders = [...shown.pendingReaders]
    shown.pendingReaders.clear()
    const states = [...inbox.deliveries.keys()].filter((state) => !toldStates.has(state))
    for (const state of states) toldStates.add(state)
    const rest = {
      ...update,
      ...(pendingReaders.length && { pendingReaders }),
      ...(states.length && { states }),
    }
    if (begun && !Object.values(rest).some((list) => (list as unknown[]).length)) return undefined
    begun = true
    return { version: 1, id, ...rest, ...(digest.busy && { busy: true }) }
  }
}
