import { onAbort } from '../base/abort.js'
import type { Cancel } from '../base/clock.js'
import { ignore } from '../base/guard.js'
import { isError, kindOf } from '../base/kind.js'
import { checkOptional, checkSignal, checkType, invalid, toArray } from '../base/validate.js'
import { NEVER } from '../cache/entry.js'
import { Ask, PREFETCH_PRIORITY, type KeyEntry } from './ask.js'
import type { Fetcher } from './fetcher.js'
import type { FetchContext } from './resource.js'
import { checkWatchOptions, Watch, type WatchOptions } from './watch.js'
import { Write, type MutateOptions } from './write.js'

export interface LoadOptions {
  /** Rejects this call with the signal's reason. Others who want the same keys are not affected. */
  signal?: AbortSignal | undefined
  /** A higher one is sent first. Default: 0; prefetches have -1 and polls -2. */
  priority?: number | undefined
}

/** Loads, caches and writes the values of one resource. `null` stands for a missing key. */
export class Loader<K, V> {
  /** @internal */
  declare readonly fetcher: Fetcher<K, V>

  /** @internal */
  constructor(fetcher: Fetcher<K, V>) {
    this.fetcher = fetcher
  }

  /** The value from a fresh entry, a write, or a request begun after the last invalidation. */
  load(key: K, options?: LoadOptions): Promise<V | null> {
    const signal = options && checkLoadOptions(options)
    if (signal?.aborted) return Promise.reject(signal.reason)
    const entry = this.fetcher.entry(key)
    const ask = this.#want(entry, options?.priority)
    if (!ask) return Promise.resolve(entry.view as V | null)
    return signal ? this.#abortable(ask.promise(), [ask], signal) : ask.promise()
  }

