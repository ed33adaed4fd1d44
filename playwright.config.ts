import { defineConfig } from '@playwright/test'

// The journeys read British words. The app, its commands and the room's browsers all take their language from this.
process.env.TABLEBROOK_LANGUAGE = 'en-GB'

export default defineConfig({
  testDir: 'tests/e2e',
  outputDir: 'test-results/e2e',
  // On Linux each worker has a display of its own. Elsewhere their windows would take the keyboard from each other.
  workers: process.platform === 'linux' ? 2 : 1,
  timeout: 300_000,
  expect: { timeout: 20_000 },
  forbidOnly: Boolean(process.env.CI),
  reporter: [['list'], ['json', { outputFile: 'test-results/e2e.json' }]],
})
