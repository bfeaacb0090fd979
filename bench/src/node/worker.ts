// One process for one contestant: runs the job named by its arguments, and prints the result.
import { repeat, scale } from '../measure.js'
import { mapTenMillion, runMillionTimers } from './capacity.js'
import { contests } from './contests.js'
import { wideCases } from './wide-cases.js'

const jobs = {
  contest: (name: string, contestant: string, rounds: number): Promise<number[]> =>
    repeat(rounds, contests.find((contest) => contest.name === name)!.contestants[contestant]!),
  scale: (name: string, sizes: number[]): Promise<number[]> => scale(wideCases[name]!, sizes),
  mapTenMillion,
  runMillionTimers,
}

/** What a worker can be asked to do. */
export type Jobs = typeof jobs

const [job, ...args] = JSON.parse(process.argv[2]!) as [keyof Jobs, ...unknown[]]
console.log(JSON.stringify(await Reflect.apply(jobs[job], undefined, args)))
