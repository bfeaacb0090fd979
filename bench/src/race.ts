import type { Browser, InPage } from './browser.js'
import { median, medians, repeat, type Measures } from './measure.js'

/** A page can settle into a slow rhythm of garbage collection, so each contestant gets several. */
const PAGES = 5
/** The rounds in each page that are not counted. */
const WARM_UP = 2

/** Gives each contestant's median of one measure. */
export type Costs = (measure: string) => Measures

/** The method of a race of so many rounds, in words. */
export function describeRace(rounds: number): string {
  return (
    `Contestants take turns, each in ${PAGES} pages of its own. A page gives the median of ` +
    `${rounds} rounds after ${WARM_UP} to warm up, and the table the median page.`
  )
}

/** Runs rounds in each contestant's pages. They take turns, so that a slow spell of the machine falls on them all. */
export async function race<Name extends string>(
  browser: Browser,
  contestants: Name[],
  rounds: number,
  round: (inPage: InPage, contestant: Name) => Promise<Measures>,
): Promise<Costs> {
  const heats = await repeat(PAGES, async () => {
    const pages = await Promise.all(contestants.map(browser.openPage))
    const results = contestants.map((): Measures[] => [])
    for (let done = 0; done < WARM_UP + rounds; done++) {
      for (const [at, name] of contestants.entries()) {
        results[at]!.push(await round(pages[at]!.run, name))
      }
    }
    for (const { close } of pages) await close()
    return results.map((all) => medians(all.slice(WARM_UP)))
  })
  return (measure) =>
    Object.fromEntries(
      contestants.map((name, at) => [name, median(heats.map((heat) => heat[at]![measure]!))]),
    )
}
