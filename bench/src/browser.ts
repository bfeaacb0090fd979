import { once } from 'node:events'
import { createServer } from 'node:http'
import type { AddressInfo } from 'node:net'
import { createApi } from '../../apps/demo/server/api.js'
import { bundle } from './bundle.js'
import type { Jobs } from './page/jobs.js'

/** Runs a job in a new page. */
export type InPage = <Job extends keyof Jobs>(
  job: Job,
  ...args: Parameters<Jobs[Job]>
) => Promise<Awaited<ReturnType<Jobs[Job]>>>

// Isolation gives `performance.now()` its full resolution.
const HEADERS = {
  'content-type': 'text/html',
  'cross-origin-opener-policy': 'same-origin',
  'cross-origin-embedder-policy': 'require-corp',
}

/** Starts Chromium, and a loopback server with the demo's API and a production build of the page. */
export async function openBrowser(): Promise<{ inPage: InPage; close: () => Promise<void> }> {
  const { chromiumPath, launchChromium } = await import('@sheaf/test-support/chromium')
  if (!chromiumPath) throw new Error('This suite needs Chromium. Install it, or set CHROMIUM_PATH.')
  const script = await bundle(`import { jobs } from './src/page/jobs.ts'; window.jobs = jobs`)
  const browser = await launchChromium(['--js-flags=--expose-gc', '--enable-precise-memory-info'])
  const api = createApi()
  const server = createServer((request, response) =>
    api(request, response, () => {
      if (request.url === '/page.js')
        response.setHeader('content-type', 'text/javascript').end(script)
      else
        response.writeHead(200, HEADERS).end('<body><script type="module" src="/page.js"></script>')
    }),
  ).listen(0, '127.0.0.1')
  await once(server, 'listening')
  const { port } = server.address() as AddressInfo

  return {
    async inPage(job, ...args) {
      const page = await browser.newPage()
      try {
        const crashed = new Promise<never>((_, reject) => page.on('pageerror', reject))
        await page.goto(`http://127.0.0.1:${port}/`)
        const result = page.evaluate(`jobs.${job}(...${JSON.stringify(args)})`)
        return (await Promise.race([result, crashed])) as never
      } finally {
        await page.close()
      }
    },
    async close() {
      await browser.close()
      server.close().closeAllConnections()
    },
  }
}
