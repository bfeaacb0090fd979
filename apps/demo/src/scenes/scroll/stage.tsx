import { useRef, type ReactElement, type RefObject } from 'react'
import { useCounts } from '../../shell/counts.js'
import { formatTime, plural, Stat } from '../../shell/stat.js'
import { useFill } from '../../shell/use-fill.js'
import { useSent } from '../../shell/use-sent.js'
import { Row } from './example.js'
import { RowMap } from './row-map.js'
import './scroll.css'
import { FLING_ROWS, ROW_HEIGHT, ROWS, useWindow, VISIBLE, type ListWindow } from './use-window.js'

/** A virtual list, and a map of the rows that it fetched. */
export function ScrollStage(): ReactElement {
  const list = useRef<HTMLDivElement>(null)
  const view = useWindow(list)
  const sent = useSent()
  const { ids } = view
  return (
    <section className="card" aria-label="Long list">
      <header>
        <Figures list={list} view={view} />
        <button className="primary" aria-disabled={view.flinging} onClick={view.fling}>
          Fling past {FLING_ROWS} rows
        </button>
      </header>
      <div className="scrolling">
        <div
          ref={list}
          className="list"
          role="group"
          aria-label="Issues"
          tabIndex={0}
          style={{ height: VISIBLE * ROW_HEIGHT }}
          onScroll={view.onScroll}
        >
          <ol
            style={{
              height: ROWS * ROW_HEIGHT,
              paddingTop: (ids[0]! - 1) * ROW_HEIGHT,
              gridAutoRows: ROW_HEIGHT,
            }}
          >
            {ids.map((id) => (
              <Row key={id} id={id} />
            ))}
          </ol>
        </div>
        <RowMap last={ids.at(-1)!} seen={view.seen} sent={sent} />
      </div>
    </section>
  )
}

function Figures({
  list,
  view,
}: {
  list: RefObject<HTMLElement | null>
  view: ListWindow
}): ReactElement {
  const { requests, ids } = useCounts()
  const { statuses, changedAt } = useFill(list)
  const filled = !view.flinging && changedAt >= view.movedAt && !statuses.includes('pending')
  return (
    <dl className="stats">
      <Stat name="seen" label="rows seen" value={view.seen.size} />
      <Stat name="ids" label="ids requested" value={ids} />
      <Stat name="requests" label={plural(requests, 'request')} value={requests} />
      <Stat
        name="wait"
        label="wait after stopping"
        value={filled ? formatTime(changedAt - view.movedAt) : undefined}
      />
    </dl>
  )
}
