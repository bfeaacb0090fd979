import { byOrder } from './format.js'
import type { Parcel } from './parcel.js'
import { lineOf } from './records.js'

interface BlockedLine {
  readonly blockers: Set<Parcel>
  /** The parcel that would go next but for them. */
  next?: Parcel
}

/**
 * The stored writes that have no place in their key's line in this tab, as when it can't restore
 * them. Each holds up the later writes to its key.
 */
export class Blockers {
  readonly #lines = new Map<string | undefined, BlockedLine>()

  add(parcel: Parcel): void {
    const name = parcel.record?.line
    if (!name) return
    const line = this.#lines.get(name) ?? { blockers: new Set() }
    this.#lines.set(name, line)
    line.blockers.add(parcel)
  }

  delete(parcel: Parcel): void {
    const name = parcel.record?.line
    const line = this.#lines.get(name)
    if (!line?.blockers.delete(parcel)) return
    if (!line.blockers.size) this.#lines.delete(name)
    line.next?.wake()
  }

  /** Whether a parcel that has its turn must still wait. If so, it is woken when a blocker goes. */
  holdUp(parcel: Parcel): boolean {
    const line = this.#lines.size ? this.#lines.get(lineOf(parcel.write!)) : undefined
    if (!line) return false
    line.next = parcel
    for (const blocker of line.blockers) if (byOrder(blocker, parcel) < 0) return true
    return false
  }
}
