import {
  createMutation,
  type MutationOptions,
  type MutationResult,
  type Resource,
} from '@sheaf/core'
import { useMemo, useSyncExternalStore } from 'react'
import { useClient } from './provider.js'
import { useFollow } from './use-follow.js'

/**
 * Writes to a resource's keys, with optimistic values. Writes to one key run in order, are never
 * retried, and go on after the component unmounts.
 */
export function useResourceMutation<K, V, I = void, R = unknown>(
  resource: Resource<K, V>,
  options: MutationOptions<NoInfer<K>, NoInfer<V>, I, R>,
): MutationResult<K, I, R> {
  const loader = useClient().loader(resource)
  const mutation = useMemo(() => createMutation<K, V, I, R>(loader), [loader])
  useFollow(() => mutation, options)
  return useSyncExternalStore(mutation.subscribe, mutation.getSnapshot, mutation.getSnapshot)
}
