import { resolve } from 'node:path'
import { fileURLToPath } from 'node:url'
import { ignore } from '../../base/guard.js'
import { invalid } from '../../base/validate.js'
import { updateClaims } from './claims-file.js'
import { checkClaim, claimIn, type Store } from './store.js'

interface Claim {
  name: string
  scheduledAt: number
  won: boolean
}

/**
 * A store for the processes of one machine, which outlasts crashes. It keeps one entry per name in
 * the JSON file at `path`, and drafts in the folder `<path>.drafts`. Both are made when needed.
 */
export function fileStore(path: string | URL): Store {
  const text = path instanceof URL ? fileURLToPath(path) : path
  if (typeof text !== 'string' || !text) invalid('fileStore: path', path, 'a path or a file URL')
  const file = resolve(text)
  // Claims that arrive together, or during a write, share the next write.
  let waiting: Claim[] = []
  let written = Promise.resolve()

  const write = (): Promise<void> => {
    const batch = waiting
    waiting = []
    return updateClaims(file, (claims) => {
      for (const claim of batch) claim.won = claimIn(claims, claim.name, claim.scheduledAt)
      return batch.some(({ won }) => won)
    })
  }

  return {
    async claim(name, scheduledAt) {
      checkClaim(name, scheduledAt)
      const claim = { name, scheduledAt, won: false }
      if (waiting.push(claim) === 1) written = written.catch(ignore).then(write)
      await written
      return claim.won
    },
  }
}
