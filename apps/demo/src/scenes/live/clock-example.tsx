import { cron, fetchJson } from '@sheaf/core'
import { useSchedule } from '@sheaf/react'
import type { ReactElement } from 'react'
import {
  Countdown,
  type Props,
  type Time,
} from './countdown.js'

export function Clock({
  api,
  expression,
}: Props): ReactElement {
  const job = useSchedule(
    cron(expression),
    ({ signal }) =>
      fetchJson<Time>(`${api}/time`, { signal }),
  )
  return <Countdown {...job} />
}
