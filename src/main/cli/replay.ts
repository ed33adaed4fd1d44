import { z } from 'zod'
import { describeIssue } from '../../api/values'
import { GAME_NAMES, rulesOf } from '../../core/games'
import { ImpossibleMove } from '../../core/games/players'
import { readWholeText } from '../server/import-export/spreadsheets/text-file'
import { messageOf } from '../server/problems'
import { usageProblem } from './arguments'
import type { Command } from './command'
import { printResult } from './output'

const anyCase = z.object({ game: z.enum(GAME_NAMES.filter((name) => rulesOf(name).replay)) })

export const replayCommand: Command = {
  usage: 'replay FILE',
  summary: "Plays recorded positions through the game's rules, and prints the results as JSON",
  takesFile: true,
  options: [],
  async run({ file }) {
    const results = (await readCases(file)).map(replayCase)
    await printResult(`[${results.map((result) => `\n${JSON.stringify(result)}`).join(',')}\n]\n`)
  },
}

async function readCases(file: string): Promise<unknown[]> {
  const text = await readWholeText(file)
  let cases: unknown
  try {
    cases = JSON.parse(text)
  } catch (error) {
    throw usageProblem(`${file} is not JSON: ${messageOf(error).replace(/\s+/g, ' ')}`)
  }
  if (!Array.isArray(cases)) throw usageProblem(`${file} should hold an array of cases`)
  return cases
}

function replayCase(recorded: unknown, index: number): unknown {
  try {
    return rulesOf(anyCase.parse(recorded).game).replay?.(recorded)
  } catch (error) {
    const name = z.object({ name: z.string() }).safeParse(recorded).data?.name
    const where = `Case ${index + 1}${name ? ` ("${name}")` : ''}`
    if (error instanceof ImpossibleMove) throw usageProblem(`${where}: ${error.message}`)
    if (!(error instanceof z.ZodError)) throw error
    const moveFromOne = describeIssue(error).replace(
      /^(?:moves|claims)\.(\d+)[\w.]*/,
      (_, move: string) => `move ${Number(move) + 1}`,
    )
    throw usageProblem(`${where}, ${moveFromOne}`)
  }
}
