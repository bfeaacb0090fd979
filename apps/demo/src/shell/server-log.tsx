import { useFetchStatus } from '@sheaf/react'
import type { ReactElement } from 'react'
import type { Logged } from '../../server/meter.js'
import { useCounts } from './counts.js'
import { plural } from './stat.js'

function toneOf(status: Logged['status']): string {
  return status === 200 ? 'good' : typeof status === 'number' ? 'bad' : 'dim'
}

/** Sheaf's latest requests as the server saw them, and what the client is waiting for. */
export function ServerLog(): ReactElement {
  const { log } = useCounts()
  const status = useFetchStatus()
  return (
    <section className="card log" aria-label="Server log">
      <header>
        <h2>What the server got from Sheaf</h2>
        {status !== 'idle' && <span className="badge">{status}</span>}
      </header>
      {log.length === 0 && <p className="dim">No request yet.</p>}
      <ol>
        {log.map(({ number, method, path, ids, status }) => (
          <li key={number}>
            <span className="dim">{number}</span>
            <span>
              {method} /{path}
            </span>
            <span className="dim">{ids > 0 && `${ids} ${plural(ids, 'id')}`}</span>
            <span className={toneOf(status)}>{status ?? '…'}</span>
          </li>
        ))}
      </ol>
    </section>
  )
}
