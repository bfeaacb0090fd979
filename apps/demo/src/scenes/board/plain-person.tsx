import { useEffect, useState, type ReactElement } from 'react'
import type { User } from '../../../server/data.js'
import { useRun } from '../../shell/run.js'
import { Avatar, type Props } from './avatar.js'

/** The usual `fetch` in an effect. */
export function PlainPerson({ id }: Props): ReactElement {
  const { plainApi } = useRun()
  const [result, setResult] = useState<{ status: string; user?: User }>({ status: 'pending' })
  useEffect(() => {
    const controller = new AbortController()
    const { signal } = controller
    async function load(): Promise<void> {
      // Through its HTTP cache, a browser would send requests for the same URL one at a time.
      const response = await fetch(`${plainApi}/users?ids=${id}`, { signal, cache: 'no-store' })
      if (!response.ok) throw new Error(`HTTP ${response.status}`)
      const [user] = (await response.json()) as User[]
      setResult({ status: user ? 'success' : 'missing', user })
    }
    load().catch(() => signal.aborted || setResult({ status: 'error' }))
    return () => controller.abort()
  }, [plainApi, id])
  return <Avatar id={id} {...result} />
}
