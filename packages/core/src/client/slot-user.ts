import { WithSignal } from '../base/abort.js'
import { ValidationError } from '../base/errors.js'
import { ignore } from '../base/guard.js'
import { show } from '../base/validate.js'
import type { Attempt } from '../pool/attempt.js'
import { Ticket } from '../pool/limiter.js'
import type { Ask } from './ask.js'
import type { Epoch, Fetcher } from './fetcher.js'
import type { FetchContext, Resource } from './resource.js'

/** User code that runs in a pool slot, a request or a write, and the loads that it waits on. */
export class SlotUser<K, V> {
  declare readonly fetcher: Fetcher<K, V>
  attempt: Attempt | undefined
  #waitsOn: Set<Ask<unknown, unknown>> | undefined
  /** Resolves when the slot is back, after the last of the present loads. */
  #resumed: Promise<void> | undefined
  #resume: ((regained: Promise<void>) => void) | undefined

  constructor(fetcher: Fetcher<K, V>) {
    this.fetcher = fetcher
  }

  /** What the user's function is given. */
  context(): FetchContext {
    const { client, epoch } = this.fetcher
    const load: FetchContext['load'] = (resource, key) => this.#load(epoch, resource, key)
    return Object.assign(new WithSignal(this.attempt!), { context: client.context, load })
  }

  async #load<K2, V2>(epoch: Epoch, resource: Resource<K2, V2>, key: K2): Promise<V2 | null> {
    // Work from before a reset must send nothing under the new context.
    if (epoch.reason) throw epoch.reason
    const { signal, ended } = this.attempt!
    signal.throwIfAborted()
    const loader = this.fetcher.client.loader(resource)
    const entry = loader.fetcher.entry(key)
    const cycle = !loader.fetcher.isKnown(entry) && this.#cycleFrom(entry.ask, [])
    if (cycle)
      throw new ValidationError(`A load would wait on its own batch, in the cycle ${cycle}.`)
    const loading = loader.load(key, { signal })
    const ask = entry.ask as Ask<unknown, unknown> | undefined
    if (ask && !ended && !loader.fetcher.isKnown(entry)) await this.#lend(ask, loading)
    return loading
  }

  /** The chain of keys by which `ask` waits on this very batch, if it does. */
  #cycleFrom<K2, V2>(ask: Ask<K2, V2> | undefined, seen: unknown[]): string | undefined {
    const flight = ask?.flight as SlotUser<unknown, unknown> | undefined
    if (!flight || ask!.settled || seen.includes(flight)) return undefined
    seen.push(flight)
    const step = `${flight.fetcher.settings.name} ${show(ask!.entry.key)}`
    if (flight === (this as unknown)) return step
    for (const next of flight.#waitsOn ?? []) {
      const rest = this.#cycleFrom(next, seen)
      if (rest) return `${step} → ${rest}`
    }
    return undefined
  }

  /**
   * Frees the slot until every load has ended. Taking it back after the first of them could leave
   * the others with none.
   */
  async #lend(ask: Ask<unknown, unknown>, loading: Promise<unknown>): Promise<void> {
    const attempt = this.attempt!
    const { limiter } = this.fetcher
    const waitsOn = (this.#waitsOn ??= new Set())
    if (!waitsOn.size) this.#resumed = new Promise((resolve) => (this.#resume = resolve))
    const resumed = this.#resumed
    const giveUp = (): void => {
      attempt.holdsSlot = false
      limiter.release()
    }
    waitsOn.add(ask)
    if (attempt.holdsSlot) giveUp()
    await loading.catch(ignore)
    if (waitsOn.delete(ask) && !waitsOn.size) {
      const regain = (): void => {
        limiter.started(false)
        if (attempt.holdsSlot) return limiter.release()
        attempt.holdsSlot = true
        if (attempt.ended || waitsOn.size) giveUp()
      }
      const ticket = new Ticket()
      ticket.resumes = true
      this.#resume!(limiter.acquire(ticket, Infinity).then(regain))
    }
    await resumed
  }
}
