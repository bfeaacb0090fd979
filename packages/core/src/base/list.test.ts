import { expect, it } from 'vitest'
import { List, type Link } from './list.js'

interface Named extends Link<Named> {
  name: string
}

function listOf(...names: string[]) {
  const list = new List<Named>()
  const items = names.map((name) => ({ name }) as Named)
  for (const item of items) list.push(item)
  return { list, items }
}

function read(list: List<Named>) {
  let text = ''
  for (let item = list.first; item; item = item.next) text += item.name
  return text
}

it.each([
  [0, 'bc', 'bca'],
  [1, 'ac', 'acb'],
  [2, 'ab', 'abc'],
])('removes item %i, unlinks it, and takes it back at the end', (index, without, again) => {
  const { list, items } = listOf('a', 'b', 'c')
  const item = items[index]!
  list.remove(item)
  expect(read(list)).toBe(without)
  expect(item).toEqual({ name: item.name })
  list.push(item)
  expect(read(list)).toBe(again)
})

it('takes a pushed item from the list it was in', () => {
  const { list, items } = listOf('a', 'b')
  const other = listOf('x').list
  list.push(items[0]!)
  expect(read(list)).toBe('ba')
  for (const item of items) other.push(item)
  expect([read(list), read(other)]).toEqual(['', 'xab'])
})
