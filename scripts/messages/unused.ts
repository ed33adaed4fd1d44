import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'

/** A key as the code writes it, whole or with parts to fill in: `room.joining`, or `room.${why}.title`. */
const KEY = /(?<=['"`])(?:[\w.-]|\$\{[^{}]*\})+(?=['"`])/g
const BLANK = /\$\{[^{}]*\}/

/** The keys that nothing in `src/` can name. A failure is named by its code alone. */
export function unusedAmong(keys: readonly string[], code = readSource()): string[] {
  const named = new Set(code.match(KEY))
  const patterns = [...named]
    .filter((name) => BLANK.test(name) && /[a-z]\.|\.[a-z]/i.test(name.split(BLANK).join(' ')))
    .filter((name) => !name.startsWith('problems.'))
    .map((name) => new RegExp(`^${name.split(BLANK).map(withPlainDots).join('.+')}$`))
  return keys.filter((key) => !named.has(key.replace(/^problems\./, '')) && !patterns.some((one) => one.test(key)))
}

const withPlainDots = (text: string) => text.replaceAll('.', '\\.')

function readSource(): string {
  const names = readdirSync('src', { recursive: true, encoding: 'utf8' }).filter((name) => /\.(ts|vue)$/.test(name))
  return names.map((name) => readFileSync(join('src', name), 'utf8')).join('\n')
}
