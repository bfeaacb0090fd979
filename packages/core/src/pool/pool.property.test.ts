import fc from 'fast-check'
import { expect, it, vi } from 'vitest'
import { createPool, type PoolOptions } from './pool.js'
import { httpError, pass, range, sleep, useVirtualTime } from './testing/time.js'

useVirtualTime()

const RETRY_DELAY = 4
const rate = fc.option(
  fc.record({ limit: fc.integer({ min: 1, max: 4 }), per: fc.integer({ min: 1, max: 25 }) }),
  { freq: 3 },
)
const limits = fc.record({ concurrency: fc.integer({ min: 1, max: 4 }), rate })
const submit = fc.record({
  kind: fc.constant('submit' as const),
  /** 0 is a `run`, and any other number a `map` of so many items. */
  items: fc.constantFrom(0, 0, 1, 5),
  lasts: fc.nat(12),
  failures: fc.nat(2),
  retries: fc.nat(2),
  timeout: fc.option(fc.integer({ min: 1, max: 12 }), { nil: undefined, freq: 2 }),
  priority: fc.nat(2),
  abortable: fc.boolean(),
})
const step = fc.oneof(
  { arbitrary: submit, weight: 6 },
  { arbitrary: fc.record({ kind: fc.constant('wait' as const), ms: fc.nat(15) }), weight: 4 },
  { arbitrary: fc.record({ kind: fc.constant('abort' as const), which: fc.nat() }), weight: 2 },
  fc.record({ kind: fc.constant('configure' as const), limits }),
  fc.record({ kind: fc.constantFrom('pause' as const, 'resume' as const, 'clear' as const) }),
)

it('keeps its limits, wastes no time and settles everything, under any mix of calls', async () => {
  const property = fc.asyncProperty(
    limits,
    fc.array(step, { maxLength: 40, size: 'max' }),
    async (first, steps) => {
      const pool = createPool(first as PoolOptions)
      let current = first
      let paused = false
      let running = 0
      /** When each attempt that will time out loses its slot. */
      const timeouts: number[] = []
      /** The starts that were made under some rate. */
      const starts: number[] = []
      const faults: string[] = []
      const controllers: AbortController[] = []
      // An account, apart from the pool's, of each job: when each unfinished item may next start.
      const jobs: { settled: number; readyAt: number[] }[] = []

      const mayStart = () => {
        const { concurrency, rate } = current
        const recent = rate ? starts.filter((at) => at > performance.now() - rate.per).length : 0
        const active = running + timeouts.filter((at) => at > performance.now()).length
        return !paused && active < concurrency && recent < (rate?.limit ?? Infinity)
      }

      const wait = async (ms: number) => {
        for (let left = ms; left >= 0; left--) {
          await pass(left < ms ? 1 : 0)
          const now = performance.now()
          const waits = jobs.some((job) => !job.settled && job.readyAt.some((at) => at <= now))
          if (waits && mayStart()) faults.push(`needless wait at ${now}`)
        }
      }

      for (const step of steps) {
        if (step.kind === 'submit') {
          const { items, lasts, failures, retries, timeout, priority } = step
          const job = { settled: 0, readyAt: range(items || 1).fill(0) }
          const controller = new AbortController()
          if (step.abortable) controllers.push(controller)
          const timesOut = timeout !== undefined && timeout <= lasts
          const task = async (index: number, attempt: number) => {
            const now = performance.now()
            if (!mayStart()) faults.push(`over a limit at ${now}`)
            if (controller.signal.aborted) faults.push('started after its abort')
            if (job.readyAt[index]! > now) faults.push('started early, or twice')
            if (current.rate) starts.push(now)
            if (!timesOut) running++
            const holds = timesOut ? timeout : lasts
            const retried = (timesOut || attempt <= failures) && attempt <= retries
            job.readyAt[index] = retried ? now + holds + RETRY_DELAY : Infinity
            if (timesOut) {
              timeouts.push(now + timeout)
              return sleep(lasts + 1)
            }
            if (lasts) await sleep(lasts)
            running--
            if (attempt <= failures) throw httpError(500)
          }
          const options = {
            priority,
            timeout,
            retry: { count: retries, delay: () => RETRY_DELAY },
            signal: step.abortable ? controller.signal : undefined,
          }
          const promise = items
            ? pool.map(range(items), (item, { attempt }) => task(item, attempt), options)
            : pool.run(({ attempt }) => task(0, attempt), options)
          const count = () => job.settled++
          promise.then(count, count)
          jobs.push(job)
        } else if (step.kind === 'abort') controllers[step.which % controllers.length]?.abort()
        else if (step.kind === 'configure') pool.configure((current = step.limits))
        else if (step.kind !== 'wait') {
          if (step.kind !== 'clear') paused = step.kind === 'pause'
          pool[step.kind]()
        }
        await wait(step.kind === 'wait' ? step.ms : 0)
      }
      paused = false
      pool.resume()
      await wait(30)
      await vi.runAllTimersAsync()
      await pool.idle()

      expect(faults).toEqual([])
      expect(jobs.map((job) => job.settled)).toEqual(jobs.map(() => 1))
      expect(pool.getSnapshot()).toMatchObject({ active: 0, queued: 0 })
    },
  )
  await fc.assert(property, { seed: 3, numRuns: 300 })
})
