import { createClient, createPool, defineResource, type Client } from '@sheaf/core'
import type { ReactNode } from 'react'
import { range, timed, type Scalable } from '../measure.js'
import { areRows, fetchRows, rowOf, type Row } from '../rows.js'
import { nextTurn } from './wide-device.js'
import { serve, type Served } from './wide-server.js'

/** How many rows share a Suspense boundary, a state or an answer. */
const PART = 100

const partsOf = ({ ids }: Served): number[][] =>
  range(ids.length / PART).map((at) => ids.slice(at * PART, (at + 1) * PART))

/** React's production build. It is loaded on demand, so that it weighs on no other workload. */
async function loadReact() {
  process.env.NODE_ENV = 'production'
  const [{ createElement, Suspense }, { renderToReadableStream }, sheaf, { streamState }] =
    await Promise.all([
      import('react'),
      import('react-dom/server'),
      import('@sheaf/react'),
      import('@sheaf/react/server'),
    ])
  return { createElement, Suspense, renderToReadableStream, sheaf, streamState }
}

/** Times a page with a component for each row, until its last byte. `stated` parts bring their rows. */
const streamed =
  (stated: boolean): Scalable =>
  async (size) => {
    const { createElement, Suspense, renderToReadableStream, sheaf, streamState } =
      await loadReact()
    const served = serve(size)
    const Line = ({ id }: { id: number }): ReactNode =>
      createElement('p', null, sheaf.useSuspenseBatchedQuery(served.rows, id)?.handle)
    const parts = partsOf(served).map((ids, key) => {
      const lines = ids.map((id) => createElement(Line, { key: id, id }))
      if (!stated) return createElement(Suspense, { key }, lines)
      const loaded = createClient()
      loaded.loader(served.rows).prime(ids.map((id) => rowOf(id)))
      return createElement(sheaf.Hydrate, { key, state: loaded.dehydrate() }, lines)
    })
    if (stated) served.stored.clear()
    const client = createClient()
    const page = createElement(sheaf.SheafProvider, { client }, createElement('main', null, parts))
    const render = async (): Promise<string> => {
      const html = await renderToReadableStream(page)
      return new Response(html.pipeThrough(streamState(client))).text()
    }
    const isRight = (html: string): boolean =>
      html.match(/<p>user-\d+-v0<\/p>/g)?.length === size &&
      (stated || html.match(/"user-\d+-v0\\?"/g)?.length === size)
    return timed(render, isRight)
  }

/** Times a browser's client, until it has all the rows of a state whose loads are under way. */
const pending =
  (load: (server: Client, served: Served) => void): Scalable =>
  (size) => {
    const served = serve(size)
    const [server, browser] = [createClient(), createClient()]
    // Its own requests would find no row.
    const { rows } = serve(0)
    const work = (): Promise<unknown[]> => {
      load(server, served)
      browser.hydrate(server.dehydrate({ pending: true }))
      return browser.loader(rows).loadMany(served.ids)
    }
    return timed(work, (found) => areRows(found, served.ids))
  }

/** Streamed server rendering, by the number of rows. */
export const wideStreaming: Record<string, Scalable> = {
  '`streamState`, a Suspense boundary for every 100 rows': streamed(false),
  '`streamState`, a `<Hydrate>` for every 100 rows': streamed(true),
  '`dehydrate({ pending: true })`, answered at once': pending((server, { rows, ids }) => {
    void server.loader(rows).prefetch(ids)
  }),
  '`dehydrate({ pending: true })`, 100 rows each turn': pending((server, { rows, ids }) => {
    const slow = defineResource({
      name: rows.name,
      fetch: (keys: number[]) => nextTurn().then(() => fetchRows(keys)),
      keyOf: (row: Row) => row.id,
      maxBatchSize: PART,
      maxEntries: Infinity,
      pool: createPool({ concurrency: 1 }),
    })
    void server.loader(slow).prefetch(ids)
  }),
}
