// The demo's HTTP API. `visitor` and `meter` are names that the caller makes up.
//
//   GET   /api/:visitor/:meter/users?ids=1,2      also issues and services; rows come shuffled
//   GET   /api/:visitor/:meter/drafts?ids=1,2&account=7
//   PATCH /api/:visitor/:meter/drafts?ids=1&account=7      { title }
//   PUT   /api/:visitor/:meter/exports?ids=1
//   GET   /api/:visitor/:meter/time
//
// These are answered at once, and not counted:
//
//   PATCH /api/:visitor/settings                  { latency, flaky, limited }
//   GET   /api/:visitor/counts?meters=a,b         { a: Counts, b: Counts }
//   GET   /api/:visitor/events?meters=a,b         the same, as server-sent events
import type { IncomingMessage, ServerResponse } from 'node:http'
import { json } from 'node:stream/consumers'
import { setTimeout as sleep } from 'node:timers/promises'
import type { Counts } from './meter.js'
import { Recent } from './recent.js'
import { Refusal } from './refusal.js'
import { routes } from './routes.js'
import { changeSettings } from './settings.js'
import { Visitor } from './visitor.js'

/** Fits `http.createServer`, and Connect, whose `next` gets whatever is not under `/api/`. */
export type Handler = (
  request: IncomingMessage,
  response: ServerResponse,
  next?: () => void,
) => void

/** Makes an API with no visitors yet. */
export function createApi(): Handler {
  const visitors = new Recent(1000, () => new Visitor())

  async function answer(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const [, name, meter, path, search] =
      /^\/api\/([\w-]+)\/(?:([\w-]+)\/)?(\w+)(?:\?(.*))?$/.exec(request.url!) ?? []
    if (!name || !path) throw new Refusal(404, 'Paths look like /api/:visitor/:meter/users.')
    const visitor = visitors.get(name)
    const query = new URLSearchParams(search)
    if (meter) return serveData(request, response, visitor, meter, path, query)

    const readCounts = (): Record<string, Counts> =>
      Object.fromEntries(
        list(query, 'meters').map((each) => [each, visitor.meters.get(each).counts]),
      )
    switch (`${request.method} ${path}`) {
      case 'PATCH settings': {
        const change = await readBody(request)
        return send(response, 200, (visitor.settings = changeSettings(visitor.settings, change)))
      }
      case 'GET counts':
        return send(response, 200, readCounts())
      case 'GET events':
        return stream(response, visitor, readCounts)
      default:
        throw new Refusal(404, `There is no ${request.method} ${path}.`)
    }
  }

  return (request, response, next) => {
    if (next && !request.url!.startsWith('/api/')) return next()
    answer(request, response).catch((error: Error) => {
      send(response, error instanceof Refusal ? error.status : 500, { message: error.message })
    })
  }
}

async function serveData(
  request: IncomingMessage,
  response: ServerResponse,
  visitor: Visitor,
  meterName: string,
  path: string,
  query: URLSearchParams,
): Promise<void> {
  const route = routes.get(`${request.method} ${path}`)
  if (!route) throw new Refusal(404, `There is no ${request.method} ${path}.`)
  const ids = numbers(query, 'ids')
  const [account = 1] = numbers(query, 'account')
  const { latency, flaky, limited } = visitor.settings
  const meter = visitor.meters.get(meterName)
  const logged = meter.open(request.method!, path, ids.length)
  visitor.changed()
  response.once('close', () => {
    meter.close(logged, response.writableEnded ? response.statusCode : 'aborted')
    visitor.changed()
  })

  const admitted = !limited || meter.admit()
  const body = request.method === 'PATCH' ? await readBody(request) : {}
  if (latency > 0) await sleep(latency)
  if (!admitted) {
    response.setHeader('retry-after', 1)
    throw new Refusal(429, 'Too many requests.')
  }
  if (flaky && logged.number % 3 === 1) throw new Refusal(503, 'The server is flaky.')
  send(response, 200, route({ visitor, ids, account, body }))
}

/** Sends `read()` now, and at most every 40 ms while the visitor's counts change. */
function stream(response: ServerResponse, visitor: Visitor, read: () => unknown): void {
  let timer: NodeJS.Timeout | undefined
  const write = (): void => {
    timer = undefined
    response.write(`data: ${JSON.stringify(read())}\n\n`)
  }
  const listener = (): void => void (timer ??= setTimeout(write, 40))
  response.writeHead(200, { 'content-type': 'text/event-stream', 'cache-control': 'no-store' })
  write()
  visitor.listeners.add(listener)
  response.once('close', () => {
    visitor.listeners.delete(listener)
    clearTimeout(timer)
  })
}

function send(response: ServerResponse, status: number, body: unknown): void {
  response.writeHead(status, {
    'content-type': 'application/json',
    'cache-control': 'no-store',
    // The plain side of the board reads from another port. Writes stay same-origin.
    'access-control-allow-origin': '*',
  })
  response.end(JSON.stringify(body))
}

async function readBody(request: IncomingMessage): Promise<Record<string, unknown>> {
  const body = await json(request).catch(() => undefined)
  if (typeof body !== 'object' || !body) throw new Refusal(400, 'The body must be a JSON object.')
  return body as Record<string, unknown>
}

function list(query: URLSearchParams, name: string): string[] {
  return query.get(name)?.split(',') ?? []
}

function numbers(query: URLSearchParams, name: string): number[] {
  return list(query, name).map((text) => {
    if (/^\d{1,9}$/.test(text)) return Number(text)
    throw new Refusal(400, `${name} takes whole numbers, not "${text}".`)
  })
}
