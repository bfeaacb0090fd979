import { useRef, useState, type ComponentType, type ReactElement, type RefObject } from 'react'
import { useCounts, type Side } from '../../shell/counts.js'
import { formatTime, plural, Stat } from '../../shell/stat.js'
import { useFill } from '../../shell/use-fill.js'
import { useSent } from '../../shell/use-sent.js'
import type { Props } from './avatar.js'
import './board.css'
import { asks, Board } from './board.js'
import { Person } from './example.js'
import { PlainPerson } from './plain-person.js'
import { Threads } from './threads.js'

/** The same board twice. */
export function BoardStage(): ReactElement {
  return (
    <>
      <div className="sides">
        <Half side="plain" title="Plain fetch" Person={PlainPerson} />
        <Half side="sheaf" title="With Sheaf" Person={Person} />
      </div>
      <p className="note">
        Each board has its own origin, so neither waits for the other’s connections. Over HTTP/2
        plain fetch would finish sooner, with just as many requests.
      </p>
    </>
  )
}

interface HalfProps {
  side: Side
  title: string
  Person: ComponentType<Props>
}

function Half({ side, title, Person }: HalfProps): ReactElement {
  const board = useRef<HTMLDivElement>(null)
  return (
    <section className={`card side ${side}`} aria-label={title}>
      <h2>{title}</h2>
      <Progress side={side} board={board} />
      <div ref={board} className="board" role="group" aria-label="Issue board" tabIndex={0}>
        <Board Person={Person} />
      </div>
    </section>
  )
}

function Progress({
  side,
  board,
}: {
  side: Side
  board: RefObject<HTMLElement | null>
}): ReactElement {
  const [mountedAt] = useState(() => performance.now())
  const { statuses, changedAt } = useFill(board)
  const { requests } = useCounts(side)
  const sent = useSent()
  const failed = statuses.filter((status) => status === 'error').length
  const settled = statuses.filter((status) => status !== 'pending').length
  const noun = plural(requests, 'request')
  return (
    <>
      <dl className="stats">
        <Stat name="requests" label={noun} value={requests} />
        <Stat
          name="loaded"
          label={failed ? `loaded, ${failed} failed` : 'loaded'}
          value={settled - failed}
        />
        <Stat
          name="time"
          label={settled === asks.length ? 'in all' : 'so far'}
          value={settled ? formatTime(changedAt - mountedAt) : undefined}
        />
      </dl>
      <Threads
        statuses={statuses}
        sent={side === 'sheaf' ? sent : undefined}
        label={`${asks.length} asks, ${requests} ${noun}`}
      />
    </>
  )
}
