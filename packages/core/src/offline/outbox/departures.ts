import type { Blockers } from './blockers.js'
import { byOrder } from './format.js'
import type { Parcel } from './parcel.js'

/** The parcels that are ready to be sent. However many wait here, they cost a round nothing. */
export class Departures {
  readonly #blockers: Blockers
  readonly #singles = new Set<Parcel>()
  readonly #batched = new Set<Parcel>()
  /** Claims are granted one by one. A batch waits for this tab's own, which nobody else can hold. */
  readonly #unclaimed = new Set<Parcel>()

  constructor(blockers: Blockers) {
    this.#blockers = blockers
  }

  /** Files a parcel by its present state. */
  review(parcel: Parcel): void {
    this.delete(parcel)
    const batched = !!parcel.write?.kind.batching
    if (parcel.ready) (batched ? this.#batched : this.#singles).add(parcel)
    else if (batched && parcel.claim === 'none' && !parcel.restored) this.#unclaimed.add(parcel)
  }

  delete(parcel: Parcel): void {
    this.#singles.delete(parcel)
    this.#batched.delete(parcel)
    this.#unclaimed.delete(parcel)
  }

  /** Takes out the parcels to send now, oldest first. */
  take(): Parcel[] {
    const taken = [...drain(this.#singles), ...(this.#unclaimed.size ? [] : drain(this.#batched))]
    // Another tab's earlier write may have come ahead of a parcel since its review.
    return taken.filter((parcel) => parcel.ready && !this.#blockers.holdUp(parcel)).sort(byOrder)
  }
}

function drain(parcels: Set<Parcel>): Parcel[] {
  const all = [...parcels]
  parcels.clear()
  return all
}
