import { inProcess } from '../in-process.js'
import { medians, repeat } from '../measure.js'
import { TIMERS } from '../node/capacity.js'
import { figure, type Suite } from '../report.js'

/** Megabytes by which the heap may grow over nine million items and still be flat. */
const FLAT = 1

/** Ten million items. A heap that grows fails the run. */
export const flatMemory: Suite = {
  name: 'memory',
  title: 'Ten million items',
  method: 'The heap is weighed after each million generated items, following a full collection.',
  columns: ['Workload', 'Time', 'Heap at 1 million', 'At 10 million', 'Most', 'Growth'],
  async *rows(wanted) {
    const name = '`map` with `keepResults: false`'
    if (!wanted(name)) return
    const { ms, first, last, most } = await inProcess('mapTenMillion')
    const flat = most! - first! < FLAT
    if (!flat) process.exitCode = 1
    const heap = [first!, last!, most!].map((megabytes) => `${figure(megabytes)} MB`)
    yield [name, `${figure(ms!)} ms`, ...heap, flat ? 'flat' : '**grows**']
  },
}

/** A million scheduled tasks. */
export const millionTimers: Suite = {
  name: 'million',
  title: 'A million scheduled tasks',
  method:
    'A thousand tasks fall due in each millisecond of one second. The heap includes a closure for ' +
    'each task. Medians of 3 processes.',
  columns: ['Contestant', 'Time to set', 'Heap', 'Mean lateness', 'Worst lateness', 'Ran early'],
  async *rows(wanted) {
    if (!wanted('scheduled tasks')) return
    for (const name of Object.keys(TIMERS)) {
      const rounds = await repeat(3, () => inProcess('runMillionTimers', name))
      const { ms, megabytes, mean, worst, early } = medians(rounds)
      const lateness = [mean!, worst!].map((late) => `${figure(late)} ms`)
      yield [name, `${figure(ms!)} ms`, `${figure(megabytes!)} MB`, ...lateness, figure(early!)]
    }
  },
}
