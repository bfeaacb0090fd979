import { atTurnEnd, monotonicNow, wallNow } from '../base/clock.js'
import { checkOptional } from '../base/validate.js'
import type { Session } from '../client/session.js'
import { Digest, type Selection } from './digest.js'
import { inboxOf } from './inbox.js'
import { datedValue } from './shown.js'
import type { DehydratedState, Update } from './state.js'

export interface DehydrateOptions {
  /**
   * Also carries the loads that are under way, as a promise. A Server Component can pass such a
   * state as a prop. Default: false.
   */
  pending?: boolean | undefined
}

let count = 0

/** An id for a state or a stream. It is not random, as Next.js fails a prerender that draws a number. */
export function createId(): string {
  return [wallNow(), monotonicNow() * 1e6, count++]
    .map((part) => Math.floor(part).toString(36))
    .join('-')
}

/** Every confirmed value of a session. */
export function dehydrate(session: Session, options: DehydrateOptions): DehydratedState {
  checkOptional(options, 'boolean', 'pending')
  const selection: Selection = {
    value: datedValue,
    isLoading: ({ ask }) => !!ask && !!options.pending,
  }
  let wake: (() => void) | undefined
  const digest = new Digest(session, selection, () => wake?.())

  /** What is new, with a promise of the rest while any key is loading. */
  function take(): Update {
    const update = digest.take()
    if (!digest.busy) {
      digest.close()
      return update
    }
    // Waiting for the turn's end lets one update hold an answer, and the loads that it leads to.
    const changed = new Promise<void>((resolve) => (wake = resolve))
    return { ...update, next: changed.then(() => new Promise<void>(atTurnEnd)).then(take) }
  }

  const update = take()
  const resources = [...inboxOf(session).unclaimedParts(), ...update.resources]
  const { scope } = session
  return {
    version: 1,
    id: createId(),
    ...(scope != null && { scope: `${scope}` }),
    ...update,
    resources,
  }
}
