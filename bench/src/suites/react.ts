import { openBrowser, type Browser } from '../browser.js'
import { medians, type Measures } from '../measure.js'
import type { StackName } from '../page/stacks.js'
import { VERSUS, versus, type Suite } from '../report.js'

const WARM_UP = 2
const ROUNDS = 21

const STACKS: StackName[] = ['Sheaf', 'TanStack Query', 'SWR']

const ROWS = [
  { name: 'Mount 5,000 hooks until all show data', hooks: 5000, measure: 'mount', target: 6 },
  { name: 'Re-render their parent', hooks: 5000, measure: 'rerender', target: 6 },
  { name: 'Invalidate all, until all show new data', hooks: 5000, measure: 'refresh', target: 4 },
  { name: 'Mount again from a warm cache', hooks: 5000, measure: 'remount', target: 2 },
  {
    name: "Heap per mounted row, React's share included",
    hooks: 5000,
    measure: 'heap',
    target: 1.5,
  },
  { name: 'The same, after the re-render', hooks: 5000, measure: 'heapLater', target: 1.5 },
  { name: 'Mount and refresh 300 hooks', hooks: 300, measure: 'mountAndRefresh', target: 2 },
]

/** Each stack's medians. They take turns, so that a slow spell of the machine falls on them all. */
async function race(browser: Browser, hooks: number): Promise<Measures[]> {
  const pages = await Promise.all(STACKS.map(browser.openPage))
  const rounds = STACKS.map((): Measures[] => [])
  for (let round = 0; round < WARM_UP + ROUNDS; round++) {
    for (const [at, stack] of STACKS.entries()) {
      rounds[at]!.push(await pages[at]!('render', stack, hooks))
    }
  }
  return rounds.map((own) => medians(own.slice(WARM_UP)))
}

/** Query hooks against their peers. */
export const react: Suite = {
  name: 'react',
  title: 'React, in Chromium',
  method:
    `Production builds, each library in its own page, taking turns; medians of ${ROUNDS} rounds after ${WARM_UP} to ` +
    'warm up. Both peers batch through DataLoader, and TanStack Query notifies in a microtask. ' +
    'All keep data fresh for 30 s and send 100 keys a ' +
    'batch to a function that answers at once. The clock stops when the DOM holds the right text, ' +
    'which is hidden, so layout and paint are left out.',
  columns: ['Workload', ...VERSUS],
  async *rows(wanted) {
    const rows = ROWS.filter(({ name }) => wanted(name))
    if (!rows.length) return
    const browser = await openBrowser()
    const measured = new Map<number, Measures[]>()
    try {
      for (const { name, hooks, measure, target } of rows) {
        if (!measured.has(hooks)) measured.set(hooks, await race(browser, hooks))
        const costs = Object.fromEntries(
          STACKS.map((stack, at) => [stack, measured.get(hooks)![at]![measure]!]),
        )
        yield [name, ...versus(costs, measure.startsWith('heap') ? 'bytes' : 'ms', target)]
      }
    } finally {
      await browser.close()
    }
  },
}
