import { chromiumPath, launchChromium } from '@sheaf/test-support/chromium'
import type { Browser } from 'playwright-core'
import { afterAll, beforeAll, describe, expect, it, onTestFinished } from 'vitest'
import { serve, type Site } from './serve.js'

describe.skipIf(!chromiumPath)('50 slow suspending siblings in Chromium', () => {
  const ids = Array.from({ length: 50 }, (_, id) => id)
  const sent: number[][] = []
  let refusing = false
  let browser: Browser
  let site: Site

  beforeAll(async () => {
    site = await serve(new URL('suspense.page.tsx', import.meta.url), {
      handle(request, response) {
        const keys = request.url!.split('?')[1]!.split(',').map(Number)
        sent.push(keys)
        if (refusing) response.statusCode = 403
        response.end(JSON.stringify(keys.map((id) => `user ${id}`)))
      },
    })
    browser = await launchChromium()
  })

  afterAll(() => Promise.all([browser.close(), site.close()]))

  it.each(['render', 'transition'])('send at most two requests in a %s', async (kind) => {
    sent.length = 0
    const page = await browser.newPage()
    onTestFinished(() => page.close())
    await page.goto(`${site.url}?${kind}`)
    await page.getByText('user 49').waitFor()
    expect(await page.locator('li').allTextContents()).toEqual(ids.map((id) => `user ${id}`))
    expect(sent.flat().sort((a, b) => a - b)).toEqual(ids)
    expect(sent.length).toBeLessThanOrEqual(2)
  })

  it('reach the error boundary with no second try, and all load again at its reset', async () => {
    sent.length = 0
    refusing = true
    const page = await browser.newPage()
    onTestFinished(() => page.close())
    await page.goto(site.url)
    await page.getByRole('button').waitFor()
    expect(sent.flat().sort((a, b) => a - b)).toEqual(ids)
    refusing = false
    await page.getByRole('button').click()
    await page.getByText('user 49').waitFor({ timeout: 10_000 })
    expect(sent.flat()).toHaveLength(100)
  })
})
