import { createPool, type OwnPoolOptions, type Pool } from '@sheaf/core'
import { act, render, renderHook } from '@testing-library/react'
import * as React from 'react'
import { hydrateRoot } from 'react-dom/client'
import { renderToString } from 'react-dom/server'
import { afterEach, beforeEach, expect, it, onTestFinished, vi } from 'vitest'
import { usePool, type UsePoolResult } from './use-pool.js'

const { StrictMode, Suspense, useEffect } = React

beforeEach(() => void vi.useFakeTimers())
afterEach(() => void vi.useRealTimers())

const pass = (ms = 0) => act(() => vi.advanceTimersByTimeAsync(ms))
const sleep = (ms: number) => new Promise((resolve) => setTimeout(resolve, ms))
const never = () => new Promise(() => {})
const range = (length: number) => Array.from({ length }, (_, index) => index)

it('runs five tasks from an effect under StrictMode, and stays usable', async () => {
  const finished = new Set<number>()
  const { result } = renderHook(
    () => {
      const pool = usePool({ concurrency: 2 })
      const { run } = pool
      useEffect(() => {
        for (const id of range(5)) void run(() => sleep(10)).then(() => finished.add(id))
      }, [run])
      return pool
    },
    { wrapper: StrictMode },
  )
  await pass(100)
  expect([...finished]).toEqual(range(5))
  expect(result.current).toMatchObject({ active: 0, queued: 0, failed: 0, percent: 100 })
  await act(async () => expect(await result.current.run(() => 'more')).toBe('more'))
})

it('gives progress for a bar, which starts again with the next run', async () => {
  const { result } = renderHook(() => usePool({ concurrency: 1 }))
  expect(result.current).toMatchObject({ processed: 0, total: 0, percent: 0 })
  for (const round of [1, 2]) {
    void result.current.map(range(4), () => sleep(100))
    await pass(150)
    expect(result.current).toMatchObject({ active: 1, queued: 2, total: 4, percent: 25 })
    await pass(300)
    expect(result.current).toMatchObject({ done: 4 * round, processed: 4, percent: 100 })
  }
})

it('renders a few times a frame for 10,000 quick tasks, and ends up current', async () => {
  // Without act, which would merge the renders whatever the hook does.
  let renders = 0
  const { result } = renderHook(() => (renders++, usePool()))
  vi.stubGlobal('IS_REACT_ACT_ENVIRONMENT', false)
  onTestFinished(() => void vi.unstubAllGlobals())
  for (const _ of range(10_000)) await result.current.run(() => {})
  expect(renders).toBeLessThanOrEqual(1 + 4)
  await vi.advanceTimersByTimeAsync(16)
  await vi.waitFor(() => expect(result.current.done).toBe(10_000))
  expect(renders).toBeLessThanOrEqual(1 + 4 + 1)
})

it('shows the end of a burst without waiting for a frame', async () => {
  const { result } = renderHook(() => usePool())
  await act(() => Promise.all(range(1000).map(() => result.current.run(() => {}))))
  expect(result.current).toMatchObject({ active: 0, done: 1000 })
})

it('reconfigures for changed options, and loses no work', async () => {
  const { result, rerender } = renderHook((options: OwnPoolOptions) => usePool(options), {
    initialProps: { concurrency: 1 } as OwnPoolOptions,
  })
  const { run } = result.current
  for (const _ of range(12)) void run(() => sleep(1000))
  rerender({ concurrency: 3 })
  await pass(20)
  expect(result.current).toMatchObject({ active: 3, queued: 9, run })
  rerender({})
  await pass(20)
  expect(result.current.active).toBe(10)
  await pass(3000)
  expect(result.current.done).toBe(12)
})

it('gets no fresh budget from an inline rate on each render', async () => {
  const { result, rerender } = renderHook(() => usePool({ rate: { limit: 2, per: '1s' } }))
  const task = vi.fn()
  void result.current.map(range(9), task)
  for (const _ of range(5)) {
    rerender()
    await pass(100)
  }
  expect(task).toHaveBeenCalledTimes(2)
})

