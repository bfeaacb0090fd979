import type { Cancel } from '../base/clock.js'
import { inEachSession } from '../client/each-session.js'
import type { SessionOwner } from '../client/session.js'
import type { Source } from '../watch/source.js'
import { ALL, createStatusListeners } from './status-listeners.js'
import { furthest, statusOfKey, statusOfResource, type FetchStatus } from './fetch-status.js'

/** A fetch status as a UI framework sees it. */
export interface FetchStatusStore {
  readonly subscribe: (listener: () => void) => Cancel
  readonly getSnapshot: () => FetchStatus
  /** Reports changes while nothing is subscribed, for a view that is hidden. */
  readonly follow: (follower: (() => void) | undefined) => void
}

/** A store of the fetch status of a client, of one of its resources, or of the key with identity `id`. */
export function watchFetchStatus<K, V>(
  client: SessionOwner,
  source?: Source<K, V>,
  id: unknown = ALL,
): FetchStatusStore {
  let shown: FetchStatus = 'idle'
  let subscribed = false
  let stopFollowing: Cancel | undefined

  const read = (): FetchStatus => {
    if (!source) return furthest(Array.from(client.session.requesters.values(), statusOfResource))
    return id === ALL ? statusOfResource(source.requester) : statusOfKey(source.requester, id)
  }

  const on = (listener: () => void): Cancel =>
    inEachSession(client, (session) =>
      session.feature(createStatusListeners).on(source?.requester ?? ALL, id, listener),
    )

  return {
    getSnapshot: () => (shown = read()),
    subscribe(listener) {
      const off = on(listener)
      subscribed = true
      return () => {
        subscribed = false
        off()
      }
    },
    follow(follower) {
      stopFollowing?.()
      stopFollowing = follower && on(() => subscribed || shown === read() || follower())
    },
  }
}
