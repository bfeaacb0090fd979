import { launchChromium } from '@sheaf/test-support/chromium'
import { fileURLToPath } from 'node:url'
import type { Browser, BrowserContextOptions, Locator, Page } from 'playwright-core'
import { createServer, preview, type PreviewServer, type ViteDevServer } from 'vite'
import { afterAll, beforeAll, expect, onTestFinished } from 'vitest'

const root = fileURLToPath(new URL('../..', import.meta.url))

/** Opens a scene in a fresh browser profile. The test fails if the page logs an error. */
export type Open = (scene: string, options?: BrowserContextOptions) => Promise<Page>

/** Serves the demo (as built, unless `mode` is `'dev'`) and runs Chromium, for one `describe`. */
export function serveDemo(mode: 'preview' | 'dev' = 'preview'): Open {
  let server: PreviewServer | ViteDevServer
  let browser: Browser
  beforeAll(async () => {
    const config = { root, logLevel: 'error', server: { port: 0 }, preview: { port: 0 } } as const
    server = mode === 'dev' ? await (await createServer(config)).listen() : await preview(config)
    browser = await launchChromium()
  })
  afterAll(async () => {
    await browser?.close()
    await server?.close()
  })

  return async (scene, options) => {
    const page = await browser.newPage({ viewport: { width: 1400, height: 900 }, ...options })
    const problems: string[] = []
    page.on('pageerror', (error) => problems.push(error.message))
    page.on('console', (message) => {
      // Chromium itself logs each refusal that a test asks the server for.
      const refusal = /^Failed to load resource: .* status of (403|429|503)/.test(message.text())
      if (['error', 'warning'].includes(message.type()) && !refusal) problems.push(message.text())
    })
    onTestFinished(async () => {
      await page.close()
      expect(problems).toEqual([])
    })
    await page.goto(`${server.resolvedUrls!.local[0]}#${scene}`)
    await page.locator('h1').waitFor()
    return page
  }
}

/** The part of the page with this accessible name. */
export function region(page: Page, name: string): Locator {
  return page.getByRole('region', { name, exact: true })
}

/** Reads a figure that the page shows. Times come in milliseconds, and a dash as `NaN`. */
export function stat(scope: Page | Locator, name: string): () => Promise<number> {
  return async () => {
    const text = await scope.locator(`[data-stat=${name}]`).innerText()
    return parseFloat(text.replaceAll(',', '')) * (text.endsWith(' s') ? 1000 : 1)
  }
}

/** Picks one of the server's controls, and waits until the server has it. */
export async function setServer(page: Page, label: string): Promise<void> {
  await region(page, 'Server').getByLabel(label, { exact: true }).check()
  await page.locator('[aria-label=Server][aria-busy=false]').waitFor()
}

/** Clicks the button with this name. */
export function press(scope: Page | Locator, name: string): Promise<void> {
  return scope.getByRole('button', { name, exact: true }).click()
}

/** Collects the ids of each request to an endpoint that the page sends from now on. */
export function watchRequests(page: Page, endpoint: string): number[][] {
  const requests: number[][] = []
  page.on('request', (request) => {
    const { pathname, searchParams } = new URL(request.url())
    if (pathname.endsWith(`/${endpoint}`)) {
      requests.push(searchParams.get('ids')?.split(',').map(Number) ?? [])
    }
  })
  return requests
}