it('pauses, resumes and clears', async () => {
  const { result } = renderHook(() => usePool({ concurrency: 1 }))
  result.current.pause()
  for (const _ of range(3)) void result.current.run(never)
  await pass(20)
  expect(result.current).toMatchObject({ paused: true, active: 0, queued: 3 })
  result.current.resume()
  result.current.clear()
  await pass(20)
  expect(result.current).toMatchObject({ paused: false, active: 1, queued: 0 })
})

it('aborts the work of its own pool on unmount, with no unhandled rejection or timer', async () => {
  const { result, unmount } = renderHook(() => usePool({ concurrency: 1 }), { wrapper: StrictMode })
  const { run, map } = result.current
  let signal!: AbortSignal
  const running = run((context) => ((signal = context.signal), never()))
  const queued = vi.fn()
  void run(queued)
  void map([1], queued)
  await pass()
  unmount()
  await expect(running).rejects.toMatchObject({ name: 'AbortError' })
  await expect(run(queued)).rejects.toMatchObject({ name: 'AbortError' })
  expect(signal.aborted).toBe(true)
  expect(queued).not.toHaveBeenCalled()
  expect(vi.getTimerCount()).toBe(0)
})

it('watches a shared pool, follows a change of pool, and leaves its work alone', async () => {
  const [first, second] = [createPool(), createPool()]
  const work = first.run(() => sleep(100).then(() => 'kept'))
  const { result, rerender, unmount } = renderHook((pool: Pool) => usePool(pool), {
    initialProps: first,
  })
  expect(result.current).toMatchObject({ active: 1, pool: first })
  rerender(second)
  expect(result.current).toMatchObject({ active: 0, run: second.run })
  unmount()
  await pass(100)
  expect(await work).toBe('kept')
})

it('keeps the other views of a shared pool current when one leaves', async () => {
  const pool = createPool()
  const [leaves, stays] = [renderHook(() => usePool(pool)), renderHook(() => usePool(pool))]
  void pool.run(() => sleep(100))
  await pass()
  expect([leaves.result.current.active, stays.result.current.active]).toEqual([1, 1])
  leaves.unmount()
  await pass(100)
  expect(stays.result.current.done).toBe(1)
})

it('keeps its work while a sibling suspends', async () => {
  let pool!: UsePoolResult
  const Owner = () => <p>{(pool = usePool()).active}</p>
  const Sibling = ({ waits }: { waits: boolean }) => {
    if (waits) throw never()
    return null
  }
  const page = (waits: boolean) => (
    <Suspense>
      <Owner />
      <Sibling waits={waits} />
    </Suspense>
  )
  const { rerender } = render(page(false))
  const work = pool.run(() => sleep(100).then(() => 'kept'))
  rerender(page(true))
  await pass(100)
  expect(await work).toBe('kept')
})

it.skipIf(!React.Activity)(
  'aborts while hidden, and serves children when shown again',
  async () => {
    const log: string[] = []
    const Child = ({ run }: Pick<Pool, 'run'>) => {
      useEffect(() => {
        run(() => sleep(100)).then(
          () => log.push('done'),
          () => log.push('aborted'),
        )
      }, [run])
      return null
    }
    const Owner = () => <Child run={usePool().run} />
    const owner = <Owner />
    const { rerender } = render(<React.Activity mode="visible">{owner}</React.Activity>)
    for (const mode of ['hidden', 'visible'] as const) {
      rerender(<React.Activity mode={mode}>{owner}</React.Activity>)
      await pass(200)
    }
    expect(log).toEqual(['aborted', 'done'])
  },
)

it('renders an unused pool on the server, and hydrates without a mismatch', async () => {
  const shared = createPool()
  void shared.run(never)
  const Status = () => <p>{usePool(shared).active + usePool().active}</p>
  const container = document.createElement('div')
  container.innerHTML = renderToString(<Status />)
  expect([container.textContent, vi.getTimerCount()]).toEqual(['0', 0])
  const onRecoverableError = vi.fn()
  const root = await act(() => hydrateRoot(container, <Status />, { onRecoverableError }))
  expect(container.textContent).toBe('1')
  expect(onRecoverableError).not.toHaveBeenCalled()
  act(() => root.unmount())
})

it('names a bad option', () => {
  const Bad = () => <p>{usePool({ concurrency: 0 }).active}</p>
  expect(() => renderToString(<Bad />)).toThrow(/concurrency/)
})
