import { createScheduler, every, tabStore } from '@sheaf/core'

const tab = {
  // The name comes as JSON, which carries lone surrogates unchanged.
  claim: async (name: string, instant: number) => tabStore().claim(JSON.parse(name), instant),
  startJob() {
    createScheduler({ store: tabStore() }).schedule(
      every(40),
      ({ scheduledAt }) => console.log(scheduledAt),
      { name: 'job' },
    )
  },
  /** Leaves a database as another program might have. */
  plant: (version: number, storeName: string, value: unknown) =>
    new Promise((resolve) => {
      const request = indexedDB.open('sheaf-claims', version)
      request.onupgradeneeded = () => request.result.createObjectStore(storeName).put(value, 'job')
      request.onsuccess = () => resolve(request.result.close())
    }),
}

declare global {
  interface Window {
    tab: typeof tab
  }
}

window.tab = tab
