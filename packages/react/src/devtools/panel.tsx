import { every, inspect, monotonicNow, type Client } from '@sheaf/core'
import { useState, type ReactElement } from 'react'
import { useSchedule } from '../index.js'
import { CacheView } from './cache-view.js'
import type { History } from './history.js'
import { PoolsView } from './pools-view.js'
import { TimelineView } from './timeline-view.js'

const VIEWS = ['Batches', 'Cache', 'Pools'] as const

interface PanelProps {
  client: Client
  history: History
  onClose: () => void
}

/** The open panel. It polls, so a busy client costs no more renders than a quiet one. */
export function Panel({ client, history, onClose }: PanelProps): ReactElement {
  const [view, setView] = useState<(typeof VIEWS)[number]>('Batches')
  const [search, setSearch] = useState('')
  const { data, runNow } = useSchedule(
    every(250),
    () => ({
      now: monotonicNow(),
      batches: history.batches,
      // Reading the cache takes time in proportion to its size, and the timeline does not need it.
      resources: view === 'Batches' ? undefined : inspect(client),
    }),
    { immediate: true, whenOffline: 'run' },
  )
  const query = search.trim().toLowerCase()
  const matches = (text: () => string): boolean => !query || text().toLowerCase().includes(query)

  return (
    // Escape bubbles up from the controls inside.
    <section
      className="sheaf-panel"
      aria-label="Sheaf devtools"
      onKeyDown={(event) => event.key === 'Escape' && onClose()}
    >
      <header>
        {VIEWS.map((name) => (
          <button
            key={name}
            type="button"
            aria-pressed={name === view}
            onClick={() => setView(name)}
          >
            {name}
          </button>
        ))}
        <input
          type="search"
          aria-label="Search"
          placeholder="Search"
          value={search}
          onChange={(event) => setSearch(event.target.value)}
        />
      </header>
      <div className="sheaf-body">
        {view === 'Batches' && data && (
          <TimelineView batches={data.batches} now={data.now} matches={matches} />
        )}
        {view === 'Cache' && data?.resources && (
          <CacheView resources={data.resources} matches={matches} onChange={() => void runNow()} />
        )}
        {view === 'Pools' && data?.resources && (
          <PoolsView resources={data.resources.filter(({ name }) => matches(() => name))} />
        )}
      </div>
    </section>
  )
}
