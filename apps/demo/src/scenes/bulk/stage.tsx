import { useId, useState, type ReactElement } from 'react'
import './bulk.css'
import { Export } from './example.js'

/** A job of 200 requests, with limits that can change while it runs. */
export function BulkStage(): ReactElement {
  const [concurrency, setConcurrency] = useState(3)
  const [perSecond, setPerSecond] = useState(30)
  return (
    <section className="card bulk" aria-label="Export">
      <Export concurrency={concurrency} perSecond={perSecond} />
      <div className="limits">
        {/* Of the browser's six connections, one carries the server's counts. */}
        <Slider label="Concurrency" max={5} value={concurrency} onChange={setConcurrency} />
        <Slider label="Starts per second" max={50} value={perSecond} onChange={setPerSecond} />
      </div>
    </section>
  )
}

interface SliderProps {
  label: string
  max: number
  value: number
  onChange: (value: number) => void
}

function Slider({ label, max, value, onChange }: SliderProps): ReactElement {
  const id = useId()
  return (
    <div className="slider">
      <label htmlFor={id}>{label}</label>
      <b aria-hidden>{value}</b>
      <input
        id={id}
        type="range"
        min={1}
        max={max}
        value={value}
        onChange={(event) => onChange(event.target.valueAsNumber)}
      />
    </div>
  )
}
