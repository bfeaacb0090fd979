import type { Cancel } from '../base/clock.js'
import { Emitter } from '../base/emitter.js'
import { abortError } from '../base/errors.js'
import { ignore } from '../base/guard.js'
import { checkType } from '../base/validate.js'
import type { SheafEvent } from './events.js'
import { Fetcher } from './fetcher.js'
import {
  checkState,
  restore,
  storedBatches,
  type DehydratedState,
  type StoredBatch,
} from './hydration.js'
import { Loader } from './loader.js'
import { wipe } from './reset.js'
import type { Context, LoaderOptions, Resource, ResourceDefaults } from './resource.js'
import { toSettings } from './settings.js'

export interface ClientOptions {
  /** Given to every `fetch` and write: a token, a tenant, a database handle. */
  context?: Context
  /** For every resource that does not set the option itself. */
  defaults?: ResourceDefaults | undefined
}

/** One user's data. A server makes one per request. */
export class Client {
  /** What `fetch` functions are given. Change it with `reset`. */
  declare context: Context
  /** @internal */
  readonly loaders = new Map<object, Loader<unknown, unknown>>()
  /** @internal */
  readonly events = new Emitter<SheafEvent>()
  /** @internal */
  readonly resets = new Emitter()
  /** @internal Called when a key's request moves on, while a fetch status is being watched. */
  onActivity: ((fetcher: object, id: unknown) => void) | undefined
  readonly #defaults: ResourceDefaults | undefined
  /** For each hydrated state's id, what is left to do for watched keys. */
  #applied: Map<string, (() => void)[]> | undefined
  /** Hydrated values of resources that have no loader yet. */
  #unclaimed: Map<string, readonly StoredBatch[]> | undefined

  /** @internal */
  constructor({ context, defaults }: ClientOptions) {
    if (defaults !== undefined) {
      toSettings({ name: '', fetchOne: ignore }, checkType('defaults', defaults, 'object'))
    }
    this.context = context as Context
    this.#defaults = defaults
  }

  /**
   * This client's loader for a resource, the same each time. A definition made again, as by a hot
   * reload, gets a new one: two definitions never share values, even under one name.
   */
  loader<K, V>(resource: Resource<K, V>): Loader<K, V> {
    let loader = this.loaders.get(resource) as Loader<K, V> | undefined
    if (loader) return loader
    loader = new Loader(new Fetcher(this, toSettings(resource, this.#defaults)))
    const { name } = resource
    if (this.#named(name)[0]) {
      console.warn(`Two resources are named "${name}". Define each once, at module level.`)
    }
    this.loaders.set(resource, loader as Loader<unknown, unknown>)
    restore(loader.fetcher, this.#unclaimed?.get(name) ?? [], [])
    this.#unclaimed?.delete(name)
    return loader
  }

  /** Marks every key of every resource stale, and refetches those that are watched. */
  invalidate(): void {
    for (const loader of this.loaders.values()) loader.invalidate()
    this.#unclaimed?.forEach((batches, name, unclaimed) => {
      unclaimed.set(
        name,
        batches.map(([, ...rest]) => [0, ...rest]),
      )
    })
  }

  /**
   * A log-out. Drops every value, queued key, request, retry and write, and the old context.
   * Waiting promises reject with an `AbortError`, and watched keys are loaded afresh.
   */
  reset({ context }: Pick<ClientOptions, 'context'> = {}): void {
    const reason = abortError('The client was reset.')
    this.context = context as Context
    this.#unclaimed = undefined
    this.#applied?.forEach((later) => later.splice(0))
    const wiped = [...this.loaders.values()].map(({ fetcher }) => wipe(fetcher, reason))
    for (const finish of wiped) finish()
    this.resets.emit()
    this.events.emit({ type: 'reset' })
  }

  /** Every confirmed value, for `hydrate`. Errors and optimistic layers are left out. */
  dehydrate(): DehydratedState {
    const resources = [...(this.#unclaimed ?? [])]
    for (const { fetcher } of this.loaders.values()) {
      const { name } = fetcher.settings
      // Values under a shared name could be given to the wrong resource.
      if (!this.#named(name)[1]) resources.push([name, storedBatches(fetcher)])
    }
    return { version: 1, id: Math.random().toString(36).slice(2), resources }
  }

  /**
   * Stores a state's values: once, even across resets, and never over a newer value.
   * `duringRender` leaves watched keys to a second call, as a render must not update components.
   */
  hydrate(state: DehydratedState, duringRender?: boolean): void {
    let later = this.#applied?.get(state?.id)
    if (!later) {
      checkState(state)
      ;(this.#applied ??= new Map()).set(state.id, (later = []))
      for (const [name, batches] of state.resources) {
        const loader = this.#named(name).at(-1)
        const unclaimed = (this.#unclaimed ??= new Map<string, readonly StoredBatch[]>())
        if (loader) restore(loader.fetcher, batches, later)
        else unclaimed.set(name, [...(unclaimed.get(name) ?? []), ...batches])
      }
    }
    if (duringRender) return
    for (const apply of later.splice(0)) apply()
    for (const { fetcher } of this.loaders.values()) fetcher.cache.flush()
  }

  /** Reports each request and each reset, for devtools and tracing. */
  onEvent(listener: (event: SheafEvent) => void): Cancel {
    return this.events.on(listener)
  }

  #named(name: string): Loader<unknown, unknown>[] {
    return [...this.loaders.values()].filter((loader) => loader.fetcher.settings.name === name)
  }
}

/** Makes the holder of one user's data. */
export function createClient(options: ClientOptions = {}): Client {
  return new Client(checkType('options', options, 'object'))
}

/** Makes a loader without a client, where DataLoader would be used. */
export function createLoader<K, V>(
  options: LoaderOptions<K, V> & Pick<ClientOptions, 'context'>,
): Loader<K, V> {
  const { name = 'loader', context } = checkType('options', options, 'object')
  const client = new Client({ context })
  return new Loader(new Fetcher(client, toSettings(options, undefined, name)))
}
