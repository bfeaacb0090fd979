import type { ResourceReport } from '@sheaf/core'
import type { ReactElement } from 'react'
import { Table } from './table.js'

/** The pool behind each resource. Resources that share a pool show the same figures. */
export function PoolsView({ resources }: { resources: ResourceReport[] }): ReactElement {
  return (
    <Table
      columns={['Resource', 'State', 'Slots in use', 'Queued', 'Done', 'Failed']}
      empty="No resource to show."
    >
      {resources.map(({ name, concurrency, pool }) => {
        const until = pool.throttledUntil && new Date(pool.throttledUntil).toLocaleTimeString()
        const activity = pool.active > 0 ? 'running' : 'idle'
        return (
          <tr key={name} data-state={pool.paused || until ? 'retrying' : activity}>
            <th scope="row">{name}</th>
            <td className="sheaf-state">
              {pool.paused ? 'paused' : until ? `throttled until ${until}` : activity}
            </td>
            <td>
              {pool.active} of {concurrency === Infinity ? '∞' : concurrency}
            </td>
            <td>{pool.queued}</td>
            <td>{pool.done}</td>
            <td>{pool.failed}</td>
          </tr>
        )
      })}
    </Table>
  )
}
