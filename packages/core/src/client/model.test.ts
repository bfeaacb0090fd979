import fc from 'fast-check'
import { expect, it } from 'vitest'
import { Host } from './testing/model/host.js'
import { play } from './testing/model/play.js'
import { scenarios } from './testing/model/scenario.js'

// For a long search: SHEAF_RUNS=200000 SHEAF_SEED=7 npx vitest run src/client/model
const numRuns = Number(process.env.SHEAF_RUNS ?? 5000)
const seed = Number(process.env.SHEAF_SEED ?? 1)

it(`keeps every invariant through ${numRuns} random sequences`, { timeout: 0 }, async () => {
  const host = new Host()
  const uninstall = host.install()
  const property = fc.asyncProperty(scenarios, (scenario) => play(host, scenario))
  const result = await fc.check(property, { numRuns, seed }).finally(uninstall)
  if (result.failed) {
    const { message } = result.errorInstance as Error
    expect.fail(`Sequence ${result.numRuns} of seed ${seed}: ${message}`)
  }
  expect(result.numRuns).toBe(numRuns)
})
