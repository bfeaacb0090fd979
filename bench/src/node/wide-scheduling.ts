import {
  after,
  calendar,
  createPool,
  createScheduler,
  cron,
  every,
  memoryStore,
  type Schedule,
  type SchedulerOptions,
  type Store,
} from '@sheaf/core'
import { fileStore } from '@sheaf/core/node'
import { mkdtemp, rm } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { range, timed, type Scalable } from '../measure.js'

const FROM = Date.UTC(2030, 0, 1)
const timeZone = 'Europe/Berlin'

/** Times so many steps along a schedule. */
const walk =
  (make: () => Schedule): Scalable =>
  (size) => {
    const schedule = make()
    const steps = range(size)
    return timed(
      () => steps.reduce((time) => schedule.next(time, FROM)!, FROM),
      (last) => last >= FROM + size * 1000,
    )
  }

/** Times so many jobs from being set until all have run. */
const runDue =
  (options: () => SchedulerOptions): Scalable =>
  (size) => {
    const scheduler = createScheduler(options())
    let ran = 0
    const work = (): Promise<void> =>
      new Promise((resolve) => {
        const task = (): unknown => ++ran === size && resolve()
        for (const id of range(size)) scheduler.schedule(after(1), task, { name: `job-${id}` })
      })
    return timed(work, () => ran === size)
  }

function claimAll(store: Store, size: number): Promise<number> {
  return timed(
    () => Promise.all(range(size).map(async (id) => store.claim(`job-${id}`, FROM))),
    async (won) => won.every(Boolean) && !(await store.claim('job-0', FROM)),
  )
}

/** The scheduler, its schedules and the stores that need no server, by the number of jobs or steps. */
export const wideScheduling: Record<string, Scalable> = {
  '`schedule` and run, its 1 ms included': runDue(() => ({})),
  '`schedule` and run, with a pool and a store': runDue(() => ({
    pool: createPool(),
    store: memoryStore(),
  })),
  '`pause`, `resume`, `runNow`, `jobs` and `cancel` by name': async (size) => {
    const scheduler = createScheduler()
    let ran = 0
    for (const id of range(size))
      scheduler.schedule(every('1h'), () => ran++, { name: `job-${id}` })
    const work = async (): Promise<void> => {
      const jobs = scheduler.jobs()
      for (const job of jobs) job.pause()
      for (const job of jobs) job.resume()
      await Promise.all(jobs.map(async (job) => job.runNow()))
      for (const job of jobs) scheduler.cancel(job.name!)
    }
    return timed(work, () => ran === size && !scheduler.jobs().length)
  },
  '`schedule` a new `cron` each, and `close`': (size) => {
    const scheduler = createScheduler()
    const work = (): Promise<void> => {
      for (const id of range(size)) {
        scheduler.schedule(cron(`${id % 60} ${id % 24} * * *`, { timeZone }), () => {})
      }
      return scheduler.close()
    }
    return timed(work, () => !scheduler.jobs().length)
  },
  '`every`, next occurrence': walk(() => every('2s')),
  '`cron`, next occurrence': walk(() => cron('*/5 * * * *', { timeZone })),
  '`calendar`, next occurrence': walk(() => calendar({ dow: '1-5', minute: 30 }, { timeZone })),
  '`memoryStore`, a name each': (size) => claimAll(memoryStore(), size),
  '`fileStore`, a name each': async (size) => {
    const folder = await mkdtemp(join(tmpdir(), 'sheaf-bench-'))
    try {
      return await claimAll(fileStore(join(folder, 'claims.json')), size)
    } finally {
      await rm(folder, { recursive: true })
    }
  },
}