  /** The values in key order, with an `Error` in the place of each key that failed. */
  loadMany(keys: Iterable<K>, options?: LoadOptions): Promise<(V | null | Error)[]> {
    const signal = options && checkLoadOptions(options)
    if (signal?.aborted) return Promise.reject(signal.reason)
    // Each place holds the key's ask, and then its outcome.
    const places: unknown[] = this.#each(
      keys,
      (entry) => this.#want(entry, options?.priority) ?? entry.view,
    )
    const asks = signal ? places.filter((place) => place instanceof Ask) : []
    const { epoch } = this.fetcher
    const collect = async (): Promise<(V | null | Error)[]> => {
      for (let index = 0; index < places.length; index++) {
        const ask = places[index]
        if (!(ask instanceof Ask)) continue
        // A batch settles together, so this makes about one promise for each, not for each key.
        if (!ask.settled) await ask.promise().catch(ignore)
        places[index] = ask.failure ? ask.failure.error : ask.value
      }
      if (epoch.reason) throw epoch.reason
      return places as (V | null | Error)[]
    }
    return signal ? this.#abortable(collect(), asks, signal) : collect()
  }

  /** Loads keys at low priority. It resolves when they have settled, and never rejects. */
  prefetch(keys: Iterable<K>): Promise<void> {
    return this.loadMany(keys, { priority: PREFETCH_PRIORITY }).then(ignore, ignore)
  }

  /** The cached value, fresh or stale; `null` if it is missing, `undefined` if it is unknown. */
  peek(key: K): V | null | undefined {
    return this.fetcher.cache.find(this.fetcher.settings.identify(key))?.view
  }

  /** Watches a key: fetches it unless it is fresh, keeps it cached, and reports each new value. */
  subscribe(
    key: K,
    listener: (value: V | null | undefined) => void,
    options: WatchOptions<V> = {},
  ): Cancel {
    checkType('listener', listener, 'function')
    checkWatchOptions(options)
    const watch = new Watch(this.fetcher, this.fetcher.settings.identify(key), key, options)
    const entry = watch.entry()
    let last = entry.view
    watch.start(() => {
      if (!Object.is(last, entry.view)) listener((last = entry.view))
    })
    return () => watch.stop()
  }

  /**
   * Stores a value, which beats any request that began earlier. An updater gets the confirmed
   * value, and changes nothing by returning `undefined`.
   */
  set(key: K, value: V | null | ((current: V | undefined) => V | null | undefined)): void {
    const { cache, settings } = this.fetcher
    const next =
      typeof value === 'function'
        ? (value as (current?: V) => V)(cache.find(settings.identify(key))?.value ?? undefined)
        : value
    this.#store([key], [next])
  }

  /** Stores many values, as `set` does: rows if the resource has `keyOf`, or else a `Map`. */
  prime(values: Iterable<V> | ReadonlyMap<K, V | null>): void {
    const { name, definition } = this.fetcher.settings
    if (kindOf(values) === 'Map') {
      const map = values as Map<K, V>
      return this.#store([...map.keys()], [...map.values()])
    }
    const keyOf = definition.keyOf ?? invalid(`${name}: without keyOf, values`, values, 'a Map')
    const rows = toArray('values', values as Iterable<V>).filter((row) => row != null)
    this.#store(
      rows.map((row) => keyOf(row)),
      rows,
    )
  }

  /** Marks keys stale, and refetches those that are watched. Default: every key. */
  invalidate(keys?: Iterable<K> | ((key: K, value: V | undefined) => boolean)): void {
    const entries =
      typeof keys === 'function'
        ? this.#entries().filter((entry) => keys(entry.key, entry.view ?? undefined))
        : this.#entries(keys)
    for (const entry of entries) {
      this.fetcher.cache.invalidate(entry)
      this.fetcher.refresh(entry)
    }
  }

  /** Forgets keys at once, and refetches those that are watched. Default: every key. */
  clear(keys?: Iterable<K>): void {
    const { fetcher } = this
    const { cache } = fetcher
    for (const entry of this.#entries(keys)) {
      for (let layer = entry.layers?.first; layer; layer = layer.next) layer.optimistic = undefined
      cache.invalidate(entry)
      cache.write(entry, undefined, { ...NEVER, version: cache.version })
      fetcher.refresh(entry)
      cache.release(entry, cache.now())
    }
    cache.flush()
  }

  /** Runs a write, after the earlier writes to this key, once. Its result goes to the caller. */
  mutate<R>(
    key: K,
    run: (context: FetchContext) => R | PromiseLike<R>,
    options: MutateOptions<V, R> = {},
  ): Promise<R> {
    checkType('run', run, 'function')
    checkOptional(options, 'function', 'optimistic', 'update')
    return new Write<K, V, R>(this.fetcher).start(this.fetcher.entry(key), run, options)
  }

  /** The ask to wait for, or `undefined` if the entry's value is fresh. */
  #want(entry: KeyEntry<K, V>, priority = 0): Ask<K, V> | undefined {
    const { fetcher } = this
    const { cache } = fetcher
    if (entry.stamp.life || entry.failure) {
      const now = cache.now()
      const fresh = cache.isFresh(entry, entry.stamp, now)
      if (fresh || cache.isFresh(entry, entry.failure ?? NEVER, now)) {
        const ask = fresh ? undefined : new Ask(entry)
        ask?.settle(null, entry.failure)
        cache.release(entry, now)
        return ask
      }
    }
    return fetcher.hold(entry, priority)
  }

  #abortable<T>(loading: Promise<T>, asks: Ask<K, V>[], signal: AbortSignal): Promise<T> {
    return new Promise((resolve, reject) => {
      const stopListening = onAbort(signal, () => {
        reject(signal.reason)
        stopListening()
        for (const ask of asks) if (!--ask.holders) this.fetcher.reconsider(ask)
      })
      void loading.then(resolve, reject).then(stopListening)
    })
  }

  /** The entries that some keys have, or all of them. */
  #entries(keys?: Iterable<K>): KeyEntry<K, V>[] {
    const { cache, settings } = this.fetcher
    return keys === undefined
      ? [...cache.entries.values()]
      : toArray('keys', keys).flatMap((key) => cache.find(settings.identify(key)) ?? [])
  }

  /** Maps each key's entry, made if need be. A bad key throws before anything has changed. */
  #each<T>(keys: Iterable<K>, use: (entry: KeyEntry<K, V>, index: number) => T): T[] {
    const { cache, settings } = this.fetcher
    const list = toArray('keys', keys)
    // One array holds each key's identity and then its result, as there may be very many.
    const places = list.map(settings.identify)
    for (let at = 0; at < list.length; at++)
      places[at] = use(cache.ensure(places[at], list[at]!), at)
    return places as T[]
  }

  #store(keys: K[], values: (V | null | undefined)[]): void {
    const { fetcher } = this
    const { cache } = fetcher
    const error = values.find(isError)
    if (error) invalid('A value', error, 'data, not an Error')
    const stamp = fetcher.stamp(++cache.version)
    this.#each(keys, (entry, index) => {
      const value = values[index]
      if (value === undefined) cache.release(entry, stamp)
      else fetcher.store(entry, value, stamp, entry.ask)
    })
    cache.flush()
  }
}

function checkLoadOptions(options: LoadOptions): AbortSignal | undefined {
  checkOptional(options, 'number', 'priority')
  if ('aborted' in options) invalid('options', options, '{ signal }')
  return checkSignal(options.signal)
}
