import { startTimer } from '../base/clock.js'
import type { AnyRequester, Feature, Session } from '../client/session.js'
import { itemsOf, Delivery } from './delivery.js'
import type { ByName, StoredBatch, Update } from './state.js'

/** How long a delivery is kept for resources that are not in use yet, and for HTML yet to hydrate. */
const KEEP_TIME = 600_000
/** A key that a stream gives up waits this long for those of the markup that was given up with it. */
const REGROUP_TIME = 100

/** The states and streams that one session has taken lately. It puts their values in the cache. */
export class Inbox implements Feature {
  /** By id, oldest first. */
  readonly deliveries = new Map<string, Delivery>()
  readonly #session: Session
  /** Whether a sender has told of a key that it is loading. Until then, asks need no supplier. */
  #supplying = false

  constructor(session: Session) {
    this.#session = session
    session.store.sweeps.on((now) => {
      for (const delivery of this.deliveries.values()) {
        if (Math.abs(now - delivery.at) < KEEP_TIME) continue
        delivery.end()
        this.deliveries.delete(delivery.id)
      }
    })
  }

  open(id: string, kind: Delivery['kind']): Delivery {
    const delivery = new Delivery(id, kind, this.#session.store.next())
    this.deliveries.set(id, delivery)
    return delivery
  }

  /** Stores an update's values. In a render, which must update no view, it defers those on screen. */
  take(delivery: Delivery, update: Update, inRender: boolean): void {
    const session = this.#session
    if (session.endedBy) return
    if (update.loading && !this.#supplying) {
      this.#supplying = true
      for (const requester of session.requesters.values()) this.#supply(requester)
    }
    delivery.add(update)
    if (this.#supplying && delivery.kind === 'state') this.#overtake(delivery, update)
    delivery.unclaimed = [...delivery.unclaimed, ...update.resources]
    session.store.transact(() => {
      // These are older, and must not come after.
      if (!inRender) this.finish(delivery)
      for (const [name] of update.resources) {
        const requester = session.named(name)?.newest
        if (requester) claim(delivery, requester, inRender)
      }
    })
  }

  /** Stores nothing of a state that may be another user's. It may also be news, so its cached keys become stale. */
  refuse(delivery: Delivery, { resources, loading }: Update): void {
    for (const { rules, table } of this.#session.requesters.values()) {
      const sent = itemsOf(resources, rules.name).flatMap(([, keys]) => keys)
      for (const key of [...sent, ...itemsOf(loading, rules.name)]) {
        const entry = table.entries.find(rules.identify(key))
        if (entry?.value !== undefined) delivery.deferred.push(() => table.invalidate(entry))
      }
    }
  }

  /** Stores the values that were deferred. */
  finish(delivery: Delivery): void {
    this.#session.store.transact(() => {
      for (const adopt of delivery.deferred.splice(0)) adopt()
    })
  }

  /** The delivery whose sender is loading a key, if any is. */
  senderOf(requester: AnyRequester, id: unknown): Delivery | undefined {
    if (!this.#supplying) return undefined
    return [...this.deliveries.values()].find((delivery) => delivery.isLoading(requester, id))
  }

  /** The values that no resource has claimed. */
  unclaimedParts(): ByName<StoredBatch> {
    return [...this.deliveries.values()].flatMap(({ unclaimed, outdated }) =>
      outdated ? unclaimed.map(([name, batches]) => [name, batches.map(outdate)]) : unclaimed,
    )
  }

  opened(requester: AnyRequester): void {
    if (this.#supplying) this.#supply(requester)
    for (const delivery of this.deliveries.values()) claim(delivery, requester, true)
  }

  invalidated(): void {
    for (const delivery of this.deliveries.values()) delivery.outdated = true
  }

  /**
   * What a state says of a key ends the wait for earlier states. Next.js shows a page's prefetched
   * shell and then the page itself, and the loads in the shell's state never end.
   */
  #overtake(later: Delivery, update: Update): void {
    for (const earlier of this.deliveries.values()) {
      if (earlier === later) return
      if (earlier.kind === 'state') earlier.giveWayTo(update)
    }
  }

  /** Has a key that a sender is loading wait for that, in place of a request from here. */
  #supply(requester: AnyRequester): void {
    requester.asks.addSupplier((entry) => {
      const sender = this.senderOf(requester, entry.id)
      return sender?.loaded(requester, entry.id).then(() => {
        const givenUp = sender.kind === 'stream' && !!entry.ask
        if (givenUp) startTimer(REGROUP_TIME, requester.asks.batcher.keepGathering())
      })
    })
  }
}

function createInbox(session: Session): Inbox {
  return new Inbox(session)
}

export function inboxOf(session: Session): Inbox {
  return session.feature(createInbox)
}

function outdate([, ...rest]: StoredBatch): StoredBatch {
  return [0, ...rest]
}

/** Stores a delivery's values for one resource. */
function claim(delivery: Delivery, { rules, table }: AnyRequester, inRender: boolean): void {
  const batches = itemsOf(delivery.unclaimed, rules.name)
  if (!batches.length) return
  delivery.unclaimed = delivery.unclaimed.filter(([name]) => name !== rules.name)
  // The sender's request may have begun before an invalidation that no entry remembers.
  const outdated = delivery.outdated || table.entries.forgotten > delivery.order
  table.store.transact(() => {
    for (const [at, keys, values] of batches) {
      keys.forEach((key, index) => {
        const id = rules.identify(key)
        const adopt = (): void =>
          table.adopt(table.entries.ensure(id, key), values[index] ?? null, outdated ? 0 : at)
        if (inRender && table.entries.isShown(id)) delivery.deferred.push(adopt)
        else adopt()
      })
    }
  })
}
