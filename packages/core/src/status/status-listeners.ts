import { startTimer, type Cancel } from '../base/clock.js'
import { Emitter } from '../base/emitter.js'
import { isOffline, onPageChange } from '../base/page.js'
import type { AnyRequester, Feature, Session } from '../client/session.js'

/** Others on a shared pool can throttle it unseen, so while keys are queued it is read this often. */
const RECHECK = 250

/** Stands for every key of a resource, or every resource of a session. */
export const ALL = {}

/** The listeners to one session's fetch statuses, by requester and key. */
export class StatusListeners implements Feature {
  readonly #session: Session
  readonly #emitters = new Map<object, Map<unknown, Emitter>>()
  readonly #due = new Set<Emitter | undefined>()
  /** The conditions that change the status of many keys at once, as last seen. */
  #conditions = ''
  /** How to stop hearing of the page and of asks. It is empty while nobody listens. */
  #stops: Cancel[] = []
  #cancelTimer: Cancel | undefined

  constructor(session: Session) {
    this.#session = session
  }

  on(scope: object, id: unknown, listener: () => void): Cancel {
    const emitters = this.#emitters
    if (!emitters.size) {
      this.#stops.push(onPageChange(() => this.#note(ALL, ALL)))
      for (const requester of this.#session.requesters.values()) this.opened(requester)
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
      for (const stop of this.#stops.splice(0)) stop()
      this.#cancelTimer?.()
    }
  }

  opened(requester: AnyRequester): void {
    if (this.#stops.length)
      this.#stops.push(requester.asks.moves.on((id) => this.#note(requester, id)))
  }

  /** Listeners hear a microtask later: Suspense queues keys in a render, which must update nothing. */
  #note(scope: object, id: unknown): void {
    if (!this.#due.size) void Promise.resolve().then(() => this.#flush())
    const byId = this.#emitters.get(scope)
    this.#due.add(byId?.get(id)).add(byId?.get(ALL)).add(this.#emitters.get(ALL)?.get(ALL))
  }

  #flush(): void {
    const due = [...this.#due]
    const delays = [...this.#session.requesters.values()]
      .filter(({ asks }) => asks.hasAny('queued'))
      .map(({ limiter, rules }) => [rules.name, limiter.delay()] as const)
    const conditions = [isOffline(), ...delays.filter(([, ms]) => ms).map(([name]) => name)].join()
    if (conditions !== this.#conditions) {
      for (const byId of this.#emitters.values()) for (const each of byId.values()) due.push(each)
    }
    this.#conditions = conditions
    this.#due.clear()
    this.#cancelTimer?.()
    if (delays.length && this.#emitters.size) {
      const ms = Math.min(RECHECK, ...delays.map(([, delay]) => delay || RECHECK))
      this.#cancelTimer = startTimer(ms, () => this.#note(ALL, ALL), true)
    }
    for (const emitter of due) emitter?.emit()
  }
}

/** Makes a session's listeners, as `session.feature` wants. */
export function createStatusListeners(session: Session): StatusListeners {
  return new StatusListeners(session)
}
