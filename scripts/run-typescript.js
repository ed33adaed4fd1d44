// Bundles a TypeScript program as the app is bundled, and runs it with the remaining arguments.
import { basename, join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { build } from 'vite'
import { root } from './shell.js'

const [entry = ''] = process.argv.splice(2, 1)
const name = basename(entry, '.ts')
const outDir = join(root, 'out', 'programs', name)

await build({ root, configFile: false, logLevel: 'error', build: { ssr: join(root, entry), outDir } })
await import(pathToFileURL(join(outDir, `${name}.js`)).href)
