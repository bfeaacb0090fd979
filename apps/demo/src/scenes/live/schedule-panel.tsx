import { cron } from '@sheaf/core'
import { useState, type ReactElement } from 'react'
import { useRun } from '../../shell/run.js'
import { Clock } from './clock-example.js'
import { useNow } from './countdown.js'

const PRESETS = {
  'Every 5 seconds': '*/5 * * * * *',
  'Weekday mornings': '30 7 * * MON-FRI',
  'Last day of the month': '0 18 L * *',
}

const FIRST = PRESETS['Every 5 seconds']

const dates = new Intl.DateTimeFormat('en-GB', {
  weekday: 'short',
  day: 'numeric',
  month: 'short',
  year: 'numeric',
})

/** A job on a cron expression that can be edited. While the text is wrong, the last good one runs. */
export function SchedulePanel(): ReactElement {
  const { api } = useRun()
  const [{ text, expression, problem }, setField] = useState({
    text: FIRST,
    expression: FIRST,
    problem: '',
  })

  function edit(next: string): void {
    try {
      cron(next)
      setField({ text: next, expression: next, problem: '' })
    } catch (error) {
      setField({ text: next, expression, problem: (error as Error).message })
    }
  }

  return (
    <section className="card" aria-label="Schedule">
      <Clock api={api} expression={expression} />
      <div className="cron">
        <div>
          <label htmlFor="cron">Cron expression</label>
          <input
            id="cron"
            type="text"
            value={text}
            spellCheck={false}
            autoComplete="off"
            autoCapitalize="off"
            aria-invalid={!!problem}
            aria-describedby="cron-problem"
            onChange={(event) => edit(event.target.value)}
          />
          <div className="buttons">
            {Object.entries(PRESETS).map(([name, preset]) => (
              <button key={name} className="small" onClick={() => edit(preset)}>
                {name}
              </button>
            ))}
          </div>
          <p id="cron-problem" className="bad" role="status">
            {problem}
          </p>
        </div>
        <NextRuns expression={expression} />
      </div>
    </section>
  )
}

function NextRuns({ expression }: { expression: string }): ReactElement {
  const schedule = cron(expression)
  const runs: Date[] = []
  let time: number | null = useNow(250)
  while (runs.length < 4 && (time = schedule.next(time)) !== null) runs.push(new Date(time))
  return (
    <div>
      <h2 id="next-runs">Next runs</h2>
      <ol aria-labelledby="next-runs">
        {runs.map((run) => (
          <li key={+run}>
            <span className="dim">{dates.format(run)}</span>{' '}
            <time dateTime={run.toISOString()}>{run.toLocaleTimeString('en-GB')}</time>
          </li>
        ))}
      </ol>
      {runs.length === 0 && <p className="dim">This expression never matches.</p>}
    </div>
  )
}
