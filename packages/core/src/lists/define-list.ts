import { ValidationError } from '../base/errors.js'
import { ignore } from '../base/guard.js'
import { checkOptional, checkType } from '../base/validate.js'
import type { Resource } from '../client/resource.js'
import type { Stateful } from '../client/session.js'
import { toRules } from '../client/settings.js'
import type { Requester } from '../request/requester.js'
import { requireKeyOf } from '../writes/define-create.js'
import type { ListDefinition } from './definition.js'
import { Keeper } from './keeper.js'
import { ListLoader } from './list-loader.js'
import type { ListOptions, ListPage, PageKey } from './list.js'

/** A parameter's type can't be inferred from the same function's result. `ListContext<C>` gives one. */
// oxlint-disable-next-line typescript/no-explicit-any
type UncheckedCursor = any

/**
 * Describes lists of a resource's rows, one for each filter. A list holds keys, and its rows live
 * in the resource. The result holds no state, so it belongs at module level.
 */
export function defineList<K, V, F, C = UncheckedCursor, M = undefined>(
  resource: Resource<K, V>,
  options: ListOptions<F, NoInfer<K>, NoInfer<V>, C, M>,
): ListDefinition<F, K, M> {
  checkOptional(options, 'function', 'matches', 'compare', 'cacheKey')
  const { name, fetch, cacheKey, staleTime, errorTime, ...shared } = options
  requireKeyOf(resource, checkType('name', name, 'string'))
  checkType('fetch', fetch, 'function')

  const pages: Resource<PageKey<F>, ListPage<K, M>> = {
    ...shared,
    name,
    // A list comes from the same server as its rows.
    pool: options.pool ?? resource.pool,
    retry: options.retry ?? resource.retry,
    timeout: options.timeout ?? resource.timeout,
    maxRetryAfter: options.maxRetryAfter ?? resource.maxRetryAfter,
    // Each session has its own, from `open`.
    fetchOne: ignore as never,
    cacheKey(key) {
      if (!Array.isArray(key)) {
        throw new ValidationError(`"${name}" is a list. Read it with useList or client.list.`)
      }
      return [cacheKey ? cacheKey(key[0]) : key[0], key[1] ?? null]
    },
    staleTime:
      typeof staleTime === 'function' ? ([filter], page) => staleTime(filter, page!) : staleTime,
    errorTime:
      typeof errorTime === 'function' ? ([filter], error) => errorTime(filter, error) : errorTime,
  }
  toRules(pages)
  const open: Stateful['open'] = (session, requester) => {
    const own = requester as Requester<PageKey<F>, ListPage<K>>
    const keeper = new Keeper(
      session,
      own,
      resource,
      options as ListOptions<F, K, V, unknown, unknown>,
    )
    return (key, context) => keeper.fetchPage(key as PageKey<F>, context)
  }
  const parts = { ...pages, open }
  return { ...parts, rows: resource, createLoader: (source) => new ListLoader(source) }
}
