import fc from 'fast-check'
import { AsyncLocalStorage } from 'node:async_hooks'
import { expect, it, vi } from 'vitest'
import type { Job } from './job.js'
import { createScheduler } from './scheduler.js'
import { every } from './schedules/every.js'
import { after, at } from './schedules/once.js'
import { advance, onVirtualTime, recorder, START, stepClock } from './testing/virtual-time.js'

onVirtualTime()

/** A scheduler so full that each new job with a long wait joins a cohort. */
function crowded() {
  const scheduler = createScheduler()
  const crowd = Array.from({ length: 256 }, () => scheduler.schedule(after('30d'), () => {}))
  return { scheduler, crowd }
}

const seconds = fc.integer({ min: 0, max: 12 }).map((count) => count * 1000)
const steps = fc.array(
  fc.oneof(
    { weight: 5, arbitrary: fc.tuple(fc.constantFrom('after', 'at', 'every'), seconds) },
    {
      weight: 3,
      arbitrary: fc.tuple(fc.constantFrom('cancel', 'pause', 'resume', 'runNow'), fc.nat()),
    },
    { weight: 2, arbitrary: fc.tuple(fc.constantFrom('wait', 'sleep', 'setBack'), seconds) },
  ),
  { maxLength: 60, size: 'max' },
)

it('runs the same jobs, in the same order and contexts, as a scheduler with few', async () => {
  const submitter = new AsyncLocalStorage<number>()
  await fc.assert(
    fc.asyncProperty(steps, async (script) => {
      const logs = []
      for (const make of [createScheduler, () => crowded().scheduler]) {
        vi.setSystemTime(START)
        const scheduler = make()
        const log: unknown[] = []
        const jobs: Job[] = []
        for (const [step, value] of script) {
          if (step === 'wait') await advance(value)
          else if (step === 'sleep' || step === 'setBack') {
            stepClock((step === 'sleep' ? 1 : -1) * (value + 2000))
            // A new job makes both schedulers notice at the same moment.
            scheduler.schedule(after(0), () => {})
            await advance(0)
          } else if (step === 'after' || step === 'at' || step === 'every') {
            const id = jobs.length
            const schedules = {
              after: after(value),
              at: at(START + value),
              every: every(value + 1000),
            }
            const task = () => log.push([id, submitter.getStore(), Date.now() - START])
            jobs.push(submitter.run(id, () => scheduler.schedule(schedules[step], task)))
          } else void jobs[value % jobs.length]?.[step]()
          log.push(jobs.map((job) => job.nextRun))
        }
        await advance(20_000)
        await scheduler.close()
        expect(vi.getTimerCount()).toBe(0)
        logs.push(log)
      }
      expect(logs[1]).toEqual(logs[0])
    }),
    { numRuns: 500 },
  )
})

it('keeps the order of deadlines when a sleep passes over many cohorts', async () => {
  const scheduler = createScheduler()
  const delays = Array.from({ length: 2000 }, (_, index) => 60_000 + ((index * 7919) % 1000))
  const ran: number[] = []
  for (const [index, ms] of delays.entries()) scheduler.schedule(after(ms), () => ran.push(index))
  stepClock(120_000)
  await advance(30_000)
  expect(ran).toEqual([...delays.keys()].sort((a, b) => delays[a]! - delays[b]!))
})

it('runs a member that fake timers pass without awaiting', async () => {
  const { ran, task } = recorder()
  crowded().scheduler.schedule(after('10s'), task)
  vi.advanceTimersByTime(10_000)
  await advance(0)
  expect(ran).toEqual([10_000])
})

it('stops the timer as soon as the last member is cancelled', () => {
  const { scheduler, crowd } = crowded()
  const members = Array.from({ length: 100 }, () => scheduler.schedule(after('1h'), () => {}))
  expect(scheduler.jobs()).toEqual([...crowd, ...members])
  for (const job of [...crowd, ...members]) job.cancel()
  expect(vi.getTimerCount()).toBe(0)
})

it('frees the tasks and contexts of cancelled members while one waits on', async () => {
  const submitter = new AsyncLocalStorage<object>()
  const { scheduler } = crowded()
  const { ran, task } = recorder()
  scheduler.schedule(after('1h'), task)
  const held = Array.from({ length: 20 }, () => {
    const data = {}
    submitter.run(data, () => scheduler.schedule(after('1h'), () => data))
    return new WeakRef(data)
  })
  scheduler
    .jobs()
    .slice(-20)
    .forEach((job) => job.cancel())
  await advance(0)
  gc!()
  expect(held.filter((ref) => ref.deref())).toEqual([])
  await advance(36e5)
  expect(ran).toEqual([36e5])
})
