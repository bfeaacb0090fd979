'use client'
export { SheafDevtools, type SheafDevtoolsProps } from './devtools.js'
