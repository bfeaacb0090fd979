import { after } from '@sheaf/core'
import { useSchedule } from '@sheaf/react'
import { useRef, useState, type ComponentType, type ReactElement, type RefObject } from 'react'
import { useCounts, type Side } from '../../shell/counts.js'
import { formatTime, plural, Stat } from '../../shell/stat.js'
import { useFill } from '../../shell/use-fill.js'
import { useSent } from '../../shell/use-sent.js'
import { Avatar, type Props } from './avatar.js'
import './board.css'
import { asks, Board } from './board.js'
import { Person } from './example.js'
import { PlainPerson } from './plain-person.js'
import { Threads } from './threads.js'

const HEAD_START = 400

/** The same board twice. */
export function BoardStage(): ReactElement {
  // Making 500 calls to `fetch` blocks the page, and that time must not go on Sheaf's clock.
  const started = useSchedule(after(HEAD_START), () => true, { whenOffline: 'run' }).data
  return (
    <>
      <div className="sides">
        <Half side="plain" title="Plain fetch" Person={PlainPerson} />
        <Half side="sheaf" title="With Sheaf" Person={started ? Person : Waiting} />
      </div>
      <p className="note">
        Each board has its own clock and connections; plain fetch starts {HEAD_START} ms ahead. On
        HTTP/2 it would end sooner, with as many requests.
      </p>
    </>
  )
}

function Waiting({ id }: Props): ReactElement {
  return <Avatar id={id} status="pending" />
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
      <Progress key={String(Person === Waiting)} side={side} board={board} />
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
