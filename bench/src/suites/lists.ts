import { openBrowser } from '../browser.js'
import type { ListStackName } from '../page/lists/stacks.js'
import { describeRace, race } from '../race.js'
import { figure, type Suite } from '../report.js'

const ROUNDS = 7

const PEERS: ListStackName[] = ['TanStack Query', 'TanStack DB']

const ROWS = {
  load: 'Load the three lists',
  edit: 'Edit one row that is in all three',
  bulk: 'Edit 600 such rows at once',
}

/** Lists and optimistic writes against their peers. */
export const lists: Suite = {
  name: 'lists',
  title: 'Lists and edits, in Chromium',
  method:
    'Three lists of 2,400, 1,200 and 600 memoized rows, from a function that answers at once. An edit is ' +
    'optimistic, and is timed until it is confirmed and shown; none causes a refetch. TanStack Query ' +
    'has its lists patched by hand, and TanStack DB has three live queries on one collection. Both ' +
    'send the 600 edits as one mutation, and Sheaf is given 600 calls of `mutate`. Production builds, ' +
    `without layout or paint. ${describeRace(ROUNDS)}`,
  columns: ['Workload', 'Sheaf', ...PEERS.flatMap((peer) => [peer, 'Ratio'])],
  async *rows(wanted) {
    const rows = Object.entries(ROWS).filter(([, name]) => wanted(name))
    if (!rows.length) return
    const browser = await openBrowser()
    try {
      const costsOf = await race(browser, ['Sheaf', ...PEERS], ROUNDS, (inPage, stack) =>
        inPage('lists', stack),
      )
      for (const [measure, name] of rows) {
        const costs = costsOf(measure)
        const peers = PEERS.flatMap((peer) => [
          `${figure(costs[peer]!)} ms`,
          `${figure(costs[peer]! / costs.Sheaf!)}×`,
        ])
        yield [name, `${figure(costs.Sheaf!)} ms`, ...peers]
      }
    } finally {
      await browser.close()
    }
  },
}
