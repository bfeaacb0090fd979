import { usePool } from '@sheaf/react'
import type { ReactElement } from 'react'
import {
  ids,
  Progress,
  type Props,
  type Start,
} from './progress.js'

export function Export(props: Props): ReactElement {
  // New limits apply to the job in progress.
  const pool = usePool({
    concurrency: props.concurrency,
    rate: { limit: props.perSecond, per: '1s' },
    retry: 5,
  })

  const start: Start = (exportIssue, signal) =>
    pool.map(ids, exportIssue, { signal })

  // It shows pool.active, and calls pool.pause().
  return <Progress pool={pool} onStart={start} />
}
