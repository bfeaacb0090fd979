import * as React from 'react'

interface Store<O> {
  configure?(options: O): void
  /** Reports changes even while nothing subscribes. */
  follow(follower: (() => void) | undefined): void
}

/** A store and its options, and the effect that commits them. Renders that change neither share one. */
interface Binding<O, T> {
  readonly committed: Committed<O, T>
  readonly store: T
  readonly options: O
  readonly wake: () => void
  effect: React.EffectCallback
  readonly deps: unknown[]
}

/** What the last commit showed. It is written only at a commit, and read as a memo. */
interface Committed<O, T> {
  binding: Binding<O, T> | undefined
}

/** The first dependencies need only differ from all later ones, so every row shares them. */
const FIRST = [0, 0]

// Older React has no need to follow, and would not clean up after an unmount behind a fallback.
const HAS_ACTIVITY = 'Activity' in React

function copy<O, T>(committed?: Committed<O, T>): Committed<O, T> {
  return { binding: committed?.binding }
}

function commit<O>(this: Binding<O, Store<O> | undefined>): () => void {
  const { store } = this
  this.committed.binding = this
  store?.configure?.(this.options)
  if (HAS_ACTIVITY) store?.follow(this.wake)
  return leave.bind(store)
}

function leave(this: Store<never> | undefined): void {
  this?.follow(undefined)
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
  const [committed, wake] = React.useReducer(copy<O, T>, undefined, copy<O, T>)
  let { binding } = committed
  const store = choose(binding?.store)
  if (!binding || binding.store !== store || binding.options !== options) {
    binding = {
      committed,
      store,
      options,
      wake,
      effect: commit,
      deps: binding ? [store, options] : FIRST,
    }
    binding.effect = commit.bind(binding)
  }
  // Unlike other effects, this one stays in force while the component is hidden.
  React.useInsertionEffect(binding.effect, binding.deps)
  return store
}
