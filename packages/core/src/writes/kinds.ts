import type { Duration } from '../base/duration.js'
import { invalid } from '../base/validate.js'
import type { BatchRules } from '../batcher/batcher.js'
import type { Awaitable, FetchContext, Resource, ResourceDefaults } from '../client/resource.js'
import type { Session } from '../client/session.js'

/** What a write's `run` or `runMany` is given. */
export interface WriteContext extends FetchContext {
  /** For an `Idempotency-Key`. An outbox gives the same one each time that it sends a write. */
  readonly writeId: string
}

/** How an inline write shows before and after the server answers. */
export interface MutateOptions<V, R> {
  /** The value to show until the write is settled; `null` is deleted. It may be called again. */
  optimistic?: ((current: V) => V | null) | undefined
  /** The value to store, from `run`'s result; `null` is deleted. Default: the key is refetched. */
  update?: ((result: R, current: V | undefined) => V | null | undefined) | undefined
}

/** The options of every kind of mutation. */
export interface WriteOptions {
  /** Resources and lists that are stale once the write has been sent and has ended. */
  invalidates?: readonly { readonly name: string }[] | undefined
  /** Fails a write that takes longer, from its send. Default: none. */
  timeout?: Duration | undefined
}

/** How a write to a key shows before and after the server answers. Keep both functions pure. */
export interface EditOptions<V, I, R> extends WriteOptions {
  /** The value to show until the write is settled; `null` is deleted. */
  optimistic?: ((current: V, input: I) => V | null) | undefined
  /** The value to store; `null` is deleted. Default: the key is refetched. */
  update?: ((result: R, current: V | undefined, input: I) => V | null | undefined) | undefined
}

/** One write of those that `runMany` is given. */
export interface KeyedInput<K, I> {
  key: K
  input: I
  /** Set by an outbox, and the same each time that it sends this write. */
  writeId?: string
}

/** How the writes of a mutation with `runMany` go out together. */
export interface Batching {
  rules(defaults: ResourceDefaults | undefined): BatchRules
  /** Sends writes to different keys, and gives the result of each. An `Error` fails its write alone. */
  run(writes: readonly object[], context: WriteContext): Promise<unknown[]>
}

/** All that the write path needs to know of a kind of write. It has `run` or `batching`. */
export interface WriteKind<K, V, I, R> extends EditOptions<V, I, R> {
  readonly name?: string | undefined
  /** Missing for a keyless mutation. */
  readonly resource?: Resource<K, V> | undefined
  /** Set if its writes make rows. */
  readonly creates?: true
  /** Whether the server keeps the keys of their drafts. */
  readonly keepsKey?: boolean | undefined
  readonly run?: ((key: K, input: I, context: WriteContext) => Awaitable<R>) | undefined
  readonly batching?: Batching | undefined
}

/** An input as an argument, which may be left out if the mutation takes none. */
export type Input<I> = undefined extends I ? [input?: I] : [input: I]

/** A stateless description of a write that is called with `Args`, and gives an `R`. */
export interface Mutation<Args extends unknown[], R> {
  readonly name: string
  /** For type inference alone. It is never set. */
  readonly signature?: (...args: Args) => R
  /** @internal What its writes have as their `kind`. */
  readonly kind: object
  /** @internal */
  readonly start: (session: Session, ...args: Args) => Promise<R>
}

/** How a mutation's writes start. It throws unless that came from `defineMutation` or `defineCreate`. */
export function starterOf<Args extends unknown[], R>(
  mutation: Mutation<Args, R>,
): (session: Session, ...args: Args) => Promise<R> {
  return mutation?.start ?? invalid('mutation', mutation, 'from defineMutation or defineCreate')
}
