import { createClient, type Client, type ClientOptions } from '@sheaf/core'
import type { OfflineStorage } from '@sheaf/core/offline'

/** A user's device, for the plugins, which do nothing on a server. */
export interface Device {
  readonly storage: OfflineStorage
  /** What the storage holds. */
  readonly records: ReadonlyMap<string, unknown>
  /** Opens a page of the device's user. */
  open: (...plugins: NonNullable<ClientOptions['plugins']>) => Client
  connect: (online: boolean) => void
  /** Logs every page out, which frees it. */
  close: () => Promise<void>
}

/** Resolves in the next turn of the event loop. */
export function nextTurn(): Promise<void> {
  return new Promise(setImmediate)
}

/**
 * Makes this process pass for a device whose storage begins with `saved`, and answers at once. It
 * has no Web Locks, and its pages hear each other only if it has `tabs`.
 */
export function startDevice(saved: Device['records'] = new Map(), tabs = false): Device {
  const [window, navigator] = [new EventTarget(), { onLine: true }]
  const globals = { window, navigator, BroadcastChannel: tabs ? Channel : undefined }
  for (const [name, value] of Object.entries(globals)) {
    Object.defineProperty(globalThis, name, { value, configurable: true })
  }
  const records = new Map(saved)
  const clients: Client[] = []
  return {
    storage: storageIn(records),
    records,
    open(...plugins) {
      clients.push(createClient({ scope: 'user', plugins, onError: crash }))
      return clients.at(-1)!
    },
    connect(online) {
      navigator.onLine = online
      window.dispatchEvent(new Event(online ? 'online' : 'offline'))
    },
    async close() {
      await Promise.all(clients.map(async (client) => client.reset()))
    },
  }
}

const Channel = BroadcastChannel

function crash(error: Error): void {
  void Promise.reject(error)
}

function storageIn(records: Map<string, unknown>): OfflineStorage {
  const under = (prefix: string): string[] =>
    [...records.keys()].filter((key) => key.startsWith(prefix))
  return {
    get: (keys) => keys.map((key) => records.get(key)),
    keys: under,
    write(changes) {
      for (const [key, record] of changes) {
        if (record === undefined) records.delete(key)
        else records.set(key, record)
      }
    },
    clear: (prefix) => under(prefix).forEach((key) => records.delete(key)),
  }
}
