import * as React from 'react'

interface Store<O> {
  configure?(options: O): void
  /** Reports changes even while nothing subscribes. */
  follow(follower: (() => void) | undefined): void
}

/** What the last commit showed. It is written only at a commit, and read as a memo. */
interface Committed<T> {
  store: T | undefined
}

// Older React has no need to follow, and would not clean up after an unmount behind a fallback.
const HAS_ACTIVITY = 'Activity' in React

function copy<T>(committed?: Committed<T>): Committed<T> {
  return { store: committed?.store }
}

/**
 * Gives the store that `choose` picks, knowing the last one committed, and passes `options` to it
 * before any other effect of the commit. `<Activity>` takes a hidden component's subscription away,
 * so this keeps it rendering: it must not be revealed with an outdated value, or the last user's.
 */
export function useFollow<O, T extends Store<O> | undefined>(
  choose: (last: NoInfer<T> | undefined) => T,
  options: O,
): T {
  // One hook serves as both the ref and the trigger, as rows are numerous.
  const [committed, wake] = React.useReducer(copy<T>, undefined, copy<T>)
  const store = choose(committed.store)
  // Unlike other effects, this one stays in force while the component is hidden.
  React.useInsertionEffect(() => {
    // oxlint-disable-next-line react/immutability -- It is a ref.
    committed.store = store
    store?.configure?.(options)
    if (HAS_ACTIVITY) store?.follow(wake)
    return () => store?.follow(undefined)
  }, [committed, store, options])
  return store
}
