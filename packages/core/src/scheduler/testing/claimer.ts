// A process that claims one instant after another for ever, and prints each that it wins.
import { writeSync } from 'node:fs'
import { fileStore } from '../stores/file-store.js'

const [path, name, first] = process.argv.slice(2) as [string, string, string]
const store = fileStore(path)
// The input ends if the test dies without killing this process.
process.stdin.resume().on('end', () => process.exit())
for (let instant = +first; ; instant++) {
  if (await store.claim(name, instant)) writeSync(1, `${instant}\n`)
}
