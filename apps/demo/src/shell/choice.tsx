import { useId, type ReactElement } from 'react'

interface ChoiceProps {
  label: string
  options: number[]
  value: number
  format: (option: number) => string
  onChange: (option: number) => void
}

/** A row of radio buttons, drawn as one control. */
export function Choice({ label, options, value, format, onChange }: ChoiceProps): ReactElement {
  const id = useId()
  return (
    <div className="choice" role="radiogroup" aria-labelledby={id}>
      <span id={id}>{label}</span>
      <div>
        {options.map((option) => (
          <label key={option}>
            <input
              type="radio"
              name={id}
              checked={option === value}
              onChange={() => onChange(option)}
            />
            {format(option)}
          </label>
        ))}
      </div>
    </div>
  )
}
