import { findProgram } from '@sheaf/test-support/programs'
import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { createServer, type AddressInfo } from 'node:net'
import { tmpdir } from 'node:os'

/** Where redis-server is. Use `describe.skipIf(!redisPath)`. */
export const redisPath = findProgram('REDIS_SERVER_PATH', 'redis-server')

async function freePort(): Promise<number> {
  const server = createServer().listen(0, '127.0.0.1')
  await once(server, 'listening')
  const { port } = server.address() as AddressInfo
  await once(server.close(), 'close')
  return port
}

/** Starts a Redis that keeps nothing on disk, on a loopback port. */
export async function startRedis(wantedPort?: number) {
  const port = wantedPort ?? (await freePort())
  const settings = ['--bind', '127.0.0.1', '--port', `${port}`, '--save', '']
  const child = spawn(redisPath!, [...settings, '--dbfilename', `sheaf-${port}.rdb`], {
    cwd: tmpdir(),
  })
  const closed = once(child, 'close')
  let log = ''
  await new Promise<void>((resolve, reject) => {
    child.stdout.on('data', (chunk) => {
      log += chunk
      if (log.includes('Ready to accept connections')) resolve()
    })
    closed.then(() => reject(new Error(`redis-server did not start:\n${log}`)), reject)
  })
  return {
    port,
    freeze: () => child.kill('SIGSTOP'),
    thaw: () => child.kill('SIGCONT'),
    async stop() {
      child.kill('SIGKILL')
      await closed
    },
  }
}
