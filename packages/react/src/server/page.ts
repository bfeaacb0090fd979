import {
  datedValue,
  inboxOf,
  shownOf,
  type Delivery,
  type Session,
  type SessionOwner,
  type Showing,
  type Watch,
} from '@sheaf/core/adapter'
import { streamsFor } from './read-stream.js'

/** How long a value that the HTML shows stays cached, for the state that is sent with that HTML. */
const SEND_TIME = 30_000

/**
 * One provider's HTML. React asks what it shows both on the server and while hydrating, through
 * `getServerSnapshot`. A server answers from its cache, and notes that for the state that it sends.
 * A browser answers from what was sent, whatever its cache has learned since.
 */
export class Page {
  readonly owner: SessionOwner
  /** The session that the provider was first rendered for. */
  readonly session: Session
  /** The ids of the states that belong to one part of the tree. */
  readonly localStates = new Set<string>()
  /** Effects never run on a server, so a provider that was committed is in a browser. */
  committed = false
  /** By entry, what this render has shown. */
  readonly #showings = new WeakMap<object, Showing>()

  constructor(owner: SessionOwner) {
    this.owner = owner
    this.session = owner.session
  }

  /** What the present user was sent lately, by id. */
  get deliveries(): ReadonlyMap<string, Delivery> {
    return inboxOf(this.owner.session).deliveries
  }

  /** The value for a reader that never suspends, whose id is `reader`. `undefined` is pending. */
  plain<K, V>(watch: Watch<K, V>, reader: string): unknown {
    if (!this.isHydrating()) return this.#show(watch, reader, this.#canSend(watch))
    const { requester } = watch.source
    for (const delivery of streamsFor(reader, this.ofKind('stream'))) {
      const sent = delivery.find(requester, watch.id)
      if (sent && !sent.late) return sent.value
    }
    for (const delivery of this.ofKind('state')) {
      const sent = !this.localStates.has(delivery.id) && delivery.find(requester, watch.id)
      if (sent && sent.first) return sent.late ? undefined : sent.value
    }
    return this.committed ? undefined : this.#show(watch, reader, false)
  }

  hasShown(entry: object): boolean {
    return this.#showings.has(entry)
  }

  /**
   * Before its first commit, a render that has read a stream is hydrating. For the rest React has
   * only `typeof window`, which a server has too in a test. That is then taken for hydration if
   * there is a state, and still comes out right: any other key shows as pending, and is noted so.
   */
  isHydrating(): boolean {
    if (this.committed) return true
    if (shownOf(this.owner.session).streamed) return false
    return (
      this.ofKind('stream').length > 0 || (typeof window !== 'undefined' && !!this.deliveries.size)
    )
  }

  /** Shows a key's value. It keeps the first one, as the browser can hydrate its readers in only one way. */
  pin<K, V>(watch: Watch<K, V>): unknown {
    const showing = this.#showingOf(watch)
    if (!showing.dated) {
      const entry = watch.entry()
      showing.dated = datedValue(entry)
      if (!showing.dated) return undefined
      watch.source.requester.table.entries.keep(entry, SEND_TIME)
      this.#note(watch, showing)
    }
    return showing.dated.value
  }

  ofKind(kind: Delivery['kind']): Delivery[] {
    return [...this.deliveries.values()].filter((delivery) => delivery.kind === kind)
  }

  /** Whether the browser will have a key's value by the time that any reader of it hydrates. */
  #canSend<K, V>(watch: Watch<K, V>): boolean {
    if (!watch.entry().stamp.arrived || shownOf(this.owner.session).streamed) return true
    return this.ofKind('state').some(
      (state) =>
        !this.localStates.has(state.id) && state.find(watch.source.requester, watch.id)?.first,
    )
  }

  /** Once shown as pending a key stays so, for the same reason as in `pin`. */
  #show<K, V>(watch: Watch<K, V>, reader: string, mayHaveValue: boolean): unknown {
    const showing = this.#showingOf(watch)
    const value = mayHaveValue && !showing.late ? this.pin(watch) : undefined
    if (value !== undefined) return value
    showing.late = true
    shownOf(this.owner.session).pendingReaders.add(reader)
    this.#note(watch, showing)
    return undefined
  }

  #showingOf<K, V>(watch: Watch<K, V>): Showing {
    return this.#showings.get(watch.entry()) ?? { late: false }
  }

  #note<K, V>(watch: Watch<K, V>, showing: Showing): void {
    const entry = watch.entry()
    this.#showings.set(entry, showing)
    shownOf(this.owner.session).note(watch.source.requester, entry, showing)
  }
}
