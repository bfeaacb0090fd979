// The only module that reads the page's visibility and connection. Outside a browser the page
// counts as visible and online, and never changes.
import type { Cancel } from './clock.js'

/** Whether the page is out of the user's sight. */
export function isHidden(): boolean {
  return globalThis.document?.visibilityState === 'hidden'
}

/** Whether the browser believes that it has no connection. It can be wrong. */
export function isOffline(): boolean {
  // A worker has `onLine` too, but would never hear that the connection is back.
  return !!globalThis.window && globalThis.navigator?.onLine === false
}

/** Calls back with each `visibilitychange`, `focus`, `online` and `offline` event. */
export function onPageChange(listener: (event: Event) => void): Cancel {
  const each = (method: 'addEventListener' | 'removeEventListener'): void => {
    globalThis.document?.[method]('visibilitychange', listener)
    for (const type of ['focus', 'online', 'offline']) globalThis.window?.[method]?.(type, listener)
  }
  each('addEventListener')
  return () => each('removeEventListener')
}
