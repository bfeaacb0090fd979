// When a failure is thrown to an error boundary, and when the key may be loaded again instead.
//
//   throw → React renders again, at once → throw → the boundary shows → its reset → a new load
//
// Loading again any sooner would suspend in place of the second throw, and so on for ever.
import { wallNow } from '../../base/clock.js'
import type { Failure } from '../../cache/entry.js'
import type { KeyEntry } from '../ask.js'
import type { Client } from '../client.js'

/** A second failure in a row stands this long, in case the boundary was taken for shown too soon. */
const REPEAT_PAUSE = 1000

/** The failures between two showings of a boundary. They end together, as only one is ever thrown. */
interface Round {
  /** How many loads renders are waiting for. */
  waiting: number
  /** The wall time at which a boundary showed one of them. */
  shownAt: number
}

interface Standing {
  readonly round: Round
  /** The last invalidation before the failure came to a render that waited for it. */
  validFrom: number
  throws: number
}

const rounds = /* @__PURE__ */ new WeakMap<Client, Round>()
const standings = /* @__PURE__ */ new WeakMap<Failure, Standing>()
/** The entries that were loaded again because their failure had been shown. */
const repeated = /* @__PURE__ */ new WeakSet<object>()

function roundOf(client: Client): Round {
  if (rounds.get(client)?.shownAt !== Infinity)
    rounds.set(client, { waiting: 0, shownAt: Infinity })
  return rounds.get(client)!
}

function standingOf(client: Client, failure: Failure): Standing {
  if (!standings.has(failure)) {
    standings.set(failure, { round: roundOf(client), validFrom: 0, throws: 0 })
  }
  return standings.get(failure)!
}

/** Notes that a render waits for an entry. Call the result with the load's failure, if any. */
export function noteWait<K, V>(client: Client, entry: KeyEntry<K, V>): (failure?: Failure) => void {
  const round = roundOf(client)
  round.waiting++
  return (failure) => {
    round.waiting--
    // It counts even if outdated, or under steady invalidation the boundary would never be reached.
    if (failure) standingOf(client, failure).validFrom = entry.validFrom
  }
}

/** Whether to throw the entry's failure: not once it was shown, or the key was asked for anew. */
export function stands<K, V>(client: Client, entry: KeyEntry<K, V>): boolean {
  const { failure, ask } = entry
  if (!failure || ask?.holders) return false
  const { round, validFrom } = standingOf(client, failure)
  if (Math.max(failure.version, validFrom) < entry.validFrom) return false
  const shownUntil = round.shownAt + (repeated.has(entry) ? REPEAT_PAUSE : 0)
  if (wallNow() < Math.max(shownUntil, failure.at + failure.life)) return true
  repeated.add(entry)
  return false
}

/** Notes that a render in the browser ends in this failure. */
export function noteThrow(client: Client, failure: Failure): void {
  const standing = standingOf(client, failure)
  const { round } = standing
  if (++standing.throws < 2) return
  void Promise.resolve().then(() => {
    // While anything else suspends, the boundary may be behind a fallback, and yet to be committed.
    if (!round.waiting) round.shownAt = Math.min(round.shownAt, wallNow())
  })
}

/** Lets every key that failed with no value be loaded again, at once and whatever `errorTime` says. */
export function retryFailed(client: Client): void {
  for (const loader of client.loaders.values()) {
    const failed = [...loader.fetcher.cache.entries.values()].filter(
      (entry) => entry.failure && entry.view === undefined,
    )
    loader.invalidate(failed.map((entry) => entry.key))
  }
}
