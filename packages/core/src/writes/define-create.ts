import { ValidationError } from '../base/errors.js'
import { isError, toError } from '../base/kind.js'
import { checkOptional, checkType, invalid } from '../base/validate.js'
import type { Awaitable, Resource } from '../client/resource.js'
import { toRules } from '../client/settings.js'
import { createsOf } from './creates.js'
import { checkWriteOptions } from './inline.js'
import type { Input, Mutation, WriteContext, WriteKind, WriteOptions } from './kinds.js'

export interface CreateOptions<V, I> extends WriteOptions {
  /** Names the mutation in errors and events, and in an outbox. */
  name: string
  /** Sends the new row, and gives it as it was saved, with its real key. */
  run: (input: I, context: WriteContext) => Awaitable<V>
  /** The row to show until then, under a temporary key that no real row has. It is called once. */
  optimistic?: ((input: I) => V) | undefined
  /** Whether the server keeps the key that `optimistic` gives, such as a UUID. Default: false. */
  keepsKey?: boolean | undefined
}

/** Describes how rows of a resource are created. It holds no state, so it belongs at module level. */
export function defineCreate<K, V, I = void>(
  resource: Resource<K, V>,
  options: CreateOptions<NoInfer<V>, I>,
): Mutation<Input<I>, V> {
  checkOptional(options, 'function', 'optimistic')
  checkOptional(options, 'boolean', 'keepsKey')
  const { name, run, optimistic, keepsKey, invalidates, timeout } = options
  const keyOf = requireKeyOf(resource, checkType('name', name, 'string'))
  checkType('run', run, 'function')
  checkWriteOptions(options)

  const checkRow = (source: string, row: V): V => {
    if (isError(row)) throw row
    if (row == null || keyOf(row) == null)
      invalid(`${name}: the result of ${source}`, row, 'a row with a key')
    return row
  }
  const kind: WriteKind<K, V, I, V> = {
    name,
    resource,
    creates: true,
    keepsKey,
    invalidates,
    timeout,
    run: async (_key, input, context) => checkRow('run', await run(input, context)),
  }
  return {
    name,
    kind,
    start(session, ...args) {
      const input = args[0] as I
      try {
        const draft = optimistic && checkRow('optimistic', optimistic(input))
        return createsOf(session).start(kind, input, draft)
      } catch (error) {
        // A draft is made from a user's input, so a bad one is a failed write like any other.
        session.report(toError(error), { resource: resource.name, keys: [], kind: 'write' })
        return Promise.reject(error)
      }
    },
  }
}

/** The resource's `keyOf`, which `user` can't do without. */
export function requireKeyOf<K, V>(resource: Resource<K, V>, user: string): (row: V) => K {
  const { name, keyOf } = toRules(checkType('resource', resource, 'object'))
  if (keyOf) return keyOf
  throw new ValidationError(
    `${user}: the resource "${name}" has no keyOf, so its rows' keys are unknown. Give it one.`,
  )
}
