import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { gzipSync } from 'node:zlib'
import { mergeConfig, type Plugin } from 'vite'
import { pageConfig } from './scripts/page-config.ts'
import { BUILD_TARGETS } from './scripts/room-page/oldest-browsers.ts'
import { usedWords } from './scripts/room-page/used-words.ts'

/** The teacher's PC then has nothing to compress while a class loads the page. */
const gzipped: Plugin = {
  name: 'gzipped',
  writeBundle({ dir = '' }, bundle) {
    const texts = Object.keys(bundle).filter((name) => /\.(js|json|css)$/.test(name))
    for (const name of texts) writeFileSync(join(dir, `${name}.gz`), gzipSync(readFileSync(join(dir, name))))
  },
}

/** The room's page is a build of its own, so that the folder which browsers can read holds none of the teacher's code. */
export default mergeConfig(pageConfig(), {
  root: 'src/renderer/children/room',
  plugins: [usedWords(), gzipped],
  build: {
    emptyOutDir: true,
    target: BUILD_TARGETS,
    chunkSizeWarningLimit: 1500,
    // A browser never asks again for a part that it failed to fetch while the link was down.
    rolldownOptions: { output: { codeSplitting: false } },
  },
})
