import type { ServerResponse } from 'node:http'
import { Duplex, Readable } from 'node:stream'
import { createClient } from '@sheaf/core'
import { streamState } from '@sheaf/react/server'
import { chromiumPath, launchChromium } from '@sheaf/test-support/chromium'
import type { Browser } from 'playwright-core'
import { createElement, type ReactNode } from 'react'
import { renderToPipeableStream, renderToReadableStream } from 'react-dom/server'
import { afterAll, beforeAll, describe, expect, it, onTestFinished } from 'vitest'
import { bundle, serve, type Site } from './serve.js'
import { App, Document, ids, ODD, type Read, type View } from './streaming.app.js'

const nonce = 'c2hlYWY='
const options = { nonce, bootstrapScripts: ['/page.js'], onError() {} }

type Renderer = (tree: ReactNode, state: TransformStream, response: ServerResponse) => unknown

const RENDERERS: Record<string, Renderer> = {
  renderToPipeableStream(tree, state, response) {
    const { pipe } = renderToPipeableStream(tree, {
      ...options,
      onShellReady: () => void pipe(Duplex.fromWeb(state as never)).pipe(response),
    })
  },
  async renderToReadableStream(tree, state, response) {
    const html = await renderToReadableStream(tree, options)
    Readable.fromWeb(html.pipeThrough(state) as never).pipe(response)
  },
}

const textsOf = (user: string) => ids.map((id) => `note ${id} of ${user}`)

function notesOf(user: string, what: string) {
  const wanted = what === 'all' ? ids : what.split(',').map(Number)
  return wanted.map((id) => ({ id, text: `note ${id} of ${user}` }))
}

/** One page's render on the server, whose loads wait for the test. */
function createVisit(user: string, view: View) {
  let answer!: () => void
  let refuse!: (reason: unknown) => void
  const answered = new Promise<void>((...both) => ([answer, refuse] = both))
  const server: string[] = []
  const read: Read = async (what) => {
    server.push(what)
    await answered
    return notesOf(user, what)
  }
  const tree = () => {
    const client = createClient({ context: read })
    return { client, node: createElement(Document, null, createElement(App, { client, view })) }
  }
  return { tree, server, answer, refuse, response: undefined as ServerResponse | undefined }
}

