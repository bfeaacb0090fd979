import { getEventListeners } from 'node:events'
import { expect, it, vi } from 'vitest'
import { onAbort } from './abort.js'

it('calls every callback that is still on, in order, through one listener', () => {
  const controller = new AbortController()
  const log: number[] = []
  const offs = [0, 1, 2].map((id) => onAbort(controller.signal, () => log.push(id)))
  offs[1]!()
  expect(getEventListeners(controller.signal, 'abort')).toHaveLength(1)
  controller.abort()
  expect(log).toEqual([0, 2])
})

it('leaves the signal with the last callback, and can come back', () => {
  const controller = new AbortController()
  const callback = vi.fn()
  const off = onAbort(controller.signal, callback)
  off()
  expect(getEventListeners(controller.signal, 'abort')).toEqual([])
  onAbort(controller.signal, callback)
  off()
  controller.abort()
  expect(callback).toHaveBeenCalledTimes(1)
})
