import { PassThrough } from 'node:stream'
import { text } from 'node:stream/consumers'
import { createClient } from '@sheaf/core'
import { chromiumPath, launchChromium } from '@sheaf/test-support/chromium'
import { uneval } from 'devalue'
import { createElement } from 'react'
import { renderToPipeableStream } from 'react-dom/server'
import { expect, it, onTestFinished } from 'vitest'
import { App, notes, type Note } from './hydration.app.js'
import { serve } from './serve.js'

const MARKUP = '</script><script>console.error("ran")</script><!--'

function readNotes(ids: number[]): Note[] {
  return ids
    .filter((id) => id !== 404)
    .map((id) => ({ id, text: id === 1 ? MARKUP : `note ${id}`, written: new Date(0) }))
}

async function renderBody(): Promise<string> {
  const client = createClient({ context: readNotes })
  await client.loader(notes).prefetch([1, 2, 404])
  const output = new PassThrough()
  const stream = renderToPipeableStream(createElement(App, { client }), {
    onAllReady: () => void stream.pipe(output),
    onError: (error) => void output.destroy(error as Error),
  })
  const html = await text(output)
  return `<div id="root">${html}</div><script>SHEAF_STATE = ${uneval(client.dehydrate())}</script>`
}

it.skipIf(!chromiumPath)('hydrates a server render with no mismatch and no refetch', async () => {
  const requests: string[] = []
  const site = await serve(new URL('hydration.page.tsx', import.meta.url), {
    mode: 'development',
    body: `${await renderBody()}<script>served = [...document.querySelectorAll('li')]</script>`,
    handle(request, response) {
      requests.push(request.url!)
      response.end('[]')
    },
  })
  onTestFinished(() => site.close())
  const browser = await launchChromium()
  onTestFinished(() => browser.close())
  const page = await browser.newPage()
  const problems: string[] = []
  page.on('pageerror', (error) => problems.push(error.message))
  page.on('console', (message) => {
    if (message.type() !== 'info') problems.push(message.text())
  })

  await page.goto(site.url)
  await page.waitForFunction(() => document.title === 'hydrated')
  const shown = await page.locator('li').allTextContents()
  expect(shown).toEqual([MARKUP, '1970', 'note 2,missing', 'note 3'])
  expect(await page.evaluate('served.filter((row) => row.isConnected).length')).toBe(4)

  // A refetch caused by hydration would be sent before this one, or with it.
  await page.getByRole('button').click()
  await page.locator('button:disabled').waitFor()
  expect(requests).toEqual(['/notes?1'])
  expect(problems).toEqual([])
})
