import { at, createPool, createScheduler } from '@sheaf/core'
import { check, type Measures } from '../measure.js'

function heapMegabytes(): number {
  gc!()
  return process.memoryUsage().heapUsed / 1e6
}

/** Maps ten million generated items, and weighs the heap after each million. */
export async function mapTenMillion(): Promise<Measures> {
  const count = 10_000_000
  const heap: number[] = []
  function* items(): Generator<{ id: number }> {
    for (let id = 1; id <= count; id++) {
      if (id % 1e6 === 0) heap.push(heapMegabytes())
      yield { id }
    }
  }
  let sum = 0
  const { stats } = await createPool().map(items(), async ({ id }) => ({ sum: (sum += id) }), {
    keepResults: false,
  })
  check(sum === (count * (count + 1)) / 2, 'every item once')
  return { ms: stats.elapsed, first: heap[0]!, last: heap.at(-1)!, most: Math.max(...heap) }
}

/** Each gives a function that runs a task at a wall time. */
export const TIMERS: Record<string, () => (time: number, task: () => void) => unknown> = {
  Sheaf() {
    const scheduler = createScheduler()
    return (time, task) => scheduler.schedule(at(time), task)
  },
  setTimeout: () => (time, task) => setTimeout(task, time - Date.now()),
}

/** Sets a million tasks that fall due within one second, and lets them run. */
export function runMillionTimers(contestant: string): Promise<Measures> {
  const count = 1_000_000
  const set = TIMERS[contestant]!()
  const heapBefore = heapMegabytes()
  const first = Date.now() + 5000
  let ran = 0
  let total = 0
  let worst = 0
  let early = 0
  return new Promise((resolve) => {
    const note = (late: number): void => {
      total += Math.max(late, 0)
      worst = Math.max(worst, late)
      if (late < 0) early++
      if (++ran === count) resolve({ ms, megabytes, mean: total / count, worst, early })
    }
    const start = performance.now()
    for (let index = 0; index < count; index++) {
      const due = first + Math.floor(index / 1000)
      set(due, () => note(Date.now() - due))
    }
    const ms = performance.now() - start
    const megabytes = heapMegabytes() - heapBefore
    check(Date.now() < first, 'every task to be set before the first is due')
  })
}
