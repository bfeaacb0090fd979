import { openBrowser } from '../browser.js'
import type { StackName } from '../page/stacks.js'
import { describeRace, race, type Costs } from '../race.js'
import { VERSUS, versus, type Suite } from '../report.js'

const ROUNDS = 7

const STACKS: StackName[] = ['Sheaf', 'TanStack Query', 'SWR']

const ROWS = [
  { name: 'Mount 5,000 hooks until all show data', hooks: 5000, measure: 'mount' },
  { name: 'Re-render their parent', hooks: 5000, measure: 'rerender' },
  { name: 'Invalidate all, until all show new data', hooks: 5000, measure: 'refresh' },
  { name: 'Mount again from a warm cache', hooks: 5000, measure: 'remount' },
  {
    name: "Heap per mounted row, React's share included",
    hooks: 5000,
    measure: 'heap',
  },
  { name: 'The same, after the re-render', hooks: 5000, measure: 'heapLater' },
  { name: 'Mount and refresh 300 hooks', hooks: 300, measure: 'mountAndRefresh' },
]

/** Query hooks against their peers. */
export const react: Suite = {
  name: 'react',
  title: 'React, in Chromium',
  method:
    `Production builds. ${describeRace(ROUNDS)} ` +
    'Both peers batch through DataLoader, and TanStack Query notifies in a microtask. ' +
    'All keep data fresh for 30 s and send 100 keys a ' +
    'batch to a function that answers at once. The clock stops when the DOM holds the right text, ' +
    'which is hidden, so layout and paint are left out.',
  columns: ['Workload', ...VERSUS],
  async *rows(wanted) {
    const rows = ROWS.filter(({ name }) => wanted(name))
    if (!rows.length) return
    const browser = await openBrowser()
    const measured = new Map<number, Costs>()
    try {
      for (const { name, hooks, measure } of rows) {
        if (!measured.has(hooks)) {
          measured.set(
            hooks,
            await race(browser, STACKS, ROUNDS, (inPage, stack) => inPage('render', stack, hooks)),
          )
        }
        const costs = measured.get(hooks)!(measure)
        yield [name, ...versus(costs, measure.startsWith('heap') ? 'bytes' : 'ms')]
      }
    } finally {
      await browser.close()
    }
  },
}
