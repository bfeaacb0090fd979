import react from '@vitejs/plugin-react'
import { defineConfig } from 'vite'
import { demoApi } from './server/plugin.js'

export default defineConfig({
  plugins: [react(), demoApi()],
  server: { host: '127.0.0.1' },
})
