import { chromiumPath } from '@sheaf/test-support/chromium'
import type { Page } from 'playwright-core'
import { describe, expect, it } from 'vitest'
import { errorsOf, rowsOn, storedKeys, until, useOfflineApp, write } from './offline.setup.js'

const shows = (page: Page, ...rows: string[]) => until(() => rowsOn(page)).toEqual(rows)
const framesOf = (page: Page, id: number) => page.evaluate((key) => window.app.frames[key], id)
const pendingOn = (page: Page) => until(() => page.locator('output').textContent())
const valuesOf = async (page: Page, user: string) =>
  (await storedKeys(page, 'sheaf-values')).filter((key) => key.startsWith(`values/"${user}"/`))

describe.skipIf(!chromiumPath)('the offline plugins in Chromium', () => {
  const setUp = useOfflineApp()

  /** A profile with tabs that show two rows, which are stored. */
  async function start(tabCount = 1) {
    const device = await setUp()
    const tabs: Page[] = []
    while (tabs.length < tabCount) {
      const page = await device.open()
      await shows(page, '1:', '2:')
      await until(() => valuesOf(page, 'amber')).toHaveLength(3)
      tabs.push(page)
    }
    device.api.reads.length = 0
    return { ...device, tabs, page: tabs[0]!, other: tabs[1]! }
  }

  describe('persist', () => {
    it('shows a list and its 500 rows after a reload, with no request', async () => {
      const { api, open } = await setUp(500)
      const page = await open()
      await until(() => valuesOf(page, 'amber')).toHaveLength(501)
      await page.reload()
      await until(() => rowsOn(page)).toHaveLength(500)
      expect(api.reads).toEqual(['/api/amber/rows'])
    })

    it('has a row that another tab created in its list after a reload offline', async () => {
      const { page, other, connect } = await start(2)
      // The list's refetch never ends, so storage keeps the page from before the create.
      await page.context().route(/\/rows$/, () => {})
      await write(other, [-1, '+n'])
      await shows(page, '1:', '2:', '3:n')
      await until(() => valuesOf(page, 'amber')).toContainEqual(expect.stringMatching(/changes$/))
      await other.close()
      await connect(false)
      await page.reload()
      await shows(page, '1:', '2:', '3:n')
    })

    it('shows the next user nothing, when the last logs out and closes the tab at once', async () => {
      const { page, open } = await start()
      await write(page, [1, 'secret'])
      await pendingOn(page).toBe('0')
      await page.evaluate(() => void window.app.logIn(undefined))
      await page.close()
      const next = await open('user=birch')
      await shows(next, '1:', '2:')
      expect(await framesOf(next, 1)).toEqual([''])
    })

    it("has removed a user's values when the promise of reset resolves", async () => {
      const { page } = await start()
      await page.evaluate(() => window.app.logIn('birch'))
      expect(await valuesOf(page, 'amber')).toEqual([])
    })

    it('deletes the expired values of a user who never returns', async () => {
      const { open } = await setUp()
      const first = await open('user=amber&maxAge=500')
      await until(() => valuesOf(first, 'amber')).toHaveLength(3)
      await first.close()
      const next = await open('user=birch')
      await until(() => valuesOf(next, 'amber')).toEqual([])
      expect(await valuesOf(next, 'birch')).toHaveLength(3)
    })

    it('reports a full disk once, and brings back no older value', async () => {
      const { profile, url, api, open } = await setUp()
      // Chromium looks at the quota when a database is first used.
      const browser = await profile.newCDPSession(await profile.newPage())
      const origin = new URL(url).origin
      await browser.send('Storage.overrideQuotaForOrigin', { origin, quotaSize: 1_000_000 })
      const page = await open()
      await until(() => valuesOf(page, 'amber')).toHaveLength(3)
      api.reads.length = 0
      for (let round = 0; round < 2; round++) {
        await page.evaluate(() => {
          const marks = Array.from({ length: 500_000 }, () => Math.random().toString(36))
          window.app.set({ id: 1, marks: ['new'], padding: marks.join() } as never)
        })
      }
      await shows(page, '1:new', '2:')
      await until(() => valuesOf(page, 'amber')).toHaveLength(2)
      expect(await errorsOf(page)).toEqual([expect.stringMatching(/^storage: .*quota/i)])
      await page.reload()
      await until(() => api.reads).toEqual(['/api/amber/rows?ids=1'])
    })

    it.each([
      ['damaged', 1],
      ['of a later release', 2],
    ])('goes on without databases that are %s, and leaves them alone', async (_, version) => {
      const { profile, url, open, api } = await setUp()
      const blank = await profile.newPage()
      await blank.goto(`${url}api/amber/rows`)
      await blank.evaluate(async (number) => {
        for (const name of ['sheaf-values', 'sheaf-outbox']) {
          const opening = indexedDB.open(name, number)
          opening.onupgradeneeded = () => opening.result.createObjectStore('other')
          await new Promise((resolve) => (opening.onsuccess = resolve))
          opening.result.close()
        }
      }, version)
      const page = await open()
      await shows(page, '1:', '2:')
      await write(page, [1, 'a'])
      expect(api.rowsOf('amber').get(1)!.marks).toEqual(['a'])
      expect((await errorsOf(page)).toSorted()).toEqual([
        expect.stringContaining('Some values will not outlast'),
        expect.stringContaining('Writes of earlier pages cannot be read'),
        expect.stringContaining('mark: the write is not saved'),
      ])
      const databases = await page.evaluate(() => indexedDB.databases())
      expect(databases.map((database) => database.version)).toEqual([version, version])
    })

    it('goes on while the database is blocked', async () => {
      const { profile, url, open } = await setUp()
      const blocker = await profile.newPage()
      await blocker.goto(`${url}api/amber/rows`)
      await blocker.evaluate(async () => {
        const opening = indexedDB.open('sheaf-values')
        await new Promise((resolve) => (opening.onsuccess = resolve))
        Object.assign(window, { opening, deleting: indexedDB.deleteDatabase('sheaf-values') })
      })
      const page = await open()
      await shows(page, '1:', '2:')
      expect(await errorsOf(page)).toEqual([expect.stringContaining('has not answered')])
    })

    it('lets its databases be deleted, and loses no waiting write by that', async () => {
      const { page, connect, api } = await start()
      await connect(false)
      await write(page, [1, 'a'])
      await page.evaluate(async () => {
        for (const name of ['sheaf-values', 'sheaf-outbox']) {
          await new Promise((resolve) => (indexedDB.deleteDatabase(name).onsuccess = resolve))
        }
        dispatchEvent(new Event('focus'))
        window.app.set({ id: 2, marks: ['set'] })
      })
      await until(() => errorsOf(page)).toHaveLength(2)
      await until(() => page.evaluate(() => indexedDB.databases())).toHaveLength(2)
      await until(() => storedKeys(page, 'sheaf-outbox')).toHaveLength(1)
      await page.reload()
      await connect(true)
      await until(() => api.rowsOf('amber').get(1)!.marks).toEqual(['a'])
    })
  })

  describe('outbox', () => {
    it.each(['hung', 'lost', 'unavailable'] as const)(
      'sends a write that was %s again after a reload, and shows it once',
      async (fate) => {
        const { page, api } = await start()
        api.fate = () => fate
        await write(page, [1, 'a'])
        await until(() => api.writes.length).toBeGreaterThan(0)
        await page.evaluate(() => window.app.client.invalidate())
        await until(() => api.reads.length).toBeGreaterThan(0)
        await page.reload()
        await shows(page, '1:a', '2:')
        expect(await framesOf(page, 1)).toEqual(['a'])
        const address = page.url()
        await page.goto('about:blank')
        api.fate = () => 'answered'
        await page.goto(address)
        await until(() => storedKeys(page, 'sheaf-outbox')).toEqual([])
        await shows(page, '1:a', '2:')
        expect(await framesOf(page, 1)).toEqual(['a'])
        expect(new Set(api.writes.map(({ writeId }) => writeId)).size).toBe(1)
      },
    )

    it('creates a row offline, edits it, reloads, and sends the edit with the real key', async () => {
      const { page, connect, api } = await start()
      await connect(false)
      await write(page, [-1, '+n'], [-1, 'a'], [2, 'b'])
      await page.reload()
      await shows(page, '-1:na', '1:', '2:b')
      await pendingOn(page).toBe('3')
      expect(await framesOf(page, 2)).toEqual(['b'])
      await connect(true)
      await shows(page, '1:', '2:b', '3:na')
      await pendingOn(page).toBe('0')
      const paths = api.writes.map(({ path }) => path.slice('/api/amber/'.length))
      expect(paths.toSorted()).toEqual(['rows', 'rows/2', 'rows/3'])
    })

    it("sends each of two offline tabs' writes once, in order, when focus and online fire together", async () => {
      const { page, other, connect, api } = await start(2)
      await connect(false)
      for (const [index, text] of ['a', 'b', 'c', 'd'].entries()) {
        await write(index % 2 ? other : page, [1, text])
      }
      for (const tab of [page, other]) await shows(tab, '1:abcd', '2:')
      await connect(true)
      for (const tab of [page, other]) await pendingOn(tab).toBe('0')
      expect(api.writes.map(({ mark }) => mark)).toEqual(['a', 'b', 'c', 'd'])
      for (const tab of [page, other]) expect((await framesOf(tab, 1))!.at(-1)).toBe('abcd')
    })

    it('has another tab take over when the sending tab is closed', async () => {
      const { page, other, api } = await start(2)
      api.fate = () => 'hung'
      await write(page, [1, 'a'], [1, 'b'])
      await pendingOn(other).toBe('2')
      await until(() => api.writes).toHaveLength(1)
      api.fate = () => 'answered'
      await page.close()
      await pendingOn(other).toBe('0')
      expect(api.writes.map(({ mark }) => mark)).toEqual(['a', 'a', 'b'])
      expect(await framesOf(other, 1)).toEqual(['', 'ab'])
    })

    it('rolls a refused write back in every tab, and reports it in one', async () => {
      const { page, other, api, connect } = await start(2)
      await connect(false)
      await write(page, [1, 'a'])
      await shows(other, '1:a', '2:')
      api.fate = () => 'refused'
      await connect(true)
      for (const tab of [page, other]) await shows(tab, '1:', '2:')
      expect([(await errorsOf(page)).length, await errorsOf(other)]).toEqual([1, []])
    })

    it("discards another tab's write", async () => {
      const { page, other, connect } = await start(2)
      await connect(false)
      await write(page, [1, 'a'])
      await pendingOn(other).toBe('1')
      await other.evaluate(() => window.app.discardAll())
      for (const tab of [page, other]) await shows(tab, '1:', '2:')
      await until(() => storedKeys(page, 'sheaf-outbox')).toEqual([])
    })
  })

  describe('shareTabs', () => {
    it('shows a write in another tab, with no request', async () => {
      const { page, other, api } = await start(2)
      await write(page, [1, 'a'], [1, 'b'])
      await shows(other, '1:ab', '2:')
      for (const tab of [page, other]) await pendingOn(tab).toBe('0')
      await other.waitForTimeout(200)
      expect(api.reads).toEqual([])
    })

    it("ends with the server's value in two tabs that save one row at about the same time", async () => {
      const { page, other, api } = await start(2)
      let turn = 0
      api.latency = () => (turn++ * 7) % 30
      for (let round = 0; round < 10; round++) {
        await Promise.all([write(page, [1, 'a']), write(other, [1, 'b'])])
        await until(() => api.rowsOf('amber').get(1)!.marks).toHaveLength(2 * round + 2)
        const marks = api.rowsOf('amber').get(1)!.marks.join('')
        for (const tab of [page, other]) await shows(tab, `1:${marks}`, '2:')
      }
    })

    it('logs out the other tabs', async () => {
      const { page, other } = await start(2)
      await page.evaluate(() => window.app.logIn(undefined))
      await shows(other)
      await until(() => valuesOf(other, 'amber')).toEqual([])
    })
  })
})
