import { startTimer, type Cancel } from '../../base/clock.js'
import { Emitter } from '../../base/emitter.js'
import { isOffline, onPageChange } from '../../base/page.js'
import type { Client } from '../client.js'
import type { Fetcher } from '../fetcher.js'
import type { Loader } from '../loader.js'

/** What a key's request is doing, or why it waits. Of many keys, the one furthest along tells. */
export type FetchStatus = 'idle' | 'queued' | 'throttled' | 'offline' | 'fetching' | 'retrying'

const BY_PROGRESS = ['fetching', 'throttled', 'queued', 'offline', 'retrying'] as const

/** Others on a shared pool can throttle it unseen, so while keys are queued it is read this often. */
const RECHECK = 250

/** Stands for every key of a resource, or every resource of a client. */
const ALL = {}

/** The listeners to one client's fetch statuses, by resource and key. */
class Board {
  readonly #client: Client
  readonly #emitters = new Map<object, Map<unknown, Emitter>>()
  readonly #due = new Set<Emitter | undefined>()
  /** The conditions that change the status of many keys at once, as last seen. */
  #conditions = ''
  #stopListening: Cancel | undefined
  #cancelTimer: Cancel | undefined

  constructor(client: Client) {
    this.#client = client
  }

  on(scope: object, id: unknown, listener: () => void): Cancel {
    const emitters = this.#emitters
    if (!emitters.size) {
      this.#client.onActivity = (fetcher, key) => this.#note(fetcher, key)
      this.#stopListening = onPageChange(() => this.#note(ALL, ALL))
    }
    const byId = emitters.get(scope) ?? new Map<unknown, Emitter>()
    const emitter = byId.get(id) ?? new Emitter()
    emitters.set(scope, byId.set(id, emitter))
    const off = emitter.on(listener)
    this.#note(scope, id)
    return () => {
      off()
      if (emitter.heard || !byId.delete(id) || byId.size) return
      emitters.delete(scope)
      if (emitters.size) return
      this.#client.onActivity = undefined
      this.#stopListening!()
      this.#cancelTimer?.()
    }
  }

  /** Listeners hear a microtask later: Suspense queues keys in a render, which must update nothing. */
  #note(scope: object, id: unknown): void {
    if (!this.#due.size) void Promise.resolve().then(() => this.#flush())
    const byId = this.#emitters.get(scope)
    this.#due.add(byId?.get(id)).add(byId?.get(ALL)).add(this.#emitters.get(ALL)?.get(ALL))
  }

  #flush(): void {
    const due = [...this.#due]
    const delays = fetchersOf(this.#client)
      .filter(({ batcher }) => batcher.groups.size)
      .map(({ limiter, settings }) => [settings.name, limiter.delay()] as const)
    const conditions = [isOffline(), ...delays.filter(([, ms]) => ms).map(([name]) => name)].join()
    if (conditions !== this.#conditions) {
      for (const byId of this.#emitters.values()) for (const each of byId.values()) due.push(each)
    }
    this.#conditions = conditions
    this.#due.clear()
    this.#cancelTimer?.()
    if (delays[0] && this.#emitters.size) {
      const ms = Math.min(RECHECK, ...delays.map(([, delay]) => delay || RECHECK))
      this.#cancelTimer = startTimer(ms, () => this.#note(ALL, ALL), true)
    }
    for (const emitter of due) emitter?.emit()
  }
}

const boards = /* @__PURE__ */ new WeakMap<Client, Board>()

/** A fetch status as a UI framework sees it. */
export interface FetchStatusStore {
  readonly subscribe: (listener: () => void) => Cancel
  readonly getSnapshot: () => FetchStatus
  /** Reports changes while nothing is subscribed, for a view that is hidden. */
  readonly follow: (follower: (() => void) | undefined) => void
}

/** A store of the fetch status of a client, of one of its loaders, or of the key with identity `id`. */
export function watchFetchStatus<K, V>(
  client: Client,
  loader?: Loader<K, V>,
  id: unknown = ALL,
): FetchStatusStore {
  let shown: FetchStatus = 'idle'
  let subscribed = false
  let stopFollowing: Cancel | undefined

  const read = (): FetchStatus => {
    if (loader) return fetchStatusOf(loader.fetcher, id)
    const statuses = fetchersOf(client).map((fetcher) => fetchStatusOf(fetcher, ALL))
    return BY_PROGRESS.find((status) => statuses.includes(status)) ?? 'idle'
  }

  const on = (listener: () => void): Cancel => {
    if (!boards.has(client)) boards.set(client, new Board(client))
    return boards.get(client)!.on(loader?.fetcher ?? ALL, id, listener)
  }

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

/** The fetch status of the key with identity `id`. */
export function fetchStatusOf<K, V>(fetcher: Fetcher<K, V>, id: unknown): FetchStatus {
  const { flights, batcher, retries, cache, limiter } = fetcher
  const all = id === ALL
  const ask = cache.entries.get(id)?.ask
  const sent = all ? [...flights] : [ask?.flight]
  if (sent.some((flight) => flight && !flight.aborted)) return 'fetching'
  if (all ? batcher.groups.size : ask?.group) return limiter.delay() ? 'throttled' : 'queued'
  if (all ? retries.waiting.size : ask && !ask.flight) return isOffline() ? 'offline' : 'retrying'
  return 'idle'
}

function fetchersOf(client: Client): Fetcher<unknown, unknown>[] {
  return Array.from(client.loaders.values(), (loader) => loader.fetcher)
}
