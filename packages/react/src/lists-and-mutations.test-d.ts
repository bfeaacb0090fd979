import { createClient, defineCreate, defineList, defineMutation, defineResource } from '@sheaf/core'
import type { ListContext } from '@sheaf/core'
import { expectTypeOf } from 'vitest'
import { useList, useMutation, useSuspenseList } from './index.js'

interface Issue {
  id: number
  title: string
  updated: number
}
interface Filter {
  text: string
}
type Patch = Partial<Issue>

declare const api: {
  get(ids: number[]): Promise<Issue[]>
  list(
    filter: Filter,
    cursor?: string,
  ): Promise<{ rows: Issue[]; next: string | null; meta: { total: number } }>
  patch(writes: { key: number; input: Patch }[]): Promise<Issue[]>
  remove(ids: number[]): Promise<void>
  create(title: string): Promise<Issue>
}

const client = createClient()
const issues = defineResource({
  name: 'issues',
  fetch: (ids: number[]) => api.get(ids),
  keyOf: (issue) => issue.id,
})

const lists = defineList(issues, {
  name: 'lists',
  fetch: (filter: Filter, { cursor }) => api.list(filter, cursor),
  matches: (issue, filter) => issue.title.includes(filter.text),
  compare: (a, b) => b.updated - a.updated,
})
defineList(issues, {
  name: 'rules first',
  compare: (a, b) => b.updated - a.updated,
  matches: (issue, filter: Filter) => issue.title.includes(filter.text),
  fetch: (filter: Filter, { cursor }) => api.list(filter, cursor),
})
const byOffset = defineList(issues, {
  name: 'by offset',
  fetch: (_text: string, { cursor = 0 }) => ({ keys: [cursor + 1], next: cursor + 20 }),
})
const byToken = defineList(issues, {
  name: 'by token',
  fetch: (_text: string, { cursor }: ListContext<{ after: number }>) => ({
    keys: [],
    next: cursor,
  }),
})
// @ts-expect-error The rows are not the resource's.
defineList(issues, { name: 'wrong', fetch: (_filter: Filter) => [{ name: '' }] })

const edit = defineMutation(issues, {
  name: 'edit',
  runMany: (writes: { key: number; input: Patch }[]) => api.patch(writes),
  optimistic: (issue, patch) => ({ ...issue, ...patch }),
  update: (saved) => (expectTypeOf(saved).toEqualTypeOf<Issue>(), saved),
})
const remove = defineMutation(issues, {
  name: 'remove',
  runMany: (writes) => api.remove(writes.map(({ key }) => key)),
  optimistic: () => null,
  update: () => null,
})
const rename = defineMutation(issues, {
  name: 'rename',
  run: async (id, title: string) => ({ id, length: title.length }),
  update: (result, issue, title) => issue && { ...issue, title, updated: result.length },
  invalidates: [issues, lists, byToken],
})
const create = defineCreate(issues, {
  name: 'create',
  run: (title: string) => api.create(title),
  optimistic: (title) => ({ id: -1, title, updated: 0 }),
})
const logOut = defineMutation({ name: 'log out', run: () => true })

expectTypeOf(client.mutate(edit, 1, {})).toEqualTypeOf<Promise<Issue | undefined>>()
expectTypeOf(client.mutate(remove, 1)).toEqualTypeOf<Promise<void>>()
expectTypeOf(client.mutate(rename, 1, '')).toEqualTypeOf<Promise<{ id: number; length: number }>>()
expectTypeOf(client.mutate(create, '')).toEqualTypeOf<Promise<Issue>>()
expectTypeOf(client.mutate(logOut)).toEqualTypeOf<Promise<boolean>>()
// @ts-expect-error The key is a number.
void client.mutate(edit, '1', {})
// @ts-expect-error The input is missing.
void client.mutate(rename, 1)
expectTypeOf(client.list(byOffset).load(''))
  .resolves.toHaveProperty('keys')
  .toEqualTypeOf<readonly number[]>()

export function useTypes(): void {
  const list = useList(lists, { text: '' })
  expectTypeOf(list.keys).toEqualTypeOf<readonly number[]>()
  expectTypeOf(list.meta).toEqualTypeOf<{ total: number } | undefined>()
  expectTypeOf(useSuspenseList(byOffset, null).meta).toEqualTypeOf<undefined>()
  // @ts-expect-error The filter is of another type.
  useList(lists, 'text')

  const { mutate, data } = useMutation(create, {
    onSuccess: (saved, title) =>
      expectTypeOf([saved, title] as const).toEqualTypeOf<readonly [Issue, string]>(),
  })
  expectTypeOf(data).toEqualTypeOf<Issue | undefined>()
  expectTypeOf(mutate).parameters.toEqualTypeOf<[input: string]>()
  useMutation(edit, { onError: (_error, key) => expectTypeOf(key).toEqualTypeOf<number>() })
  useMutation(remove).mutate(1)
}
