import type { ReactElement } from 'react'
import { describe, describeTime } from './describe.js'
import { DetailRow } from './detail-row.js'
import type { BatchRecord } from './history.js'
import { Table } from './table.js'

const REASONS: Record<BatchRecord['waitedFor'], string> = {
  window: 'more keys',
  slot: 'a free slot',
  rate: 'the rate limit',
  ban: 'Retry-After',
  pause: 'a paused pool',
  retry: 'back-off',
}

interface TimelineProps {
  batches: readonly BatchRecord[]
  now: number
  matches: (text: () => string) => boolean
}

/** Each request as a bar on one time axis: first its wait in the queue, then its flight. */
export function TimelineView({ batches, now, matches }: TimelineProps): ReactElement {
  const shown = batches.filter((batch) =>
    matches(() => `${batch.resource} ${batch.outcome ?? 'in flight'} ${describe(batch.keys)}`),
  )
  const start = Math.min(...shown.map((batch) => batch.sentAt - batch.queuedFor))
  const span = Math.max(1, ...shown.map((batch) => (batch.settledAt ?? now) - start))
  const axis = `Timeline, ${describeTime(span)}`
  return (
    <Table
      columns={[
        'Batch',
        'Asks',
        'Keys',
        axis,
        'Queued',
        'In flight',
        'Waited for',
        'Attempt',
        'Outcome',
      ]}
      empty={batches.length > 0 ? 'No batch matches.' : 'No batch has gone out yet.'}
    >
      {shown.map((batch) => (
        <Row key={batch.id} batch={batch} now={now} start={start} span={span} />
      ))}
    </Table>
  )
}

interface RowProps {
  batch: BatchRecord
  now: number
  start: number
  span: number
}

function Row({ batch, now, start, span }: RowProps): ReactElement {
  const { queuedFor, sentAt, outcome = 'in flight' } = batch
  const flight = (batch.settledAt ?? now) - sentAt
  const share = (ms: number): string => `${(ms / span) * 100}%`
  const unlisted = batch.size - batch.keys.length
  const detail = (): ReactElement => (
    <>
      {batch.error && <p>{batch.error}</p>}
      {describe(batch.keys, 20_000)}
      {unlisted > 0 && ` and ${unlisted} more`}
    </>
  )
  return (
    <DetailRow
      label={`${batch.resource} #${batch.batch}`}
      state={batch.outcome ?? 'fetching'}
      detail={detail}
    >
      <td>{batch.asks}</td>
      <td>{batch.size}</td>
      <td className="sheaf-wide">
        <div className="sheaf-track" aria-hidden>
          <i style={{ marginLeft: share(sentAt - queuedFor - start), width: share(queuedFor) }} />
          <b style={{ width: share(flight) }} />
        </div>
      </td>
      <td>{describeTime(queuedFor)}</td>
      <td>{describeTime(flight)}</td>
      <td>{REASONS[batch.waitedFor]}</td>
      <td>{batch.attempt}</td>
      <td className="sheaf-state">{outcome}</td>
    </DetailRow>
  )
}
