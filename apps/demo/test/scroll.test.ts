import { chromiumPath } from '@sheaf/test-support/chromium'
import { describe, expect, it } from 'vitest'
import { issueOf } from '../server/data.js'
import { range } from '../src/range.js'
import { press, region, serveDemo, setServer, stat, watchRequests } from './testing/demo.js'

describe.skipIf(!chromiumPath)('the long list', () => {
  const open = serveDemo()

  it('requests at most 240 of 600 rows flung past, and the visible ones next', async () => {
    const page = await open('scroll')
    await setServer(page, '200 ms')
    await expect.poll(stat(page, 'wait')).toBeGreaterThan(0)
    const requests = watchRequests(page, 'issues')
    await press(page, 'Fling past 600 rows')
    await expect.poll(stat(page, 'seen')).toBe(620)
    await expect.poll(stat(page, 'wait')).toBeGreaterThan(0)

    const visible = range(20, 601)
    expect(await page.locator('.line > :nth-child(2)').allTextContents()).toEqual(
      visible.map((id) => issueOf(id).title),
    )
    // The server's count includes the 20 rows from before the fling.
    await expect.poll(stat(page, 'ids')).toBe(20 + requests.flat().length)
    expect(await stat(page, 'ids')()).toBeLessThanOrEqual(240)
    // No backlog stands before the visible rows: one round trip for a slot, and one of their own.
    expect(requests.at(-1)).toEqual(visible)
    expect(await stat(page, 'wait')()).toBeLessThan(2 * 200 + 250)
  })

  it('fills the screen after a rate limit has refused it', async () => {
    const page = await open('scroll')
    await setServer(page, '20 ms')
    await setServer(page, 'Rate-limited')
    await press(page, 'Fling past 600 rows')
    await region(page, 'Server log').getByText('429').first().waitFor()
    await expect.poll(stat(page, 'seen')).toBe(620)
    await expect.poll(() => page.locator('.line[data-status=success]').count()).toBe(20)
  })

  it('scrolls by keyboard', async () => {
    const page = await open('scroll')
    await page.getByRole('group', { name: 'Issues' }).press('End')
    await page.locator('.line[data-status=success]', { hasText: '#10000' }).waitFor()
  })
})
