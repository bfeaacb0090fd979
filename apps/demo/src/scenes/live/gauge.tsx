import type { ReactElement } from 'react'
import type { Service } from '../../../server/data.js'

/** What the grid gives each tile. */
export interface Props {
  id: number
}

/** A service's load. The figure lights up when it changes. */
export function Gauge({ service }: { service: Service | undefined }): ReactElement {
  return (
    <li className="gauge">
      {service ? <span className="dim">{service.name}</span> : <span className="skeleton" />}
      <b key={service?.load}>{service ? `${service.load}%` : '–'}</b>
      <i style={{ scale: `${(service?.load ?? 0) / 100} 1` }} />
    </li>
  )
}
