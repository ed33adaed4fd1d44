import { defineConfig } from 'electron-vite'
import { pageConfig } from './scripts/page-config.ts'

export default defineConfig({
  main: {},
  // A sandboxed preload cannot be an ES module.
  preload: { build: { rollupOptions: { output: { format: 'cjs' } } } },
  renderer: pageConfig(),
})
