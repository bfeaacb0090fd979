import type { Cancel } from './clock.js'
import { guard } from './guard.js'
import { checkType } from './validate.js'

/** A set of listeners. One that throws does not keep the event from the others. */
export class Emitter<T = void> {
  #listeners: Set<(event: T) => void> | undefined

  /** Whether anyone listens, so that callers can skip building an event. */
  get heard(): boolean {
    return !!this.#listeners?.size
  }

  on(listener: (event: T) => void): Cancel {
    checkType('listener', listener, 'function')
    // The wrapper keeps two subscriptions of one function apart.
    const own = (event: T): void => listener(event)
    const listeners = (this.#listeners ??= new Set()).add(own)
    return () => void listeners.delete(own)
  }

  emit(event: T): void {
    const listeners = this.#listeners
    // The copy keeps a listener that subscribes again from being called for ever.
    if (listeners)
      for (const own of Array.from(listeners)) if (listeners.has(own)) guard(own, event)
  }
}
