import { createRequire } from 'node:module'
import type { CompatData, Identifier } from '@mdn/browser-compat-data'

/** Safari 15 is the last for an iPad Air 2, and the other two are the last for Windows 7 and 8. */
export const OLDEST = { safari_ios: 15, safari: 15, chrome: 109, firefox: 115 } as const

export const BUILD_TARGETS = Object.entries(OLDEST).map(([name, version]) => name.replace('safari_', '') + version)

/** MDN's tables. They take a moment to read, and a build has no need of them. */
export const compatData = (): CompatData => createRequire(import.meta.url)('@mdn/browser-compat-data')

/** Which of the oldest browsers lack a feature that a later version of them has, or that they never got. */
export function browsersWithout(feature: Identifier | undefined): string[] {
  const support = feature?.__compat?.support
  if (!support) return []
  return Object.entries(OLDEST).flatMap(([name, oldest]) => {
    const hasIt = [support[name as keyof typeof OLDEST] ?? []].flat().some((entry) => {
      const since = entry.version_added ? parseFloat(entry.version_added.replace('≤', '')) : Infinity
      return (
        since <= oldest &&
        !entry.flags &&
        !entry.alternative_name &&
        !(parseFloat(entry.version_removed ?? '') <= oldest)
      )
    })
    return hasIt ? [] : `${name} ${oldest}`
  })
}
