import { chromiumPath } from '@sheaf/test-support/chromium'
import { describe, expect, it } from 'vitest'
import { press, region, serveDemo, stat, watchRequests } from './testing/demo.js'

describe.skipIf(!chromiumPath)('polling', () => {
  const open = serveDemo()

  it('refreshes tiles that mounted at different times in one request', async () => {
    const page = await open('live')
    await press(page, 'Mount 6 more')
    await press(page, 'Mount 6 more')
    const loads = () => page.locator('.gauge b').allTextContents()
    await expect
      .poll(async () => (await loads()).filter((text) => text.endsWith('%')))
      .toHaveLength(36)
    const before = await loads()
    const requests = watchRequests(page, 'services')
    await expect.poll(() => requests.length).toBeGreaterThanOrEqual(2)
    expect(requests[1]).toHaveLength(36)
    expect(await loads()).not.toEqual(before)
    await expect.poll(stat(page, 'ids')).toBeGreaterThanOrEqual(3 * 36)
  })

  it('counts down, pauses, runs on demand and resumes', async () => {
    const page = await open('live')
    const panel = region(page, 'Schedule')
    await panel.getByLabel('Cron expression').fill('* * * * * *')
    await expect.poll(stat(panel, 'countdown')).toBeLessThanOrEqual(1100)
    await expect.poll(stat(panel, 'answer')).not.toBeNaN()

    await press(panel, 'Pause')
    await panel.getByText('Paused').waitFor()
    await page.waitForTimeout(300)
    const runs = watchRequests(page, 'time')
    await page.waitForTimeout(1200)
    expect(runs).toHaveLength(0)
    await press(panel, 'Run now')
    await expect.poll(() => runs.length).toBe(1)
    await press(panel, 'Resume')
    await expect.poll(() => runs.length).toBeGreaterThan(1)
  })

  it('previews the next runs, and names the field that is wrong', async () => {
    const page = await open('live', { timezoneId: 'UTC' })
    const panel = region(page, 'Schedule')
    await panel.getByLabel('Cron expression').fill('30 7 * * MON')
    const runs = () => panel.getByRole('listitem').allTextContents()
    const mondays = Array(4).fill(expect.stringMatching(/^Mon.* 07:30:00$/))
    await expect.poll(runs).toEqual(mondays)
    expect(new Set(await runs()).size).toBe(4)

    await panel.getByLabel('Cron expression').fill('0 25 * * *')
    await expect.poll(() => panel.getByRole('status').innerText()).toMatch(/hour/)
    expect(await runs()).toEqual(mondays)
  })
})
