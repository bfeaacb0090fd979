import { useState } from 'react'

/** What a hook keeps between commits. */
export interface Committed<T> {
  /** The store that the last commit shows. It is written only at a commit, and read as a memo. */
  store?: T | undefined
  /** Renders the component again, even while `<Activity>` has taken its subscription away. */
  wake: () => void
}

const empty = (): [object] => [{}]

/** An object that lasts as long as the component. One state hook serves as both ref and trigger. */
export function useCommitted<T>(): Committed<T> {
  const [[box], set] = useState(empty)
  const committed = box as Committed<T>
  // oxlint-disable-next-line react/immutability -- The box is a ref.
  committed.wake ??= () => set([box])
  return committed
}
