import { invalid } from '../base/validate.js'
import type { Resource } from '../client/resource.js'
import type { Source } from '../watch/source.js'
import type { ListLoader } from './list-loader.js'
import type { ListPage, PageKey } from './list.js'

/** A stateless description of lists of keys of type `K`, one for each filter of type `F`. */
export interface ListDefinition<F, K, M = undefined> {
  readonly name: string
  /** For type inference alone. It is never set. */
  readonly signature?: (filter: F) => [key: K, meta: M]
  /** @internal The resource that has its rows. */
  readonly rows: object
  /** @internal It comes with the definition, so that an app without lists bundles none of this. */
  readonly createLoader: (source: Source<PageKey<F>, ListPage<K, M>>) => ListLoader<F, K, M>
}

/** A list as what it is inside: the resource of its pages. It throws for anything but a list. */
export function pagesOf<F, K, M>(
  list: ListDefinition<F, K, M>,
): Resource<PageKey<F>, ListPage<K, M>> {
  return list?.createLoader === undefined ? invalid('list', list, 'from defineList') : list
}

/** Whether a definition is that of a list, and not of a resource. */
export function isList(definition: object): boolean {
  return 'createLoader' in definition
}

/** The key in the cache that stands for a resource's key, or for a list's filter. */
export function cachedKey(subject: object, key: unknown): unknown {
  return isList(subject) ? [key] : key
}
