import { checkType, show } from '../../base/validate.js'
import { checkClaim, type Store } from './store.js'

const VERSION = 1
const CLAIMS = 'claims'

/**
 * A store for the tabs and workers of one origin, kept in the IndexedDB database `database`
 * (default: `'sheaf-claims'`). Nothing is opened before the first claim, so a server may create it.
 */
export function tabStore(database = 'sheaf-claims'): Store {
  checkType('tabStore: database', database, 'string')
  const unreadable = (why: string, cause?: unknown): Error =>
    new Error(`tabStore: the IndexedDB database ${show(database)} ${why}.`, { cause })

  const open = (): Promise<IDBDatabase> =>
    new Promise((resolve, reject) => {
      const request = indexedDB.open(database, VERSION)
      request.onupgradeneeded = () => request.result.createObjectStore(CLAIMS)
      request.onsuccess = () => resolve(request.result)
      request.onerror = () => {
        const { error } = request
        reject(error?.name === 'VersionError' ? unreadable('has an unknown version', error) : error)
      }
    })

  return {
    async claim(name, scheduledAt) {
      checkClaim(name, scheduledAt)
      // A connection kept open would block other tabs from deleting or upgrading the database.
      const connection = await open()
      const damaged = (): Error => unreadable('is damaged. Delete it to start afresh')
      return new Promise<boolean>((resolve, reject) => {
        if (!connection.objectStoreNames.contains(CLAIMS)) throw damaged()
        // The browser runs such transactions one at a time, and undoes that of a tab that closes.
        const transaction = connection.transaction(CLAIMS, 'readwrite', { durability: 'strict' })
        const claims = transaction.objectStore(CLAIMS)
        const read = claims.get(name)
        let won = false
        read.onsuccess = () => {
          const { result: last = -Infinity } = read as { result: unknown }
          if (typeof last !== 'number' || Number.isNaN(last)) reject(damaged())
          else if ((won = scheduledAt > last)) claims.put(scheduledAt, name)
        }
        transaction.oncomplete = () => resolve(won)
        transaction.onabort = () => reject(transaction.error)
      }).finally(() => connection.close())
    },
  }
}
