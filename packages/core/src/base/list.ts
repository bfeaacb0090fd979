/** What an item carries to be in a `List`. It is in one list at most. */
export interface Link<T extends Link<T>> {
  list: List<T> | undefined
  previous: T | undefined
  next: T | undefined
}

/** A doubly linked list whose items are their own nodes, so that nothing is allocated or scanned. */
export class List<T extends Link<T>> {
  size = 0
  first: T | undefined
  last: T | undefined

  /** Puts the item last, taking it from the list it was in. */
  push(item: T): void {
    item.list?.remove(item)
    item.list = this
    this.size++
    item.previous = this.last
    if (this.last) this.last.next = item
    else this.first = item
    this.last = item
  }

  remove(item: T): void {
    const { previous, next } = item
    if (previous) previous.next = next
    else this.first = next
    if (next) next.previous = previous
    else this.last = previous
    this.size--
    item.list = item.previous = item.next = undefined
  }

  toArray(): T[] {
    const items: T[] = []
    for (let item = this.first; item; item = item.next) items.push(item)
    return items
  }
}
