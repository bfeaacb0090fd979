import { startTimer, type Cancel } from '../base/clock.js'
import { isHidden, isOffline, onPageChange } from '../base/page.js'
import type { Fetcher } from './fetcher.js'

/** Something that a tick refreshes. */
export interface Polled {
  poll(): void
}

/** Everyone who polls at one interval. It has no timer while a tick waits for the page's return. */
interface Tick {
  readonly members: Set<Polled>
  cancel?: Cancel | undefined
}

/** Keeps one resource's watched keys fresh: shared poll ticks, focus and reconnect. */
export interface Refresher {
  /** Counts a watcher in or out. The page is listened to only while there is one. */
  count(change: 1 | -1): void
  /** Moves a member from one interval to another, where 0 is none. */
  move(member: Polled, from: number, to: number): void
}

export function createRefresher<K, V>(fetcher: Fetcher<K, V>): Refresher {
  const ticks = new Map<number, Tick>()
  let stopListening: Cancel | undefined

  const arm = (ms: number, tick: Tick): void => {
    tick.cancel = startTimer(ms, () => fire(ms, tick), true)
  }

  const fire = (ms: number, tick: Tick): void => {
    tick.cancel = undefined
    if (isHidden() || isOffline()) return
    arm(ms, tick)
    for (const member of tick.members) member.poll()
  }

  const onChange = ({ type }: Event): void => {
    if (type === 'offline' || (type !== 'online' && isHidden())) return
    for (const entry of fetcher.cache.entries.values()) fetcher.refresh(entry, type)
    for (const [ms, tick] of ticks) if (!tick.cancel) fire(ms, tick)
  }

  return {
    count(change) {
      if (!fetcher.watchers) stopListening = onPageChange(onChange)
      if (!(fetcher.watchers += change)) stopListening!()
    },
    move(member, from, to) {
      const left = ticks.get(from)
      if (left?.members.delete(member) && !left.members.size) {
        left.cancel?.()
        ticks.delete(from)
      }
      if (!to) return
      let tick = ticks.get(to)
      if (!tick) {
        ticks.set(to, (tick = { members: new Set() }))
        arm(to, tick)
      }
      tick.members.add(member)
    },
  }
}
