import { startTimer } from '../base/clock.js'
import { ignore } from '../base/guard.js'
import { isOffline } from '../base/page.js'
import { readFailure } from '../pool/failure.js'
import type { AnyWrite } from './write.js'

/** How long a draft stays if the server does not say whether its create arrived. */
const LONGEST_DOUBT = 5000

/**
 * The drafts of failed creates that may have arrived all the same, under keys that the server keeps.
 * Each stays until its key is read, so that a row which did arrive never leaves the screen.
 */
export class LostReplies {
  /** By entry, what takes its draft away. */
  readonly #doubts = new WeakMap<object, () => void>()

  /** Keeps a failed create's draft, if it is such a one. Tells whether it was. */
  keep(create: AnyWrite, reason: unknown): boolean {
    const { requester, entry, layer } = create.target!
    if (!create.kind.keepsKey || create.sentAt === undefined || isOffline()) return false
    const { transient, throttled } = readFailure(reason, requester.rules.retry.classify)
    if (!transient || throttled) return false

    // Like a write with no `update`, it shows until an answer includes it.
    requester.table.confirm(entry, layer)
    const end = (): void => {
      cancelTimer()
      if (layer.list) requester.table.rollBack(entry, layer)
    }
    const cancelTimer = startTimer(LONGEST_DOUBT, end, true)
    this.#doubts.set(entry, end)
    void requester.waitFor(entry, 0).promise().catch(ignore).then(end)
    return true
  }

  /** Takes away the draft that an entry still shows, if any. */
  drop(entry: object): void {
    this.#doubts.get(entry)?.()
  }
}
