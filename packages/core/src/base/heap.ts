/** What an item carries to be in a `Heap`. */
export interface HeapItem {
  /** The lowest comes first. It must not change while the item is in the heap. */
  readonly rank: number
  /** Decides between equal ranks. */
  readonly order: number
  /** The item's place, kept by the heap; -1 outside it. */
  index: number
}

/**
 * A min-heap that removes any item in logarithmic time, so cancelled items never linger. Reading
 * scattered items is what a large heap spends its time on, so the ranks lie side by side in an
 * array of their own, and each item has four children.
 */
export class Heap<T extends HeapItem> {
  /** `items[0]` is the lowest; the rest are in no useful order. */
  readonly items: T[] = []
  readonly #ranks: number[] = []

  push(item: T): void {
    this.#place(item, this.items.length)
  }

  remove(item: T): void {
    const last = this.items.pop()!
    this.#ranks.pop()
    if (last !== item) this.#place(last, item.index)
    item.index = -1
  }

  /** Fills the hole at `index` with `item`, moving the hole up or down until the order holds. */
  #place(item: T, index: number): void {
    const { items } = this
    const ranks = this.#ranks
    for (;;) {
      let other = (index - 1) >> 2
      if (index === 0 || this.#before(other, item.rank, item)) {
        other = 4 * index + 1
        const end = Math.min(other + 4, items.length)
        for (let child = other + 1; child < end; child++) {
          if (this.#before(child, ranks[other]!, items[other]!)) other = child
        }
        if (other >= end || !this.#before(other, item.rank, item)) break
      }
      this.#set(index, items[other]!, ranks[other]!)
      index = other
    }
    this.#set(index, item, item.rank)
  }

  #set(index: number, item: T, rank: number): void {
    this.items[index] = item
    this.#ranks[index] = rank
    item.index = index
  }

  /** Whether the item at `index` comes before `item`, whose rank is `rank`. */
  #before(index: number, rank: number, item: T): boolean {
    const own = this.#ranks[index]!
    return own < rank || (own === rank && this.items[index]!.order < item.order)
  }
}
