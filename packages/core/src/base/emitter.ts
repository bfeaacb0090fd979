import type { Cancel } from './clock.js'
import { guard } from './guard.js'
import { List, type Link } from './list.js'
import { checkType } from './validate.js'

interface Subscription<T> extends Link<Subscription<T>> {
  readonly listener: (event: T) => void
}

/** A set of listeners. One that throws does not keep the event from the others. */
export class Emitter<T = void> {
  /** Whether anyone listens, so that callers can skip building an event. */
  heard = false
  #subscriptions: List<Subscription<T>> | undefined

  on(listener: (event: T) => void): Cancel {
    checkType('listener', listener, 'function')
    const own: Subscription<T> = { listener, list: undefined, previous: undefined, next: undefined }
    const all = (this.#subscriptions ??= new List())
    all.push(own)
    this.heard = true
    return () => {
      own.list?.remove(own)
      this.heard = all.size > 0
    }
  }

  emit(event: T): void {
    if (!this.#subscriptions) return
    // The copy keeps a listener that subscribes again from being called for ever.
    for (const { list, listener } of this.#subscriptions.toArray()) if (list) guard(listener, event)
  }
}
