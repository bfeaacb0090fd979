import fc from 'fast-check'
import { expect, it } from 'vitest'
import { Heap, type HeapItem } from './heap.js'

it('keeps the lowest rank on top, ties by order, through any pushes and removals', () => {
  const steps = fc.array(fc.tuple(fc.nat(3), fc.nat(9)), { maxLength: 200, size: 'max' })
  const property = fc.property(steps, (steps) => {
    const heap = new Heap<HeapItem>()
    const model: HeapItem[] = []
    for (const [order, [action, rank]] of steps.entries()) {
      if (action) {
        const item = { rank, order, index: -1 }
        heap.push(item)
        model.push(item)
        model.sort((a, b) => a.rank - b.rank)
      } else if (model.length) {
        const [item] = model.splice(rank % model.length, 1)
        heap.remove(item!)
        expect(item!.index).toBe(-1)
      }
      expect(heap.items[0]).toBe(model[0])
    }
    for (const item of model) {
      expect(heap.items[0]).toBe(item)
      heap.remove(item)
    }
    expect(heap.items).toEqual([])
  })
  fc.assert(property, { seed: 1 })
})
