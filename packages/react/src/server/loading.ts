// Whether more of a streamed page may come. A stream that is cut has no last message.
import { LONGEST_SILENCE, startTimer, type Delivery } from '@sheaf/core/adapter'
import { slots } from '../suspense/probe-slot.js'

const open = /* @__PURE__ */ new Set<Delivery>()
let stalled = false
let cancelTimer: (() => void) | undefined

export function isLoading(): boolean {
  return !stalled && globalThis.document?.readyState === 'loading'
}

/** Notes that a stream has had a message, which says whether the server is `busy` with a load. */
export function noteMessage(stream: Delivery, busy: boolean | undefined): void {
  if (!isLoading()) return stream.end()
  open.add(stream)
  document.addEventListener('readystatechange', endStreams)
  cancelTimer?.()
  if (busy) cancelTimer = startTimer(LONGEST_SILENCE, giveUp)
}

function endStreams(): void {
  cancelTimer?.()
  for (const stream of open) stream.end()
  open.clear()
}

function giveUp(): void {
  stalled = true
  endStreams()
  // React renders the boundaries that the server left open when the document ends, or a context changes.
  for (const slot of slots) slot({})
}
