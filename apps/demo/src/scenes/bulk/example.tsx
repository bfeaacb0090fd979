import { usePool } from '@sheaf/react'
import type { ReactElement } from 'react'
import {
  ids,
  Progress,
  type Props,
  type Start,
} from './progress.js'

export function Export({
  concurrency,
  perSecond,
}: Props): ReactElement {
  // New limits apply to the job in progress.
  const pool = usePool({
    concurrency,
    rate: { limit: perSecond, per: '1s' },
    retry: 5,
  })

  const start: Start = (exportIssue, signal) =>
    pool.map(ids, exportIssue, { signal })

  // It has active, done, pause, resume and more.
  return <Progress pool={pool} onStart={start} />
}
