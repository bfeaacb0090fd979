import { createPool, type Pool, type PoolOptions } from '@sheaf/core'
import { range, timed, type Scalable } from '../measure.js'

/** Times some work on a new pool, which must end with the given share of tasks done. */
const onPool =
  (options: PoolOptions, work: (pool: Pool, items: number[]) => unknown, share = 1): Scalable =>
  (size) => {
    const pool = createPool(options)
    const items = range(size)
    return timed(
      async () => {
        await work(pool, items)
        await pool.idle()
      },
      () => pool.getSnapshot().done === share * size,
    )
  }

const task = async (): Promise<void> => {}

const runAll = (pool: Pool, items: number[]): void => items.forEach(() => void pool.run(task))

/** The pool, by the number of tasks. */
export const widePooling: Record<string, Scalable> = {
  '`run`, a priority each': onPool({}, (pool, items) => {
    for (const item of items) void pool.run(task, { priority: (item * 7919) % items.length })
  }),
  '`run` with a timeout': onPool({ timeout: '1m' }, runAll),
  '`run`, each retried once': onPool(
    { retry: { delay: () => 0, when: () => true } },
    (pool, items) => {
      for (const _ of items) void pool.run(({ attempt }) => attempt > 1 || Promise.reject(attempt))
    },
  ),
  '`run` under a rate that is never reached': onPool({ rate: { limit: 1e6, per: '1m' } }, runAll),
  '`run` behind a rate, then `configure`': onPool(
    { rate: { limit: 1, per: '1h' } },
    (pool, items) => {
      runAll(pool, items)
      pool.configure({ rate: undefined })
    },
  ),
  '`run` with a subscriber': onPool({}, (pool, items) => {
    pool.subscribe(() => {})
    runAll(pool, items)
  }),
  '`run`, all aborted by one signal': onPool(
    {},
    (pool, items) => {
      const controller = new AbortController()
      pool.pause()
      for (const _ of items) void pool.run(task, { signal: controller.signal })
      controller.abort()
    },
    0,
  ),
  '`pause`, `run` and `clear`': onPool(
    {},
    (pool, items) => {
      pool.pause()
      runAll(pool, items)
      pool.clear()
    },
    0,
  ),
  '`map` over an async source': onPool({}, (pool, items) => {
    async function* source(): AsyncGenerator<number> {
      yield* items
    }
    return pool.map(source(), task)
  }),
  '`map` with progress and corresponding results': onPool({}, (pool, items) =>
    pool.map(items, task, { corresponding: true, onTaskStarted() {}, onTaskFinished() {} }),
  ),
  '`map`, every item failing into `onError`': onPool(
    {},
    (pool, items) => pool.map(items, (item) => Promise.reject(item), { onError() {} }),
    0,
  ),
  '`map`, one for every ten items, all at once': onPool({}, (pool, items) =>
    Promise.all(range(items.length / 10).map(() => pool.map(range(10), task))),
  ),
  '`stream`': onPool({}, async (pool, items) => {
    for await (const { ok, cause } of pool.stream(items, task)) if (!ok) throw cause
  }),
}
