import { openBrowser } from '../browser.js'
import type { Pick } from '../page/selecting.js'
import { describeRace, race } from '../race.js'
import { figure, type Suite } from '../report.js'

const ROUNDS = 3

/** What a `select` that is new on each render costs a hook of many keys. */
export const select: Suite = {
  name: 'select',
  title: 'An inline `select` on many keys',
  method:
    'One `useBatchedQueries` hook in Chromium, until it has every key. Batches of 100 are answered ' +
    `one a turn, so each causes a render. ${describeRace(ROUNDS)}`,
  columns: ['Workload', 'Stable `select`', 'Inline `select`'],
  async *rows(wanted) {
    for (const pick of ['a string', 'an object'] satisfies Pick[]) {
      for (const keys of [5000, 20_000]) {
        const name = `${figure(keys)} keys, picking ${pick}`
        if (!wanted(name)) continue
        const browser = await openBrowser()
        const costsOf = await race(browser, ['stable', 'inline'], ROUNDS, async (inPage, kind) => ({
          ms: await inPage('select', keys, pick, kind === 'inline'),
        })).finally(browser.close)
        yield [name, ...Object.values(costsOf('ms')).map((ms) => `${figure(ms)} ms`)]
      }
    }
  },
}
