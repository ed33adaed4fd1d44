import { createRequire } from 'node:module'
import vue from '@vitejs/plugin-vue'
import type { Plugin, UserConfig } from 'vite'
import { ALL_AVATARS } from '../src/core/roster/avatars.ts'

/** Offers the avatars as `virtual:avatars`, so that the other three thousand icons of the set stay out of the app. */
function avatars(): Plugin {
  const id = 'virtual:avatars'
  return {
    name: id,
    resolveId: (source) => (source === id ? `\0${id}` : null),
    load(source) {
      if (source !== `\0${id}`) return null
      const { icons, width, height } = createRequire(import.meta.url)('@iconify-json/fluent-emoji-flat/icons.json')
      const urlOf = (name: string) => {
        const svg = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${width} ${height}">${icons[name].body}</svg>`
        // Base64 would compress far less well.
        return `data:image/svg+xml,${svg.replace(/[%#]/g, encodeURIComponent)}`
      }
      return `export default ${JSON.stringify(Object.fromEntries(ALL_AVATARS.map((name) => [name, urlOf(name)])))}`
    },
  }
}

/** What the app's own page and the room's are both built with. */
export const pageConfig = () =>
  ({
    plugins: [vue(), avatars()],
    define: { __VUE_OPTIONS_API__: false, __VUE_I18N_LEGACY_API__: false },
    json: { stringify: true, namedExports: false },
    // A picture that is a file of its own costs a request, and the first screen has ten.
    build: { minify: true, chunkSizeWarningLimit: 750, assetsInlineLimit: (path) => path.endsWith('.svg') },
  }) satisfies UserConfig
