import { parseArgs } from 'node:util'
import { z } from 'zod'
import { Problem } from '../../api/problem'

const OPTIONS = {
  'data-dir': { type: 'string' },
  class: { type: 'string' },
  sheet: { type: 'string' },
  columns: { type: 'string' },
  'name-order': { type: 'string' },
  'blank-class': { type: 'string' },
  matches: { type: 'string' },
  encoding: { type: 'string' },
  'date-order': { type: 'string' },
  out: { type: 'string' },
  kind: { type: 'string' },
  paper: { type: 'string' },
  language: { type: 'string' },
  from: { type: 'string' },
  to: { type: 'string' },
  host: { type: 'string' },
  port: { type: 'string' },
  'new-server': { type: 'boolean' },
  help: { type: 'boolean', short: 'h' },
  version: { type: 'boolean' },
} as const

export type OptionName = keyof typeof OPTIONS

/** Chromium's own switches that a user may need beside a command. */
const CHROMIUM_SWITCHES = /^(no-sandbox|disable-|enable-|ozone-platform|lang$|log-level$)/

const EARLIEST_DAY = '1900-01-01'

export interface Invocation {
  /** The command, then its files. Empty for the window. */
  words: string[]
  /** A flag such as `--help` has the value "". */
  options: Partial<Record<OptionName, string>>
  unknownOptions: string[]
}

export function usageProblem(detail: string): Problem {
  return new Problem('badCommand', { detail })
}

/** `startsWithAppPath` is for `electron . COMMAND`, where the first word is the app itself. */
export function readArguments(args: string[], startsWithAppPath: boolean, platform = process.platform): Invocation {
  const invocation: Invocation = { words: [], options: {}, unknownOptions: [] }
  for (const token of parseArgs({ args, options: OPTIONS, strict: false, tokens: true }).tokens) {
    if (token.kind === 'positional') invocation.words.push(token.value)
    if (token.kind !== 'option') continue
    if (!Object.hasOwn(OPTIONS, token.name)) {
      if (!CHROMIUM_SWITCHES.test(token.name)) invocation.unknownOptions.push(token.rawName)
      continue
    }
    const name = token.name as OptionName
    const lacksValue = !token.value || (!token.inlineValue && token.value.startsWith('--'))
    if (OPTIONS[name].type === 'string' && lacksValue) throw usageProblem(`--${name} needs a value`)
    // Windows reads `"H:\"` as `H:"`, and allows no quotation mark in a path.
    const isWindowsFolder = name === 'data-dir' && platform === 'win32'
    invocation.options[name] = (isWindowsFolder ? token.value?.replace(/"$/, '\\') : token.value) ?? ''
  }
  if (startsWithAppPath) invocation.words.shift()
  return invocation
}

export function requiredOption({ options, words }: Invocation, name: OptionName): string {
  const value = options[name]
  if (value === undefined) throw usageProblem(`${words[0]} needs --${name}`)
  return value
}

export function choiceOption<Choice extends string>(
  { options }: Invocation,
  name: OptionName,
  choices: readonly Choice[],
): Choice | undefined {
  const value = options[name]
  const choice = choices.find((one) => one.toLowerCase() === value?.toLowerCase())
  if (value !== undefined && !choice)
    throw usageProblem(
      `--${name} is "${value}", but should be ${new Intl.ListFormat('en-GB', { type: 'disjunction' }).format(choices)}`,
    )
  return choice
}

/** Only year, month and day will do, since 03/02/2026 is two different days. */
export function dayOption({ options }: Invocation, name: OptionName): string | null {
  const value = options[name]
  if (value === undefined) return null
  if (z.iso.date().safeParse(value).success && value >= EARLIEST_DAY) return value
  throw usageProblem(`--${name} is "${value}", but should be a real day as year-month-day, such as 2026-03-31`)
}
