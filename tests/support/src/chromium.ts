import { chromium, type Browser } from 'playwright-core'
import { findProgram } from './programs.js'

/** Where Chromium is. Use `describe.skipIf(!chromiumPath)`. */
export const chromiumPath: string | undefined = findProgram(
  'CHROMIUM_PATH',
  'chromium',
  'chromium-browser',
  'google-chrome',
)

/** Starts headless Chromium. */
export function launchChromium(args: string[] = []): Promise<Browser> {
  return chromium.launch({
    executablePath: chromiumPath,
    args: ['--disable-gpu', '--disable-quic', ...args],
  })
}
