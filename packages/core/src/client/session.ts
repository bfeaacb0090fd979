import { wallNow } from '../base/clock.js'
import { Emitter } from '../base/emitter.js'
import { guard, ignore } from '../base/guard.js'
import { isThenable } from '../base/thenable.js'
import { Store } from '../cache/store.js'
import type { ErrorDetails, SheafEvent } from '../request/events.js'
import { Requester, type Host } from '../request/requester.js'
import { createContext, type Origin, type TemporaryKeys } from './context.js'
import { Namesakes } from './namesakes.js'
import type { Context, Resource, ResourceDefaults } from './resource.js'
import { toRules } from './settings.js'

/** Any resource's requester. */
export type AnyRequester = Requester<unknown, unknown>

/** What a client gives to each of its sessions. */
export interface Surroundings {
  readonly events: Emitter<SheafEvent>
  /** Emits after each reset of the client. */
  readonly resets: Emitter
  readonly defaults: ResourceDefaults | undefined
  readonly onError: ((error: Error, details: ErrorDetails) => void) | undefined
}

/** The state that a feature keeps for one user. The session makes it on first use, and ends it. */
export interface Feature {
  /** Called with each resource that the session uses from now on. */
  opened?(requester: AnyRequester): void
  /** Called after `client.invalidate()`, for what is kept outside the tables. */
  invalidated?(): void
  /** Called when `next` has replaced the session. `reset` waits for a promise that it returns. */
  end?(reason: Error, next: Session): void | Promise<void>
}

/** A resource that has state of its own in each session, as a list does. */
export interface Stateful extends Resource<unknown, unknown> {
  /** Makes that state, and gives the `fetchOne` to use with it. */
  open?(session: Session, requester: AnyRequester): Resource<unknown, unknown>['fetchOne']
}

/**
 * Everything of one user: values, requests, writes, and the pools that the client made. A reset
 * replaces it whole. Work keeps the session that it began in, and is void once that has ended.
 */
export class Session implements Host, Origin {
  readonly store = new Store()
  readonly events: Emitter<SheafEvent>
  /** Emits after each reset of the client. */
  readonly resets: Emitter
  readonly defaults: ResourceDefaults | undefined
  /** Whose data this is, for plugins that keep it beyond the page. */
  readonly scope: string | number | undefined
  context: Context
  endedBy: Error | undefined
  temporaryKeys: TemporaryKeys | undefined
  /** The wall time of the reset that made it. The client's first session has none. */
  resetAt: number | undefined
  readonly #onError: Surroundings['onError']
  readonly #requesters = new Map<Resource<unknown, unknown>, AnyRequester>()
  readonly #names = new Map<string, Namesakes<AnyRequester>>()
  #invalidated = false
  #features: Map<unknown, Feature> | undefined

  constructor(surroundings: Surroundings, context: Context, scope: string | number | undefined) {
    this.events = surroundings.events
    this.resets = surroundings.resets
    this.defaults = surroundings.defaults
    this.#onError = surroundings.onError
    this.context = context
    this.scope = scope
  }

  /** The resources in use. */
  get requesters(): ReadonlyMap<Resource<unknown, unknown>, AnyRequester> {
    return this.#requesters
  }

  /** The resources in use under a name. */
  named(name: string): Readonly<Namesakes<AnyRequester>> | undefined {
    return this.#names.get(name)
  }

  /** A resource's requester, made on first use. It throws once the session has ended. */
  requester<K, V>(resource: Resource<K, V>): Requester<K, V> {
    if (this.endedBy) throw this.endedBy
    const any = resource as Resource<unknown, unknown>
    return (this.#requesters.get(any) ?? this.#open(any)) as Requester<K, V>
  }

  /** The session's one instance of a feature. `create` makes it, and stands for its kind. */
  feature<T extends object>(create: (session: Session) => T): T {
    this.#features ??= new Map()
    if (!this.#features.has(create)) this.#features.set(create, create(this))
    return this.#features.get(create) as T
  }

  /** Definitions that share a name share a count, so that a name and a number tell one request. */
  nextBatch(name: string): number {
    return ++this.#names.get(name)!.requests
  }

  report(error: Error, details: ErrorDetails): void {
    if (!this.endedBy) guard(() => this.#onError?.(error, details))
  }

  invalidate(): void {
    this.#invalidated = true
    this.store.transact(() => {
      for (const { table } of this.#requesters.values()) table.invalidateAll()
      for (const feature of this.#features?.values() ?? []) feature.invalidated?.()
    })
  }

  /**
   * Ends all work, calls `prepareNext`, and moves the watchers to `next`. Nothing is left by the
   * time any of them hears.
   */
  end(reason: Error, next: Session, prepareNext: () => void): void | Promise<void> {
    this.endedBy = reason
    next.resetAt = wallNow()
    this.context = undefined as Context
    const finishers = Array.from(this.#requesters.values(), (requester) => requester.end(reason))
    const endings = next.store.transact(() => {
      const features = [...(this.#features?.values() ?? [])]
      const begun = features.map((feature) => feature.end?.(reason, next))
      prepareNext()
      for (const finish of finishers) finish()
      return begun
    })
    this.#requesters.clear()
    this.#names.clear()
    this.#features = undefined
    if (endings.some(isThenable)) return Promise.all(endings as Promise<void>[]).then(ignore)
  }

  #open(resource: Resource<unknown, unknown>): AnyRequester {
    const rules = toRules(resource, this.defaults)
    let { fetch, fetchOne } = resource
    const namesakes = this.#names.get(rules.name)
    namesakes?.checkNext(rules.name)
    const requester = new Requester(this, rules, (keys, slot) => {
      const context = createContext(this, slot, 'extra')
      return fetchOne ? fetchOne(keys[0], context) : fetch!(keys, context)
    })
    // A request that is under way may still prime it with rows from before that.
    if (this.#invalidated) requester.table.forget('invalidate')
    this.#requesters.set(resource, requester)
    if (namesakes) namesakes.add(requester)
    else this.#names.set(rules.name, new Namesakes(requester))
    fetchOne = (resource as Stateful).open?.(this, requester) ?? fetchOne
    for (const feature of this.#features?.values() ?? []) feature.opened?.(requester)
    return requester
  }
}

/** A client, as far as it has a present session. */
export interface SessionOwner {
  readonly session: Session
}
