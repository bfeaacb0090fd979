import { guard, ignore } from '../base/guard.js'
import { Layers, type Layer } from '../cache/layers.js'
import { Attempt, type AttemptRules, type Work } from '../pool/attempt.js'
import { Ticket } from '../pool/limiter.js'
import { WRITE_PRIORITY, type KeyEntry } from './ask.js'
import type { FetchContext } from './resource.js'
import { SlotUser } from './slot-user.js'

/** How a write shows before and after the server answers. */
export interface MutateOptions<V, R> {
  /** The value to show until the write is settled; `null` is deleted. It may be called again. */
  optimistic?: ((current: V) => V | null) | undefined
  /** The value to store, from `run`'s result; `null` is deleted. Default: the key is refetched. */
  update?: ((result: R, current: V | undefined) => V | null | undefined) | undefined
}

/** A write is not safe to repeat, and giving up on it would leave its outcome unknown. */
const ONCE: AttemptRules = { timeout: Infinity, retry: { count: 0 } }

/** One `mutate`: its turn among the key's writes, its layer, and what its outcome does to the entry. */
export class Write<K, V, R> extends SlotUser<K, V> implements Work, Layer<V> {
  optimistic: Layer<V>['optimistic']
  under: V | null | undefined
  landed = Infinity
  list: Layers<V> | undefined
  previous: Write<K, V, unknown> | undefined
  next: Layer<V> | undefined
  #entry!: KeyEntry<K, V>
  #run!: (context: FetchContext) => R | PromiseLike<R>
  #update: MutateOptions<V, R>['update']
  #settle: ((outcome: R | Promise<never>) => void) | undefined
  #ended: Promise<unknown> | undefined
  readonly #ticket = new Ticket()

  start(
    entry: KeyEntry<K, V>,
    run: (context: FetchContext) => R | PromiseLike<R>,
    { optimistic, update }: MutateOptions<V, R>,
  ): Promise<R> {
    const { cache, limiter } = this.fetcher
    const layers = (entry.layers ??= new Layers())
    layers.push(this)
    const result = new Promise<R>((resolve) => (this.#settle = resolve))
    this.optimistic = optimistic
    this.#entry = entry
    this.#run = run
    this.#update = update
    this.#ended = result.catch(ignore)
    const inTurn = async (): Promise<void> => {
      if (this.previous) await this.previous.#ended
      if (!this.#settle) return
      await limiter.acquire(this.#ticket, WRITE_PRIORITY)
      if (!this.#settle) return limiter.refund()
      ;(this.attempt = new Attempt(limiter, ONCE, this, 1)).start()
    }
    inTurn().catch((reason: unknown) => this.finish(true, reason))
    cache.pin(entry)
    layers.draw(this, entry.view)
    cache.settle(entry, 0, entry.failure)
    cache.flush()
    // The caller gets a promise of its own, so that a failure it ignores is still reported.
    return result.then()
  }

  perform(): unknown {
    return this.#run(this.context())
  }

  /** Rejects the write and stops it, with no effect on the entry. */
  abort(reason: unknown): void {
    if (!this.#end(true, reason)) return
    this.fetcher.limiter.refuse(this.#ticket, reason)
    this.attempt?.abort(reason)
  }

  finish(failed: boolean, outcome: unknown): void {
    if (!this.#end(failed, outcome)) return
    const { fetcher } = this
    const { cache } = fetcher
    const entry = this.#entry
    const update = this.#update
    const value = failed ? undefined : guard(() => update?.(outcome as R, this.under ?? undefined))
    // An earlier write that is still a layer has landed, and waits to be read back.
    const { list, previous, next } = this
    // `update` may have reset the client.
    if (entry.layers !== list) return
    if (failed) {
      list!.remove(this)
      list!.draw(next, this.under)
    } else this.landed = ++cache.version
    if (value !== undefined) fetcher.store(entry, value, fetcher.stamp(this.landed), entry.ask)
    if (value === undefined || previous) {
      // Even a failed write may have reached the server. With nothing to show, no layer is kept.
      const shown = entry.value !== undefined || entry.watchers || entry.ask
      cache.invalidate(entry)
      cache.settle(entry, shown ? 0 : cache.version, entry.failure)
      if (shown) fetcher.hold(entry, 0)
    }
    cache.release(entry, cache.now())
    cache.flush()
  }

  /** Settles the caller's promise. False if that was done before. */
  #end(failed: boolean, outcome: unknown): boolean {
    const settle = this.#settle
    this.#settle = undefined
    settle?.(failed ? Promise.reject(outcome) : (outcome as R))
    return !!settle
  }
}
