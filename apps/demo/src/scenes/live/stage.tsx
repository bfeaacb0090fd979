import { useState, type ReactElement } from 'react'
import { range } from '../../range.js'
import { useCounts } from '../../shell/counts.js'
import { plural, Stat } from '../../shell/stat.js'
import { Tile } from './example.js'
import './live.css'
import { SchedulePanel } from './schedule-panel.js'

const WAVE = 6
const MOST = 96

/** Tiles that poll, and a job on a schedule. */
export function LiveStage(): ReactElement {
  const [count, setCount] = useState(4 * WAVE)
  return (
    <>
      <section className="card" aria-label="Live tiles">
        <header>
          <Figures count={count} />
          <button
            className="primary"
            aria-disabled={count === MOST}
            onClick={() => setCount(Math.min(count + WAVE, MOST))}
          >
            Mount {WAVE} more
          </button>
        </header>
        <ul className="gauges">
          {range(count).map((id) => (
            <Tile key={id} id={id} />
          ))}
        </ul>
      </section>
      <SchedulePanel />
    </>
  )
}

function Figures({ count }: { count: number }): ReactElement {
  const { paths, ids } = useCounts()
  const requests = paths.services ?? 0
  return (
    <dl className="stats">
      <Stat name="tiles" label="tiles polling" value={count} />
      <Stat name="ids" label="ids requested" value={ids} />
      <Stat name="requests" label={plural(requests, 'request')} value={requests} />
    </dl>
  )
}
