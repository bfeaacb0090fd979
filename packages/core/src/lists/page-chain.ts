import { haveSameItems } from '../base/keep-if-same.js'
import type { Stamp } from '../cache/entry.js'
import type { KeyEntry } from '../request/ask.js'

/** One page of a pager: an entry, and the value of it that agrees with the other pages. */
export interface Page<K, V> {
  readonly entry: KeyEntry<K, V>
  shown: V | null | undefined
  /** The stamps of the answer that is shown, and of the latest. They differ until a walk ends. */
  shownAnswer: Stamp
  answer: Stamp
}

/** Whoever keeps a chain's entries cached, and hears of their changes. */
export interface Holder<K, V> {
  hold(entry: KeyEntry<K, V>): void
  letGo(entry: KeyEntry<K, V>): void
}

/** The pages that a pager shows, in order. It fetches nothing. */
export class PageChain<K, V> {
  /** It always has the first page. */
  pages: readonly Page<K, V>[]
  /** The values to show, up to the first that is missing or unknown. It is replaced on a change. */
  values: readonly V[] = []
  readonly #holder: Holder<K, V>
  /** The pages that are shown, and those that a walk has found. */
  readonly #known = new Map<KeyEntry<K, V>, Page<K, V>>()

  constructor(first: KeyEntry<K, V>, holder: Holder<K, V>) {
    this.#holder = holder
    this.pages = [this.pageOf(first)]
    this.collect()
  }

  /** Whether a page has an answer that is not shown yet. */
  get lagging(): boolean {
    return this.pages.some((page) => page.answer !== page.shownAnswer)
  }

  /** An entry's page, which is known from now until `prune` finds it outside the chain. */
  pageOf(entry: KeyEntry<K, V>): Page<K, V> {
    let page = this.#known.get(entry)
    if (page) return page
    page = { entry, shown: entry.view, shownAnswer: entry.stamp, answer: entry.stamp }
    this.#known.set(entry, page)
    this.#holder.hold(entry)
    return page
  }

  /** Takes the pages that a walk passed, each with the answer and the value that it had then. */
  replace(passed: ReadonlyMap<Page<K, V>, Stamp>, values: readonly V[]): void {
    this.pages = [...passed.keys()]
    this.pages.forEach((page, index) => {
      page.shownAnswer = passed.get(page)!
      // An edit since the walk passed shows. An answer since then has asked for the next walk.
      page.shown = page.answer === page.shownAnswer ? page.entry.view : values[index]
    })
  }

  /** Brings `values` up to what the pages show. */
  collect(): void {
    const end = this.pages.findIndex(({ shown }) => shown == null)
    const values = this.pages.slice(0, end < 0 ? undefined : end).map(({ shown }) => shown as V)
    if (!haveSameItems(this.values, values)) this.values = values
  }

  /** Lets go of the known pages that are not in the chain. */
  prune(): void {
    const chained = new Set(this.pages)
    for (const page of this.#known.values()) if (!chained.has(page)) this.#forget(page)
  }

  dispose(): void {
    for (const page of this.#known.values()) this.#forget(page)
  }

  #forget({ entry }: Page<K, V>): void {
    this.#known.delete(entry)
    this.#holder.letGo(entry)
  }
}
