import { defineConfig } from 'vitest/config'

export default defineConfig({
  test: {
    include: ['tests/{unit,storage}/**/*.test.ts'],
    // A zone away from UTC, so that a day cut in UTC fails a test.
    env: { TZ: 'America/New_York' },
    // By default one core is left idle, which on a machine of two halves the speed.
    maxWorkers: '100%',
    testTimeout: 120_000,
    reporters: ['default', 'json'],
    outputFile: 'test-results/unit.json',
  },
})
