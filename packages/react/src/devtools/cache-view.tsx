import type { EntryReport, ResourceReport } from '@sheaf/core'
import type { ReactElement } from 'react'
import { describe } from './describe.js'
import { DetailRow } from './detail-row.js'
import { Table } from './table.js'

/** More rows than this would make the page slow. Searching reaches the rest. */
const MAX_ROWS = 100

interface CacheProps {
  resources: readonly ResourceReport[]
  matches: (text: () => string) => boolean
  onChange: () => void
}

/** The entries whose resource, key, state or value match the search. */
export function CacheView({ resources, matches, onChange }: CacheProps): ReactElement {
  const total = resources.reduce((sum, { entries }) => sum + entries.length, 0)
  const rows: ReactElement[] = []
  // Distinct keys can read alike, and React needs them apart.
  const seen = new Map<string, number>()
  for (const { name, loader, entries } of resources) {
    for (const entry of entries) {
      if (rows.length === MAX_ROWS) break
      const label = `${name} ${describe(entry.key)}`
      if (!matches(() => `${label} ${stateOf(entry)} ${valueOf(entry)}`)) continue
      const repeat = (seen.get(label) ?? 0) + 1
      seen.set(label, repeat)
      const invalidate = (): void => {
        loader.invalidate([entry.key])
        onChange()
      }
      rows.push(
        <Row key={`${repeat} ${label}`} label={label} entry={entry} invalidate={invalidate} />,
      )
    }
  }
  return (
    <>
      <Table
        columns={['Entry', 'State', 'Value', 'Watchers', 'Updated', 'Action']}
        empty={total > 0 ? 'No entry matches.' : 'The cache is empty.'}
      >
        {rows}
      </Table>
      {rows.length > 0 && rows.length < total && (
        <p className="sheaf-note">
          Showing {rows.length} of {total} entries. Search by resource, key, state or value.
        </p>
      )}
    </>
  )
}

function stateOf({ status, stale, fetchStatus }: EntryReport): string {
  const parts = [
    status,
    stale && status !== 'pending' && 'stale',
    fetchStatus !== 'idle' && fetchStatus,
  ]
  return parts.filter(Boolean).join(', ')
}

function valueOf({ status, data, error }: EntryReport, limit?: number): string {
  const value = status === 'success' ? describe(data, limit) : ''
  return status === 'error' || error ? `${describe(error)} ${value}` : value
}

interface RowProps {
  label: string
  entry: EntryReport
  invalidate: () => void
}

function Row({ label, entry, invalidate }: RowProps): ReactElement {
  return (
    <DetailRow
      label={label}
      state={entry.status}
      detail={() => valueOf(entry, 20_000) || 'No value.'}
    >
      <td className="sheaf-state">{stateOf(entry)}</td>
      <td className="sheaf-wide sheaf-value">{valueOf(entry, 200)}</td>
      <td>{entry.watchers}</td>
      <td>{entry.updatedAt ? new Date(entry.updatedAt).toLocaleTimeString() : 'never'}</td>
      <td>
        <button
          type="button"
          className="sheaf-action"
          aria-label={`Invalidate ${label}`}
          onClick={invalidate}
        >
          Invalidate
        </button>
      </td>
    </DetailRow>
  )
}
