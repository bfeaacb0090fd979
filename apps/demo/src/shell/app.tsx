import { SheafProvider } from '@sheaf/react'
import { SheafDevtools } from '@sheaf/react/devtools'
import { useEffect, useState, type ReactElement } from 'react'
import { sceneAt, scenes } from '../scenes/scenes.js'
import { CountsProvider } from './counts.js'
import { createRun, RunContext } from './run.js'
import { ServerControls } from './server-controls.js'
import { ServerLog } from './server-log.js'
import { Source } from './source.js'

/** The page: one scene at a time, chosen by the URL's hash. */
export function App(): ReactElement {
  const [{ scene, run }, setShown] = useState(() => ({
    scene: sceneAt(location.hash),
    run: createRun(1),
  }))
  const play = (): void =>
    setShown((shown) => ({ scene: sceneAt(location.hash), run: createRun(shown.run.id + 1) }))
  useEffect(() => {
    addEventListener('hashchange', play)
    return () => removeEventListener('hashchange', play)
  }, [])

  return (
    <RunContext value={run}>
      <SheafProvider client={run.client}>
        <header className="top">
          <span className="brand">
            <img src="/icon.svg" alt="" width={28} height={28} />
            Sheaf
          </span>
          <nav aria-label="Scenes">
            {scenes.map(({ id, name }) => (
              <a key={id} href={`#${id}`} aria-current={id === scene.id && 'page'}>
                {name}
              </a>
            ))}
          </nav>
        </header>
        <CountsProvider>
          <main>
            <h1>{scene.title}</h1>
            <p className="lede">{scene.lede}</p>
            <div className="stage">
              <ServerControls onReplay={play} replayOnChange={scene.id === 'board'} />
              <scene.Stage key={run.id} />
            </div>
            <aside>
              {scene.sources.map((source) => (
                <Source key={source.caption} {...source} />
              ))}
              <ServerLog />
            </aside>
          </main>
        </CountsProvider>
        <SheafDevtools />
      </SheafProvider>
    </RunContext>
  )
}
