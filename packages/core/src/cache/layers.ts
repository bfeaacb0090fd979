import { guard } from '../base/guard.js'
import { List, type Link } from '../base/list.js'
import { share } from './share.js'

/** A write that is under way, or that succeeded and has not been read back yet. */
export interface Layer<V> extends Link<Layer<V>> {
  optimistic: ((current: V) => V | null) | undefined
  /** The value that it was last applied to. */
  under: V | null | undefined
  /** The cache's version when the write succeeded; `Infinity` until then. */
  landed: number
  /** Set once the write is sent. */
  readonly attempt: unknown
}

/** The writes to one key, oldest first. They end in that order, so those that landed lead. */
export class Layers<V> extends List<Layer<V>> {
  /** What the last layer gave. */
  #top: V | null | undefined

  /** The first write that had not landed by `version`. */
  after(version: number): Layer<V> | undefined {
    let layer = this.first
    while (layer && layer.landed <= version) layer = layer.next
    return layer
  }

  /**
   * What `value` becomes under `layer` and the later ones. They apply only while there is a value,
   * and one that throws or returns nothing is passed over. From a layer that is given what it had
   * before, nothing is applied again, so answers that agree with a long queue cost it nothing.
   */
  draw(layer: Layer<V> | undefined, value: V | null | undefined): V | null | undefined {
    for (; layer; layer = layer.next) {
      if (share(layer.under, value) === layer.under) return this.#top
      layer.under = value
      const next = layer.optimistic && value != null ? guard(layer.optimistic, value) : undefined
      if (next !== undefined) value = next
    }
    return (this.#top = value)
  }
}
