import {
  createContext,
  useContext,
  useEffect,
  useState,
  type ReactElement,
  type ReactNode,
} from 'react'
import { noCounts, type Counts } from '../../server/meter.js'
import { useRun, visitorUrl } from './run.js'

/** Who sent a request. */
export type Side = 'plain' | 'sheaf'

const CountsContext = createContext<Record<string, Counts>>({})

/** Follows the server's own counts for the current run. */
export function CountsProvider({ children }: { children: ReactNode }): ReactElement {
  const { id } = useRun()
  const [counts, setCounts] = useState<Record<string, Counts>>({})
  useEffect(() => {
    let source: EventSource | undefined
    // All tabs share six connections, so a hidden tab gives its own back.
    const follow = (): void => {
      source?.close()
      if (document.hidden) return
      source = new EventSource(`${visitorUrl}/events?meters=plain-${id},sheaf-${id}`)
      source.onmessage = (event: MessageEvent<string>) => setCounts(JSON.parse(event.data))
    }
    follow()
    document.addEventListener('visibilitychange', follow)
    return () => {
      document.removeEventListener('visibilitychange', follow)
      source?.close()
    }
  }, [id])
  return <CountsContext value={counts}>{children}</CountsContext>
}

/** What the server has counted from one side in this run. */
export function useCounts(side: Side = 'sheaf'): Counts {
  const { id } = useRun()
  return useContext(CountsContext)[`${side}-${id}`] ?? noCounts()
}
