import { once } from 'node:events'
import { createServer } from 'node:http'
import type { AddressInfo } from 'node:net'
import type { Plugin, PreviewServer, ViteDevServer } from 'vite'
import { createApi } from './api.js'

/**
 * Serves the API beside the page, in dev and in preview.
 *
 * A browser opens six connections to one origin. On the page's own, the board's 500 plain requests
 * would hold up everything else, so the same API also listens on a second port just for them.
 * `GET /api/second-origin` says where.
 */
export function demoApi(): Plugin {
  return { name: 'demo-api', configureServer: mount, configurePreviewServer: mount }
}

async function mount({ middlewares, httpServer }: ViteDevServer | PreviewServer): Promise<void> {
  const api = createApi()
  const second = createServer(api).listen(0, '127.0.0.1').unref()
  await once(second, 'listening')
  httpServer?.once('close', () => second.close().closeAllConnections())

  const { port } = second.address() as AddressInfo
  middlewares.use('/api/second-origin', (_, response) => {
    response.setHeader('cache-control', 'no-store')
    response.end(JSON.stringify(`http://127.0.0.1:${port}`))
  })
  middlewares.use(api)
}
