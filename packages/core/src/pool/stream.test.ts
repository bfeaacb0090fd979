import { AsyncLocalStorage } from 'node:async_hooks'
import { describe, expect, it, vi } from 'vitest'
import { createPool } from './pool.js'
import { counted, KINDS } from './testing/sources.js'
import { never, observe, pass, range, sleep, useVirtualTime } from './testing/time.js'

useVirtualTime()

async function collect<T>(outcomes: AsyncIterable<T>, into: T[] = []) {
  for await (const outcome of outcomes) into.push(outcome)
  return into
}

it('yields successes and failures in completion order', async () => {
  const outcomes = createPool().stream([30, 10, 20], async (ms) => {
    await sleep(ms)
    if (ms === 20) throw 'bad'
    return ms / 10
  })
  const all = collect(outcomes)
  await pass(30)
  expect(await all).toEqual([
    { ok: true, item: 10, index: 1, value: 1 },
    { ok: false, item: 20, index: 2, cause: 'bad' },
    { ok: true, item: 30, index: 0, value: 3 },
  ])
})

it('does nothing until it is read, and then runs in the context of its maker', async () => {
  const user = new AsyncLocalStorage<string>()
  const task = vi.fn(() => user.getStore())
  const outcomes = user.run('maker', () => createPool({ concurrency: 1 }).stream(range(3), task))
  await pass(10)
  expect(task).not.toHaveBeenCalled()
  const all = await user.run('reader', () => collect(outcomes))
  expect(all.map(({ value }) => value)).toEqual(['maker', 'maker', 'maker'])
})

describe.each(KINDS)('over a source that is %s', (kind) => {
  it('runs no further ahead of its reader than the concurrency, and holds no slot then', async () => {
    const pool = createPool({ concurrency: 3 })
    const lazy = counted(kind)
    const outcomes = pool.stream(lazy.source, (item) => item)
    for (const read of [1, 2, 3]) {
      await outcomes.next()
      await pass(100)
      expect(lazy.pulled).toBe(read + 3)
      await pool.idle()
    }
  })

  it('closes the source and aborts running tasks when the reader leaves', async () => {
    const lazy = counted(kind)
    const signals: AbortSignal[] = []
    const outcomes = createPool({ concurrency: 3 }).stream(lazy.source, (item, { signal }) =>
      item ? (signals.push(signal), never()) : sleep(1),
    )
    const first = outcomes.next()
    await pass(5)
    await first
    await outcomes.return()
    expect(lazy.closed).toBe(true)
    expect(signals.map((signal) => signal.aborted)).toEqual([true, true, true])
  })

  it('yields what was pulled before it throws the error of the source', async () => {
    const got: unknown[] = []
    const outcomes = createPool().stream(counted(kind, 2, 'broken').source, () => sleep(5))
    const all = observe(collect(outcomes, got))
    await pass(10)
    expect([got.length, all.error]).toEqual([2, 'broken'])
  })
})

it('ends a pending read when it is closed', async () => {
  const outcomes = createPool().stream([1], never)
  const read = outcomes.next()
  await pass()
  await outcomes.return()
  expect(await read).toEqual({ done: true, value: undefined })
})

it('throws the reason of its signal in place of what is buffered', async () => {
  const controller = new AbortController()
  const outcomes = createPool().stream(range(5), (item) => item, { signal: controller.signal })
  await outcomes.next()
  await pass()
  controller.abort('why')
  await expect(outcomes.next()).rejects.toBe('why')
})

it('ends for an empty source, and throws for a cleared pool', async () => {
  const pool = createPool()
  expect(await collect(pool.stream([], never))).toEqual([])
  pool.pause()
  const all = collect(pool.stream([1], never))
  await pass()
  pool.clear()
  await expect(all).rejects.toThrow('cleared')
})
