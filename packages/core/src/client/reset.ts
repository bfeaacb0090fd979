import { NEVER } from '../cache/entry.js'
import type { Fetcher } from './fetcher.js'
import type { Write } from './write.js'

/**
 * Drops everything that a loader holds, and runs no user code. The function it returns does the
 * rest, so that a client can wipe all its loaders before any listener looks at one.
 */
export function wipe<K, V>(fetcher: Fetcher<K, V>, reason: Error): () => void {
  const { cache } = fetcher
  const running: { abort(reason: unknown): void }[] = [...fetcher.flights]
  const failure = { ...NEVER, cause: reason, error: reason }
  fetcher.epoch.reason = reason
  fetcher.epoch = {}
  for (const entry of cache.entries.values()) {
    for (let write = entry.layers?.first; write; write = write.next)
      running.push(write as Write<K, V, unknown>)
    while (entry.ask) fetcher.drop(entry.ask, failure)
    entry.value = entry.view = entry.failure = entry.layers = entry.served = undefined
    entry.stamp = NEVER
    entry.heldUntil = 0
    cache.touch(entry)
    cache.release(entry, NEVER)
  }
  // A follower may still show a key that was evicted.
  for (const followers of cache.followers.values()) cache.tell(followers)
  return () => {
    for (const work of running) work.abort(reason)
    for (const entry of cache.entries.values()) fetcher.refresh(entry)
    cache.flush()
  }
}
