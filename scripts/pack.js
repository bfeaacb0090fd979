// Writes the tarballs of @sheaf/core and @sheaf/react into a folder, by default the checkout.
import { mkdirSync } from 'node:fs'
import { join, resolve } from 'node:path'
import { pnpm, root, run } from './programs.js'

const destination = resolve(process.argv[2] ?? root)

mkdirSync(destination, { recursive: true })
pnpm('install', '--frozen-lockfile')
// Core goes first, as React's build reads its declarations.
for (const name of ['core', 'react']) {
  run(join(root, 'packages', name), 'npm', 'pack', '--quiet', '--pack-destination', destination)
}
