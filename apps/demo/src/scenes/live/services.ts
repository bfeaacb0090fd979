import { defineResource, fetchJson } from '@sheaf/core'
import type { Service } from '../../../server/data.js'

export const services = defineResource({
  name: 'services',
  fetch: (ids: number[], { context, signal }) =>
    fetchJson<Service[]>(`${context.api}/services?ids=${ids.join()}`, { signal }),
  keyOf: (service) => service.id,
})
