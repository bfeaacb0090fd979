import { atTurnEnd, monotonicNow, startTimer, wallNow } from '../../base/clock.js'
import type { KeyEntry } from '../ask.js'
import type { Fetcher } from '../fetcher.js'
import type { ServerRender } from '../hydration.js'
import type { QueryResult } from './query-result.js'
import type { Query } from './query.js'
import { noteThrow, noteWait, stands } from './suspense-failure.js'

/** How long an outcome waits, with nothing watching it, for the render that reveals it. */
const HOLD_TIME = 30_000
/** The longest that keys are kept back while more components suspend. */
const MAX_GATHERING = 250

const promises = /* @__PURE__ */ new WeakMap<object, Promise<void>>()
/** The fetchers for whose queued keys a render suspended since the last check. */
const growing = /* @__PURE__ */ new WeakSet<object>()

/** Like `getServerSnapshot`, but a key that was not hydrated waits for its value, as on the server. */
export function suspenseServerSnapshot<K, V>(
  query: Query<K, V>,
  onServer: ServerRender,
): QueryResult<V> {
  const { served } = query.entry()
  return onServer || served === undefined
    ? query.getSnapshot()
    : query.getServerSnapshot(false, served)
}

/**
 * For a render whose queries do not all have a value: throws the first failure, or starts the
 * loads and throws a promise of their end. Calling it again starts nothing new.
 */
export function suspend<K, V>(
  queries: readonly (Query<K, V> | undefined)[],
  onServer: ServerRender,
): never {
  const waits = new Set<Promise<void>>()
  let failure
  for (const query of queries) {
    const entry = query?.entry()
    if (!entry) continue
    if (entry.view !== undefined) hold(entry)
    else if (!stands(query!.fetcher.client, entry)) {
      waits.add(waitFor(query!.fetcher, entry, query!.options.priority ?? 0, onServer))
    } else if (!failure) {
      failure = entry.failure!
      if (!onServer) noteThrow(query!.fetcher.client, failure)
    }
  }
  if (failure) throw failure.error
  throw waits.size === 1 ? [...waits][0] : Promise.all(waits)
}

function hold<K, V>(entry: KeyEntry<K, V>): void {
  entry.heldUntil = wallNow() + HOLD_TIME
}

function waitFor<K, V>(
  fetcher: Fetcher<K, V>,
  entry: KeyEntry<K, V>,
  priority: number,
  onServer: ServerRender,
): Promise<void> {
  const ask = fetcher.ask(entry, priority)
  // The server renders all siblings in one turn.
  if (!onServer && ask.group) gather(fetcher)
  let promise = promises.get(ask)
  if (promise) return promise
  const noteEnd = noteWait(fetcher.client, entry)
  const end = (): void => {
    hold(entry)
    noteEnd(ask.failure)
  }
  entry.heldUntil = Infinity
  ask.holders++
  promises.set(ask, (promise = ask.promise().then(end, end)))
  return promise
}

/** React renders siblings in slices of a few milliseconds, so keys wait until none suspends. */
function gather<K, V>(fetcher: Fetcher<K, V>): void {
  const { batcher } = fetcher
  growing.add(fetcher)
  if (batcher.held) return
  batcher.held = true
  const deadline = monotonicNow() + MAX_GATHERING
  const check = (): void => {
    if (growing.delete(fetcher) && monotonicNow() < deadline) afterSlices(check)
    else {
      batcher.held = false
      batcher.window.extend()
    }
  }
  afterSlices(check)
}

/**
 * Timers can run twice between two of React's slices, but a browser's turns queue behind them. It
 * takes two, as the slice that commits a fallback renders nothing.
 */
function afterSlices(callback: () => void): void {
  startTimer(0, () => atTurnEnd(() => atTurnEnd(callback)))
}
