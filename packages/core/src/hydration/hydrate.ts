import { startTimer } from '../base/clock.js'
import type { Session, SessionOwner } from '../client/session.js'
import { inboxOf, type Inbox } from './inbox.js'
import type { Delivery } from './delivery.js'
import { checkState, type DehydratedState, type Update } from './state.js'

/**
 * No key waits longer for news from a sender that is loading it. A state from a prerender promises
 * more and never sends it, and Chromium tells a page nothing when its connection breaks.
 */
export const LONGEST_SILENCE = 10_000

/** The ids of the states that each client has taken, in any of its sessions. */
const taken = /* @__PURE__ */ new WeakMap<SessionOwner, Set<string>>()

/**
 * Stores those of a state's values that no view shows, which is safe in a render. `hydrate` must
 * follow, for the others. A state that the client has had before is passed over. The caller has
 * `vouched` if the state is in the page's HTML, or the app itself hands it over.
 */
export function hydrateUnseen(
  client: SessionOwner,
  state: DehydratedState,
  vouched: boolean,
): void {
  const ids = taken.get(client) ?? new Set()
  if (ids.has(state?.id)) return
  checkState(state)
  taken.set(client, ids.add(state.id))
  const { session } = client
  const inbox = inboxOf(session)
  const delivery = inbox.open(state.id, 'state')
  const isOwn = (update: Update): boolean => isFor(session, state.scope, update, vouched)
  if (!isOwn(state)) return inbox.refuse(delivery, state)
  inbox.take(delivery, state, true)
  void follow(inbox, delivery, state, isOwn)
}

/** Stores a state's values, once. */
export function hydrate(client: SessionOwner, state: DehydratedState): void {
  const { session } = client
  session.store.transact(() => {
    hydrateUnseen(client, state, true)
    const inbox = inboxOf(session)
    const delivery = inbox.deliveries.get(state.id)
    if (delivery) inbox.finish(delivery)
  })
}

/**
 * Whether a part of a state is for this user. The state's `scope` settles that. Without one, values
 * that were learned before the last reset give it away as the last user's.
 */
function isFor(
  session: Session,
  scope: string | undefined,
  { resources }: Update,
  vouched: boolean,
): boolean {
  const { resetAt } = session
  if (scope === `${session.scope}`) return true
  if (resetAt === undefined) return vouched || !scope || session.scope == null
  if (scope) return false
  return vouched || resources.every(([, batches]) => batches.every(([at]) => at >= resetAt))
}

/** Takes the rest of a state as it comes, up to the first update that is another user's. */
async function follow(
  inbox: Inbox,
  delivery: Delivery,
  update: Update,
  isOwn: (update: Update) => boolean,
): Promise<void> {
  try {
    while (update.next) {
      const cancelTimer = startTimer(LONGEST_SILENCE, () => delivery.end(), true)
      update = await update.next
      cancelTimer()
      if (!isOwn(update)) {
        inbox.refuse(delivery, update)
        inbox.finish(delivery)
        break
      }
      inbox.take(delivery, update, false)
    }
  } catch {
    // The connection was lost. Whoever needs the keys that are left loads them from here.
  }
  delivery.end()
}
