import type { ReactElement } from 'react'
import { range } from '../../range.js'
import { FLING_ROWS, VISIBLE } from './use-window.js'

/** One fling, and the screen it started from. */
const LINES = FLING_ROWS / VISIBLE + 1

interface RowMapProps {
  /** The last row on screen. */
  last: number
  seen: ReadonlySet<number>
  sent: ReadonlyMap<unknown, number>
}

/** A square for each of the rows that lead up to the screen, twenty to a line. */
export function RowMap({ last, seen, sent }: RowMapProps): ReactElement {
  const first = Math.max(0, Math.ceil(last / VISIBLE) - LINES) * VISIBLE + 1
  const ids = range(LINES * VISIBLE, first)
  const paths = { unseen: '', skipped: '', fetched: '' }
  ids.forEach((id, index) => {
    const kind = sent.has(id) ? 'fetched' : seen.has(id) ? 'skipped' : 'unseen'
    paths[kind] += `M${(index % VISIBLE) * 10 + 1} ${Math.floor(index / VISIBLE) * 10 + 1}h8v8h-8z`
  })
  return (
    <figure className="row-map">
      <svg viewBox={`0 0 ${VISIBLE * 10} ${LINES * 10}`} aria-hidden>
        {Object.entries(paths).map(([kind, path]) => (
          <path key={kind} className={kind} d={path} />
        ))}
      </svg>
      <figcaption className="legend">
        <span>
          Rows {first} to {ids.at(-1)}:
        </span>
        <span className="fetched">fetched</span>
        <span className="skipped">skipped</span>
      </figcaption>
    </figure>
  )
}
