import { once } from 'node:events'
import { createServer } from 'node:http'
import type { AddressInfo } from 'node:net'
import { createApi } from '../../apps/demo/server/api.js'
import { bundle } from './bundle.js'
import type { Jobs } from './page/jobs.js'

/** Runs a job in a page. */
export type InPage = <Job extends keyof Jobs>(
  job: Job,
  ...args: Parameters<Jobs[Job]>
) => Promise<Awaited<ReturnType<Jobs[Job]>>>

/** The benchmarks' page, loaded. */
interface OpenPage {
  run: InPage
  close: () => Promise<void>
}

/** Chromium, with the benchmarks' page to open. */
export interface Browser {
  openPage: () => Promise<OpenPage>
  /** Runs a job in a page of its own. */
  inPage: InPage
  close: () => Promise<void>
}

// Isolation gives `performance.now()` its full resolution.
const HEADERS = {
  'content-type': 'text/html',
  'cross-origin-opener-policy': 'same-origin',
  'cross-origin-embedder-policy': 'require-corp',
}

/** Starts Chromium, and a loopback server with the demo's API and a production build of the page. */
export async function openBrowser(): Promise<Browser> {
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

  const openPage = async (): Promise<OpenPage> => {
    const page = await browser.newPage()
    const crashed = new Promise<never>((_, reject) => page.on('pageerror', reject))
    await page.goto(`http://127.0.0.1:${port}/`)
    return {
      run: (job, ...args) =>
        Promise.race([page.evaluate(`jobs.${job}(...${JSON.stringify(args)})`), crashed]) as never,
      close: () => page.close(),
    }
  }

  return {
    openPage,
    async inPage(job, ...args) {
      const { run, close } = await openPage()
      try {
        return (await run(job, ...args)) as never
      } finally {
        await close()
      }
    },
    async close() {
      await browser.close()
      server.close().closeAllConnections()
    },
  }
}
