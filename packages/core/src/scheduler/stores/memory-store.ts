import { checkClaim, claimIn, type Store } from './store.js'

/** A store for the schedulers of one process or page. It forgets when that ends. */
export function memoryStore(): Store {
  const claims = new Map<string, number>()
  return {
    claim(name, scheduledAt) {
      checkClaim(name, scheduledAt)
      return claimIn(claims, name, scheduledAt)
    },
  }
}
