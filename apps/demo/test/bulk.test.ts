import { chromiumPath } from '@sheaf/test-support/chromium'
import { describe, expect, it } from 'vitest'
import { range } from '../src/range.js'
import { press, region, serveDemo, setServer, stat, watchRequests } from './testing/demo.js'

describe.skipIf(!chromiumPath)('the bulk job', () => {
  const open = serveDemo()

  it('follows its limits as they change, pauses, and exports each issue once', async () => {
    const page = await open('bulk')
    const requests = watchRequests(page, 'exports')
    await page.getByLabel('Concurrency').fill('1')
    await page.getByLabel('Starts per second').fill('50')
    await press(page, 'Start export')
    await expect.poll(stat(page, 'done')).toBeGreaterThan(3)
    expect(await stat(page, 'peak')()).toBe(1)

    await press(page, 'Pause')
    await expect.poll(stat(page, 'active')).toBe(0)
    const sent = requests.length
    await page.waitForTimeout(300)
    expect(requests).toHaveLength(sent)

    await press(page, 'Resume')
    await page.getByLabel('Concurrency').fill('5')
    await page.getByText('Finished').waitFor()
    expect(await stat(page, 'peak')()).toBe(5)
    expect(await page.getByRole('progressbar').getAttribute('value')).toBe('200')
    expect(requests.flat().toSorted((a, b) => a - b)).toEqual(range(200))
  })

  it('sends nothing more once cancelled, even while paused, and can start again', async () => {
    const page = await open('bulk')
    await press(page, 'Start export')
    await expect.poll(stat(page, 'done')).toBeGreaterThan(0)
    await press(page, 'Pause')
    await press(page, 'Cancel')
    await page.getByText('Cancelled').waitFor()
    const requests = watchRequests(page, 'exports')
    await page.waitForTimeout(300)
    expect(requests).toEqual([])
    await press(page, 'Start export')
    await expect.poll(() => requests[0]).toEqual([1])
  })

  it('is held by a 429, then goes on', async () => {
    const page = await open('bulk')
    await setServer(page, 'Rate-limited')
    await press(page, 'Start export')
    await page.getByText('Held by a 429').waitFor()
    await expect.poll(stat(page, 'done')).toBeGreaterThan(7)
  })

  it('is never refused at a rate under the server’s', async () => {
    const page = await open('bulk')
    await setServer(page, 'Rate-limited')
    await page.getByLabel('Starts per second').fill('2')
    await press(page, 'Start export')
    await expect.poll(stat(page, 'done')).toBeGreaterThanOrEqual(6)
    expect(await stat(region(page, 'Export'), 'refused')()).toBe(0)
  })
})
