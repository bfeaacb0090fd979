import { useClient } from '@sheaf/react'
import { useEffect, useState } from 'react'

/** For each id that Sheaf has sent in this run, the number of the last request that carried it. */
export function useSent(): ReadonlyMap<unknown, number> {
  const client = useClient()
  const [sent, setSent] = useState<ReadonlyMap<unknown, number>>(new Map())
  useEffect(
    () =>
      client.onEvent((event) => {
        if (event.type !== 'send') return
        const pairs = event.keys.map((key) => [key, event.batch] as const)
        setSent((earlier) => new Map([...earlier, ...pairs]))
      }),
    [client],
  )
  return sent
}
