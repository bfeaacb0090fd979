import { fetchJson } from '@sheaf/core'
import type { UsePoolResult } from '@sheaf/react'
import { useState, type ReactElement } from 'react'
import { range } from '../../range.js'
import { useCounts } from '../../shell/counts.js'
import { useRun } from '../../shell/run.js'
import { Stat } from '../../shell/stat.js'

/** The issues to export. */
export const ids = range(200)

/** The limits that the sliders set. */
export interface Props {
  concurrency: number
  perSecond: number
}

/** Runs `task` for each of `ids`. */
export type Start = (
  task: (id: number, options: { signal: AbortSignal }) => Promise<void>,
  signal: AbortSignal,
) => Promise<unknown>

type Mark = 'running' | 'done' | 'refused'

interface ProgressProps {
  pool: UsePoolResult
  onStart: Start
}

/** The job's buttons, its progress, and a square for each issue. */
export function Progress({ pool, onStart }: ProgressProps): ReactElement {
  const { api } = useRun()
  const { peak, refused } = useCounts()
  const [marks, setMarks] = useState<Record<number, Mark | undefined>>({})
  const [job, setJob] = useState<AbortController>()
  const [ending, setEnding] = useState('Ready')
  const done = Object.values(marks).filter((each) => each === 'done').length

  async function exportIssue(id: number, { signal }: { signal: AbortSignal }): Promise<void> {
    const mark = (next?: Mark): void => setMarks((all) => ({ ...all, [id]: next }))
    mark('running')
    try {
      await fetchJson(`${api}/exports?ids=${id}`, { method: 'PUT', signal })
      mark('done')
    } catch (error) {
      mark(signal.aborted ? undefined : 'refused')
      throw error
    }
  }

  async function start(): Promise<void> {
    const controller = new AbortController()
    setJob(controller)
    setMarks({})
    setEnding(
      await onStart(exportIssue, controller.signal).then(
        () => 'Finished',
        () => 'Cancelled',
      ),
    )
    setJob(undefined)
    pool.resume()
  }

  const activity = pool.paused ? 'Paused' : pool.throttledUntil ? 'Held by a 429' : 'Running'
  return (
    <>
      <header>
        <dl className="stats">
          <Stat name="done" label={`of ${ids.length} exported`} value={done} />
          <Stat name="active" label="running" value={pool.active} />
          <Stat name="peak" label="most at once" value={peak} />
          <Stat name="refused" label="refused" value={refused} />
        </dl>
        <div className="buttons">
          <button
            className="primary"
            onClick={() => (!job ? void start() : pool.paused ? pool.resume() : pool.pause())}
          >
            {!job ? 'Start export' : pool.paused ? 'Resume' : 'Pause'}
          </button>
          <button aria-disabled={!job} onClick={() => job?.abort()}>
            Cancel
          </button>
        </div>
      </header>
      <div className="bar">
        <progress aria-label="Exported" value={done} max={ids.length} />
        <span className="badge" role="status">
          {job ? activity : ending}
        </span>
      </div>
      <div className="cells" aria-hidden>
        {ids.map((id) => (
          <i key={id} className={marks[id]} />
        ))}
      </div>
      <p className="legend">
        <span className="running">running</span>
        <span className="done">exported</span>
        <span className="refused">refused, up to five retries</span>
      </p>
    </>
  )
}
