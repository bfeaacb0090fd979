import { every } from '@sheaf/core'
import { useSchedule, type UseScheduleResult } from '@sheaf/react'
import { useState, type ReactElement } from 'react'
import { Stat } from '../../shell/stat.js'

/** What the panel gives its job. */
export interface Props {
  api: string
  expression: string
}

/** The server's answer to `GET /time`. */
export interface Time {
  now: number
}

/** The wall time, read again every `ms`. */
export function useNow(ms: number): number {
  const [start] = useState(Date.now)
  return useSchedule(every(ms), () => Date.now(), { whenOffline: 'run' }).data ?? start
}

function formatLeft(ms: number): string {
  const minutes = Math.floor(ms / 60_000)
  if (minutes < 1) return `${(Math.max(ms, 0) / 1000).toFixed(1)} s`
  if (minutes < 60) return `${minutes} min ${Math.floor(ms / 1000) % 60} s`
  const hours = Math.floor(minutes / 60)
  return hours < 24
    ? `${hours} h ${minutes % 60} min`
    : `${Math.floor(hours / 24)} d ${hours % 24} h`
}

/** The time to a job's next run, its last result, and its controls. */
export function Countdown(job: UseScheduleResult<Time>): ReactElement {
  const { nextRun, paused, data, error, runNow, pause, resume } = job
  const now = useNow(100)
  const answer = data && new Date(data.now).toLocaleTimeString('en-GB')

  return (
    <header>
      <dl className="stats">
        <Stat
          name="countdown"
          label="to the next run"
          value={paused ? 'Paused' : nextRun ? formatLeft(nextRun - now) : undefined}
        />
        <Stat name="answer" label="server time at the last run" value={error ? 'Failed' : answer} />
      </dl>
      <div className="buttons">
        <button onClick={paused ? resume : pause}>{paused ? 'Resume' : 'Pause'}</button>
        <button onClick={() => void runNow()}>Run now</button>
      </div>
    </header>
  )
}