describe.skipIf(!chromiumPath).each(Object.entries(RENDERERS))('%s in Chromium', (_, render) => {
  const visits = new Map<string, ReturnType<typeof createVisit>>()
  let fromBrowser: string[]
  let browser: Browser
  let site: Site

  beforeAll(async () => {
    site = await serve(new URL('streaming.page.tsx', import.meta.url), {
      mode: 'development',
      handle(request, response) {
        const { pathname, search, searchParams } = new URL(request.url!, site.url)
        if (pathname === '/api') {
          fromBrowser.push(search.slice(1))
          return void response.end(JSON.stringify(notesOf('the browser', search.slice(1))))
        }
        const visit = visits.get(searchParams.get('user')!)!
        const { client, node } = visit.tree()
        visit.response = response
        response.setHeader('content-type', 'text/html; charset=utf-8')
        response.setHeader('content-security-policy', `script-src 'nonce-${nonce}'`)
        void render(node, streamState(client, { nonce }), response)
      },
    })
    browser = await launchChromium()
  })

  afterAll(() => Promise.all([browser.close(), site.close()]))

  /** Opens a page whose shell has come, and is not hydrated yet. */
  async function open(view: View, user = 'amber') {
    fromBrowser = []
    const visit = createVisit(user, view)
    visits.set(user, visit)
    const page = await browser.newPage()
    onTestFinished(() => page.close())
    const problems: string[] = []
    page.on('pageerror', (error) => problems.push(error.message))
    page.on('console', (message) => message.type() !== 'info' && problems.push(message.text()))
    const query = new URLSearchParams({ view, user })
    const response = (await page.goto(`${site.url}app?${query}`, { waitUntil: 'commit' }))!
    const until = (read: () => Promise<unknown>) => expect.poll(read, { timeout: 30_000 })
    await until(() => page.evaluate("'hydrate' in window")).toBe(true)
    return {
      ...visit,
      page,
      problems,
      html: () => response.text(),
      cut: (how: 'end' | 'destroy') => void visit.response![how](),
      async hydrate() {
        await page.evaluate('hydrate()')
        await until(() => page.textContent('p')).toBe('hydrated')
      },
      /** Waits until React has taken these rows over, and any request that this caused is sent. */
      async expectRows(texts: string[]) {
        const live = () =>
          [...document.querySelectorAll('li')]
            .filter((row) => row.checkVisibility() && Object.keys(row).length)
            .map((row) => row.textContent)
        await until(() => page.evaluate(live)).toEqual(texts)
        await page.waitForTimeout(100)
      },
    }
  }

  describe.each(['rows under a heading', 'rows with a boundary each', 'list'] as const)(
    '%s',
    (view) => {
      it.each(['before', 'during', 'after'])(
        'make one request in all if their values come %s hydration',
        async (when) => {
          const visit = await open(view)
          if (when === 'after') await visit.hydrate()
          visit.answer()
          if (when === 'before') await visit.page.waitForLoadState()
          if (when !== 'after') await visit.hydrate()
          await visit.expectRows(textsOf('amber'))
          expect(visit.server).toEqual([view === 'list' ? 'all' : ids.join()])
          expect([fromBrowser, visit.problems]).toEqual([[], []])
          const heading = view === 'rows under a heading' ? 'note 1 of amber' : ''
          expect(await visit.page.textContent('h1')).toBe(heading)
          // Once in the state, and then in the markup.
          expect((await visit.html()).match(/.note 100 of amber/g)).toEqual([
            '"note 100 of amber',
            '>note 100 of amber',
          ])
        },
      )
    },
  )

  it('keeps markup, separators, a Date and a bigint, in a key and in a value', async () => {
    const visit = await open('odd')
    visit.answer()
    await visit.hydrate()
    await visit.expectRows([`${ODD.text},1970,${ODD.big + 1n}`])
    expect([fromBrowser, visit.problems]).toEqual([[], []])
  })

  describe.each(['rows', 'rows with a boundary each', 'rows under a heading'] as const)(
    'loads %s itself',
    (view) => {
      it.each(['fails', 'end', 'destroy'] as const)('in one batch after: %s', async (how) => {
        const visit = await open(view)
        await visit.hydrate()
        if (how === 'fails') visit.refuse({ status: 403 })
        else visit.cut(how)
        await visit.expectRows(textsOf('the browser'))
        expect(fromBrowser.map((what) => what.split(',').length)).toEqual([100])
      })
    },
  )

  it("keeps two users' interleaved renders apart", async () => {
    const visits = [await open('rows', 'amber'), await open('rows', 'brisk')]
    for (const visit of visits.toReversed()) visit.answer()
    const pages = await Promise.all(visits.map((visit) => visit.html()))
    expect(pages.map((html) => [...new Set(html.match(/amber|brisk/g))])).toEqual([
      ['amber'],
      ['brisk'],
    ])
  })

  it.each(['reset()', 'swap()', 'swap("remounted")'])(
    'gives the next user none of the values that come before or after %s',
    async (logOut) => {
      for (const early of [true, false]) {
        const visit = await open('rows under a heading')
        await visit.hydrate()
        if (early) {
          visit.answer()
          await visit.expectRows(textsOf('amber'))
        }
        await visit.page.evaluate(logOut)
        visit.answer()
        await visit.expectRows(textsOf('the browser'))
        await visit.page.waitForLoadState()
        expect(await visit.page.evaluate('peek()')).toBe('note 100 of the browser')
      }
    },
  )

  it('gives none to a client that was reset before it hydrated', async () => {
    const visit = await open('rows')
    visit.answer()
    await visit.page.waitForLoadState()
    await visit.page.evaluate('reset()')
    await visit.hydrate()
    await visit.expectRows(textsOf('the browser'))
    expect(fromBrowser.length).toBeLessThanOrEqual(2)
  })
})

it('leaves streaming and Suspense out of an app that uses neither', async () => {
  const script = await bundle(new URL('streaming.plain.tsx', import.meta.url))
  expect(script).toContain('function useBatchedQuery')
  expect(script).not.toMatch(/devalue|function (pageMessages|streamState|SheafStream|prewarm)\b/)
})
