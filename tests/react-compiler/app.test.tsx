import { createClient } from '@sheaf/core'
import { SheafProvider } from '@sheaf/react'
import { fireEvent, render, screen } from '@testing-library/react'
import { Suspense } from 'react'
import { expect, it } from 'vitest'
import { App } from './app.js'

const shown = (text: string) => screen.findByText(text, {}, { timeout: 20_000 })

it('follows loads, writes and a new key in a compiled component', async () => {
  expect(String(App)).toContain('$[0]')
  const client = createClient()
  const tree = (id: number) => (
    <SheafProvider client={client}>
      <Suspense>
        <App id={id} />
      </Suspense>
    </SheafProvider>
  )
  const { rerender } = render(tree(1))
  fireEvent.click(await shown('user 1,user 1,user 2,user 1,idle'))
  await shown('new,new,user 2,new,success')
  rerender(tree(2))
  await shown('user 2,user 2,user 3,user 2,success')
})
