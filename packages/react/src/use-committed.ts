import * as React from 'react'

/** What a hook keeps between commits. */
export interface Committed<T> {
  /** The store that the last commit shows. It is written only at a commit, and read as a memo. */
  store?: T | undefined
  /**
   * Renders the component again, even while `<Activity>` has taken its subscription away. Older
   * React gets none: it has no need, and would not clean up after an unmount behind a fallback.
   */
  wake?: () => void
}

const HAS_ACTIVITY = 'Activity' in React

const empty = (): [object] => [{}]

/** An object that lasts as long as the component. One state hook serves as both ref and trigger. */
export function useCommitted<T>(): Committed<T> {
  const [[box], set] = React.useState(empty)
  const committed = box as Committed<T>
  // oxlint-disable-next-line react/immutability -- The box is a ref.
  if (HAS_ACTIVITY) committed.wake ??= () => set([box])
  return committed
}
