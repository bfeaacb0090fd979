/** What an item carries to be in a `Heap`. */
export interface HeapItem {
  /** The lowest comes first. It must not change while the item is in the heap. */
  rank: number
  /** Decides between equal ranks. */
  order: number
  /** The item's place, kept by the heap; -1 outside it. */
  index: number
}

function before(a: HeapItem, b: HeapItem): boolean {
  return a.rank < b.rank || (a.rank === b.rank && a.order < b.order)
}

/** A binary min-heap that removes any item in logarithmic time, so cancelled items never linger. */
export class Heap<T extends HeapItem> {
  /** `items[0]` is the lowest; the rest are in no useful order. */
  readonly items: T[] = []

  push(item: T): void {
    this.#place(item, this.items.length)
  }

  remove(item: T): void {
    const last = this.items.pop()!
    if (last !== item) this.#place(last, item.index)
    item.index = -1
  }

  /** Fills the hole at `index` with `item`, moving the hole up or down until the order holds. */
  #place(item: T, index: number): void {
    const { items } = this
    for (;;) {
      let other = (index - 1) >> 1
      if (index === 0 || !before(item, items[other]!)) {
        other = 2 * index + 1
        if (other + 1 < items.length && before(items[other + 1]!, items[other]!)) other++
        if (other >= items.length || !before(items[other]!, item)) break
      }
      ;(items[index] = items[other]!).index = index
      index = other
    }
    ;(items[index] = item).index = index
  }
}
