import { useBatchedQuery } from '@sheaf/react'
import { useState, type ReactElement } from 'react'
import { userOf } from '../../../server/data.js'
import { range } from '../../range.js'
import { Choice } from '../../shell/choice.js'
import { useRun } from '../../shell/run.js'
import { logIn } from './account-example.js'
import { drafts } from './drafts.js'
import './edit.css'
import { Draft } from './example.js'

const IDS = range(4)

/** One account's drafts, shown by two unrelated components. */
export function EditStage(): ReactElement {
  const { client, api } = useRun()
  const [account, setAccount] = useState(1)
  return (
    <>
      <section className="card" aria-label="Drafts">
        <header>
          <h2>Private drafts</h2>
          <Choice
            label="Logged in as"
            options={[1, 2]}
            value={account}
            format={(id) => userOf(id)!.handle}
            onChange={(next) => {
              logIn(client, api, next)
              setAccount(next)
            }}
          />
        </header>
        {/* The key clears what was typed. The section below has none, and relies on the reset. */}
        <ul key={account} className="drafts">
          {IDS.map((id) => (
            <Draft key={id} id={id} />
          ))}
        </ul>
      </section>
      <section className="card" aria-label="Elsewhere">
        <h2>Elsewhere in the app, reading the same ids</h2>
        <ul className="chips">
          {IDS.map((id) => (
            <Chip key={id} id={id} />
          ))}
        </ul>
      </section>
    </>
  )
}

function Chip({ id }: { id: number }): ReactElement {
  const { data } = useBatchedQuery(drafts, id)
  return <li>{data?.title ?? <span className="skeleton" />}</li>
}
