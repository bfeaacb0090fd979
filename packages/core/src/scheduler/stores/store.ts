import { checkType, invalid } from '../../base/validate.js'
import { toInstant } from '../schedules/schedule.js'

/** Decides which of several schedulers gets a run, so that it happens at most once. */
export interface Store {
  /** Atomically records `scheduledAt`, and gives true, if it is later than the last for `name`. */
  claim(name: string, scheduledAt: number): boolean | Promise<boolean>
}

/** Throws unless a `store` option is a store, or `undefined`. */
export function checkStore(store: Store | undefined): void {
  if (store !== undefined && !store?.claim) invalid('store', store, 'an object with claim')
}

/** Refuses a claim that would spoil what a store holds. */
export function checkClaim(name: string, scheduledAt: number): void {
  checkType('name', name, 'string')
  toInstant('scheduledAt', checkType('scheduledAt', scheduledAt, 'number'))
}

/** Applies a claim to the last instant of each name, and tells whether it won. */
export function claimIn(claims: Map<string, number>, name: string, scheduledAt: number): boolean {
  const won = scheduledAt > (claims.get(name) ?? -Infinity)
  if (won) claims.set(name, scheduledAt)
  return won
}
