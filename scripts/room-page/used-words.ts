import { readFileSync } from 'node:fs'
import { resolve } from 'node:path'
import type { Plugin } from 'vite'
import { filesOf, translatedFolders } from '../messages/files.ts'

const WORDS_FILE = /\/src\/renderer\/locales\/[^/]+\/[^/]+\.json$/
const PREFIX = '\0words:'
const SUFFIX = '.js'

/** The start of a key in code: `room.joining`, or `room.$` where a template goes on. */
const KEY_START = /['"`](\w+\.(?:\w+|\$))/g

type Sections = Record<string, Record<string, unknown>>

/** Leaves out each section of the locale files that no module of the bundle names, and makes a file of each translation. */
export function usedWords(): Plugin {
  const named = new Set<string>()
  const files: Sections[] = []
  const isUsed = ([section, words]: [string, object]) =>
    ['$', ...Object.keys(words)].some((key) => named.has(`${section}.${key}`))
  const usedIn = (file: Sections) => Object.fromEntries(Object.entries(file).filter(isUsed))

  return {
    name: 'used-words',
    enforce: 'pre',
    config: () => ({ define: { __TRANSLATED__: JSON.stringify(translatedFolders()) } }),
    resolveId: {
      filter: { id: /\.json$|^\.\/translations$/ },
      async handler(source, importer) {
        if (source === './translations') return resolve('src/renderer/children/room/translations.ts')
        const id = (await this.resolve(source, importer))?.id ?? ''
        return WORDS_FILE.test(id) ? PREFIX + id + SUFFIX : null
      },
    },
    // Which are used is known only once every module has been read.
    load(id) {
      if (!id.startsWith(PREFIX)) return null
      const place = files.push(JSON.parse(readFileSync(id.slice(PREFIX.length, -SUFFIX.length), 'utf8'))) - 1
      return `export default __WORDS_${place}__`
    },
    transform(code, id) {
      if (!id.includes('/node_modules/')) for (const [, start = ''] of code.matchAll(KEY_START)) named.add(start)
    },
    renderChunk(code) {
      const wordsAt = (_: string, place: number) => JSON.stringify(usedIn(files[place] ?? {}))
      return { code: code.replace(/__WORDS_(\d+)__/g, wordsAt), map: null }
    },
    generateBundle() {
      const used = files.flatMap((file) => Object.keys(usedIn(file)))
      for (const folder of translatedFolders()) {
        const parts = filesOf(folder).map(({ tree }) =>
          Object.fromEntries(Object.entries(tree).filter(([section]) => ['problems', ...used].includes(section))),
        )
        this.emitFile({ type: 'asset', fileName: `words/${folder}.json`, source: JSON.stringify(parts) })
      }
    },
  }
}
