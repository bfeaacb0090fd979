import type { Delivery, Watch } from '@sheaf/core/adapter'
import type { Served } from '../server/served.js'

/** The watches that were read for HTML before their provider was committed, as on a server. */
export const uncommittedReads = /* @__PURE__ */ new WeakSet<object>()

/** What the server's HTML shows for a reader that suspends. `undefined` is no value yet. */
export function servedValue<K, V>(served: Served, watch: Watch<K, V>): unknown {
  const { page } = served
  if (!page.committed) uncommittedReads.add(watch)
  const sent = served.sentAbove(watch)
  if (sent) return sent.value
  const entry = watch.entry()
  const find = (deliveries: readonly Delivery[]): unknown =>
    deliveries.map((each) => each.find(watch.source.requester, watch.id)).find(Boolean)?.value
  if (page.isHydrating()) {
    const value = find([...page.ofKind('stream'), ...served.above, ...page.ofKind('state')])
    if (value !== undefined || page.committed) return value
  } else if (entry.stamp.arrived && !page.hasShown(entry)) {
    const value = find(served.above)
    if (value !== undefined) return value
  }
  return page.pin(watch)
}
