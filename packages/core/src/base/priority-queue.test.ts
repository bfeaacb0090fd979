import fc from 'fast-check'
import { expect, it } from 'vitest'
import { PriorityQueue, type Queued } from './priority-queue.js'

interface Item extends Queued<Item> {}

it('gives the highest priority first and equals in order, through moves and removals', () => {
  const priority = fc.option(fc.constantFrom(-Infinity, -1, -0, 0, 0.5, 2, Infinity), { freq: 3 })
  const steps = fc.array(fc.tuple(fc.nat(9), priority), { maxLength: 150, size: 'max' })
  const property = fc.property(steps, (steps) => {
    const queue = new PriorityQueue<Item>()
    const items = Array.from({ length: 10 }, () => ({}) as Item)
    let model: Item[] = []
    for (const [which, priority] of steps) {
      const item = items[which]!
      model = model.filter((other) => other !== item)
      if (priority === null) queue.remove(item)
      else {
        queue.push(item, priority)
        model.splice(model.findLastIndex((other) => other.priority >= priority) + 1, 0, item)
      }
      expect(queue.size).toBe(model.length)
      expect(queue.peek()).toBe(model[0])
    }
  })
  fc.assert(property, { seed: 1 })
})
