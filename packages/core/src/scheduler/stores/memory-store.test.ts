import { expect, it } from 'vitest'
import { storeContract } from '../testing/store-contract.js'
import { memoryStore } from './memory-store.js'

storeContract((count) => Array(count).fill(memoryStore()))

it('shares nothing with another memory store', () => {
  expect([memoryStore().claim('job', 1), memoryStore().claim('job', 1)]).toEqual([true, true])
})
