import { execFileSync, spawn } from 'node:child_process'
import { randomUUID } from 'node:crypto'
import { once } from 'node:events'
import * as fs from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { fileURLToPath, pathToFileURL } from 'node:url'
import { afterEach, beforeEach, expect, it, onTestFinished, vi } from 'vitest'
import { storeContract } from '../testing/store-contract.js'
import { fileStore } from './file-store.js'

let folder: string
let path: string

beforeEach(() => {
  folder = fs.mkdtempSync(join(tmpdir(), 'sheaf-store-'))
  path = join(folder, 'claims.json')
})

afterEach(() => fs.rmSync(folder, { recursive: true }))

storeContract((count) => Array.from({ length: count }, () => fileStore(path)))

it('does not grow with runs, and leaves no drafts', async () => {
  const store = fileStore(path)
  await store.claim('../job', 1000)
  const { size } = fs.statSync(path)
  for (let instant = 1001; instant < 1050; instant++) await store.claim('../job', instant)
  expect(fs.statSync(path).size).toBe(size)
  expect(fs.readdirSync(folder, { recursive: true })).toEqual(['claims.json', 'claims.json.drafts'])
})

it('makes missing folders, and follows URLs and links to the same file', async () => {
  const deep = join(folder, 'a', 'b', 'claims.json')
  expect(await fileStore(pathToFileURL(deep)).claim('job', 1)).toBe(true)
  fs.symlinkSync(deep, path)
  expect(await fileStore(path).claim('job', 2)).toBe(true)
  expect(await fileStore(deep).claim('job', 2)).toBe(false)
})

it('clears the draft of a process that died, without waiting', async () => {
  fs.mkdirSync(`${path}.drafts`)
  fs.writeFileSync(join(`${path}.drafts`, randomUUID()), '{"version":1,"cla')
  expect(await fileStore(path).claim('job', 1)).toBe(true)
  expect(fs.readdirSync(`${path}.drafts`)).toEqual([])
})

it.each([
  ['', 'is damaged'],
  ['{"version":1,"cla', 'is damaged'],
  ['null', 'is damaged'],
  ['{"name":"another file"}', 'is damaged'],
  ['{"version":1,"claims":[["job","soon"]]}', 'is damaged'],
  ['{"version":2,"claims":{}}', 'has version 2'],
])('refuses a file that holds %j, leaves it alone, and recovers', async (content, message) => {
  const store = fileStore(path)
  fs.writeFileSync(path, content)
  await expect(store.claim('job', 1)).rejects.toThrow(`claims.json ${message}`)
  expect(fs.readFileSync(path, 'utf8')).toBe(content)
  fs.rmSync(path)
  expect(await store.claim('job', 1)).toBe(true)
})

it.each(['', undefined, 5])('refuses the path %j', (bad) => {
  expect(() => fileStore(bad as string)).toThrow('fileStore: path must be')
})

it('refuses a folder', async () => {
  await expect(fileStore(folder).claim('job', 1)).rejects.toThrow('a file, not a folder')
})

it('grants no instant twice among eight processes, of which some are killed', async () => {
  const root = fileURLToPath(new URL('../../..', import.meta.url))
  const flags = '--ignoreConfig --noCheck --target es2022 --module nodenext --rootDir src'.split(
    ' ',
  )
  const tsc = [join(root, 'node_modules/typescript/bin/tsc'), ...flags, '--outDir', folder]
  execFileSync(process.execPath, [...tsc, 'src/scheduler/testing/claimer.ts'], { cwd: root })
  fs.writeFileSync(join(folder, 'package.json'), '{"type":"module"}')

  const wins: [number[], number[]] = [[], []]
  const start = (job: 0 | 1) => {
    const script = join(folder, 'scheduler/testing/claimer.js')
    const args = [script, path, `job ${job}`, `${Math.max(0, ...wins[job])}`]
    const child = spawn(process.execPath, args, { stdio: ['pipe', 'pipe', 'inherit'] })
    const closed = once(child, 'close')
    let rest = ''
    child.stdout.on('data', (chunk) => {
      const lines = `${rest}${chunk}`.split('\n')
      rest = lines.pop()!
      wins[job].push(...lines.map(Number))
    })
    const kill = () => (child.kill('SIGKILL'), closed)
    onTestFinished(async () => {
      await kill()
    })
    return { kill, won: once(child.stdout, 'data') }
  }
  const children = Array.from({ length: 8 }, (_, index) => start((index % 2) as 0 | 1))
  const progress = (count: number) => {
    const goal = wins.flat().length + count
    return vi.waitFor(() => expect(wins.flat().length).toBeGreaterThan(goal), 30_000)
  }
  for (let round = 0; round < 6; round++) {
    // The latest winner is the one most likely to be in the middle of a claim.
    const victim = await Promise.race(children.map(({ won }, index) => won.then(() => index)))
    await children[victim]!.kill()
    children[victim] = start((victim % 2) as 0 | 1)
    await progress(20)
  }
  for (const child of children) await child.kill()

  const store = fileStore(path)
  for (const [job, instants] of wins.entries()) {
    expect(new Set(instants).size).toBe(instants.length)
    if (instants.length) expect(await store.claim(`job ${job}`, Math.max(...instants))).toBe(false)
    expect(await store.claim(`job ${job}`, 1e9)).toBe(true)
  }
  expect(fs.readdirSync(`${path}.drafts`)).toEqual([])
})
