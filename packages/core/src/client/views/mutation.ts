import type { Cancel } from '../../base/clock.js'
import { Emitter } from '../../base/emitter.js'
import { ignore } from '../../base/guard.js'
import { toError } from '../../base/kind.js'
import { checkOptional, checkType } from '../../base/validate.js'
import type { Loader } from '../loader.js'
import type { FetchContext } from '../resource.js'

/** One kind of write to a resource, for any key and input. */
export interface MutationOptions<K, V, I, R> {
  /** Sends the write. Its result goes to the caller, and is stored only through `update`. */
  run: (key: K, input: I, context: FetchContext) => R | PromiseLike<R>
  /** The value to show until the write is settled; `null` is deleted. It may be called again. */
  optimistic?: ((current: V, input: I) => V | null) | undefined
  /** The value to store; `null` is deleted. Default: the key is refetched. */
  update?: ((result: R, current: V | undefined, input: I) => V | null | undefined) | undefined
}

export interface MutationResult<K, I, R> {
  /** `'pending'` while any of this hook's writes is; after that, `'error'` if one of them failed. */
  readonly status: 'idle' | 'pending' | 'success' | 'error'
  readonly error: Error | undefined
  /** Starts a write. A failure shows in `error`. */
  readonly mutate: (key: K, input: I) => void
  /** Starts a write, and gives `run`'s result or its failure. */
  readonly mutateAsync: (key: K, input: I) => Promise<R>
}

/** The writes that one component makes, as a UI framework sees them. */
export interface Mutation<K, V, I, R> {
  /** Sets the options that later writes use. */
  readonly configure: (options: MutationOptions<K, V, I, R>) => void
  /** Calls back when a reset changes the status, whether or not anything subscribes. */
  readonly follow: (follower: (() => void) | undefined) => void
  readonly subscribe: (listener: () => void) => Cancel
  readonly getSnapshot: () => MutationResult<K, I, R>
}

/** Makes a store of writes and their status. It is safe to call in a render. */
export function createMutation<K, V, I, R>(loader: Loader<K, V>): Mutation<K, V, I, R> {
  const { fetcher } = loader
  const changes = new Emitter()
  let options: MutationOptions<K, V, I, R>
  let { epoch } = fetcher
  let pending = 0
  let stopFollowing: Cancel | undefined

  const mutateAsync = (key: K, input: I): Promise<R> => {
    const { run, optimistic, update } = options
    const began = fetcher.epoch
    const writing = loader.mutate(key, (context) => run(key, input, context), {
      optimistic: optimistic && ((current) => optimistic(current, input)),
      update: update && ((result, current) => update(result, current, input)),
    })
    const count = (change: number, error: Error | undefined): void => {
      if (began !== fetcher.epoch) return
      const settled = error ? 'error' : 'success'
      pending += change
      snapshot = { ...idle, status: pending ? 'pending' : settled, error }
      if (change > 0) changes.emit()
      else fetcher.land(() => changes.emit(), true)
    }
    const { error } = getSnapshot()
    count(1, pending ? error : undefined)
    return writing.then(
      (result) => (count(-1, snapshot.error), result),
      (cause: unknown) => (count(-1, toError(cause)), Promise.reject(cause)),
    )
  }
  const idle: MutationResult<K, I, R> = {
    status: 'idle',
    error: undefined,
    mutate: (key, input) => void mutateAsync(key, input).catch(ignore),
    mutateAsync,
  }
  let snapshot = idle
  const getSnapshot = (): MutationResult<K, I, R> => {
    // What happened before a reset was another user's.
    if (epoch !== fetcher.epoch) [epoch, pending, snapshot] = [fetcher.epoch, 0, idle]
    return snapshot
  }

  return {
    configure(next) {
      checkType('run', next?.run, 'function')
      checkOptional(next, 'function', 'optimistic', 'update')
      options = next
    },
    follow(follower) {
      stopFollowing?.()
      stopFollowing = follower && fetcher.client.resets.on(() => snapshot === idle || follower())
    },
    subscribe(listener) {
      const stops = [changes.on(listener), fetcher.client.resets.on(listener)]
      return () => stops.forEach((stop) => stop())
    },
    getSnapshot,
  }
}
