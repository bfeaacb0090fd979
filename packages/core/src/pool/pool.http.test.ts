import { once } from 'node:events'
import { createServer } from 'node:http'
import type { AddressInfo } from 'node:net'
import { expect, it, onTestFinished } from 'vitest'
import { createPool } from './pool.js'
import { range } from './testing/time.js'

it('sends 2,000 items within its limits, and accounts for each through 429s and 503s', async () => {
  const asked = new Map<number, number>()
  let open = 0
  let mostOpen = 0
  const server = createServer((request, response) => {
    const id = Number(request.url!.slice(1))
    const attempt = (asked.get(id) ?? 0) + 1
    asked.set(id, attempt)
    mostOpen = Math.max(mostOpen, ++open)
    setTimeout(() => {
      open--
      if (id % 250 === 1) response.writeHead(503)
      else if (attempt === 1 && id % 100 === 2) response.writeHead(429, { 'retry-after': '0.01' })
      else if (attempt === 1 && id % 40 === 3) response.writeHead(503)
      response.end(`${id}`)
    }, 1)
  }).listen(0, '127.0.0.1')
  onTestFinished(() => server.close().closeAllConnections())
  await once(server, 'listening')
  const { port } = server.address() as AddressInfo

  const rate = { limit: 40, per: 50 }
  const pool = createPool({ concurrency: 10, rate, retry: { count: 2, delay: () => 5 } })
  const starts: number[] = []
  const { results, errors } = await pool.map(range(2000), async (id, { signal }) => {
    starts.push(performance.now())
    const response = await fetch(`http://127.0.0.1:${port}/${id}`, { signal })
    const text = await response.text()
    if (!response.ok) throw response
    return Number(text)
  })

  expect(mostOpen).toBeGreaterThan(1)
  expect(mostOpen).toBeLessThanOrEqual(10)
  expect(starts.filter((at, index) => at + rate.per > starts[index + rate.limit]!)).toEqual([])
  expect(results).toEqual(range(2000).filter((id) => id % 250 !== 1))
  expect(errors.map(({ item }) => item)).toEqual(range(2000).filter((id) => id % 250 === 1))
  expect([asked.get(0), asked.get(1), asked.get(2), asked.get(3)]).toEqual([1, 3, 2, 2])
})
