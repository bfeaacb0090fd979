import { fetchJson } from '@sheaf/core'
import { usePool } from '@sheaf/react'
import { useState, type ReactElement } from 'react'
import { RATE_LIMIT } from '../../server/meter.js'
import { DEFAULT_SETTINGS, type Settings } from '../../server/settings.js'
import { Choice } from './choice.js'
import { visitorUrl } from './run.js'

interface ControlsProps {
  onReplay: () => void
  /** For a scene that sends nothing more once it has loaded. */
  replayOnChange: boolean
}

/** Makes the server slow, flaky or rate-limited, for this tab. */
export function ServerControls({ onReplay, replayOnChange }: ControlsProps): ReactElement {
  const [settings, setSettings] = useState(DEFAULT_SETTINGS)
  const [unreachable, setUnreachable] = useState(false)
  const [saving, setSaving] = useState(0)
  // One at a time, so that the server ends up with the last choice.
  const pool = usePool({ concurrency: 1 })

  async function change(part: Partial<Settings>): Promise<void> {
    const next = { ...settings, ...part }
    const init = { method: 'PATCH', body: JSON.stringify(next) }
    setSettings(next)
    setSaving((count) => count + 1)
    try {
      await pool.run(() => fetchJson(`${visitorUrl}/settings`, init))
      setUnreachable(false)
      if (replayOnChange) onReplay()
    } catch {
      setUnreachable(true)
    }
    setSaving((count) => count - 1)
  }

  const toggle = (name: 'flaky' | 'limited', label: string, hint: string): ReactElement => (
    <label className="switch" title={hint}>
      <input
        type="checkbox"
        checked={settings[name]}
        onChange={(event) => void change({ [name]: event.target.checked })}
      />
      {label}
    </label>
  )

  return (
    <section className="controls" aria-label="Server" aria-busy={saving > 0}>
      <Choice
        label="Server latency"
        options={[20, 100, 200, 1000]}
        value={settings.latency}
        format={(ms) => (ms < 1000 ? `${ms} ms` : `${ms / 1000} s`)}
        onChange={(latency) => void change({ latency })}
      />
      {toggle('flaky', 'Flaky', 'One request in three gets a 503')}
      {toggle('limited', 'Rate-limited', `Past ${RATE_LIMIT} requests a second, a 429`)}
      <button className="push" onClick={onReplay}>
        Run again
      </button>
      {unreachable && (
        <p role="alert" className="bad">
          The server did not answer. Is <code>npm start</code> still running?
        </p>
      )}
    </section>
  )
}
