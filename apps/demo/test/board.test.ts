import { chromiumPath } from '@sheaf/test-support/chromium'
import { describe, expect, it } from 'vitest'
import type { Locator } from 'playwright-core'
import { DELETED_USER, userOf } from '../server/data.js'
import { region, serveDemo, setServer, stat } from './testing/demo.js'

function avatars(side: Locator) {
  return side.locator('.avatar').evaluateAll((all: HTMLElement[]) =>
    all.map(({ dataset, title }) => ({
      id: Number(dataset.user),
      status: dataset.status,
      title,
    })),
  )
}

async function expectOwnUsers(side: Locator) {
  await expect.poll(stat(side, 'loaded')).toBe(500)
  const shown = await avatars(side)
  expect(shown).toHaveLength(500)
  expect(new Set(shown.map(({ id }) => id)).size).toBe(100)
  expect(shown.filter(({ status }) => status === 'missing')).toHaveLength(5)
  expect(shown).toEqual(
    shown.map(({ id }) =>
      id === DELETED_USER
        ? { id, status: 'missing', title: 'Deleted user' }
        : { id, status: 'success', title: userOf(id)!.handle },
    ),
  )
}

describe.skipIf(!chromiumPath).each(['preview', 'dev'] as const)('the board in %s', (mode) => {
  const open = serveDemo(mode)

  it('gives 500 components their own user from one shuffled answer that lacks a row', async () => {
    const page = await open('board')
    const sheaf = region(page, 'With Sheaf')
    await expectOwnUsers(sheaf)
    await expect
      .poll(() => region(page, 'Server log').getByRole('listitem').allTextContents())
      .toEqual(['1GET /users100 ids200'])
    expect(await stat(sheaf, 'requests')()).toBe(1)
    await sheaf.getByRole('img', { name: '500 asks, 1 request' }).waitFor()
    expect(await sheaf.locator('.threads rect').count()).toBe(1)
  })
})

describe.skipIf(!chromiumPath)('the board', () => {
  const open = serveDemo()

  it('shows the same users with plain fetch, for 500 requests', async () => {
    const page = await open('board')
    await setServer(page, '20 ms')
    const plain = region(page, 'Plain fetch')
    await expectOwnUsers(plain)
    await expect.poll(stat(plain, 'requests')).toBe(500)
    expect(await stat(region(page, 'With Sheaf'), 'requests')()).toBe(1)
  })

  it('does not let plain fetch hold up Sheaf or the counts', async () => {
    const page = await open('board')
    // Plain fetch now needs over 80 seconds.
    await setServer(page, '1 s')
    await expect.poll(stat(region(page, 'With Sheaf'), 'loaded')).toBe(500)
    await expect.poll(stat(region(page, 'With Sheaf'), 'requests')).toBe(1)
    await expect.poll(stat(region(page, 'Plain fetch'), 'requests')).toBeGreaterThanOrEqual(6)
    expect(await stat(region(page, 'Plain fetch'), 'loaded')()).toBeLessThan(250)
  })

  it('recovers from a flaky server with one retry, and leaves another tab alone', async () => {
    const page = await open('board')
    await setServer(page, 'Flaky')
    await expectOwnUsers(region(page, 'With Sheaf'))
    await expect.poll(stat(region(page, 'With Sheaf'), 'requests')).toBe(2)
    await region(page, 'Plain fetch').getByTitle('Failed to load').first().waitFor()

    const other = region(await open('board'), 'With Sheaf')
    await expect.poll(stat(other, 'loaded')).toBe(500)
    await expect.poll(stat(other, 'requests')).toBe(1)
  })
})
