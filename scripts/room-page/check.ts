// Builds the room's page in memory, and fails if it needs more than the oldest browsers have.
import { relative } from 'node:path'
import { build, type Plugin } from 'vite'
import { cssFaults } from './css-needs.ts'
import { scriptFaults } from './script-needs.ts'

const faults: string[] = []

const inspect: Plugin = {
  name: 'inspect',
  generateBundle: {
    order: 'post',
    handler(_, bundle) {
      for (const file of Object.values(bundle)) {
        if (file.type === 'asset' && file.fileName.endsWith('.css')) faults.push(...cssFaults(String(file.source)))
        if (file.type !== 'chunk') continue
        for (const [id, { code }] of Object.entries(file.modules)) {
          if (!code || /node_modules|^\0/.test(id)) continue
          faults.push(...scriptFaults(code).map((fault) => `${relative('.', id.replace(/\?.*/, ''))}: ${fault}`))
        }
      }
    },
  },
}

await build({ configFile: 'room.vite.config.ts', logLevel: 'error', plugins: [inspect], build: { write: false } })
if (faults.length > 0) {
  console.error([...faults, 'Do without it, or give CSS a fallback and put the rest under @supports.'].join('\n'))
  process.exitCode = 1
}
